// Helps pupils sign in for a lesson: shows the class code large, and unlocks whoever is locked out.

import { useRef } from "preact/hooks";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { fill, t } from "../../core/language.js";
import { pupilName } from "../../core/names.js";
import { ActionButton } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Code } from "../code.js";
import { UnlockButton } from "../pupils/controls.js";

/** @param {{ code: string }} props */
export function Wall({ code }) {
  const wall = useRef(/** @type {HTMLElement | null} */ (null));
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : wall.current?.requestFullscreen();
  return html`
    <section class="teacher-wall" ref=${wall} aria-label=${t("Class code")}>
      <p>
        ${fill(t("Go to {address} and type the class code"), { address: html`<strong>${location.host}</strong>` })}
      </p>
      <${Code} code=${code} />
      ${document.fullscreenEnabled && html`<button type="button" class="quiet" onClick=${toggle}>${t("Full screen")}</button>`}
    </section>`;
}

/** @param {{ schoolClass: Schema<"SchoolClass">, pupils: Schema<"Pupil">[], onMended: () => unknown }} props */
export function SignInTroubles({ schoolClass, pupils, onMended }) {
  const reopen = () => api.post("/classes/{class_id}/reopen", { class_id: schoolClass.id }).then(onMended);
  const closed = t("Picture sign-in is closed after too many wrong tries. QR cards still work.");
  return html`
    <div class="stack teacher-troubles" aria-live="polite">
      ${
        schoolClass.closed_until &&
        html`
          <div class="note teacher-note teacher-warning">
            <${Icon} name="warning" /><span>${closed}</span>
            <${ActionButton} action=${reopen}>${t("Reopen")}<//>
          </div>`
      }
      ${pupils
        .filter(({ locked }) => locked)
        .map(
          (pupil) => html`
            <div key=${pupil.id} class="note teacher-note teacher-warning">
              <${Icon} name="warning" />
              <span>
                ${fill(t("{name} is locked out after ten wrong tries."), {
                  name: html`<a href="#/pupils/${pupil.id}?class=${schoolClass.id}">${pupilName(pupil)}</a>`,
                })}
              </span>
              <${UnlockButton} pupil=${pupil} onDone=${onMended} />
            </div>`,
        )}
    </div>`;
}
