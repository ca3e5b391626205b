// The page that lists a class's pupils. While there are none, it shows the import of a class list instead.

import { useState } from "preact/hooks";
import { api, everything, Problem } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showDate, t } from "../../core/language.js";
import { useWordedLoad } from "../../core/loading.js";
import { pupilName } from "../../core/names.js";
import { DialogButton } from "../../ui/dialog.js";
import { ActionButton, Check, Form } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { whenLoaded } from "../../ui/page.js";
import { classPage } from "../class-page.js";
import { NextStep, Steps } from "../guidance.js";
import { countPupils, pupilsOf, WHOLE } from "../lists.js";
import { loadPictures, Pictures } from "../pictures.js";
import { RosterImport } from "../roster/import.js";
import { PupilNameFields, UnlockButton } from "./controls.js";

export default classPage("pupils", ClassList);

/** @param {{ schoolClass: Schema<"SchoolClass">, query: URLSearchParams }} props */
function ClassList({ schoolClass, query }) {
  const { id, archived } = schoolClass;
  const load = useWordedLoad(() =>
    Promise.all([pupilsOf(id), loadPictures(), archived ? [] : inactivePupils(schoolClass, id)]),
  );
  // Hidden at first, since a teacher's screen is often on the wall.
  const [showing, setShowing] = useState(false);
  const add = html`<${AddPupil} schoolClass=${schoolClass} onAdded=${load.reload} />`;

  return whenLoaded(load, ([pupils, pictures, gone]) => {
    const removed =
      gone.length > 0 &&
      html`
        <section class="panel stack">
          <h2>${t("Removed from this class")}</h2>
          <${FormerPupils} pupils=${gone} classId=${id} onBack=${load.reload} />
        </section>`;
    if (pupils.length === 0 && !archived) {
      return html`
        <div class="row apart"><${Steps} at=${2} />${add}</div>
        <${RosterImport} schoolId=${schoolClass.school_id} home=${schoolClass} />
        ${removed}`;
    }
    return html`
      ${
        query.has("imported") &&
        html`
          <${NextStep} to="/classes/${id}/cards?first" label=${t("Next: sign-in cards")}>
            ${t("The list is in. Each pupil has three pictures to sign in with.")}
          <//>`
      }
      <div class="row apart">
        <h2>${countPupils(pupils.length)}</h2>
        <div class="row">
          <${Check} label=${t("Show pictures")} checked=${showing}
            onChange=${() => setShowing(!showing)} />
          ${
            !archived &&
            html`${add}
              <a class="button" href="#/classes/${id}/import">
                <${Icon} name="upload" />${t("Import a list")}
              </a>`
          }
        </div>
      </div>
      <ul class="tiles teacher-pupils">
        ${pupils.map(
          (pupil) => html`
            <li key=${pupil.id}>
              <span class="teacher-disc" aria-hidden="true">${[...pupil.first_name][0]}</span>
              ${
                pupil.moved_on
                  ? html`<p>${pupilName(pupil)}<br /><small>${t("No longer your pupil")}</small></p>`
                  : html`<a href="#/pupils/${pupil.id}?class=${id}">${pupilName(pupil)}</a>`
              }
              ${pupil.locked && html`<${UnlockButton} pupil=${pupil} onDone=${load.reload} />`}
              ${showing && !pupil.moved_on && html`<${Pictures} ids=${pupil.pictures} all=${pictures} />`}
            </li>`,
        )}
      </ul>
      ${removed}`;
  });
}

/** @param {Schema<"SchoolClass">} schoolClass @param {string} [last_class_id] */
function inactivePupils({ school_id }, last_class_id) {
  const query = { ...WHOLE, active: false, last_class_id };
  return everything("/schools/{school_id}/pupils", { school_id, query });
}

/**
 * Inactive pupils, each with a button that puts them in the class with their history.
 * @param {{ pupils: Schema<"Pupil">[], classId: string, onBack: () => Promise<void> }} props
 */
function FormerPupils({ pupils, classId, onBack }) {
  /** @param {string} pupil_id */
  const bringBack = (pupil_id) =>
    api.put("/classes/{class_id}/pupils/{pupil_id}", { class_id: classId, pupil_id }).then(onBack);
  const label = t("Bring back");
  return html`
    <ul class="teacher-lines">
      ${pupils.map(
        (pupil) => html`
          <li key=${pupil.id}>
            <a href="#/pupils/${pupil.id}?class=${classId}">${pupilName(pupil)}</a>
            <span>${pupil.purge_at && t("To be erased on {date}", { date: showDate(pupil.purge_at) })}</span>
            <${ActionButton} action=${() => bringBack(pupil.id)} aria-label="${label} ${pupilName(pupil)}">${label}<//>
          </li>`,
      )}
    </ul>`;
}

/** @typedef {{ schoolClass: Schema<"SchoolClass">, onAdded: () => Promise<void> }} Adding */

/** @param {Adding} props */
function AddPupil({ schoolClass, onAdded }) {
  const title = t("Add a pupil");
  /** @param {() => void} close */
  function draw(close) {
    const done = () => {
      close();
      return onAdded();
    };
    return html`<${NewPupil} schoolClass=${schoolClass} onAdded=${done} />`;
  }

  return html`<${DialogButton} title=${title} draw=${draw}><${Icon} name="plus" />${title}<//>`;
}

/** The form for a new pupil, which asks first if they may be a former one. @param {Adding} props */
function NewPupil({ schoolClass, onAdded }) {
  const class_id = schoolClass.id;
  const [asked, setAsked] = useState(
    /** @type {{ body: Schema<"NewPupil">, question: string, former: Schema<"Pupil">[] } | undefined} */ (
      undefined
    ),
  );

  /** @param {Schema<"NewPupil">} body */
  async function add(body) {
    try {
      await api.post("/classes/{class_id}/pupils", { class_id, body });
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "former_namesake") throw error;
      const typed = `${body.first_name} ${body.last_name ?? ""}`
        .trim()
        .replace(/\s+/g, " ")
        .replace(/\.$/, "");
      const former = (await inactivePupils(schoolClass)).filter(
        (pupil) =>
          !pupilName(pupil).slice(0, typed.length).localeCompare(typed, "en", { sensitivity: "base" }),
      );
      return setAsked({ body, question: error.message, former });
    }
    return onAdded();
  }

  if (!asked) return html`<${Form} submit=${t("Add")} onSubmit=${add}><${PupilNameFields} /><//>`;
  return html`
    <div class="stack">
      <p role="alert">${asked.question}</p>
      <${FormerPupils} pupils=${asked.former} classId=${class_id} onBack=${onAdded} />
      <div class="row">
        <${ActionButton} action=${() => add({ ...asked.body, different_child: true })}>${t("A different child")}<//>
      </div>
    </div>`;
}
