// Answers week by week, as a chart and as a table.

import { html } from "../core/html.js";
import { language, showDate, t, tc } from "../core/language.js";
import { percent } from "./figures.js";

const CHARTED_WEEKS = 8;
const [WIDTH, FLOOR, TALLEST] = [400, 150, 128];

/** @param {{ weeks: Schema<"ProgressWeek">[] }} props */
export function Trend({ weeks }) {
  if (!weeks.length) return null;
  const headings = [t("Answers"), tc("share of answers", "Right"), t("Games"), t("Minutes")];
  return html`
    <section class="panel stack progress-trend">
      <h2>${t("Week by week")}</h2>
      <ul class="progress-legend">
        <li><span class="progress-swatch progress-fluent" />${tc("title of a chart", "Right answers")}</li>
        <li><span class="progress-swatch progress-asked" />${t("Wrong answers")}</li>
      </ul>
      <${Chart} weeks=${weeks.slice(-CHARTED_WEEKS)} />
      <details class="no-print">
        <summary>${t("Show the figures")}</summary>
        <table>
          <thead>
            <tr>${[t("Week of"), ...headings].map((name) => html`<th scope="col">${name}</th>`)}</tr>
          </thead>
          <tbody>
            ${weeks.map(
              (week) => html`
                <tr>
                  <th scope="row">${showDate(week.start)}</th>
                  ${[week.answers, week.correct, week.games, Math.round(week.minutes)].map((n) => html`<td>${n}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </details>
    </section>`;
}

/** @param {{ weeks: Schema<"ProgressWeek">[] }} props */
function Chart({ weeks }) {
  const scale = TALLEST / Math.max(1, ...weeks.map((week) => week.answers));
  const slot = WIDTH / weeks.length;
  const width = Math.min(44, slot - 14);
  /** @param {string} look @param {number} answers */
  const bar = (look, answers) =>
    html`<rect class=${look} x=${-width / 2} y=${FLOOR - answers * scale} width=${width} height=${answers * scale} />`;
  const label = t("Answers in each of the latest weeks, with the share that was right");
  return html`
    <svg class="progress-chart" viewBox="0 0 ${WIDTH} ${FLOOR + 22}" role="img" aria-label=${label}>
      ${weeks.map(
        (week, place) => html`
          <g transform="translate(${(place + 0.5) * slot})">
            ${bar("progress-asked", week.answers)}${bar("progress-fluent", week.correct)}
            <text class="progress-share" y=${FLOOR - week.answers * scale - 6}>${percent(week.correct, week.answers)}</text>
            <text y=${FLOOR + 16}>${shortDate(week.start)}</text>
          </g>`,
      )}
      <path d="M0 ${FLOOR}H${WIDTH}" />
    </svg>`;
}

/** @param {string} day */
function shortDate(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(language.get(), { day: "numeric", month: "short" });
}
