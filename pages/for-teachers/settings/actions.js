// The buttons that replace a class's code, move it up a year, archive it and delete it.

import { useState } from "preact/hooks";
import { api, everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { fill, showDate, t, tc, tn } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { go } from "../../core/router.js";
import { ConfirmButton, DialogButton } from "../../ui/dialog.js";
import { ActionButton, Check, Form } from "../../ui/form.js";
import { whenLoaded } from "../../ui/page.js";
import { idsExcept, NameField, PupilPicker } from "../fields.js";
import { pupilsOf, WHOLE } from "../lists.js";

/** @param {{ schoolClass: Schema<"SchoolClass">, reload: () => Promise<void> }} props */
export function ClassActions({ schoolClass: { id: class_id, archived }, reload }) {
  /** @param {boolean} archived */
  const archive = (archived) =>
    api.patch("/classes/{class_id}", { class_id, body: { archived } }).then(reload);

  /** @param {string} title @param {string} effect @param {string} code @param {() => unknown} action */
  function closing(title, effect, code, action, look = "") {
    const draw = () => html`
      <${CloseClass} classId=${class_id} submit=${title} action=${action}>
        <p>${effect} ${!archived && `${code} ${tablesEnd()}`}</p>
      <//>`;
    return html`
      <li key=${title}>
        <p>${effect}</p>
        <${DialogButton} class=${look} title=${title} draw=${draw}>${title}<//>
      </li>`;
  }

  const replace = t("New code");
  const reprint = t(
    "The code printed on the cards will stop working, and each tablet will ask for the new one.",
  );
  const newCode = html`
    <li key="code">
      <p>
        ${t("If the class code has got out, replace it. Pictures and QR codes go on working.")}
      </p>
      <${ConfirmButton} title=${replace} warning=${reprint} confirm=${replace}
        action=${() => api.post("/classes/{class_id}/code", { class_id }).then(reload)}>${replace}<//>
    </li>`;
  const putAway = closing(
    tc("verb", "Archive"),
    t("Archiving closes the class. Pupils with no other class cannot sign in until it is restored."),
    t("The code printed on the cards will not work while the class is archived."),
    () => archive(true),
  );
  const restore = html`
    <li key="restore">
      <p>${t("Bring the class back, with its pupils.")}</p>
      <${ActionButton} action=${() => archive(false)}>${t("Restore")}<//>
    </li>`;
  const remove = closing(
    t("Delete class"),
    t("Deleting removes the class and its assignments for good. Its pupils stay in the school."),
    t("The code printed on the cards will stop working."),
    () => api.delete("/classes/{class_id}", { class_id }).then(() => go("/desk", { replace: true })),
    "danger",
  );
  const moveUp = t("Move up");
  const nextYear = t("Make next year’s class. Pupils keep their pictures and their progress.");
  return html`
    <ul class="teacher-lines">
      ${!archived && newCode}
      <li key="move-up">
        <p>${nextYear}</p>
        <${DialogButton} title=${moveUp} draw=${() => html`<${MoveUp} classId=${class_id} archived=${archived} />`}>${moveUp}<//>
      </li>
      ${archived ? restore : putAway}
      ${remove}
    </ul>`;
}

function tablesEnd() {
  return t("The class’s unfinished tables will be ended.");
}

/** @param {{ classId: string, archived: boolean }} props */
function MoveUp({ classId, archived }) {
  const load = useLoad(() => Promise.all([pupilsOf(classId), leaversOf(classId)]));
  const [out, setOut] = useState(/** @type {string[]} */ ([]));
  const [archive, setArchive] = useState(!archived);
  const closed = archived || archive;
  const code = closed
    ? t(
        "The code printed on the old cards will not work. The new class has its own, so print new cards. Those who move up keep their pictures and QR codes.",
      )
    : t(
        "The code printed on the old cards still opens the old class. The new class has its own, so print new cards.",
      );
  return whenLoaded(load, ([listed, leavers]) => {
    const pupils = listed.filter((pupil) => !pupil.moved_on);

    /** @param {Record<string, string>} values */
    async function submit({ name }) {
      // Whoever has joined since the list was drawn was not unticked, and moves up.
      const present = (await pupilsOf(classId)).filter((pupil) => !pupil.moved_on);
      const body = { name, archive, pupil_ids: idsExcept(present, out) };
      go(`/classes/${(await api.post("/classes/{class_id}/move-up", { class_id: classId, body })).id}`);
    }
    return html`
      <${Form} submit=${t("Make the class")} onSubmit=${submit}>
        <${NameField} label=${t("New class’s name")} />
        <${PupilPicker} label=${t("Who moves up?")} pupils=${pupils} out=${out} onChange=${setOut} />
        ${
          !archived &&
          html`<${Check} checked=${archive} onChange=${() => setArchive(!archive)}
            label=${t("Archive the old class")} />`
        }
        <p>${code} ${archive && tablesEnd()}</p>
        <div role="status">
          ${closed && html`<${Leavers} leavers=${leavers.filter(({ pupil_id }) => out.includes(pupil_id))} />`}
        </div>
      <//>`;
  });
}

/** The pupils who have no other live class. @param {string} class_id */
function leaversOf(class_id) {
  return everything("/classes/{class_id}/leavers", { class_id, query: WHOLE });
}

/**
 * Asks before archiving or deleting.
 * @param {{ classId: string, submit: string, action: () => unknown, children: ComponentChildren }} props
 */
function CloseClass({ classId, submit, action, children }) {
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
function Leavers({ leavers }) {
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
