// A child's or a linked pupil's progress, for their parent. It prints on one sheet.

import { api, everything } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { playerName, pupilName } from "../core/names.js";
import { staffOnly } from "../for-teachers/staff-only.js";
import { Page, whenLoaded } from "../ui/page.js";
import { Album } from "./album.js";
import { PrintButton } from "./as-of.js";
import { Figures } from "./figures.js";
import { HomeSheet } from "./home-sheet.js";
import { howItFills, Knowledge } from "./knowledge.js";
import { RunOfDays } from "./run-of-days.js";
import { Trend } from "./trend.js";

export default staffOnly(Report);

/**
 * Loads the name and the progress of whoever an address names: a teacher's pupil, a child, or a linked pupil.
 * @param {Record<string, string>} params
 */
export function loadLearner({ pupil_id, child_id, linked_id }) {
  if (pupil_id) {
    const name = api.get("/pupils/{pupil_id}", { pupil_id }).then(pupilName);
    return Promise.all([name, api.get("/pupils/{pupil_id}/progress", { pupil_id })]);
  }
  if (child_id) {
    const name = api.get("/me/children/{child_id}", { child_id }).then(playerName);
    return Promise.all([name, api.get("/me/children/{child_id}/progress", { child_id })]);
  }
  const name = everything("/me/pupils").then(
    (all) => all.find(({ id }) => id === linked_id)?.first_name ?? "",
  );
  return Promise.all([name, api.get("/me/pupils/{pupil_id}/progress", { pupil_id: linked_id })]);
}

/** The address of this learner's pages, without the part that names this one. */
export function learnersAddress() {
  return location.hash.slice(1).split("/").slice(0, 3).join("/");
}

/** @param {PageProps} props */
function Report({ params }) {
  const load = useWordedLoad(() => loadLearner(params));
  return html`
    <${Page} title=${load.data?.[0] ?? t("Progress")} back="/account" width="wide"
      actions=${load.data && html`<${PrintButton} />`}>
      ${whenLoaded(
        load,
        ([, progress]) => html`
          <div class="row apart no-print">
            ${
              progress.attempts
                ? html`<${Figures} progress=${progress} /><${RunOfDays} progress=${progress} />`
                : html`<p class="note">${howItFills()}</p>`
            }
          </div>
          <${HomeSheet} progress=${progress} />
          <div class="stack no-print">
            <${Knowledge} progress=${progress} reader="parent" />
            <${Album} progress=${progress} certificates="${learnersAddress()}/certificates" />
            <${Trend} weeks=${progress.weeks} />
          </div>`,
      )}
    <//>`;
}
