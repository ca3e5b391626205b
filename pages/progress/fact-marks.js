// The marks that qualify a fact's state: little evidence so far, and due for review.

/** @import { Reader } from "./states.js" */

import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";

/**
 * The marks that a fact has. A child is not shown "provisional", which would mean nothing to them.
 * @param {Schema<"FactProgress">} fact
 * @param {Reader} reader
 */
export function marksOf({ provisional, review_due }, reader) {
  return [...(provisional && reader !== "child" ? ["provisional"] : []), ...(review_due ? ["review"] : [])];
}

/** @param {Schema<"FactProgress">} fact @param {Reader} reader */
export function markNames(fact, reader) {
  return marksOf(fact, reader).map((mark) => markName(mark, reader));
}

/** @param {string} mark @param {Reader} reader */
function markName(mark, reader) {
  if (mark === "provisional") return t("Few answers so far");
  return reader === "child" ? t("To see again") : t("Due for review");
}

/**
 * The key to the marks that these facts have.
 * @param {{ facts: Schema<"FactProgress">[], reader: Reader }} props
 */
export function Marks({ facts, reader }) {
  const marks = [...new Set(facts.flatMap((fact) => marksOf(fact, reader)))].sort();
  if (marks.length === 0) return null;
  return html`
    <ul class="progress-legend" aria-label=${tc("symbols on the grid", "Marks")}>
      ${marks.map(
        (mark) =>
          html`<li><span class="progress-swatch progress-unknown progress-${mark}" />${markName(mark, reader)}</li>`,
      )}
    </ul>`;
}
