// A class's own leaderboard, for its pupils and its staff.

import { useState } from "preact/hooks";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useMe } from "../core/sessions.js";
import { Choices } from "../ui/form.js";
import { Empty, Page } from "../ui/page.js";
import { usePagedList } from "../ui/paging.js";
import { WhoAreYou } from "../ui/who-are-you.js";
import { PERIODS, PeriodChoice, Standings } from "./standings.js";

const METRICS = /** @type {const} */ (["games", "wins", "facts"]);

/** @param {PageProps} props */
export default function ClassBoardPage({ params }) {
  const type = useMe()?.type;
  const known = type === "pupil" || type === "account";
  return html`
    <${Page} title=${t("Class leaderboard")}
      back=${type === "account" ? `/classes/${params.id}` : "/"}>
      ${known ? html`<${ClassLeaderboard} classId=${params.id} />` : html`<${WhoAreYou} />`}
    <//>`;
}

/**
 * A class's standings, with the choice of what is ranked and over what period.
 * @param {{ classId: string }} props
 */
function ClassLeaderboard({ classId }) {
  const [metric, setMetric] = useState(/** @type {typeof METRICS[number]} */ ("games"));
  const [period, setPeriod] = useState(/** @type {typeof PERIODS[number]} */ (PERIODS[0]));
  const names = {
    games: t("Games played"),
    wins: t("Wins"),
    facts: t("Facts learnt"),
  };
  const list = usePagedList(
    { classId, metric, period, limit: 50 },
    ({ classId: _, ...query }) => api.get("/classes/{class_id}/leaderboard", { class_id: classId, query }),
    (rows) =>
      rows.length > 0
        ? html`<${Standings} rows=${rows} unit=${names[metric]} />`
        : html`<${Empty}><p>${t("This class has no pupils yet.")}</p><//>`,
  );
  return html`
    <div class="standings-page">
      <div class="stack">
        <${Choices} label=${t("Ranked by")} value=${metric} onChange=${setMetric}
          choices=${METRICS.map((each) => [each, names[each]])} />
        <${PeriodChoice} value=${period} onChange=${setPeriod} />
      </div>
      <div class="stack">${list}</div>
    </div>`;
}
