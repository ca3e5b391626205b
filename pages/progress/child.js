// A child's progress, for their parent. It prints on one sheet.

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { playerName } from "../core/names.js";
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

/** @param {PageProps} props */
function Report({ params: { id: child_id } }) {
  const load = useWordedLoad(() =>
    Promise.all([
      api.get("/me/children/{child_id}", { child_id }),
      api.get("/me/children/{child_id}/progress", { child_id }),
    ]),
  );
  return html`
    <${Page} title=${load.data ? playerName(load.data[0]) : t("Progress")} back="/account" width="wide"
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
            <${Album} progress=${progress} certificates="/children/${child_id}/certificates" />
            <${Trend} weeks=${progress.weeks} />
          </div>`,
      )}
    <//>`;
}
