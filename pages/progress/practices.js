// A pupil's practices, newest first, each opening to its answers.

import { api, queryOf } from "../core/api.js";
import { html } from "../core/html.js";
import { showTime, t } from "../core/language.js";
import { familyName, kindName } from "../core/names.js";
import { Icon } from "../ui/icon.js";
import { usePagedList } from "../ui/paging.js";
import { rightOf, said } from "./figures.js";

/** @param {{ pupilId: string, progress: Schema<"PlayerProgress"> }} props The report gives the last day. */
export function PupilPractices({ pupilId, progress: { as_of, time_zone } }) {
  /**
   * Whether a moment is on or before the report's last day. Swedish dates are written as the API's are.
   * @param {string} moment
   */
  const inTime = (moment) => new Date(moment).toLocaleDateString("sv", { timeZone: time_zone }) <= as_of;

  /**
   * Fetches the next page that has a practice begun by the report's last day.
   * @param {{ player_id: string, limit: number }} query
   */
  async function fetchPage(query) {
    for (;;) {
      const { results, next } = await api.get("/practices", { query });
      const begun = results.filter(({ created_at }) => inTime(created_at));
      if (begun.length || !next) return { results: begun, next };
      query = queryOf(next);
    }
  }

  const list = usePagedList({ player_id: pupilId, limit: 5 }, fetchPage, (practices) =>
    practices.length
      ? practices.map(
          (practice) => html`<${Practice} key=${practice.id} practice=${practice} inTime=${inTime} />`,
        )
      : html`<p class="soft">${t("No practices yet.")}</p>`,
  );
  return html`
    <section class="panel stack no-print" aria-labelledby="progress-practices">
      <h2 id="progress-practices">${t("Latest practices")}</h2>
      ${list}
    </section>`;
}

/** @param {{ practice: Schema<"Practice">, inTime: (moment: string) => boolean }} props */
function Practice({ practice, inTime }) {
  const { purpose, family, created_at, finished_at } = practice;
  const answers = practice.answers.filter(({ answered_at }) => inTime(answered_at));
  const score = rightOf({
    attempts: answers.length,
    correct: answers.filter(({ correct }) => correct).length,
  });
  const name = purpose === "placement" ? t("Placement") : kindName("practice");
  const unfinished = !(finished_at && inTime(finished_at)) && t("not finished");
  return html`
    <details class="progress-practice">
      <summary>
        <b>${[name, family && familyName(family), score].filter(Boolean).join(" · ")}</b>${" "}
        <small>${[showTime(created_at), unfinished].filter(Boolean).join(" · ")}</small>
      </summary>
      <ol>${answers.map(chip)}</ol>
    </details>`;
}

/** @param {Schema<"Practice">["answers"][number]} answer */
function chip(answer) {
  if (answer.correct)
    return html`<li class="progress-secure"><${Icon} name="check" />${answer.card} = ${answer.total}</li>`;
  const miss = said(answer);
  // Translators: {miss} is a wrong answer, such as "8+5: said 12".
  const text = answer.right_with_help ? t("{miss}, then right with the hint", { miss }) : miss;
  return html`<li class="progress-struggling"><${Icon} name="close" />${text}</li>`;
}
