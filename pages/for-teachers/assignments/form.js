// The form that sets an assignment, or changes one.

import { useState } from "preact/hooks";
import { api } from "../../core/api.js";
import { changedTicks, changes } from "../../core/changes.js";
import { html } from "../../core/html.js";
import { showDate, t, tc } from "../../core/language.js";
import { KINDS } from "../../core/lists.js";
import { CallsCheck, Choices, Field, Form } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { idsExcept, PupilPicker, requireSomeone } from "../fields.js";
import { describePlan, PlanFields, PracticeFields, planOf, practiceOf } from "../plan.js";

/**
 * @param {object} props
 * @param {string} props.classId
 * @param {Schema<"Pupil">[]} props.pupils
 * @param {Schema<"Assignment">} [props.assignment]
 * @param {boolean} props.usualCalls The class's choice.
 * @param {() => unknown} props.onSaved
 */
export function AssignmentForm({ classId, pupils, assignment, usualCalls, onSaved }) {
  const [kind, setKind] = useState(KINDS[0]);
  const [practice, setPractice] = useState(assignment?.kind === "practice");
  const [everyone, setEveryone] = useState(assignment?.everyone ?? true);
  const [out, setOut] = useState(idsExcept(pupils, assignment?.pupil_ids ?? []));

  /** @param {Record<string, string>} values */
  async function submit(values) {
    const pupil_ids = everyone ? undefined : idsExcept(pupils, out);
    if (pupil_ids) requireSomeone(pupil_ids);
    const task = {
      title: values.title,
      games: Number(values.games),
      due_date: values.due_date,
      calls: practice ? undefined : "calls" in values,
    };
    if (assignment) {
      const { due_date, ...changed } = changes(assignment, task);
      const due = due_date === "" ? { clear_due_date: true } : { due_date };
      const body = { ...changed, ...due, ...(await changedAudience(assignment, pupil_ids)) };
      await api.patch("/assignments/{assignment_id}", { assignment_id: assignment.id, body });
    } else {
      const what = practice ? practiceOf(values) : planOf(kind, values);
      const body = { ...task, due_date: task.due_date || undefined, pupil_ids, ...what };
      await api.post("/classes/{class_id}/assignments", { class_id: classId, body });
    }
    await onSaved();
  }

  const activities = [
    [false, tc("what to assign", "Games")],
    [true, t("Practices")],
  ];
  const plan = html`
    <${Choices} label=${t("To do")} value=${practice} choices=${activities} onChange=${setPractice} />
    ${practice ? html`<${PracticeFields} />` : html`<${PlanFields} kind=${kind} onKind=${setKind} />`}`;
  const howMany = practice ? t("Number of practices") : t("Number of games");
  const audiences = [
    [true, t("The whole class")],
    [false, t("Chosen pupils")],
  ];
  return html`
    <${Form} submit=${assignment ? t("Save") : t("Set it")} onSubmit=${submit}>
      ${assignment ? html`<p class="soft">${describePlan(assignment)}</p>` : plan}
      ${!practice && html`<${CallsCheck} defaultChecked=${assignment?.calls ?? usualCalls} />`}
      <div class="teacher-fields">
        <${Field} label=${howMany} name="games" type="number" min="1" max="100"
          required defaultValue=${assignment?.games ?? 3} />
        <${DueDateField} initial=${assignment?.due_date} />
      </div>
      <${Field} label=${t("Title (optional)")} name="title" maxlength="100"
        defaultValue=${assignment?.title} />
      <${Choices} label=${tc("who gets an assignment", "For")} value=${everyone} choices=${audiences} onChange=${setEveryone} />
      ${!everyone && html`<${PupilPicker} label=${t("Pupils")} pupils=${pupils} out=${out} onChange=${setOut} />`}
    <//>`;
}

/**
 * The API's fields for a change in whom an assignment is for.
 * @param {Schema<"Assignment">} assignment
 * @param {string[]} [ticked] Absent for the whole class.
 */
async function changedAudience(assignment, ticked) {
  if (!ticked) return assignment.everyone ? {} : { everyone: true };
  if (assignment.everyone) return { pupil_ids: ticked };
  /** @param {Schema<"Assignment">} from */
  const idsOf = (from) => from.pupils.map(({ pupil_id }) => pupil_id);
  const loadPresent = () =>
    api.get("/assignments/{assignment_id}", { assignment_id: assignment.id }).then(idsOf);
  return { pupil_ids: await changedTicks(idsOf(assignment), ticked, loadPresent) };
}

/** @param {{ initial?: string }} props */
function DueDateField({ initial = "" }) {
  const [day, setDay] = useState(initial);
  const past = new Date(`${day}T23:59:59`) < new Date();
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const typed = (event) => setDay(event.currentTarget.value);
  const warning = () => t("{date} has gone by, so the assignment will be past due.", { date: showDate(day) });
  return html`
    <div class="field">
      <${Field} label=${t("Due date (optional)")} name="due_date" type="date"
        defaultValue=${initial} onInput=${typed} />
      ${past && html`<p class="note teacher-warning" role="alert"><${Icon} name="clock" />${warning()}</p>`}
    </div>`;
}
