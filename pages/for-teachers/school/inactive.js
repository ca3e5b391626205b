// The pupils who are in no live class, and when each will be erased.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showDate, t } from "../../core/language.js";
import { pupilName } from "../../core/names.js";
import { Empty } from "../../ui/page.js";
import { usePagedList } from "../../ui/paging.js";
import { schoolPage } from "./school-page.js";

export default schoolPage("inactive", ({ school }) => {
  const what = t(
    "These pupils are in no live class, and cannot sign in. Open one to put them in a class, or erase them now.",
  );
  return usePagedList(
    { active: false },
    (query) => api.get("/schools/{school_id}/pupils", { school_id: school.id, query }),
    (pupils) =>
      pupils.length === 0
        ? html`<${Empty}><p>${t("Every pupil is in a class.")}</p><//>`
        : html`
          <section class="panel stack">
            <p class="soft">${what}</p>
            <ul class="teacher-lines">
              ${pupils.map(
                (pupil) => html`
                  <li key=${pupil.id}>
                    <a href="#/pupils/${pupil.id}">${pupilName(pupil)}</a>
                    <span>${pupil.purge_at && t("To be erased on {date}", { date: showDate(pupil.purge_at) })}</span>
                  </li>`,
              )}
            </ul>
          </section>`,
  );
});
