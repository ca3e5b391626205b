// The hundred facts, shaded by how often the class missed each. One that was missed opens its wrong answers.

/** @import { ShowWrong } from "./wrong-answers.js" */

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { FactsBox } from "./facts-box.js";
import { percent, rightOf } from "./figures.js";

const ADDENDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @param {{ facts: Schema<"ClassFact">[], showWrong: ShowWrong }} props */
export function ClassFacts({ facts, showWrong }) {
  /** @param {string} fact */
  function cell(fact) {
    const { attempts = 0, correct = 0 } = facts.find((each) => each.fact === fact) ?? {};
    const missed = attempts && 1 - correct / attempts;
    return html`
      <td>
        <button type="button" class="progress-cell progress-missed" style=${{ "--missed": missed }} disabled=${!missed}
          onClick=${() => showWrong(fact)}>
          <span aria-hidden="true">${fact}</span><b aria-hidden="true">${percent(correct, attempts)}</b>
          <small class="unseen">${fact}, ${rightOf({ attempts, correct })}</small>
        </button>
      </td>`;
  }

  return html`
    <section class="panel stack no-print">
      <h2 id="progress-class-facts">${t("The class, fact by fact")}</h2>
      <${FactsBox}>
        <table class="progress-grid" aria-labelledby="progress-class-facts">
          <thead><tr><th scope="col">+</th>${ADDENDS.map((addend) => html`<th scope="col">${addend}</th>`)}</tr></thead>
          <tbody>
            ${ADDENDS.map(
              (first) =>
                html`<tr><th scope="row">${first}</th>${ADDENDS.map((second) => cell(`${first}+${second}`))}</tr>`,
            )}
          </tbody>
        </table>
      <//>
      <small>
        ${t("The share of answers that were right. Choose a fact to see who missed it, and what they said.")}
      </small>
    </section>`;
}
