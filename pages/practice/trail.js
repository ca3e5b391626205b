// A practice's progress bar, on which the cat walks towards a star.

/** @import { Schema } from "../core/types" */

import catPicture from "../art/cat.svg";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Icon } from "../ui/icon.js";

const CARDS_TO_COPY = 5;

/** @param {{ practice: Schema<"Practice"> }} props */
export function Trail({ practice: { purpose, length, question } }) {
  const steps = length + (purpose === "placement" ? CARDS_TO_COPY : 0);
  const done = question ? question.number - 1 : steps;
  return html`
    <span class="practice-trail" role="progressbar" aria-label=${t("Cards done")}
      aria-valuemax=${steps} aria-valuenow=${done} aria-valuetext=${t("{done} of {steps}", { done, steps })}>
      <span class="practice-track">
        <span style=${{ width: `${(100 * done) / steps}%` }}><img src=${catPicture} alt="" /></span>
      </span>
      <${Icon} name="star" />
    </span>`;
}
