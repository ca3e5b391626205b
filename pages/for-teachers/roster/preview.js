// Shows what an import would do, as a summary and as a table of rows to edit.

/** @import { Change, Edit, Row } from "./rows.js" */

import { useRef, useState } from "preact/hooks";
import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { Check } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";

const ROWS_AT_ONCE = 200;
const ROWS_NAMED = 20;

/** @returns {Record<string, string>} */
const actions = () => ({
  create: t("New"),
  update: t("Changed"),
  unchanged: t("Unchanged"),
});

/** @param {{ roster: Schema<"Roster"> }} props */
export function Summary({ roster }) {
  const skipped = roster.skipped.slice(0, ROWS_NAMED).map(({ row }) => `${row}`);
  if (roster.skipped.length > ROWS_NAMED) skipped.push(`… (${roster.skipped.length})`);
  /** @type {[string, string[]][]} */
  const remarks = [
    [t("Classes to be made:"), roster.new_classes],
    [
      t("Classes to be renamed:"),
      roster.classes.flatMap(({ name, previous_name }) =>
        previous_name ? [`${previous_name} → ${name}`] : [],
      ),
    ],
    [
      t("Classes to be restored:"),
      roster.classes.flatMap(({ name, action }) => (action === "restore" ? [name] : [])),
    ],
    [t("Classes to be archived:"), roster.archived_classes ?? []],
    [t("Columns ignored:"), roster.ignored_columns],
    [t("Sheets ignored:"), roster.ignored_sheets],
    [t("Rows left out (titles, staff, leavers, repeats):"), skipped],
  ];
  return html`
    <ul class="teacher-counts" aria-live="polite">
      ${Object.entries(actions()).map(
        ([action, name]) => html`
          <li class="teacher-${action}">
            <strong>${roster.pupils.filter((pupil) => pupil.action === action).length}</strong> ${name}
          </li>`,
      )}
    </ul>
    ${remarks.map(
      ([label, items]) =>
        items.length > 0 && html`<p class="teacher-remark"><strong>${label}</strong> ${items.join(", ")}</p>`,
    )}
    ${roster.warnings.map(({ detail }) => html`<p class="note teacher-warning"><${Icon} name="warning" />${detail}</p>`)}`;
}

/** Lists every pupil whom a sync takes out of a class, and what it changes for teachers. @param {{ roster: Schema<"Roster"> }} props */
export function SyncChanges({ roster: { removals = [], additions = [], teachers = [] } }) {
  /** @param {Schema<"RosterMove">} move */
  const moving = ({ label, leaves, joins }) => [
    label,
    [leaves.join(", "), joins.join(", ")].filter(Boolean).join(" → "),
  ];
  /** @param {string} wanted */
  const teaching = (wanted) =>
    teachers
      .filter(({ action }) => action === wanted)
      .map(({ name, email, class_names }) => [email ? `${name} (${email})` : name, class_names.join(", ")]);
  /** @type {[string, string[][]][]} */
  const lists = [
    [t("Pupils who leave and are signed out"), removals.filter(({ active }) => !active).map(moving)],
    [t("Pupils who change or leave a class"), removals.filter(({ active }) => active).map(moving)],
    [t("Pupils who join a class"), additions.map(moving)],
    [t("Teachers who lose a class, which gets new cards"), teaching("remove")],
    [t("Teachers who get a class"), teaching("add")],
    [t("Teachers to invite"), teaching("invite")],
  ];
  return lists.map(
    ([title, lines]) =>
      lines.length > 0 &&
      html`
        <details class="teacher-remark" open=${lines.length <= ROWS_NAMED}>
          <summary>${title} (${lines.length})</summary>
          <ul>${lines.map(([who, classes]) => html`<li><strong>${who}</strong> ${classes}</li>`)}</ul>
        </details>`,
  );
}

/**
 * The table that the teacher edits, if it has `change`. A row in question is shown however far down it is.
 * @param {{ rows: Row[], planned: Schema<"RosterPupil">[], inQuestion: Set<number>, change?: Change }} props
 */
export function PupilRows({ rows, planned, inQuestion, change }) {
  const [length, setLength] = useState(ROWS_AT_ONCE);
  const [withSkipped, setWithSkipped] = useState(false);
  // A row stays in sight once shown, or it would vanish as it is being corrected.
  const pinned = useRef(new Set()).current;
  for (const row of [...inQuestion].slice(0, ROWS_AT_ONCE)) pinned.add(row);
  const listed = rows.filter(
    ({ row, skipped, dropped }) => withSkipped || !skipped || !dropped || pinned.has(row),
  );
  const results = new Map(planned.map((pupil) => [pupil.row, pupil]));
  const headings = [
    t("Row"),
    ...Object.values(fields()),
    t("Result"),
    ...(change ? [tc("heading over a row's buttons", "Change")] : []),
  ];
  return html`
    <div class="scrolls" tabindex="0" role="region" aria-label=${t("Preview")}>
      <table class="teacher-table teacher-edited">
        <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
        <tbody>
          ${listed
            .filter(({ row }, place) => place < length || pinned.has(row))
            .map(
              (row) => html`
                <${PupilRow} key=${row.row} row=${row} result=${results.get(row.row)}
                  inQuestion=${inQuestion.has(row.row)} change=${change} />`,
            )}
        </tbody>
      </table>
    </div>
    ${
      listed.length > length &&
      html`<button type="button" onClick=${() => setLength(length + ROWS_AT_ONCE)}>${tc("rows of a list", "Show more")}</button>`
    }
    ${
      rows.some(({ skipped }) => skipped) &&
      html`
        <${Check} label=${t("Show the rows left out")} checked=${withSkipped}
          onChange=${() => setWithSkipped(!withSkipped)} />`
    }`;
}

const fields = () => ({
  first_name: t("First name"),
  last_name: t("Last name"),
  classes: t("Class"),
});

/** @param {{ row: Row, result?: Schema<"RosterPupil">, inQuestion: boolean, change?: Change }} props */
function PupilRow({ row, result, inQuestion, change }) {
  const {
    first_name = "",
    last_name = "",
    classes = row.class_names.join("; "),
    dropped,
    left_out: note,
  } = row;
  /** @type {Record<string, string>} */
  const values = { first_name, last_name, classes };
  /** @param {string} label */
  const ofRow = (label) => t("{label}, row {row}", { label, row: row.row });
  /** @param {"again" | "trash" | "plus"} icon @param {string} label @param {Edit} edit */
  const button = (icon, label, edit) => html`
    <button type="button" class="quiet" title=${label} aria-label=${ofRow(label)} 
      onClick=${(/** @type {MouseEvent} */ tap) => tap.detail < 2 && change?.([row.row], edit)}>
      <${Icon} name=${icon} />
    </button>`;
  const old = result?.previous_name;
  return html`
    <tr class=${dropped ? "dropped" : inQuestion ? "in-question" : ""}>
      <th scope="row" class="soft">${row.row}</th>
      ${Object.entries(fields()).map(
        ([field, label]) => html`
          <td>
            <input aria-label=${ofRow(label)} value=${values[field]} disabled=${dropped} readonly=${!change} spellcheck=${false} autocomplete="off"
              onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => change?.([row.row], { [field]: currentTarget.value })} />
          </td>`,
      )}
      <td>
        ${dropped ? t("Left out") : result && html`<span class="badge teacher-${result.action}">${actions()[result.action]}</span>`}
        ${!dropped && old && html`<small> ${t("was {old}", { old })}</small>`}
        ${!dropped && note && html`<small> ${t("not kept: {note}", { note })}</small>`}
      </td>
      <td class="teacher-row-buttons" hidden=${!change}>
        ${!dropped && button("again", t("Swap the names"), { first_name: last_name, last_name: first_name })}
        ${dropped ? button("plus", t("Put back"), { dropped: false }) : button("trash", tc("leave a row out", "Drop"), { dropped: true })}
      </td>
    </tr>`;
}
