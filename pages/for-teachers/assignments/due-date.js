// An assignment's due date, with a warning when it has already gone by.

import { useState } from "preact/hooks";
import { html } from "../../core/html.js";
import { showDate, t } from "../../core/language.js";
import { Field } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";

/** @param {{ initial?: string }} props */
export function DueDateField({ initial = "" }) {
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
