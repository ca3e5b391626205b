// One pupil's progress, for their teacher.

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";
import { useLoad, useWordedLoad } from "../core/loading.js";
import { pupilName } from "../core/names.js";
import { NotYourPupil } from "../for-teachers/guidance.js";
import { staffOnly } from "../for-teachers/staff-only.js";
import { Icon } from "../ui/icon.js";
import { Page, ProblemNote, whenLoaded } from "../ui/page.js";
import { Album } from "./album.js";
import { AsOfField, useAsOf } from "./as-of.js";
import { Figures } from "./figures.js";
import { PupilGames } from "./games.js";
import { howItFills, Knowledge } from "./knowledge.js";
import { Needs } from "./need.js";
import { PupilPractices } from "./practices.js";
import { Trend } from "./trend.js";
import { useWrongAnswers } from "./wrong-answers.js";

export default staffOnly(Report);

/** @param {PageProps} props */
function Report({ params: { id: pupil_id }, query }) {
  const asOf = useAsOf(query);
  const wrong = useWrongAnswers(query, asOf);
  const { data: pupil, problem, reload } = useLoad(() => api.get("/pupils/{pupil_id}", { pupil_id }));
  const load = useWordedLoad(
    () => api.get("/pupils/{pupil_id}/progress", { pupil_id, query: { as_of: asOf.day } }),
    [asOf.day],
  );
  const classId = pupil?.class_ids.at(-1);
  const back = classId ? asOf.link(`/classes/${classId}/progress`).slice(1) : "/desk";
  const title = pupil ? pupilName(pupil) : t("Progress");
  if (problem?.code === "not_found") return html`<${NotYourPupil} back="/desk" />`;
  if (problem)
    return html`<${Page} title=${title} back="/desk"><${ProblemNote} problem=${problem} retry=${reload} /><//>`;
  const actions = html`
    <a class="button" href="#/pupils/${pupil_id}"><${Icon} name="person" />${tc("page about a pupil", "Record")}</a>
    <a class="button primary" href=${asOf.link(`/pupils/${pupil_id}/report`)}>
      <${Icon} name="print" />${t("Page for parents")}
    </a>`;
  return html`
    <${Page} title=${title} back=${back} width="wide" actions=${actions}>
      <div class="row apart">
        <${AsOfField} asOf=${asOf} shown=${load.data?.as_of} />
        ${!!load.data?.attempts && html`<${Figures} progress=${load.data} />`}
      </div>
      ${whenLoaded(
        load,
        (progress) => html`
          ${!progress.attempts && html`<p class="note">${howItFills()}</p>`}
          <${Needs} progress=${progress} showWrong=${wrong.show} />
          <${Knowledge} progress=${progress} reader="teacher" family=${query.get("family")} showWrong=${wrong.show} />
          <div class="progress-pair">
            <${PupilPractices} pupilId=${pupil_id} progress=${progress} />
            <div class="stack">
              <${Trend} weeks=${progress.weeks} />
              <${PupilGames} pupilId=${pupil_id} asOf=${asOf} />
            </div>
          </div>
          <${Album} progress=${progress} certificates="/pupils/${pupil_id}/certificates" />
          ${pupil && wrong.draw([pupil])}`,
      )}
    <//>`;
}
