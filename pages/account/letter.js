// Where a letter from school leads: its code links a parent's account to their child.

import { api, Problem, refusal } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { go } from "../core/router.js";
import { deviceChild, useMe } from "../core/sessions.js";
import { CodeForm } from "../play/code-form.js";
import { Empty, Page } from "../ui/page.js";

/** @param {PageProps} props */
export default function Letter({ params }) {
  const isAdult = useMe()?.type === "account";
  const next = new URLSearchParams({ next: location.hash.slice(1) });

  /** @param {string} code */
  async function link(code) {
    await api.post("/me/pupils", { body: { code } }).catch((error) => {
      if (!(error instanceof Problem && error.code === "unknown_code")) throw error;
      throw refusal(
        t("This code is wrong, too old or used up. Check it, or ask the teacher for a new letter."),
      );
    });
    // Going back must not show the code.
    go("/account", { replace: true });
  }

  return html`
    <${Page} title=${t("A letter from school")} back=${isAdult ? "/account" : "/"} width="narrow">
      ${
        isAdult
          ? html`<${CodeForm} page="letter" label=${t("The code in the letter")} submit=${t("Follow my child")}
              code=${params.code} onCode=${link} />`
          : html`
            <${Empty}>
              <p>${t("This letter is for a parent. You need an account of your own to use it.")}</p>
              ${!deviceChild() && html`<a class="button primary" href="#/sign-in?new=1&${next}">${t("Make an account")}</a>`}
              <a class="button" href="#/sign-in?${next}">${t("I have an account")}</a>
            <//>`
      }
    <//>`;
}
