// The providers with which an account can sign in, and linking and unlinking them.

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { setOut } from "../core/provider-trip.js";
import { useServer } from "../core/server.js";
import { ActionButton } from "../ui/form.js";
import { ProblemNote } from "../ui/page.js";

/** @param {{ hasPassword: boolean }} props */
export function Identities({ hasPassword }) {
  const server = useServer().data;
  const { data, problem, reload } = useLoad(() => api.get("/me/identities"));
  if (!server || !data) return html`<${ProblemNote} problem=${problem} retry=${reload} />`;
  const ids = new Set([
    ...server.providers.map(({ id }) => id),
    ...data.results.map((each) => each.provider),
  ]);
  const rows = [...ids].map((id) => ({
    id,
    provider: server.providers.find((each) => each.id === id),
    identity: data.results.find((each) => each.provider === id),
  }));
  if (rows.length === 0) return null;
  const working = rows.filter(({ provider, identity }) => provider && identity);
  return html`
    <section class="panel stack">
      <h2>${t("Linked accounts")}</h2>
      <ul class="list-rows">
        ${rows.map((row) => {
          const only = !hasPassword && working.every((other) => other === row);
          return html`<${Row} key=${row.id} ...${row} only=${only} changed=${reload} />`;
        })}
      </ul>
    </section>`;
}

/**
 * @param {object} props
 * @param {string} props.id
 * @param {Schema<"Provider">} [props.provider] Absent if the operator has removed it.
 * @param {Schema<"Identity">} [props.identity]
 * @param {boolean} props.only Whether the account has no other way in.
 * @param {() => Promise<void>} props.changed
 */
function Row({ id, provider, identity, only, changed }) {
  const name = provider?.name ?? id;
  const link = () => provider && setOut({ provider, purpose: "link", next: "/account" });
  const unlink = () => api.delete("/me/identities/{provider}", { provider: id }).then(changed);
  const notes = identity
    ? [
        identity.email ?? t("Linked"),
        !provider && t("no longer offered here"),
        provider && only && t("your only way to sign in"),
      ]
    : [t("Not linked")];
  const verb = identity ? t("Unlink") : tc("verb", "Link");
  return html`
    <li>
      <div class="list-row-text"><h3>${name}</h3><small>${notes.filter(Boolean).join(" · ")}</small></div>
      ${
        !(identity && only) &&
        html`<${ActionButton} action=${identity ? unlink : link} aria-label="${verb} ${name}">${verb}<//>`
      }
    </li>`;
}
