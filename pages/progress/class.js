// A class's progress page: groups by need, pupils by fact families, growth, and each fact.

import { api, download } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { pupilName } from "../core/names.js";
import { classPage } from "../for-teachers/class-page.js";
import { NoPupils } from "../for-teachers/guidance.js";
import { ActionButton } from "../ui/form.js";
import { whenLoaded } from "../ui/page.js";
import { AsOfField, Downloads, PrintButton, useAsOf } from "./as-of.js";
import { ClassFacts } from "./class-facts.js";
import { Groups } from "./groups.js";
import { Growth } from "./growth.js";
import { HeatMap } from "./heat-map.js";
import { Trend } from "./trend.js";
import { useWrongAnswers } from "./wrong-answers.js";

export default classPage("progress", Report);

/** @param {{ schoolClass: Schema<"SchoolClass">, query: URLSearchParams }} props */
function Report({ schoolClass: room, query }) {
  const asOf = useAsOf(query);
  const wrong = useWrongAnswers(query, asOf, room.id);
  const class_id = room.id;
  const load = useWordedLoad(
    () => api.get("/classes/{class_id}/progress", { class_id, query: { as_of: asOf.day } }),
    [asOf.day],
  );
  /** @param {"csv" | "xlsx"} format */
  const save = (format) =>
    download("/classes/{class_id}/progress", { class_id, query: { as_of: asOf.day, format } });
  return html`
    <div class="row apart">
      <${AsOfField} asOf=${asOf} shown=${load.data?.as_of} />
      <div class="row no-print">
        <${Downloads} save=${save} />
        <${PrintButton} />
      </div>
    </div>
    ${whenLoaded(load, (report) => {
      if (!report.pupils.length) return html`<${NoPupils} classId=${class_id} />`;
      const isPast = asOf.isPast(report.time_zone);
      const shared = { report, asOf, showWrong: wrong.show };
      // A game counts once, however many of the class sat at it.
      const weeks = report.weeks.map((week) => ({
        ...week,
        games: week.games_played,
        minutes: week.minutes_played,
      }));
      return html`
        ${!report.attempts && html`<${HowToBegin} classId=${class_id} isPast=${isPast} />`}
        <${Groups} ...${shared} archived=${room.archived} />
        <${Reached} report=${report} mayChange=${!isPast && !room.archived} reload=${load.reload} />
        <${HeatMap} ...${shared} />
        <${Growth} report=${report} />
        <div class="progress-pair">
          ${report.attempts > 0 && html`<${ClassFacts} facts=${report.facts} showWrong=${wrong.show} />`}
          <${Trend} weeks=${weeks} />
        </div>
        ${wrong.draw(report.pupils)}`;
    })}`;
}

/**
 * The pupils who have reached their target, with their certificates and an offer of the next target.
 * @param {{ report: Schema<"ClassProgress">, mayChange: boolean, reload: () => unknown }} props
 */
function Reached({ report, mayChange, reload }) {
  return report.reached.map(({ totals_up_to: target, next_totals_up_to: next, pupil_ids }) => {
    const title = t("Reached totals up to {target}", { target });
    async function moveOn() {
      for (const pupil_id of pupil_ids) {
        const body = /** @type {Schema<"PupilChange">} */ ({ totals_up_to: next });
        await api.patch("/pupils/{pupil_id}", { pupil_id, body });
      }
      await reload();
    }
    return html`
      <section key=${target} class="progress-group" aria-label=${title}>
        <h2>${title}</h2>
        <ul class="progress-lines">
          ${report.pupils
            .filter(({ id }) => pupil_ids.includes(id))
            .map(
              (pupil) => html`
                <li>
                  <div><a href="#/pupils/${pupil.id}/progress">${pupilName(pupil)}</a></div>
                  <a class="button progress-small no-print" href="#/pupils/${pupil.id}/certificates/${target}">
                    ${t("Certificate")}
                  </a>
                </li>`,
            )}
        </ul>
        ${
          mayChange &&
          next &&
          html`<div class="progress-assign no-print">
            <${ActionButton} class="primary" action=${moveOn}>${t("Move them on to totals up to {next}", { next })}<//>
          </div>`
        }
      </section>`;
  });
}

/** @param {{ classId: string, isPast: boolean }} props */
function HowToBegin({ classId, isPast }) {
  if (isPast) return html`<p class="note">${t("No answers by this day.")}</p>`;
  return html`
    <section class="panel stack">
      <h2>${t("No answers yet: how to begin")}</h2>
      <ol class="progress-begin">
        <li>
          <a href="#/classes/${classId}/cards">${t("Hand out the sign-in cards.")}</a>
        </li>
        <li>
          ${t("Set the class a practice. Each pupil’s first is a placement, and takes about five minutes.")}
        </li>
        <li>
          ${t("After a second one, this page groups the pupils by what they need. Games with calls count too.")}
        </li>
      </ol>
    </section>`;
}
