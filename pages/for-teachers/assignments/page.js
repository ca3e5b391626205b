// A class's assignments, and who has done how much.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showDate, t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { pupilName } from "../../core/names.js";
import { ConfirmButton, DialogButton } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { Empty, whenLoaded } from "../../ui/page.js";
import { classPage } from "../class-page.js";
import { assignmentsOf, pupilsOf } from "../lists.js";
import { countTasks, describePlan } from "../plan.js";
import { AssignmentForm } from "./form.js";

export default classPage("assignments", Assignments);

/** @param {{ schoolClass: Schema<"SchoolClass"> }} props */
function Assignments({ schoolClass: { id, archived, calls } }) {
  const load = useLoad(() => Promise.all([assignmentsOf(id), pupilsOf(id)]));
  const title = t("Set an assignment");
  const none = t("No assignments yet. Pupils see theirs when they sign in, at school or at home.");
  return whenLoaded(load, ([assignments, pupils]) => {
    /** @param {Schema<"Assignment">} [assignment] @returns {(close: () => void) => unknown} */
    const form = (assignment) => (close) =>
      html`
        <${AssignmentForm} classId=${id} pupils=${pupils} assignment=${assignment} usualCalls=${calls}
          onSaved=${() => load.reload().then(close)} />`;
    return html`
      ${!archived && html`<div><${DialogButton} class="primary" title=${title} draw=${form()}><${Icon} name="plus" />${title}<//></div>`}
      ${assignments.length === 0 && html`<${Empty}><p>${none}</p><//>`}
      ${assignments.map(
        (one) =>
          html`<${Assignment} key=${one.id} assignment=${one} form=${!archived && form(one)} onDeleted=${load.reload} />`,
      )}`;
  });
}

/**
 * An archived class's assignment has no `form`, and can only be read.
 * @param {{ assignment: Schema<"Assignment">, form: false | ((close: () => void) => unknown), onDeleted: () => unknown }} props
 */
function Assignment({ assignment, form, onDeleted }) {
  const { id, class_id, kind, title, games, due_date, pupils, done_count } = assignment;
  const facts = [
    title && describePlan(assignment),
    countTasks(kind, games),
    due_date && t("due {date}", { date: showDate(due_date) }),
  ];
  const remove = () => api.delete("/assignments/{assignment_id}", { assignment_id: id }).then(onDeleted);
  const kept = t("What pupils have done for it is kept.");
  return html`
    <article class="panel stack">
      <div class="row apart">
        <div>
          <h2>${title ?? describePlan(assignment)}</h2>
          <p class="soft">
            ${facts.filter(Boolean).join(" · ")}
            ${assignment.past_due && html` <span class="badge">${t("Past due")}</span>`}
          </p>
        </div>
        ${
          form &&
          html`<div class="row">
          ${
            kind !== "practice" &&
            html`
              <a class="button" href="#/classes/${class_id}/lesson?assignment=${id}">
                <${Icon} name="play" />${t("Play in class")}
              </a>`
          }
          <${DialogButton} class="quiet" title=${t("Change the assignment")} draw=${form}>
            <${Icon} name="edit" />${t("Change")}
          <//>
          <${ConfirmButton} class="quiet" title=${t("Delete the assignment")} warning=${kept}
            confirm=${t("Delete")} action=${remove}><${Icon} name="trash" />${t("Delete")}<//>
        </div>`
        }
      </div>
      <progress class="teacher-bar" max=${pupils.length || 1} value=${done_count} aria-hidden="true" />
      <details class="teacher-details">
        <summary>${t("Done by {done_count} of {pupils}", { done_count, pupils: pupils.length })}</summary>
        <ul class="teacher-done">
          ${pupils.map(
            (pupil) => html`
              <li class=${pupil.done ? "teacher-create" : "teacher-unchanged"}>
                <a href="#/pupils/${pupil.pupil_id}?class=${class_id}">${pupilName(pupil)}</a>
                <strong>${pupil.done && html`<${Icon} name="check" />`} ${pupil.games_done} / ${games}</strong>
              </li>`,
          )}
        </ul>
      </details>
    </article>`;
}
