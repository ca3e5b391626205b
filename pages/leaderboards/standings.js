// What every leaderboard shares: its table, and the choice of a period.

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useMe } from "../core/sessions.js";
import { Choices } from "../ui/form.js";

export const PERIODS = /** @type {const} */ (["all", "month", "week", "day"]);

/** @param {{ value: string, onChange: (period: string) => void }} props */
export function PeriodChoice({ value, onChange }) {
  const names = {
    all: t("All time"),
    month: t("This month"),
    week: t("This week"),
    day: t("Today"),
  };
  return html`<${Choices} label=${t("When")} value=${value} onChange=${onChange}
    choices=${PERIODS.map((period) => [period, names[period]])} />`;
}

/** @param {{ rows: Schema<"Standing">[], unit: string }} props `unit` heads the column of values. */
export function Standings({ rows, unit }) {
  const me = useMe()?.id;
  // A player whose value changes between two pages can be on both.
  const distinct = [...new Map(rows.map((row) => [row.player_id, row])).values()];
  return html`
    <div class="panel">
      <table class="standings">
        <thead>
          <tr><th>${t("Rank")}</th><th>${t("Name")}</th><th>${unit}</th></tr>
        </thead>
        <tbody>
          ${distinct.map(
            ({ rank, player_id, name, value }) => html`
              <tr key=${player_id} aria-current=${player_id === me ? "true" : undefined}>
                <td><span class="standings-rank" data-medal=${value > 0 ? rank : undefined}>${rank}</span></td>
                <th scope="row">
                  <bdi>${name}</bdi> ${player_id === me && html`<span class="badge">${t("You")}</span>`}
                </th>
                <td>${value}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
}
