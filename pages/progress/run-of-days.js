// Shows how many days in a row a player has answered, with a paw on each such day of the last seven.

import { html } from "../core/html.js";
import { language, t, tn } from "../core/language.js";

const DAY_MS = 86_400_000;
const DAYS_AGO = [6, 5, 4, 3, 2, 1, 0];

/** @param {{ progress: Schema<"PlayerProgress"> }} props */
export function RunOfDays({ progress: { as_of, days, streak_days } }) {
  if (days.length === 0) return null;
  const week = DAYS_AGO.map((ago) => {
    // These are the profile's days, so the browser's own zone must not shift them.
    const date = new Date(Date.parse(as_of) - ago * DAY_MS);
    const earned = days.some(({ day }) => date.toISOString().startsWith(day));
    const letter = date.toLocaleDateString(language.get(), { weekday: "narrow", timeZone: "UTC" });
    return html`<span><i class=${earned ? "earned" : ""} />${letter}</span>`;
  });
  return html`
    <div class="progress-days">
      <div class="play-paws" aria-hidden="true">${week}</div>
      <b>${runName(streak_days)}</b>
    </div>`;
}

/** @param {number} days */
function runName(days) {
  if (days === 0) return t("A new run can start today");
  if (days === 1) return t("Day 1 of a run");
  return tn("{count} day in a row", "{count} days in a row", days);
}
