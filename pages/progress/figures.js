// Counts of answers and games, in words and as a row of headline figures.

import { html } from "../core/html.js";
import { language, t, tc, tn } from "../core/language.js";
import { known } from "./states.js";

/** @param {{ attempts: number, correct: number }} answered */
export function rightOf({ attempts, correct }) {
  return tn("{count} of {attempts} right", "{count} of {attempts} right", correct, { attempts });
}

/**
 * A share as a percentage, or a dash where nothing was asked, since 0% would read as a failure.
 * @param {number} part
 * @param {number} all
 */
export function percent(part, all) {
  return all ? (part / all).toLocaleString(language.get(), { style: "percent" }) : "–";
}

/** @param {number} milliseconds */
export function seconds(milliseconds) {
  const number = (milliseconds / 1000).toLocaleString(language.get(), { maximumFractionDigits: 1 });
  // Translators: a number of seconds.
  return t("{number}\u00a0s", { number });
}

/** @param {string} fact */
export function totalOf(fact) {
  return fact.split("+").reduce((total, addend) => total + Number(addend), 0);
}

/** Writes a fact with its total: "3+4" becomes "3 + 4 = 7". @param {string} fact */
export function sum(fact) {
  return `${fact.replace("+", " + ")} = ${totalOf(fact)}`;
}

/** Describes a wrong answer, such as "8+5: said 12". @param {{ card: string, total?: number }} answer */
export function said({ card, total }) {
  return total === undefined
    ? t("{card}: asked for help", { card })
    : t("{card}: said {total}", { card, total });
}

/** @param {Schema<"ProgressWeek">[]} weeks @param {"games" | "minutes"} figure */
function total(weeks, figure) {
  return Math.round(weeks.reduce((sum, week) => sum + week[figure], 0));
}

/** @param {{ progress: Schema<"PlayerProgress"> }} props */
export function Figures({ progress: { states, attempts, correct, weeks, target } }) {
  const figures = [
    // Before a fact is known, a 0 would read as a failure.
    [t("Facts known"), known(states) || "–"],
    [t("Totals up to {count}", { count: target.totals_up_to }), `${target.known} / ${target.facts}`],
    [t("Answers"), attempts],
    [tc("share of answers", "Right"), percent(correct, attempts)],
    [t("Games"), total(weeks, "games")],
    [t("Minutes"), total(weeks, "minutes")],
  ];
  return html`<${FigureRow} figures=${figures} />`;
}

/** @param {{ figures: (string | number)[][] }} props Each is a name and its figure. */
export function FigureRow({ figures }) {
  return html`
    <dl class="progress-figures">
      ${figures.map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}
    </dl>`;
}
