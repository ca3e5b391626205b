// The table of how well each pupil of a class knows each fact family.

/** @import { AsOf } from "./as-of.js" */
/** @import { ShowWrong } from "./wrong-answers.js" */

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { familyName, pupilName } from "../core/names.js";
import { useBodyClass } from "../ui/body-class.js";
import { percent, rightOf } from "./figures.js";
import { known, Legend, StateBar, StateSymbol, stateName } from "./states.js";

/** @param {{ report: Schema<"ClassProgress">, asOf: AsOf, showWrong: ShowWrong }} props */
export function HeatMap({ report, asOf, showWrong }) {
  useBodyClass("with-heat-map");
  return html`
    <section class="panel stack progress-class">
      <div class="row apart">
        <h2>${t("Pupils by families")}</h2>
        <${Legend} reader="teacher" />
      </div>
      <table class="progress-map">
        <thead>
          <tr>
            <th scope="col">${t("Pupil")}</th>
            ${report.families.map(({ family }) => html`<th scope="col"><span>${familyName(family)}</span></th>`)}
            <th scope="col" class="progress-known">${t("Facts known")}</th>
          </tr>
        </thead>
        <tbody>
          ${report.pupils.map(
            (pupil) => html`
              <tr key=${pupil.id}>
                <th scope="row"><a href=${asOf.link(`/pupils/${pupil.id}/progress`)}>${pupilName(pupil)}</a></th>
                ${pupil.families.map((cell) => html`<${Cell} cell=${cell} onOpen=${() => showWrong(cell.family, pupil.id)} />`)}
                <td class="progress-known">
                  <div><b>${known(pupil.states) || "–"}</b><${StateBar} counts=${pupil.states} /></div>
                </td>
              </tr>`,
          )}
          <tr class="progress-everyone">
            <th scope="row">${t("Whole class")}</th>
            ${report.families.map(({ correct, attempts }) => html`<td>${percent(correct, attempts)}</td>`)}
            <td class="progress-known" />
          </tr>
        </tbody>
      </table>
      <small>
        ${t("Figures are right answers out of all answers; choose a cell to see the wrong ones. A pale, dashed cell with a ? is provisional: there are too few answers to be sure.")}
      </small>
    </section>`;
}

/** @param {{ cell: Schema<"FamilyCell">, onOpen: () => void }} props */
function Cell({ cell, onOpen }) {
  const { family, state, correct, attempts, provisional } = cell;
  const parts = [stateName(state, "teacher"), provisional && t("provisional"), attempts && rightOf(cell)];
  const label = parts.filter(Boolean).join(", ");
  const look = {
    class: `progress-heat progress-${state}`,
    "data-provisional": !!provisional,
    title: label,
  };
  const content = html`
    <${StateSymbol} state=${state} />${attempts > 0 && html`<span aria-hidden="true">${correct}/${attempts}</span>`}
    <small class="unseen">${label}</small>`;
  return html`
    <td data-family=${family} data-state=${state}>
      ${
        correct < attempts
          ? html`<button type="button" ...${look} onClick=${onOpen}>${content}</button>`
          : html`<span ...${look}>${content}</span>`
      }
    </td>`;
}
