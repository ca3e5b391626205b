// One printed page about a pupil, for their parents.

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { pupilName } from "../core/names.js";
import { staffOnly } from "../for-teachers/staff-only.js";
import { useBodyClass } from "../ui/body-class.js";
import { Page, whenLoaded } from "../ui/page.js";
import { PrintButton, useAsOf } from "./as-of.js";
import { HomeSheet } from "./home-sheet.js";

export default staffOnly(Sheet);

/** @param {PageProps} props */
function Sheet({ params: { id: pupil_id }, query }) {
  useBodyClass("with-report");
  const asOf = useAsOf(query);
  const load = useWordedLoad(() =>
    Promise.all([
      api.get("/pupils/{pupil_id}", { pupil_id }),
      api.get("/pupils/{pupil_id}/progress", { pupil_id, query: { as_of: asOf.day } }),
    ]),
  );
  return html`
    <${Page} title=${t("Page for parents")}
      back=${asOf.link(`/pupils/${pupil_id}/progress`).slice(1)}
      actions=${load.data && html`<${PrintButton} class="primary" />`}>
      ${whenLoaded(
        load,
        ([pupil, progress]) => html`
          <article class="progress-report">
            <h2>${pupilName(pupil)}</h2>
            <${HomeSheet} progress=${progress} />
          </article>`,
      )}
    <//>`;
}
