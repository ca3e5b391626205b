// A school's settings, and the export and erasure of all its data.

import { api, download } from "../../core/api.js";
import { changes } from "../../core/changes.js";
import { html } from "../../core/html.js";
import { showDate, t } from "../../core/language.js";
import { go } from "../../core/router.js";
import { EraseButton } from "../../ui/dialog.js";
import { ActionButton, Field } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { NameField, SavingForm, TimeZoneField } from "../fields.js";
import { schoolPage } from "./school-page.js";

export default schoolPage("settings", ({ school, reload }) => {
  const school_id = school.id;

  /** @param {Record<string, string>} values */
  async function save({ name, time_zone, retention_days }) {
    const body = changes(school, { name, time_zone, retention_days: Number(retention_days) });
    await api.patch("/schools/{school_id}", { school_id, body });
    await reload();
  }

  const erase = () =>
    api.delete("/schools/{school_id}", { school_id }).then(() => go("/desk", { replace: true }));
  const retention = t(
    "Inactive pupils and archived classes are erased after this long. If you shorten it, nothing is erased for 30 days, and it then applies to those already waiting too.",
  );
  const warning = t(
    "Erasing the school removes every class, pupil and answer for good. Staff keep their accounts.",
  );
  return html`
    <div class="teacher-columns even">
      <section class="panel">
        <${SavingForm} save=${save}>
          <${NameField} label=${t("School’s name")} defaultValue=${school.name} />
          <${TimeZoneField} initial=${school.time_zone} />
          <${Field} label=${t("Retention, in days")} name="retention_days" type="number"
            min="1" max="3650" required hint=${retention} defaultValue=${school.retention_days} />
          ${school.grace_until && html`<p class="note">${t("Nothing is erased before {date}.", { date: showDate(school.grace_until) })}</p>`}
        <//>
      </section>
      <section class="panel">
        <ul class="teacher-lines">
          <li>
            <p>${t("Everything stored about the school and its pupils, in one file.")}</p>
            <${ActionButton} action=${() => download("/schools/{school_id}/export", { school_id })}>
              <${Icon} name="download" />${t("Export")}
            <//>
          </li>
          <li>
            <p>${warning}</p>
            <${EraseButton} title=${t("Erase school")} warning=${warning} name=${school.name}
              action=${erase} />
          </li>
        </ul>
      </section>
    </div>`;
});
