// Shows the errors and doubts that a class list raises, each with buttons that settle it.

/** @import { Corrections } from "./import.js" */
/** @import { Change } from "./rows.js" */

import { html } from "../../core/html.js";
import { t, tn } from "../../core/language.js";
import { pupilName } from "../../core/names.js";
import { Icon } from "../../ui/icon.js";
import { Encodings } from "./columns.js";
import { keyOf } from "./rows.js";

const MOST_SHOWN = 30;
const ROWS_NAMED = 8;

/**
 * @typedef {[label: string, act: () => void]} Answer
 * @typedef {{ roster: Schema<"Roster">, change: Change, correct: (change: Corrections) => void,
 *   accept: (key: string) => void, isFixed?: boolean }} Means A sync's rows are fixed, and cannot be left out.
 */

/** @param {Means & { errors: Schema<"RosterError">[], doubts: Schema<"RosterDoubt">[] }} props */
export function Questions({ errors, doubts, ...means }) {
  const lines = [
    ...doubts.map((doubt) => ({ ...doubt, key: keyOf(doubt), answers: () => answersTo(doubt, means) })),
    ...errors.map((error) => ({
      ...error,
      key: error.row,
      rows: [error.row],
      detail: error.code === "class_needed" ? t("Give this row a class.") : error.detail,
      answers: () => mendsOf(error, means),
    })),
  ];
  if (lines.length === 0) return null;
  const namesakes = new Map(
    lines.flatMap(({ rows, candidates }) => (candidates ? [[rows[0], candidates]] : [])),
  );
  const renamed = new Set(lines.flatMap(({ code, rows }) => (code === "reused_id" ? rows : [])));
  const sole = [...namesakes.keys()].filter((row) => namesakes.get(row)?.length === 1 && !renamed.has(row));
  /** @type {Answer[]} */
  const forAll = [
    [t("All are different children"), () => means.change([...namesakes.keys()], { pupil_id: "new" })],
  ];
  if (sole.length > 1) {
    const same = () => means.change(sole, ({ row }) => becoming((namesakes.get(row) ?? [])[0]));
    forAll.unshift([t("All are the same children"), same]);
  }
  return html`
    <section class="teacher-errors stack">
      <h3 role="alert">
        <${Icon} name="warning" /> ${tn("{count} thing to settle first", "{count} things to settle first", lines.length)}
      </h3>
      <p>${means.isFixed ? t("Answer here, or correct the school system and export again.") : t("Answer here, or correct the row in the table below.")}</p>
      ${namesakes.size > 1 && buttons(forAll)}
      <ul class="teacher-lines">
        ${lines.slice(0, MOST_SHOWN).map(
          ({ key, code, rows, detail, answers }) => html`
            <li key=${key}>
              <p><strong>${rowsNamed(rows)}</strong> ${detail}</p>
              ${code === "encoding" && html`<${Encodings} correct=${means.correct} />`}
              ${buttons(answers())}
            </li>`,
        )}
      </ul>
    </section>`;
}

/** @param {Answer[]} answers */
function buttons(answers) {
  /**
   * Ignores a double tap's second half, which would land on the next question's button.
   * @param {() => void} act
   */
  const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();
  return html`
    <div class="row">${answers.map(([label, act]) => html`<button type="button" onClick=${once(act)}>${label}</button>`)}</div>`;
}

/** @param {number[]} rows */
function rowsNamed(rows) {
  const named = rows.slice(0, ROWS_NAMED).join(", ") + (rows.length > ROWS_NAMED ? `… (${rows.length})` : "");
  if (rows.length === 0) return "";
  return tn("Row {rows}:", "Rows {rows}:", rows.length, { rows: named });
}

/** @param {Schema<"RosterDoubt">} doubt @param {Means} means @returns {Answer[]} */
function answersTo(doubt, means) {
  const { roster, change, correct, accept, isFixed } = means;
  const { code, rows, column, choices = [], candidates } = doubt;
  if (candidates) return whoIsIt(rows[0], candidates, means, code === "reused_id");
  /** @param {string} label @param {() => void} act @returns {Answer} */
  const settling = (label, act) => [
    label,
    () => {
      act();
      accept(keyOf(doubt));
    },
  ];
  const right = settling(t("It is right as it is"), () => {});
  /** @param {number[]} some @param {boolean} dropped */
  const dropping = (some, dropped) => () => change(some, { dropped });
  /** @param {string} label @param {() => void} act */
  const editing = (label, act) => (isFixed ? [right] : [settling(label, act), right]);
  const isUnused = column !== undefined && roster.ignored_columns.includes(column);
  switch (code) {
    case "other_sheets":
      return choices.map((sheet) => [t("Read “{sheet}”", { sheet }), () => correct({ sheet })]);
    case "several_schools":
      return [
        ...choices.map((school) => settling(school, () => correct({ school }))),
        settling(t("Keep them all"), () => {}),
      ];
    case "hidden_rows":
      return [
        [t("Skip them"), () => correct({ hidden_rows: "skip" })],
        [t("Keep them"), () => correct({ hidden_rows: "keep" })],
      ];
    case "unused_classes":
      return isUnused
        ? [[t("These are the classes"), () => correct({ class_name_column: column })], right]
        : [right];
    case "unused_names":
      return [
        [t("These are the pupils"), () => correct({ full_name_column: column })],
        [t("These are the first names"), () => correct({ first_name_column: column })],
        [t("These are the last names"), () => correct({ last_name_column: column })],
        right,
      ];
    case "left_out":
    case "read_as_one":
      return editing(t("Put it back as a pupil"), dropping(rows, false));
    case "perhaps_repeated":
      return editing(t("It is one child"), () => merge(rows, roster, change));
    case "perhaps_not_a_name":
    case "perhaps_adult":
    case "perhaps_left":
    case "unknown_role":
      return editing(t("Leave out"), dropping(rows, true));
    default:
      return [right];
  }
}

/**
 * Merges rows that are one child: the first takes all their classes, and the others are dropped.
 * @param {number[]} rows
 * @param {Schema<"Roster">} roster
 * @param {Change} change
 */
function merge(rows, roster, change) {
  const classes = new Set(
    roster.pupils.filter(({ row }) => rows.includes(row)).flatMap((pupil) => pupil.class_names),
  );
  change(rows, ({ row }) => (row === rows[0] ? { classes: [...classes].join("; ") } : { dropped: true }));
}

/** @param {Schema<"RosterError">} error @param {Means} means @returns {Answer[]} */
function mendsOf({ row, candidates }, means) {
  return candidates ? whoIsIt(row, candidates, means) : leavingOut(row, means);
}

/** @param {number} row @param {Means} means @returns {Answer[]} */
function leavingOut(row, { change, isFixed }) {
  return isFixed ? [] : [[t("Leave out"), () => change([row], { dropped: true })]];
}

/**
 * The edit that makes a row an existing pupil. It has their names too, or the list's spelling would replace
 * the stored one.
 * @param {Schema<"RosterCandidate">} pupil
 */
function becoming({ pupil_id, first_name, last_name = "" }) {
  return { pupil_id, first_name, last_name };
}

/**
 * @param {number} row @param {Schema<"RosterCandidate">[]} candidates @param {Means} means
 * @param {boolean} [renames] Whether the pupil takes the row's name.
 * @returns {Answer[]}
 */
function whoIsIt(row, candidates, means, renames) {
  const { change } = means;
  /** @param {Schema<"RosterCandidate">} pupil @returns {Answer} */
  const same = (pupil) => {
    const who = pupilName(pupil) + (pupil.class_names.length ? ` (${pupil.class_names.join(", ")})` : "");
    if (renames) return [t("Rename {who}", { who }), () => change([row], { pupil_id: pupil.pupil_id })];
    return [t("The same {who}", { who }), () => change([row], becoming(pupil))];
  };
  return [
    ...candidates.map(same),
    [t("A different child"), () => change([row], { pupil_id: "new" })],
    ...leavingOut(row, means),
  ];
}
