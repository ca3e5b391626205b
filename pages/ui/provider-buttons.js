// Buttons that lead to a sign-in provider, to sign in.

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { setOut } from "../core/provider-trip.js";
import { useServer } from "../core/server.js";
import { ActionButton } from "./form.js";
import { ProblemNote } from "./page.js";

/** @param {{ next: string | null, signingUp: boolean }} props */
export function SignInWithProvider({ next, signingUp }) {
  const { data, problem, reload } = useServer();
  const providers = data?.providers ?? [];
  if (providers.length === 0) return html`<${ProblemNote} problem=${problem} retry=${reload} />`;
  return html`
    ${providers.map(
      (provider) => html`
        <${ActionButton} key=${provider.id} action=${() => setOut({ provider, purpose: "sign_in", next, signingUp })}>
          ${t("Continue with {name}", { name: provider.name })}
        <//>`,
    )}
    <p class="or">${t("or")}</p>`;
}
