// A class's progress: who needs help, then everyone by families.

/** @import { PageProps, Schema } from "../core/types" */
/** @import { AsOf } from "./as-of.js" */

import { api, download } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { pupilName } from "../core/names.js";
import { ClassPage } from "../desk/class-page.js";
import { ActionButton } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { Empty, whenLoaded } from "../ui/page.js";
import { AsOfField, PrintButton, useAsOf } from "./as-of.js";
import { HeatMap } from "./heat-map.js";
import { howItFills } from "./knowledge.js";
import { Need } from "./need.js";
import { Trend } from "./trend.js";

/** @param {PageProps} props */
export default function ClassProgress({ params, query }) {
  return html`
    <${ClassPage} classId=${params.id} tab="progress">
      ${(/** @type {Schema<"SchoolClass">} */ room) => html`<${Report} room=${room} query=${query} />`}
    <//>`;
}

/** @param {{ room: Schema<"SchoolClass">, query: URLSearchParams }} props */
function Report({ room, query }) {
  const asOf = useAsOf(query);
  const class_id = room.id;
  const load = useWordedLoad(
    () => api.get("/classes/{class_id}/progress", { class_id, query: { as_of: asOf.day } }),
    [asOf.day],
  );
  /** @param {"csv" | "xlsx"} format */
  const save = (format) => () =>
    download("/classes/{class_id}/progress", { class_id, query: { as_of: asOf.day, format } });
  return html`
    <div class="row apart">
      <${AsOfField} asOf=${asOf} shown=${load.data?.as_of} />
      <div class="row no-print">
        <${ActionButton} action=${save("xlsx")}><${Icon} name="download" />Excel<//>
        <${ActionButton} action=${save("csv")}><${Icon} name="download" />CSV<//>
        <${PrintButton} />
      </div>
    </div>
    ${whenLoaded(load, (report) =>
      report.pupils.length
        ? html`
          <${HelpList} report=${report} asOf=${asOf} />
          <${HeatMap} report=${report} asOf=${asOf} />
          <${Trend} weeks=${report.weeks} />`
        : html`
          <${Empty}>
            <p>${howItFills()}</p>
            <a class="button primary" href="#/classes/${class_id}">${t("Add pupils", "Ajouter des élèves")}</a>
          <//>`,
    )}`;
}

/** @param {{ report: Schema<"ClassProgress">, asOf: AsOf }} props */
function HelpList({ report, asOf }) {
  if (!report.attempts) return html`<${Empty}><p>${howItFills()}</p><//>`;
  const nobody = t(
    "Nobody stands out so far. A pupil is listed after several wrong answers in one family.",
    "Personne pour l’instant. Un élève apparaît ici après plusieurs erreurs dans une même famille.",
  );
  /** @param {Schema<"PupilHelpNeed">} need */
  const who = (need) =>
    html`<a href=${asOf.link(`/pupils/${need.pupil_id}/progress`, { family: need.family })}>${pupilName(need)}</a>`;
  return html`
    <section class="stack" aria-labelledby="progress-help">
      <h2 id="progress-help">${t("Who needs help", "Qui a besoin d’aide")}</h2>
      ${
        report.help.length
          ? html`<ul class="progress-needs">
              ${report.help.map((need) => html`<${Need} need=${need} who=${who(need)} />`)}
            </ul>`
          : html`<p class="note"><${Icon} name="check" />${nobody}</p>`
      }
    </section>`;
}
