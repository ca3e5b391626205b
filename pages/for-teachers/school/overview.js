// A school's progress, class by class.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { percent } from "../../progress/figures.js";
import { Empty } from "../../ui/page.js";
import { usePagedList } from "../../ui/paging.js";
import { schoolPage } from "./school-page.js";

const FACTS = 100;

export default schoolPage("progress", ({ school }) =>
  usePagedList(
    {},
    (query) => api.get("/schools/{school_id}/progress", { school_id: school.id, query }),
    (classes) => (classes.length ? table(classes) : html`<${Empty}><p>${t("No classes yet.")}</p><//>`),
  ),
);

/** @param {Schema<"ClassSummary">[]} classes */
function table(classes) {
  const headings = [
    t("Class"),
    t("Pupils"),
    t("Facts secure, of {facts}, on average", { facts: FACTS }),
    t("Need help"),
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
function row({ class_id, name, pupil_count, states, help_count, weeks, attempts, correct }) {
  const secure = Math.round((states.secure + states.fluent) / (pupil_count || 1));
  return html`
    <tr>
      <th scope="row"><a href="#/classes/${class_id}/progress">${name}</a></th>
      <td>${pupil_count}</td>
      <td><div class="teacher-measure"><progress class="teacher-bar" max=${FACTS} value=${secure} aria-hidden="true" />${secure}</div></td>
      <td>${help_count}</td>
      <td>${weeks.at(-1)?.games_played ?? 0}</td>
      <td>${percent(correct, attempts)}</td>
    </tr>`;
}
