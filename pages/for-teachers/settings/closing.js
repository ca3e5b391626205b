// Warns which pupils would be left with no class, before a class is archived or deleted.

import { everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { fill, showDate, t, tn } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { Form } from "../../ui/form.js";
import { whenLoaded } from "../../ui/page.js";
import { WHOLE } from "../lists.js";

/** The pupils who have no other live class. @param {string} class_id */
export function leaversOf(class_id) {
  return everything("/classes/{class_id}/leavers", { class_id, query: WHOLE });
}

/**
 * Asks before archiving or deleting.
 * @param {{ classId: string, submit: string, action: () => unknown, children: ComponentChildren }} props
 */
export function CloseClass({ classId, submit, action, children }) {
  return whenLoaded(
    useLoad(() => leaversOf(classId)),
    (leavers) => html`
      <${Form} danger submit=${submit} onSubmit=${action}>
        ${children}
        <div><${Leavers} leavers=${leavers} /></div>
      <//>`,
  );
}

/** @param {{ leavers: Schema<"Leaver">[] }} props */
export function Leavers({ leavers }) {
  if (leavers.length === 0) return null;
  const days = [...new Set(leavers.map(({ purge_at }) => showDate(purge_at)))];
  /** @param {string} day */
  function line(day) {
    const names = leavers.filter(({ purge_at }) => showDate(purge_at) === day).map(({ label }) => label);
    const erased = t("To be erased on {day}, with all their progress: {names}", { day });
    return html`<p>${fill(erased, { names: html`<strong>${names.join(", ")}</strong>` })}</p>`;
  }
  return html`
    <div class="note teacher-warning">
      <div class="stack">
        <p>${tn("{count} pupil will have no class, and will not be able to sign in.", "{count} pupils will have no class, and will not be able to sign in.", leavers.length)}</p>
        ${days.map(line)}
        <p>${t("A pupil who is put in a class before then keeps everything.")}</p>
      </div>
    </div>`;
}
