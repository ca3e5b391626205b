// How far a class and each of its pupils, or a school and each of its classes, have come since the placement.

import { html } from "../core/html.js";
import { fill, t, tc, tn } from "../core/language.js";
import { pupilName } from "../core/names.js";
import { percent } from "./figures.js";

/** @param {{ report: Schema<"ClassProgress"> }} props */
export function Growth({ report: { growth, pupils } }) {
  const steps = pupils.flatMap((pupil) =>
    pupil.placement
      ? [{ name: pupilName(pupil), placement_chance: pupil.placement.chance, chance: pupil.chance }]
      : [],
  );
  return html`<${GrowthChart} growth=${growth} steps=${steps} />`;
}

/** @param {{ growth?: Schema<"ClassGrowth">, steps: { name: string, placement_chance: number, chance: number }[] }} props */
export function GrowthChart({ growth, steps }) {
  if (!growth) return null;
  const average = tn("Average of {count} pupil", "Average of {count} pupils", growth.pupil_count);
  return html`
    <section class="panel stack progress-growth" aria-labelledby="progress-growth">
      <div class="row apart">
        <h2 id="progress-growth">${t("Growth since placement")}</h2>
        <ul class="progress-legend">
          <li><span class="progress-then" />${t("At placement")}</li>
          <li><span class="progress-gain" />${tc("knowledge since placement", "Gained")}</li>
          <li><span class="progress-loss" />${tc("knowledge since placement", "Lost")}</li>
        </ul>
      </div>
      <p class="progress-step progress-mean">
        ${step(average, growth.placement_chance, growth.chance)}
      </p>
      <ul class="progress-steps">
        ${steps.map((each) => html`<li class="progress-step">${step(each.name, each.placement_chance, each.chance)}</li>`)}
      </ul>
      <small>
        ${t("The share of the hundred facts that a pupil would get right. It is an estimate: a few points either way mean little.")}
      </small>
    </section>`;
}

/** @param {string} name @param {number} then @param {number} now */
function step(name, then, now) {
  /** @param {number} share */
  const wide = (share) => ({ width: `${100 * share}%` });
  return html`
    <span>${name}</span>
    <span class="progress-track" aria-hidden="true">
      <span class="progress-then" style=${wide(Math.min(then, now))} />
      <span class=${now < then ? "progress-loss" : "progress-gain"} style=${wide(Math.abs(now - then))} />
    </span>
    <span>${fill(t("{before} to {now}"), { before: percent(then, 1), now: html`<b>${percent(now, 1)}</b>` })}</span>`;
}
