// A child's progress, for their parent.

/** @import { PageProps } from "../core/types" */

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { playerName } from "../core/names.js";
import { StaffOnly } from "../desk/staff-only.js";
import { Page, whenLoaded } from "../ui/page.js";
import { Advice } from "./advice.js";
import { Figures } from "./figures.js";
import { howItFills, Knowledge } from "./knowledge.js";
import { Trend } from "./trend.js";

/** @param {PageProps} props */
export default function ChildProgress(props) {
  return html`<${StaffOnly}><${Report} ...${props} /><//>`;
}

/** @param {PageProps} props */
function Report({ params: { id: child_id } }) {
  const load = useWordedLoad(() =>
    Promise.all([
      api.get("/me/children/{child_id}", { child_id }),
      api.get("/me/children/{child_id}/progress", { child_id }),
    ]),
  );
  return html`
    <${Page} title=${load.data ? playerName(load.data[0]) : t("Progress", "Progrès")} back="/account" width="wide">
      ${whenLoaded(
        load,
        ([, progress]) => html`
          ${
            progress.attempts
              ? html`<${Figures} progress=${progress} /><${Advice} progress=${progress} />`
              : html`<p class="note">${howItFills()}</p>`
          }
          <${Knowledge} progress=${progress} reader="parent" />
          <${Trend} weeks=${progress.weeks} />`,
      )}
    <//>`;
}
