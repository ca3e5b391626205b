// The preview as rows that a teacher edits, and the corrected list that they make.

/** @import { Schema } from "../../core/types" */

/**
 * @typedef {{ first_name?: string, last_name?: string, classes?: string, pupil_id?: string, dropped?: boolean }} Edit
 * @typedef {Record<number, Edit>} Edits By row.
 * @typedef {(rows: number[], change: Edit | ((row: Row) => Edit)) => void} Change
 * @typedef {Edit & Schema<"RosterDraft"> & { row: number, skipped?: boolean, left_out?: string }} Row
 */

// These are about the school, and so are judged again with every edit. Other errors are about the file.
const SCHOOLS_ERRORS = [
  "ambiguous_pupil",
  "not_your_class",
  "not_your_pupil",
  "class_needed",
  "no_room_in_class",
];

/** Every row that is or could be a pupil, in order. @param {Schema<"Roster">} roster @param {Edits} edits @returns {Row[]} */
export function rowsOf({ pupils, errors, skipped }, edits) {
  return [
    ...pupils,
    ...errors.map(({ row, draft }) => ({ row, class_names: [], ...draft })),
    ...skipped.flatMap(({ row, draft }) =>
      draft?.first_name ? [{ row, ...draft, skipped: true, dropped: true }] : [],
    ),
  ]
    .map((row) => ({ ...row, ...edits[row.row] }))
    .sort((one, other) => one.row - other.row);
}

/** A Blob, since it is given as long to arrive as a file. @param {Row[]} rows */
export function correctedList(rows) {
  const pupils = rows
    .filter(({ dropped }) => !dropped)
    .map(({ row, first_name = "", last_name, classes, class_names, outside_key, pupil_id }) => ({
      row,
      first_name,
      last_name,
      class_names: classes?.split(";") ?? class_names,
      outside_key,
      pupil_id,
    }));
  return pupils.length > 0 ? new Blob([JSON.stringify({ pupils })], { type: "application/json" }) : undefined;
}

/**
 * What still stands in the way. What the file raised stands until its rows are edited, or it is answered.
 * @param {Schema<"Roster">} read @param {Schema<"Roster">} planned @param {Edits} edits @param {string[]} answered
 */
export function openQuestions(read, planned, edits, answered) {
  const ofFile = read.errors.filter(({ row, code }) => !edits[row] && !SCHOOLS_ERRORS.includes(code));
  const errors = [...new Map([...planned.errors, ...ofFile].map((error) => [error.row, error])).values()];
  const doubts = [
    ...read.doubts.filter(
      (doubt) => !doubt.candidates && !answered.includes(keyOf(doubt)) && !isEdited(doubt, edits),
    ),
    ...planned.doubts.filter(({ candidates }) => candidates),
  ];
  // Those about the whole list come first, as their answers may settle the rest.
  return { errors, doubts: doubts.sort((one, other) => (one.rows[0] ?? 0) - (other.rows[0] ?? 0)) };
}

/** @param {Schema<"RosterDoubt">} doubt */
export const keyOf = ({ code, column, rows }) => `${code} ${column} ${rows[0]}`;

/** @param {Schema<"RosterDoubt">} doubt @param {Edits} edits */
function isEdited({ rows, choices }, edits) {
  return !choices && rows.length > 0 && rows.every((row) => edits[row]);
}
