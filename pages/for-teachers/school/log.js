// A school's audit log.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showTime, t, tc } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { Empty } from "../../ui/page.js";
import { usePagedList } from "../../ui/paging.js";
import { classesOf } from "../lists.js";
import { schoolPage } from "./school-page.js";

/** @returns {Record<string, string>} */
const actions = () => ({
  school_exported: t("School’s data exported"),
  school_report_exported: t("School’s progress downloaded"),
  retention_changed: t("Retention time changed"),
  staff_joined: t("Joined the staff"),
  staff_role_changed: t("Role changed"),
  staff_removed: t("Removed from the staff"),
  roster_imported: t("Class list imported"),
  class_code_changed: t("Class code changed"),
  class_cards_renewed: t("Class’s cards renewed"),
  class_reopened: t("Picture sign-in reopened"),
  class_signed_out: t("Class signed out"),
  class_report_exported: t("Class’s progress downloaded"),
  class_letters_made: t("Letters for home made"),
  class_teachers_changed: t("Class’s teachers changed"),
  class_moved_up: t("Class moved up"),
  class_archived: t("Class archived"),
  class_restored: t("Class restored"),
  class_erased: t("Class deleted"),
  pupil_enrolled: t("Pupil put in a class"),
  pupil_withdrawn: t("Pupil taken out of a class"),
  pupil_exported: t("Pupil’s data exported"),
  pupil_erased: t("Pupil erased"),
  pupil_reset: t("Pupil given new pictures"),
  pupil_unlocked: t("Pupil unlocked"),
  pupil_linked: t("Parent linked"),
  pupil_unlinked: t("Parent’s link ended"),
  key_made: t("Key made"),
  key_ended: t("Key ended"),
  links_withdrawn: t("Shared replays withdrawn"),
});

/** @param {Schema<"AuditEntry">} entry */
function what({ action, actor_id, subject_id }) {
  const left = action === "staff_removed" && actor_id === subject_id;
  return left ? t("Left the staff") : (actions()[action] ?? action);
}

export default schoolPage("log", ({ school }) => {
  // The log holds ids. Names are a nicety, so it is shown without them if they fail to load.
  const classes = useLoad(() => classesOf(school.id)).data ?? [];
  /** @param {string} [id] */
  const className = (id) => classes.find((one) => one.id === id)?.name;
  const erasedAccount = t("An erased account");

  /** @param {Schema<"AuditEntry">} entry @param {Schema<"AuditEntry">[]} entries */
  function subject({ action, subject_id: id, subject_name, class_id }, entries) {
    if (/^(staff|key)_/.test(action)) return subject_name ?? erasedAccount;
    if (action === "links_withdrawn") {
      return id === school.id
        ? t("Every game")
        : html`<a href="#/games/${id}/replay">${t("See the game")}</a>`;
    }
    if (!action.startsWith("pupil_")) return [className(class_id), className(id)].filter(Boolean).join(" → ");
    const erased = entries.some((entry) => entry.action === "pupil_erased" && entry.subject_id === id);
    const link = !erased && html`<a href="#/pupils/${id}">${t("See the pupil")}</a>`;
    return html`${link}${link && className(class_id) && " · "}${className(class_id)}`;
  }

  /** @param {Schema<"AuditEntry">} entry */
  function actor({ actor_id, actor_name: name, by_key }) {
    if (by_key) return t("The key “{name}”", { name });
    return name ?? (actor_id ? erasedAccount : t("The server"));
  }

  const headings = [t("When"), t("What"), tc("what an entry concerns", "About"), tc("who did it", "By")];
  const none = t("Exports, erasures, enrolments and resets will be listed here.");
  return usePagedList(
    {},
    (query) => api.get("/schools/{school_id}/audit-log", { school_id: school.id, query }),
    (entries) =>
      entries.length === 0
        ? html`<${Empty}><p>${none}</p><//>`
        : html`
          <div class="panel scrolls" tabindex="0" role="region" aria-label=${t("Audit log")}>
            <table class="teacher-table">
              <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
              <tbody>
                ${entries.map(
                  (entry) => html`
                    <tr key=${entry.id}>
                      <td class="soft">${showTime(entry.at)}</td>
                      <td>${what(entry)}</td>
                      <td>${subject(entry, entries)}</td>
                      <td>${actor(entry)}</td>
                    </tr>`,
                )}
              </tbody>
            </table>
          </div>`,
  );
});
