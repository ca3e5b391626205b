// Joining a friend's game by its code.

/** @import { PageProps } from "../core/types" */

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { labelFor } from "../core/names.js";
import { sessions } from "../core/sessions.js";
import { Page } from "../ui/page.js";
import { CodeForm } from "./code-form.js";
import { sitDown } from "./starting.js";

/** @param {PageProps} props */
export default function Join({ params }) {
  /** @param {string} code */
  const join = (code) => sitDown((as) => api.post("/games/join", { body: { code }, as }));
  const here = sessions.useValue();
  const submit = t("Join", "Rejoindre");
  const next = encodeURIComponent(location.hash.slice(1));
  return html`
    <${Page} title=${t("Join a friend", "Rejoindre un ami")} back="/" width="narrow">
      <${CodeForm} page="join" label=${t("Game code", "Code de la partie")}
        submit=${here.length > 1 ? labelFor(submit, [here[0]]) : submit}
        code=${params.code} onCode=${join} />
      ${
        here[0]?.player.type !== "pupil" &&
        html`
          <a class="button quiet" href="#/class?next=${next}">
            ${t("At school? Sign in first", "À l’école ? Connecte-toi d’abord")}
          </a>`
      }
    <//>`;
}
