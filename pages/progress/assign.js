// The button that assigns a practice to a group of pupils, except those who already have the same one to do.

/** @import { Group, Report } from "./groups.js" */

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tc, tn } from "../core/language.js";
import { assignmentsOf } from "../for-teachers/lists.js";
import { ActionButton } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

/**
 * @param {object} props
 * @param {string} props.classId
 * @param {Group} props.group
 * @param {Report["pupils"]} props.pupils The group's.
 * @param {Schema<"Assignment">[]} props.assignments The class's.
 * @param {() => unknown} props.onSet
 */
export function AssignGroup({ classId, group, pupils, assignments, onSet }) {
  const without = lacking(group, assignments);

  async function assign() {
    // A colleague, or another tab, may have set it since this page was loaded.
    const pupil_ids = lacking(group, await assignmentsOf(classId));
    const body = /** @type {Schema<"NewAssignment">} */ ({ ...group.assignment, pupil_ids });
    if (pupil_ids.length) await api.post("/classes/{class_id}/assignments", { class_id: classId, body });
    await onSet();
  }

  function label() {
    const { games } = group.assignment;
    if (without.length >= pupils.length) return tn("Set {count} practice", "Set {count} practices", games);
    const whom =
      without.length === 1
        ? pupils.find(({ id }) => id === without[0])?.label
        : tn("{count} other", "{count} others", without.length);
    // Translators: {whom} is a pupil's name, or "{count} others".
    return tn("Set {count} practice for {whom}", "Set {count} practices for {whom}", games, { whom });
  }

  return html`
    <div class="progress-assign no-print">
      ${
        without.length > 0 &&
        html`<${ActionButton} class="primary" action=${assign}><${Icon} name="plus" />${label()}<//>`
      }
      <p role="status">
        ${
          without.length === 0 &&
          html`
            <b><${Icon} name="check" /> ${tc("state of an assignment", "Set")}</b>${" "}
            <a href="#/classes/${classId}/assignments">${t("See who has done it")}</a>`
        }
      </p>
    </div>`;
}

/**
 * The group's pupils who have no such practice still to do.
 * @param {Group} group
 * @param {Schema<"Assignment">[]} assignments
 */
function lacking(group, assignments) {
  const busy = assignments
    .filter((one) => one.kind === "practice" && one.family === group.assignment.family && !one.past_due)
    .flatMap(({ pupils }) => pupils.filter(({ done }) => !done).map(({ pupil_id }) => pupil_id));
  return group.pupil_ids.filter((id) => !busy.includes(id));
}
