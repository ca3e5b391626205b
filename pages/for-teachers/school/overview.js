// A school's progress, in total and class by class.

import { api, download } from "../../core/api.js";
import { html } from "../../core/html.js";
import { language, t } from "../../core/language.js";
import { Downloads } from "../../progress/as-of.js";
import { FigureRow, percent } from "../../progress/figures.js";
import { GrowthChart } from "../../progress/growth.js";
import { known } from "../../progress/states.js";
import { Empty } from "../../ui/page.js";
import { usePagedList } from "../../ui/paging.js";
import { schoolPage } from "./school-page.js";

const FACTS = 100;

export default schoolPage("progress", ({ school: { id: school_id } }) =>
  usePagedList(
    {},
    async (query) => {
      const page = await api.get("/schools/{school_id}/progress", { school_id, query });
      return { ...page, results: page.results.map((summary) => ({ ...summary, total: page.total })) };
    },
    (classes) => {
      const total = classes.at(-1)?.total;
      if (!total) return html`<${Empty}><p>${t("No classes yet.")}</p><//>`;
      /** @param {"csv" | "xlsx"} format */
      const save = (format) => download("/schools/{school_id}/progress", { school_id, query: { format } });
      const steps = classes.flatMap(({ name, growth }) => (growth ? [{ name, ...growth }] : []));
      return html`
        <section class="panel row apart" aria-label=${t("All classes")}>
          <${FigureRow} figures=${figures(total)} />
          <div class="row no-print"><${Downloads} save=${save} /></div>
        </section>
        ${table(classes, total)}
        <${GrowthChart} growth=${total.growth} steps=${steps} />`;
    },
  ),
);

/** @param {Schema<"Overview">} pupils @returns {[string, string | number][]} */
function figures({ pupil_count, active_count, week_minutes, reached_count, help_count }) {
  return [
    [t("Pupils"), pupil_count],
    [t("Active this week"), active_count],
    [t("Minutes this week"), Math.round(week_minutes).toLocaleString(language.get())],
    [t("Target reached"), percent(reached_count, pupil_count)],
    [t("Need help"), help_count],
  ];
}

/** @param {Schema<"ClassSummary">[]} classes @param {Schema<"Overview">} total */
function table(classes, total) {
  const headings = [
    t("Class"),
    ...figures(total).map(([name]) => name),
    t("Facts secure, of {facts}, on average", { facts: FACTS }),
    t("Games this week"),
    t("Answers right"),
  ];
  return html`
    <div class="panel scrolls" tabindex="0" role="region" aria-label=${t("Progress by class")}>
      <table class="teacher-table">
        <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
        <tbody>${classes.map(row)}</tbody>
      </table>
    </div>`;
}

/** @param {Schema<"ClassSummary">} summary */
function row(summary) {
  const { class_id, name, pupil_count, states, weeks, attempts, correct } = summary;
  const secure = Math.round(known(states) / (pupil_count || 1));
  return html`
    <tr>
      <th scope="row"><a href="#/classes/${class_id}/progress">${name}</a></th>
      ${figures(summary).map(([, figure]) => html`<td>${figure}</td>`)}
      <td><div class="teacher-measure"><progress class="teacher-bar" max=${FACTS} value=${secure} aria-hidden="true" />${secure}</div></td>
      <td>${weeks.at(-1)?.games_played ?? 0}</td>
      <td>${percent(correct, attempts)}</td>
    </tr>`;
}
