// One printed page about a pupil, for their parents.

/** @import { PageProps } from "../core/types" */

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { showDate, t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { pupilName } from "../core/names.js";
import { StaffOnly } from "../desk/staff-only.js";
import { Page, whenLoaded } from "../ui/page.js";
import { Advice } from "./advice.js";
import { PrintButton, useAsOf } from "./as-of.js";
import { PrintedGrid } from "./fact-grid.js";
import { Legend } from "./states.js";

/** @param {PageProps} props */
export default function ParentsReport(props) {
  return html`<${StaffOnly}><${Sheet} ...${props} /><//>`;
}

/** @param {PageProps} props */
function Sheet({ params: { id: pupil_id }, query }) {
  const asOf = useAsOf(query);
  const load = useWordedLoad(() =>
    Promise.all([
      api.get("/pupils/{pupil_id}", { pupil_id }),
      api.get("/pupils/{pupil_id}/progress", { pupil_id, query: { as_of: asOf.day } }),
    ]),
  );
  return html`
    <${Page} title=${t("Page for parents", "Page pour les parents")}
      back=${asOf.link(`/pupils/${pupil_id}/progress`).slice(1)}
      actions=${load.data && html`<${PrintButton} class="primary" />`}>
      ${whenLoaded(
        load,
        ([pupil, progress]) => html`
          <article class="panel progress-report">
            <header>
              <img src="/static/web/art/cat.svg" alt="" width="66" height="60" />
              <div>
                <h2>${pupilName(pupil)}</h2>
                <p class="soft">${t("Learning to add", "J’apprends à additionner")} · ${showDate(progress.as_of)}</p>
              </div>
            </header>
            <p>
              ${t(
                "In class we practise adding with the Addi Cat's card games. Each square is one addition, and its symbol shows how your child is getting on. A dot only means that it has not come up yet.",
                "En classe, nous nous entraînons avec les jeux de cartes Addi Cat's. Chaque case est une addition, et son symbole montre où en est votre enfant. Un point signifie seulement qu’elle n’a pas encore été demandée.",
              )}
            </p>
            <${Legend} reader="parent" />
            <${PrintedGrid} facts=${progress.facts} />
            <${Advice} progress=${progress} />
          </article>`,
      )}
    <//>`;
}
