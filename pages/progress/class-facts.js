// The hundred facts, shaded by how often the class missed each. One that was missed opens its wrong answers.

/** @import { ShowWrong } from "./wrong-answers.js" */

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { FactsBox, GridTable } from "./fact-grid.js";
import { percent, rightOf } from "./figures.js";

/** @param {{ facts: Schema<"ClassFact">[], showWrong: ShowWrong }} props */
export function ClassFacts({ facts, showWrong }) {
  /** @param {string} fact */
  function cell(fact) {
    const { attempts = 0, correct = 0 } = facts.find((each) => each.fact === fact) ?? {};
    const missed = attempts && 1 - correct / attempts;
    return html`
      <button type="button" class="progress-cell progress-missed" style=${{ "--missed": missed }} disabled=${!missed}
        onClick=${() => showWrong(fact)}>
        <span aria-hidden="true">${fact}</span><b aria-hidden="true">${percent(correct, attempts)}</b>
        <small class="unseen">${fact}, ${rightOf({ attempts, correct })}</small>
      </button>`;
  }

  return html`
    <section class="panel stack no-print">
      <h2 id="progress-class-facts">${t("The class, fact by fact")}</h2>
      <${FactsBox}>
        <${GridTable} aria-labelledby="progress-class-facts" cell=${cell} />
      <//>
      <small>
        ${t("The share of answers that were right. Choose a fact to see who missed it, and what they said.")}
      </small>
    </section>`;
}
