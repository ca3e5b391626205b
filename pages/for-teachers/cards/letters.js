// A class's parents: who follows each pupil from home, and the letters that invite them to.

import { useState } from "preact/hooks";
import catPicture from "../../art/cat.svg";
import { api, everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { fill, language, showDate, t, tn } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { pupilName } from "../../core/names.js";
import { useBodyClass } from "../../ui/body-class.js";
import { ConfirmButton } from "../../ui/dialog.js";
import { ActionButton } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { whenLoaded } from "../../ui/page.js";
import { classPage } from "../class-page.js";
import { Code } from "../code.js";
import { NoPupils, ReachWarning } from "../guidance.js";
import { pupilsOf, WHOLE } from "../lists.js";

export default classPage("home", ({ schoolClass: { id: class_id, name: className } }) => {
  const load = useLoad(() =>
    Promise.all([
      pupilsOf(class_id),
      everything("/classes/{class_id}/home-links", { class_id, query: WHOLE }),
    ]),
  );
  const [letters, setLetters] = useState(/** @type {Schema<"HomeCode">[]} */ ([]));

  /** @param {Schema<"Pupil">[]} pupils */
  async function write(pupils) {
    const body = { pupil_ids: pupils.map(({ id }) => id) };
    const { results } = await api.post("/classes/{class_id}/home-codes", { class_id, body });
    for (const letter of results) await language.load(letter.language);
    setLetters(results);
  }

  if (letters.length > 0)
    return html`<${Letters} letters=${letters} className=${className} onClose=${() => setLetters([])} />`;
  const what = t(
    "A letter lets two parents see their child’s progress, and sign the child in at home. They see nothing of the other pupils.",
  );
  return whenLoaded(load, ([pupils, links]) => {
    if (pupils.length === 0) return html`<${NoPupils} classId=${class_id} />`;
    const linksOf = (/** @type {Schema<"Pupil">} */ { id }) => links.filter((link) => link.pupil_id === id);
    const unlinked = pupils.filter((pupil) => linksOf(pupil).length === 0);
    return html`
      <${ReachWarning} />
      <div class="row">
        ${
          unlinked.length > 0 &&
          html`<${ActionButton} class="primary" action=${() => write(unlinked)}>
            <${Icon} name="print" />${tn("Write {count} letter", "Write {count} letters", unlinked.length)}
          <//>`
        }
        <p class="soft teacher-grow">${what}</p>
      </div>
      <ul class="panel teacher-lines">
        ${pupils.map(
          (pupil) =>
            html`<${Family} key=${pupil.id} pupil=${pupil} links=${linksOf(pupil)} write=${write} changed=${load.reload} />`,
        )}
      </ul>`;
  });
});

/** @param {{ pupil: Schema<"Pupil">, links: Schema<"HomeLink">[], write: Function, changed: () => unknown }} props */
function Family({ pupil, links, write, changed }) {
  const [pupil_id, name] = [pupil.id, pupilName(pupil)];
  const [letter, cancel] = [t("New letter"), t("Cancel letters")];

  /** @param {Schema<"HomeLink">} link */
  function parent({ id: link_id, parent_name }) {
    const end = () =>
      api.delete("/pupils/{pupil_id}/home-links/{link_id}", { pupil_id, link_id }).then(changed);
    const title = t("End the link of {name}", { name: parent_name });
    const warning = t(
      "They can no longer see this pupil, and their devices are signed out. Letters already sent for this pupil stop working.",
    );
    return html`
      <${ConfirmButton} key=${link_id} title=${title} aria-label=${title} warning=${warning}
        confirm=${t("End the link")} action=${end}>
        <bdi>${parent_name}</bdi><${Icon} name="close" />
      <//>`;
  }

  return html`
    <li>
      <p><b>${name}</b>${links.length === 0 && html`<br /><small>${t("No parent is linked")}</small>`}</p>
      <div class="row">
        ${links.map(parent)}
        <${ActionButton} class="quiet" aria-label="${letter} ${name}" action=${() => write([pupil])}>${letter}<//>
        <${ConfirmButton} class="quiet" title=${cancel} aria-label="${cancel} ${name}" confirm=${cancel}
          warning=${t("Letters already sent for this pupil stop working. Parents who are linked stay so.")}
          action=${() => api.delete("/pupils/{pupil_id}/home-codes", { pupil_id })}>${cancel}<//>
      </div>
    </li>`;
}

/** @param {{ letters: Schema<"HomeCode">[], className: string, onClose: () => void }} props */
function Letters({ letters, className, onClose }) {
  useBodyClass("with-cards");
  return html`
    <div class="row no-print">
      <button type="button" class="primary" onClick=${() => print()}><${Icon} name="print" />${t("Print")}</button>
      <button type="button" onClick=${onClose}>${t("Close")}</button>
      <p class="soft teacher-grow">${t("One letter a page. These codes are shown only now, but you can write new letters at any time.")}</p>
    </div>
    ${letters.map((letter) => language.within(letter.language, () => drawLetter(letter, className)))}`;
}

/** @param {Schema<"HomeCode">} letter @param {string} className */
function drawLetter({ pupil_id, first_name: name, label, code, qr_code, expires_at }, className) {
  const address = html`<b translate="no">${location.origin}/#/letter</b>`;
  return html`
    <article key=${pupil_id} lang=${language.get()} class="panel stack teacher-letter">
      <header class="row">
        <img src=${catPicture} alt="" width="66" height="60" />
        <div><h2>${t("To the family of {name}", { name: label })}</h2><small>${className}</small></div>
      </header>
      <p>${t("In class we learn addition with Addi Cat's. You can follow what {name} has learnt, and {name} can practise at home. Five minutes is plenty.", { name })}</p>
      <ol>
        <li>${fill(t("Scan the square with a phone, or go to {address}"), { address })}</li>
        <li>${t("Make an account for yourself, or sign in to the one that you have.")}</li>
        <li>${t("Enter the code, and press “Follow my child”.")}</li>
        <li>${t("Press “Play here” on the device that {name} will use.", { name })}</li>
      </ol>
      <div class="row"><img class="teacher-qr" src=${qr_code} alt=${t("QR code")} /><${Code} code=${code} /></div>
      <p>${t("The code works for two adults, until {date}. Keep it in the family: it opens your child’s progress.", { date: showDate(expires_at) })}</p>
    </article>`;
}
