// Lets a teacher say which column of a class list holds what, when it was read wrongly or not at all.

/** @import { Problem } from "../../core/api.js" */
/** @import { Corrections } from "./import.js" */

import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { Field, Form } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Select } from "../fields.js";

const UNKNOWN_COLUMNS = ["roster_no_header", "roster_no_names", "roster_repeated_column"];

const fields = () => ({
  first_name: t("First names"),
  last_name: t("Last names"),
  full_name: t("Whole names"),
  class_name: t("Classes"),
});

/** @param {{ roster: Schema<"Roster">, encoding?: string, correct: (change: Corrections) => void }} props */
export function Columns({ roster, encoding, correct }) {
  const labels = [...Object.values(roster.columns), ...roster.ignored_columns];
  const sheets = [["", t("The one shown")], ...roster.ignored_sheets.map((name) => [name, name])];
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const chooseSheet = ({ currentTarget }) => correct({ sheet: currentTarget.value });
  return html`
    <details class="teacher-details">
      <summary>${t("Choose the columns")}</summary>
      <div class="stack" key=${JSON.stringify([roster.columns, sheets])}>
        ${sheets.length > 1 && html`<${Select} label=${t("Sheet")} name="sheet" options=${sheets} onChange=${chooseSheet} />`}
        ${encoding && html`<${Encodings} correct=${correct} />`}
        <${Mapping} labels=${labels} columns=${roster.columns} headerRow=${roster.header_row} correct=${correct} />
      </div>
    </details>`;
}

/** @param {{ problem: Problem, correct: (change: Corrections) => void }} props */
export function Unreadable({ problem, correct }) {
  const needsColumns = UNKNOWN_COLUMNS.includes(problem.code) || problem.code === "invalid";
  const needsSheet = problem.code === "roster_several_lists";
  // These end with a sentence that names the API's parameters. The form below stands in for it.
  const forCallers = needsSheet || UNKNOWN_COLUMNS.includes(problem.code);
  const message = forCallers
    ? problem.message.replace(/[^.]+\.$/, "")
    : (problem.errors[0]?.detail ?? problem.message);
  /** @param {{ detail: string }} error */
  const sheetButton = ({ detail: sheet }) =>
    html`<button type="button" onClick=${() => correct({ sheet })}>${t("Read “{sheet}”", { sheet })}</button>`;
  const numbers = Array.from({ length: 26 }, (_, index) => `${index + 1}`);
  return html`
    <p class="note bad teacher-note" role="alert">
      <${Icon} name="warning" /><span>${message}</span>
      ${problem.passing && html`<button type="button" onClick=${() => correct({ dry_run: false })}>${t("Try again")}</button>`}
    </p>
    ${needsColumns && html`<${Mapping} labels=${numbers} columns=${{}} correct=${correct} />`}
    ${problem.code === "roster_bad_encoding" && html`<${Encodings} correct=${correct} />`}
    ${needsSheet && html`<div class="row">${problem.errors.map(sheetButton)}</div>`}`;
}

/** @param {{ correct: (change: Corrections) => void }} props */
export function Encodings({ correct }) {
  const options = [
    ["", "…"],
    ["windows-1252", t("Windows, Western Europe")],
    ["macintosh", "Mac"],
    ["ibm850", "MS-DOS"],
    ["windows-1250", t("Central Europe")],
    ["windows-1257", t("Baltic")],
    ["windows-1254", t("Turkish")],
    ["windows-1251", t("Cyrillic")],
    ["windows-1253", t("Greek")],
    ["windows-1256", t("Arabic")],
  ];
  /** @param {{ currentTarget: { value: Corrections["encoding"] } }} event */
  const choose = ({ currentTarget }) => correct({ encoding: currentTarget.value });
  return html`<${Select} label=${t("Encoding")} name="encoding" options=${options} onChange=${choose} />`;
}

/**
 * @param {{ labels: string[], columns: Record<string, string | undefined>, headerRow?: number,
 *   correct: (change: Corrections) => void }} props
 */
function Mapping({ labels, columns, headerRow, correct }) {
  const options = [
    ["0", tc("no column", "None")],
    ...labels.map((label) => [label, /^\d+$/.test(label) ? t("Column {number}", { number: label }) : label]),
  ];
  /** @param {Record<string, string>} values */
  const submit = (values) =>
    correct(columnsOf(values, values.header_row ? Number(values.header_row) : undefined));
  return html`
    <${Form} submit=${t("Read it this way")} onSubmit=${submit}>
      <div class="teacher-fields">
        ${Object.entries(fields()).map(
          ([field, label]) =>
            html`<${Select} label=${label} name=${field} options=${options} initial=${columns[field]} />`,
        )}
        <${Field} label=${t("Row of headings")} name="header_row" type="number" min="0"
          defaultValue=${headerRow} hint=${t("0 if there is none")} />
      </div>
    <//>`;
}

/** @param {Record<string, string>} values @param {number | undefined} header_row */
function columnsOf(values, header_row) {
  const columns = Object.keys(fields()).map((field) => [`${field}_column`, values[field]]);
  return { ...Object.fromEntries(columns), header_row };
}
