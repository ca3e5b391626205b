// The form that sets an assignment, or changes one.

/** @import { Schema } from "../../core/types" */
/** @import { Kind } from "../plan.js" */

import { useState } from "preact/hooks";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { CallsCheck } from "../../ui/calls-check.js";
import { Choices, Field, Form } from "../../ui/form.js";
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
  const [kind, setKind] = useState(/** @type {Kind} */ ("memory"));
  const [practice, setPractice] = useState(assignment?.kind === "practice");
  const [everyone, setEveryone] = useState(assignment?.everyone ?? true);
  const [out, setOut] = useState(idsExcept(pupils, assignment?.pupil_ids ?? []));

  /** @param {Record<string, string>} values */
  async function submit(values) {
    const pupil_ids = everyone ? undefined : idsExcept(pupils, out);
    if (pupil_ids) requireSomeone(pupil_ids);
    const due_date = values.due_date || undefined;
    const task = {
      title: values.title,
      games: Number(values.games),
      due_date,
      pupil_ids,
      calls: practice ? undefined : "calls" in values,
    };
    if (assignment) {
      const body = { ...task, everyone: everyone || undefined, clear_due_date: !due_date || undefined };
      await api.patch("/assignments/{assignment_id}", { assignment_id: assignment.id, body });
    } else {
      const body = { ...task, ...(practice ? practiceOf(values) : planOf(kind, values)) };
      await api.post("/classes/{class_id}/assignments", { class_id: classId, body });
    }
    await onSaved();
  }

  const activities = [
    [false, t("Games", "Des parties")],
    [true, t("Practices", "Des entraînements")],
  ];
  const plan = html`
    <${Choices} label=${t("To do", "À faire")} value=${practice} choices=${activities} onChange=${setPractice} />
    ${practice ? html`<${PracticeFields} />` : html`<${PlanFields} kind=${kind} onKind=${setKind} />`}`;
  const howMany = practice
    ? t("Number of practices", "Nombre d’entraînements")
    : t("Number of games", "Nombre de parties");
  const audiences = [
    [true, t("The whole class", "Toute la classe")],
    [false, t("Chosen pupils", "Certains élèves")],
  ];
  return html`
    <${Form} submit=${assignment ? t("Save", "Enregistrer") : t("Set it", "Donner")} onSubmit=${submit}>
      ${assignment ? html`<p class="soft">${describePlan(assignment)}</p>` : plan}
      ${!practice && html`<${CallsCheck} defaultChecked=${assignment?.calls ?? usualCalls} />`}
      <div class="desk-fields">
        <${Field} label=${howMany} name="games" type="number" min="1" max="100"
          required defaultValue=${assignment?.games ?? 3} />
        <${Field} label=${t("Due date (optional)", "Échéance (facultative)")} name="due_date" type="date"
          defaultValue=${assignment?.due_date} />
      </div>
      <${Field} label=${t("Title (optional)", "Titre (facultatif)")} name="title" maxlength="100"
        defaultValue=${assignment?.title} />
      <${Choices} label=${t("For", "Pour")} value=${everyone} choices=${audiences} onChange=${setEveryone} />
      ${!everyone && html`<${PupilPicker} label=${t("Pupils", "Élèves")} pupils=${pupils} out=${out} onChange=${setOut} />`}
    <//>`;
}
