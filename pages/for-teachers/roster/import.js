// Imports a class list in three steps: the teacher chooses it, corrects its preview, and confirms.

/** @import { Rest } from "../../core/types" */
/** @import { Change, Edits } from "./rows.js" */

import { useEffect, useMemo, useState } from "preact/hooks";
import { api, Problem } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t, tc, tn } from "../../core/language.js";
import { useReloadOn, useWordedLoad } from "../../core/loading.js";
import { go } from "../../core/router.js";
import { ActionButton, Check } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { ProblemNote } from "../../ui/page.js";
import { Columns, Unreadable } from "./columns.js";
import { Questions } from "./doubts.js";
import { PupilRows, Summary, SyncChanges } from "./preview.js";
import { correctedList, editsAfter, openQuestions, rowsOf } from "./rows.js";
import { RosterSource } from "./source.js";

const TYPING_MS = 300;

/**
 * @typedef {NonNullable<Rest<"post", "/schools/{school_id}/roster">[0]["query"]>} Corrections
 * @typedef {{ schoolId: string, home?: Schema<"SchoolClass">, maySync?: boolean }} Place
 *   `home` takes rows that name no class.
 */

/** @param {Place} place */
export function RosterImport(place) {
  const [list, setList] = useState(/** @type {Blob | undefined} */ (undefined));
  const [pasted, setPasted] = useState("");
  return list
    ? html`<${Review} ...${place} list=${list} onBack=${() => setList(undefined)} />`
    : html`<${RosterSource} pasted=${pasted} onPaste=${setPasted} onList=${setList} />`;
}

/** @param {Place & { list: Blob, onBack: () => void }} props */
function Review({ schoolId, home, maySync, list, onBack }) {
  const [corrections, setCorrections] = useState(/** @type {Corrections} */ ({}));
  const [edits, setEdits] = useState(/** @type {Edits} */ ({}));
  const [answered, setAnswered] = useState(/** @type {string[]} */ ([]));

  /** @param {Blob} body @param {Corrections} query */
  const send = (body, query) =>
    api.post("/schools/{school_id}/roster", {
      school_id: schoolId,
      query: { class_id: home?.id, ...query },
      body: /** @type {any} */ (body), // The schema's type is that of the JSON alone.
    });

  // The file is read again for each correction, and the edited rows are planned again for each edit.
  const file = useWordedLoad(async () => ({
    corrections,
    read: await send(list, { ...corrections, dry_run: true }),
  }));
  useReloadOn(corrections, file.reload);
  const read = file.data?.read;
  const rows = useMemo(() => (read ? rowsOf(read, edits) : []), [read, edits]);
  const isEdited = Object.keys(edits).length > 0;
  const plan = useWordedLoad(async () => {
    const body = isEdited && correctedList(rows, read?.classes);
    return { rows, planned: body ? await send(body, { dry_run: true }) : undefined };
  });
  useEffect(() => {
    const pause = setTimeout(plan.reload, TYPING_MS);
    return () => clearTimeout(pause);
  }, [rows]);

  /** @param {Corrections} change */
  function correct(change) {
    const isAnotherSheet = change.sheet !== undefined && change.sheet !== corrections.sheet;
    const before = /** @type {Record<string, unknown>} */ (corrections);
    const corrected = Object.entries(change).filter(
      ([name, value]) => value !== before[name] && name !== "dry_run",
    );
    setEdits(
      editsAfter(
        edits,
        corrected.map(([name]) => name),
      ),
    );
    if (isAnotherSheet) setAnswered([]);
    setCorrections(isAnotherSheet ? change : { ...corrections, ...change });
  }

  /** @type {Change} */
  function change(numbers, edit) {
    const chosen = new Set(numbers);
    const changed = rows
      .filter(({ row }) => chosen.has(row))
      .map((row) => [row.row, { ...edits[row.row], ...(edit instanceof Function ? edit(row) : edit) }]);
    setEdits({ ...edits, ...Object.fromEntries(changed) });
  }

  /** A sync sends the file as it is, so who a row is goes in the query. @type {Change} */
  function settle(numbers, edit) {
    const answers = rows
      .filter(({ row }) => numbers.includes(row))
      .map((row) => `${row.row}:${(edit instanceof Function ? edit(row) : edit).pupil_id}`);
    correct({ settle: [corrections.settle, ...answers].filter(Boolean).join() });
  }

  function toggleSync() {
    setEdits({});
    setAnswered([]);
    setCorrections({ ...corrections, sync: !corrections.sync || undefined, settle: undefined });
  }

  /** @param {Schema<"Roster">} roster */
  async function swap({ columns, pupils }) {
    if (columns.first_name) {
      return correct({ first_name_column: columns.last_name, last_name_column: columns.first_name });
    }
    // The reply does not say which order was assumed, so one is tried.
    const name_order = "last_first";
    const tried = await send(list, { ...corrections, name_order, dry_run: true });
    const same = tried.pupils.every((pupil, index) => pupil.first_name === pupils[index]?.first_name);
    return correct({ name_order: same ? "first_last" : name_order });
  }

  async function apply() {
    const body = isEdited && correctedList(rows, read?.classes);
    // The button waits until each of the file's doubts is accepted. One that has arisen since is not.
    const accept_doubts = [...new Set(read?.doubts.map(({ code }) => code))].join() || undefined;
    const sent = body ? send(body, {}) : send(list, { ...corrections, accept_doubts });
    const { pupils } = await sent.catch((error) => {
      if (error instanceof Problem && error.code.startsWith("roster_has_")) file.reload();
      throw error;
    });
    const here = home && pupils.every(({ class_names }) => class_names.includes(home.name));
    go(here ? `/classes/${home.id}?imported=${Date.now()}` : "/desk");
  }

  /** @param {Schema<"Roster">} read */
  function preview(read) {
    const planned = (isEdited && plan.data?.planned) || read;
    const { errors, doubts } = openQuestions(read, planned, edits, answered);
    const kept = rows.filter(({ dropped }) => !dropped).length;
    const isCurrent = file.data?.corrections === corrections && (!isEdited || plan.data?.rows === rows);
    const { sync } = corrections;
    const ready = isCurrent && (sync || kept > 0) && errors.length + doubts.length === 0;
    const inQuestion = new Set([...errors.map(({ row }) => row), ...doubts.flatMap((doubt) => doubt.rows)]);
    const ignoresClasses = corrections.class_name_column === "0";
    const namesClasses = read.pupils.some(({ class_names }) =>
      class_names.some((name) => name !== home?.name),
    );
    return html`
      <${Summary} roster=${{ ...read, pupils: planned.pupils, new_classes: planned.new_classes }} />
      ${
        home &&
        (read.columns.class_name || ignoresClasses || (namesClasses && !read.columns.outside_id)) &&
        html`
          <${Check} label=${t("Put everyone in {name}", { name: home.name })}
            checked=${ignoresClasses} onChange=${() => correct({ class_name_column: ignoresClasses ? undefined : "0" })} />`
      }
      <${SyncChanges} roster=${read} />
      <${Questions} errors=${errors} doubts=${doubts} roster=${read} change=${sync ? settle : change} correct=${correct} isFixed=${sync}
        accept=${(/** @type {string} */ key) => setAnswered([...answered, key])} />
      <${ProblemNote} problem=${plan.problem} retry=${plan.reload} />
      <div class="row">
        <${ActionButton} class="primary" action=${apply} disabled=${!ready}>
          <${Icon} name="check" />${sync ? t("Make these changes") : tn("Import {count} pupil", "Import {count} pupils", kept)}
        <//>
        ${
          (read.columns.full_name || read.columns.last_name) &&
          html`
            <${ActionButton} action=${() => swap(read)}>
              <${Icon} name="again" />${t("Swap first and last names")}
            <//>`
        }
      </div>
      <${Columns} roster=${read} encoding=${corrections.encoding} correct=${correct} />
      <${PupilRows} key=${file.data?.corrections.school} rows=${rows} planned=${planned.pupils} inQuestion=${inQuestion} change=${sync ? undefined : change} />`;
  }

  return html`
    <section class="panel stack">
      <div class="row apart">
        <h2>${tc("step for a teacher", "Check the list")}</h2>
        <button type="button" class="quiet" onClick=${onBack}>
          <${Icon} name="back" />${t("Change the list")}
        </button>
      </div>
      ${
        maySync &&
        html`
          <${Check} label=${t("This is the school system’s export: remove those who have left or changed class")}
            checked=${Boolean(corrections.sync)} onChange=${toggleSync} />`
      }
      ${file.problem && html`<${Unreadable} problem=${file.problem} correct=${correct} />`}
      ${!read && !file.problem && html`<p class="loading" role="status">${t("Reading…")}</p>`}
      ${read && preview(read)}
    </section>`;
}
