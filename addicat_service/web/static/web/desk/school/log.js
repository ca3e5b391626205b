// A school's audit log.

/** @import { Schema } from "../../core/types" */

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showTime, t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { Empty } from "../../ui/page.js";
import { usePagedList } from "../../ui/paging.js";
import { classesOf } from "../lists.js";
import { schoolPage } from "./school-page.js";

/** @returns {Record<string, string>} */
const actions = () => ({
  school_exported: t("School’s data exported", "Données de l’école exportées"),
  retention_changed: t("Retention time changed", "Délai de conservation modifié"),
  staff_joined: t("Joined the staff", "Arrivée dans l’équipe"),
  staff_role_changed: t("Role changed", "Rôle modifié"),
  staff_removed: t("Removed from the staff", "Retrait de l’équipe"),
  roster_imported: t("Class list imported", "Liste importée"),
  class_code_changed: t("Class code changed", "Code de la classe changé"),
  class_reopened: t("Picture sign-in reopened", "Connexion par images rouverte"),
  class_signed_out: t("Class signed out", "Classe déconnectée"),
  class_report_exported: t("Class’s progress downloaded", "Progrès de la classe téléchargés"),
  class_teachers_changed: t("Class’s teachers changed", "Enseignants de la classe modifiés"),
  class_moved_up: t("Class moved up", "Passage en classe suivante"),
  class_archived: t("Class archived", "Classe archivée"),
  class_restored: t("Class restored", "Classe restaurée"),
  class_erased: t("Class deleted", "Classe supprimée"),
  pupil_enrolled: t("Pupil put in a class", "Élève inscrit dans une classe"),
  pupil_withdrawn: t("Pupil taken out of a class", "Élève retiré d’une classe"),
  pupil_exported: t("Pupil’s data exported", "Données d’un élève exportées"),
  pupil_erased: t("Pupil erased", "Élève effacé"),
  pupil_reset: t("Pupil given new pictures", "Images d’un élève renouvelées"),
  pupil_unlocked: t("Pupil unlocked", "Élève débloqué"),
  links_withdrawn: t("Shared replays withdrawn", "Liens de partage retirés"),
});

/** @param {Schema<"AuditEntry">} entry */
function what({ action, actor_id, subject_id }) {
  const left = action === "staff_removed" && actor_id === subject_id;
  return left ? t("Left the staff", "Départ de l’équipe") : (actions()[action] ?? action);
}

export default schoolPage("log", ({ school }) => {
  // The log holds ids. Names are a nicety, so it is shown without them if they fail to load.
  const classes = useLoad(() => classesOf(school.id)).data ?? [];
  /** @param {string} [id] */
  const className = (id) => classes.find((one) => one.id === id)?.name;
  const erasedAccount = t("An erased account", "Un compte effacé");

  /** @param {Schema<"AuditEntry">} entry @param {Schema<"AuditEntry">[]} entries */
  function subject({ action, subject_id: id, subject_name, class_id }, entries) {
    if (action.startsWith("staff_")) return subject_name ?? erasedAccount;
    if (action === "links_withdrawn") {
      return id === school.id
        ? t("Every game", "Toutes les parties")
        : html`<a href="#/games/${id}/replay">${t("See the game", "Voir la partie")}</a>`;
    }
    if (!action.startsWith("pupil_")) return [className(class_id), className(id)].filter(Boolean).join(" → ");
    const erased = entries.some((entry) => entry.action === "pupil_erased" && entry.subject_id === id);
    const link = !erased && html`<a href="#/pupils/${id}">${t("See the pupil", "Voir l’élève")}</a>`;
    return html`${link}${link && className(class_id) && " · "}${className(class_id)}`;
  }

  /** @param {Schema<"AuditEntry">} entry */
  const actor = ({ actor_id, actor_name }) =>
    actor_name ?? (actor_id ? erasedAccount : t("The server", "Le serveur"));

  const headings = [t("When", "Quand"), t("What", "Quoi"), t("About", "Objet"), t("By", "Par")];
  const none = t(
    "Exports, erasures, enrolments and resets will be listed here.",
    "Les exports, effacements, inscriptions et réinitialisations figureront ici.",
  );
  return usePagedList(
    {},
    (query) => api.get("/schools/{school_id}/audit-log", { school_id: school.id, query }),
    (entries) =>
      entries.length === 0
        ? html`<${Empty}><p>${none}</p><//>`
        : html`
          <div class="panel scrolls" tabindex="0" role="region" aria-label=${t("Audit log", "Journal")}>
            <table class="desk-table">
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
