// The operator's privacy policy and help, where they have been set.

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useServer } from "../core/server.js";

export function OperatorLinks() {
  const server = useServer().data;
  const links = [
    [server?.privacy_url, t("Privacy")],
    [server?.support_url, t("Help")],
  ].filter(([address]) => address);
  if (links.length === 0) return null;
  return html`
    <nav class="row operator-links no-print" aria-label=${t("About this site")}>
      ${links.map(([address, name]) => html`<a class="button quiet" href=${address} rel="noreferrer">${name}</a>`)}
    </nav>`;
}
