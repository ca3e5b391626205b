// The report for a parent, on screen and on one sheet: what the child knows, what to practise, and a card
// game.

import { TenFrames } from "../calls/ten-frames.js";
import { html } from "../core/html.js";
import { showDate, t, tn } from "../core/language.js";
import { familyName } from "../core/names.js";
import { useBodyClass } from "../ui/body-class.js";
import { Icon } from "../ui/icon.js";
import { PrintedGrid } from "./fact-grid.js";
import { sum, totalOf } from "./figures.js";
import { known, Legend } from "./states.js";

/** @param {{ progress: Schema<"PlayerProgress"> }} props */
export function HomeSheet({ progress }) {
  useBodyClass("with-home-sheet");
  const { attempts, concerns, help, tips } = progress;
  const gaps = familyList(
    progress.families.filter(({ family }) => help.some((need) => need.family === family)),
  );
  return html`
    <div class="home-sheet">
      <p class="home-paper soft">Addi Cat's · ${t("Learning to add")} · ${showDate(progress.as_of)}</p>
      ${concerns.map(({ detail }) => html`<p class="note home-concern"><${Icon} name="bulb" />${detail}</p>`)}
      <section class="panel home-known">
        <div>
          <h2><${Icon} name="star" />${t("What your child knows")}</h2>
          ${whatIsKnown(progress).map((sentence) => html`<p>${sentence}</p>`)}
          ${gaps && html`<p>${t("Needs more practice: {gaps}.", { gaps })}</p>`}
          ${attempts > 0 && html`<div class="home-paper"><${Legend} reader="parent" /></div>`}
        </div>
        ${attempts > 0 && html`<div class="home-paper"><${PrintedGrid} facts=${progress.facts} /></div>`}
      </section>
      ${
        tips.length > 0 &&
        html`
          <section class="panel">
            <h2><${Icon} name="again" />${t("To practise next, and how")}</h2>
            <ul class="home-tips">${tips.map((tip) => html`<${Tip} ...${tip} />`)}</ul>
          </section>`
      }
      <section class="panel">
        <h2><${Icon} name="cards" />${t("Try this at home")}</h2>
        <${CardGame} facts=${progress.home_game} />
      </section>
    </div>`;
}

/** @param {{ fact: string, hint: Schema<"Hint"> }} props */
function Tip({ fact, hint: { detail, steps } }) {
  return html`
    <li>
      <h3>${sum(fact)}</h3>
      ${steps.length > 0 && html`<${TenFrames} steps=${steps} step=${steps.length - 1} />`}
      <p>${t("Say: “{detail}”", { detail })}</p>
    </li>`;
}

/** @param {Schema<"PlayerProgress">} progress */
function whatIsKnown({ attempts, correct, states, families, help, target }) {
  if (!attempts)
    return [
      t(
        "It is too early to say. A first Practice, from the home page, takes about five minutes and finds where to begin.",
      ),
    ];
  const strong = familyList(
    families.filter(
      ({ family, state }) =>
        ["secure", "fluent"].includes(state) && !help.some((need) => need.family === family),
    ),
  );
  const sentences = [
    known(states) > 0 &&
      tn(
        "Knows {count} addition, {fluent} of them by heart.",
        "Knows {count} additions, {fluent} of them by heart.",
        known(states),
        { fluent: states.fluent },
      ),
    target.known > 0 && t("Learning totals up to {totals_up_to}: {known} of {facts} known.", { ...target }),
    correct > 0 && tn("{count} right answer so far.", "{count} right answers so far.", correct),
    strong && t("Doing well with: {strong}.", { strong }),
  ].filter(Boolean);
  return sentences.length > 0 ? sentences : [t("The adventure is just beginning.")];
}

/** @param {Schema<"FamilyProgress">[]} families */
function familyList(families) {
  return families
    .map(({ family, example_fact }) =>
      t("{family} (like {fact})", { family: familyName(family), fact: example_fact }),
    )
    .join(", ");
}

/** @param {{ facts: string[] }} props */
function CardGame({ facts }) {
  return html`
    <p>
      ${t("Play Memory with these ten cards. Take them from the box, or write them on slips of paper.")}
    </p>
    <ul class="home-pairs">
      ${facts.map((fact) => html`<li><span>${fact}</span> <span>${totalOf(fact)}</span></li>`)}
    </ul>
    <p>
      ${t("Spread them face down, and take turns to turn two over. Say each addition’s total aloud before turning another card. If the two make the same, keep them and go again. Five minutes is plenty: stop while it is still fun.")}
    </p>`;
}
