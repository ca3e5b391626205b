// Applies a teacher's edits to an import's preview, and builds the corrected list to send.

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

// The fault may lie in a name or in a class.
const ANY_CELL = ["extra_cells", "garbled_name", "name_too_long", "formula_error"];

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

/**
 * The rows that are kept, as the body of a request. It is a Blob, so that it gets a file's time limit.
 * @param {Row[]} rows @param {Schema<"RosterClass">[]} [classes] The preview's, which carry their ids.
 */
export function correctedList(rows, classes) {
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
  return pupils.length > 0
    ? new Blob([JSON.stringify({ pupils, classes })], { type: "application/json" })
    : undefined;
}

/**
 * The errors and doubts that still block the import. One that the file raised stands until its rows are
 * mended, or it is answered.
 * @param {Schema<"Roster">} read @param {Schema<"Roster">} planned @param {Edits} edits @param {string[]} answered
 */
export function openQuestions(read, planned, edits, answered) {
  const asRead = new Map(rowsOf(read, {}).map((row) => [row.row, row]));
  /** @param {string} code @param {number[]} rows */
  const stands = (code, rows) =>
    rows.length === 0 || !rows.every((row) => isMended(code, asRead.get(row), edits[row]));
  const ofFile = read.errors.filter(({ row, code }) => !SCHOOLS_ERRORS.includes(code) && stands(code, [row]));
  const errors = [...new Map([...planned.errors, ...ofFile].map((error) => [error.row, error])).values()];
  const doubts = [
    ...read.doubts.filter(
      (doubt) =>
        !doubt.candidates &&
        !answered.includes(keyOf(doubt)) &&
        (doubt.choices || stands(doubt.code, doubt.rows)),
    ),
    // A corrected list no longer holds the file's reused ids, and so does not ask about them.
    ...(planned === read ? [] : read.doubts).filter(
      ({ code, rows: [row] }) => code === "reused_id" && !edits[row]?.pupil_id && !edits[row]?.dropped,
    ),
    ...planned.doubts.filter(({ candidates }) => candidates),
  ];
  // Those about the whole list come first, as their answers may settle the rest.
  return { errors, doubts: doubts.sort((one, other) => (one.rows[0] ?? 0) - (other.rows[0] ?? 0)) };
}

/** @param {Schema<"RosterDoubt">} doubt */
export const keyOf = ({ code, column, rows, detail }) => `${code} ${column} ${rows[0] ?? detail}`;

/**
 * Whether an edit settles an error or a doubt. Swapping names does not mend a name, nor does editing a name
 * mend a class.
 * @param {string} code @param {Row | undefined} row As it was read. @param {Edit} [edit]
 */
function isMended(code, row, edit = {}) {
  if (edit.dropped !== undefined && edit.dropped !== Boolean(row?.skipped)) return true;
  const isReclassed = edit.classes !== undefined && edit.classes !== row?.class_names.join("; ");
  /** @param {Edit} [named] */
  const words = (named) =>
    `${named?.first_name ?? ""} ${named?.last_name ?? ""}`.trim().split(/\s+/).sort().join();
  const isRenamed = words({ ...row, ...edit }) !== words(row);
  if (code === "missing_name") return Boolean(edit.first_name);
  return code.includes("class") ? isReclassed : isRenamed || (isReclassed && ANY_CELL.includes(code));
}

/**
 * The edits that still make sense once the file is read another way.
 * @param {Edits} edits @param {string[]} corrected The names of the corrections that have changed.
 * @returns {Edits}
 */
export function editsAfter(edits, corrected) {
  if (corrected.includes("sheet")) return {};
  const keepsNames = corrected.every((name) => ["class_name_column", "school", "hidden_rows"].includes(name));
  const keepsClasses = !corrected.includes("class_name_column");
  const kept = Object.entries(edits).map(([row, { dropped, classes, ...named }]) => [
    row,
    {
      ...(dropped !== undefined && { dropped }),
      ...(keepsClasses && classes !== undefined && { classes }),
      ...(keepsNames && named),
    },
  ]);
  return Object.fromEntries(kept);
}
