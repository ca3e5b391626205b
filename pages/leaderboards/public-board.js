// The public leaderboards. Only the boards that exist are offered.

import { api } from "../core/api.js";
import { whyOffTheBoards } from "../core/endings.js";
import { html } from "../core/html.js";
import { showTime, t } from "../core/language.js";
import { KINDS, LISTS, numbersIn } from "../core/lists.js";
import { useLoad } from "../core/loading.js";
import { kindName } from "../core/names.js";
import { useMe } from "../core/sessions.js";
import { useFilters } from "../ui/filters.js";
import { Check, Choices, Field } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { Empty, Page } from "../ui/page.js";
import { usePagedList } from "../ui/paging.js";
import { forPlayers } from "../ui/who-are-you.js";
import { PERIODS, PeriodChoice, Standings } from "./standings.js";

export default forPlayers(() => t("Leaderboards"), Board);

/** @param {PageProps} props */
function Board({ query }) {
  const profile = useLoad(() => api.get("/me")).data;
  const hidden = profile && whyOffTheBoards(profile);
  const filter = useFilters(query);
  const [kind, setKind] = filter("kind", KINDS);
  const { metrics, ranges, defaults } = LISTS.kinds[kind];
  const sizes = metrics.includes("turns") ? numbersIn(ranges.pairs).map(String) : [];
  const [metric, setMetric] = filter("metric", metrics);
  const [period, setPeriod] = filter("period", metric === "rating" ? ["all"] : PERIODS);
  const [pairs, setPairs] = filter("pairs", [`${defaults.pairs}`, ...sizes]);
  const [around, setAround] = filter("around", ["", "me"]);
  const names = {
    wins: t("Wins"),
    rating: t("Rating"),
    turns: t("Fewest turns"),
  };
  const unit = metric === "turns" ? t("Turns") : names[metric];
  const asked = { kind, metric, period, pairs: metric === "turns" ? Number(pairs) : undefined };
  const list = usePagedList(
    { ...asked, around: around || undefined, limit: 20 },
    async ({ kind: _, ...query }) => api.get("/leaderboards/{kind}", { kind, query }),
    (rows) => html`<${Rows} rows=${rows} unit=${unit} aroundMe=${!!around && !hidden} />`,
  );
  return html`
    <${Page} title=${t("Leaderboards")} back="/" actions=${html`<${OwnClasses} profile=${profile} />`}>
      <div class="standings-page">
        <div class="stack">
          <${Choices} label=${t("Game")} value=${kind} onChange=${setKind}
            choices=${KINDS.map((each) => [each, kindName(each)])} />
          <${Choices} label=${t("Ranked by")} value=${metric} onChange=${setMetric}
            choices=${metrics.map((each) => [each, names[each]])} />
          ${metric !== "rating" && html`<${PeriodChoice} value=${period} onChange=${setPeriod} /><small>${whichDay()}</small>`}
          ${
            metric === "turns" &&
            html`<${Field} as="select" name="pairs" label=${t("Pairs")} value=${pairs}
              onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => setPairs(event.currentTarget.value)}>
              ${sizes.map((each) => html`<option>${each}</option>`)}
            <//>`
          }
          <${Check} label=${t("Around me")} checked=${!!around}
            onChange=${() => setAround(around ? "" : "me")} />
        </div>
        <div class="stack">
          ${hidden && html`<p class="note">${hidden}</p>`}
          ${list}
          ${profile && !hidden && html`<small>${t("Only ranked games count: none against bots, on a shared tablet or with a deck of your own.")}</small>`}
        </div>
      </div>
    <//>`;
}

function whichDay() {
  const midnight = new Date(new Date().setUTCHours(0, 0, 0, 0)).toISOString();
  return t("Days, weeks and months follow UTC. By your clock, today’s board began on {time}.", {
    time: showTime(midnight),
  });
}

/** @param {{ rows: Schema<"Standing">[], unit: string, aroundMe: boolean }} props */
function Rows({ rows, unit, aroundMe }) {
  const me = useMe()?.id;
  if (rows.length === 0) {
    return html`<${Empty}><p>${t("Nobody is on this board yet.")}</p><//>`;
  }
  const absent = aroundMe && !rows.some((row) => row.player_id === me);
  return html`
    ${absent && html`<p class="note">${t("You are not on this board, so here is its top.")}</p>`}
    <${Standings} rows=${rows} unit=${unit} />`;
}

/** Links to the boards that a pupil's teachers have turned on. @param {{ profile?: Schema<"Profile"> }} props */
function OwnClasses({ profile }) {
  return (profile?.schools ?? [])
    .flatMap((school) => school.classes ?? [])
    .filter((each) => each.show_leaderboard)
    .map(
      ({ id, name }) =>
        html`<a class="button" href="#/classes/${id}/leaderboard"><${Icon} name="school" />${name}</a>`,
    );
}
