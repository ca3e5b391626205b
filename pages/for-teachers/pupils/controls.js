// Controls for a pupil that appear on more than one page.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { pupilName } from "../../core/names.js";
import { ActionButton, Field } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { NameField } from "../fields.js";

/** @param {{ pupil?: Schema<"Pupil"> }} props */
export function PupilNameFields({ pupil }) {
  return html`
    <div class="teacher-fields">
      <${NameField} label=${t("First name")} name="first_name" defaultValue=${pupil?.first_name} />
      <${Field} label=${t("Last name or initial")} name="last_name" maxlength="100"
        autocomplete="off" defaultValue=${pupil?.last_name} />
    </div>`;
}

/** @param {{ pupil: Schema<"Pupil">, onDone: () => unknown }} props */
export function UnlockButton({ pupil, onDone }) {
  const unlock = () => api.post("/pupils/{pupil_id}/unlock", { pupil_id: pupil.id }).then(onDone);
  const label = t("Unlock");
  return html`
    <${ActionButton} action=${unlock} aria-label="${label} ${pupilName(pupil)}"><${Icon} name="lock" />${label}<//>`;
}
