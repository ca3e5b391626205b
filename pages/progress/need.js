// A pupil's concerns and gaps: what each is called, why it is listed, and the way to its wrong answers.

import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";
import { familyName } from "../core/names.js";
import { Swatch } from "./states.js";
import { EVERY_FACT } from "./wrong-answers.js";

/** @typedef {(Schema<"PlayerProgress">["concerns"] | Schema<"PlayerProgress">["help"])[number]} Need */

/** @param {Need} need */
export function needName(need) {
  if ("family" in need) return familyName(need.family);
  /** @type {Record<string, string>} */
  const names = {
    weak_overall: tc("on a pupil's card", "Weak in many families"),
    guessing: t("Guessing"),
    reversed_digits: t("Reversed digits"),
  };
  return names[need.reason] ?? need.reason;
}

/** @param {{ need: Need, who?: string, showWrong: (topic: string) => void }} props */
export function WrongAnswersButton({ need, who, showWrong }) {
  const label = tc("on a pupil's card", "Wrong answers");
  return html`
    <button type="button" class="progress-small no-print" aria-label="${label}, ${who ?? needName(need)}"
      onClick=${() => showWrong("family" in need ? need.family : EVERY_FACT)}>${label}</button>`;
}

/** @param {{ progress: Schema<"PlayerProgress">, showWrong: (topic: string) => void }} props */
export function Needs({ progress, showWrong }) {
  const needs = [...progress.concerns, ...progress.help];
  if (!needs.length) return null;
  return html`
    <section class="progress-group" aria-labelledby="progress-needs">
      <h2 id="progress-needs">${tc("on a pupil's card", "Needs help with")}</h2>
      <ul class="progress-lines">
        ${needs.map(
          (need) => html`
            <li>
              <${Swatch} state="struggling" />
              <div><b>${needName(need)}</b> <p>${need.detail}</p></div>
              <${WrongAnswersButton} need=${need} showWrong=${showWrong} />
            </li>`,
        )}
      </ul>
    </section>`;
}
