// One player's grid beside the fact families. Choosing a family picks it out in the grid.

/** @import { Reader } from "./states.js" */

import { useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { familyName } from "../core/names.js";
import { FactGrid } from "./fact-grid.js";
import { rightOf } from "./figures.js";
import { Legend, StateBar, Swatch, stateName } from "./states.js";

/**
 * @param {object} props
 * @param {Schema<"PlayerProgress">} props.progress
 * @param {Reader} props.reader
 * @param {string | null} [props.family]
 * @param {(fact: string) => void} [props.showWrong] Told when a fact that has been missed is pressed.
 */
export function Knowledge({ progress, reader, family: first, showWrong }) {
  const [chosen, setChosen] = useState(first);
  const highlight = progress.families.find(({ family }) => family === chosen)?.facts;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));

  /**
   * Picks a family out in the grid, and scrolls to it. On a phone the grid is above the families, and may be
   * out of sight.
   * @param {string} family
   */
  function choose(family) {
    setChosen(family === chosen ? undefined : family);
    if (family !== chosen) panel.current?.querySelector("table")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {{ target: Element }} event */
  function pressed({ target }) {
    const label = target.closest("[data-fact]")?.getAttribute("data-fact");
    const fact = progress.facts.find((each) => each.fact === label);
    if (fact && fact.correct < fact.attempts) showWrong?.(fact.fact);
  }

  return html`
    <div class="progress-knowledge" data-reader=${reader}>
      <section ref=${panel} class="panel stack" onClick=${pressed}>
        <h2>${reader === "child" ? t("My sums") : t("Fact grid")}</h2>
        <${Legend} reader=${reader} counts=${reader === "child" ? undefined : progress.states} />
        <${FactGrid} facts=${progress.facts} reader=${reader} highlight=${highlight} />
        ${reader === "teacher" && html`<small>${meaning(progress.fast_seconds)}</small>`}
      </section>
      <section class="panel stack">
        <h2>${t("Families")}</h2>
        ${
          reader !== "child" &&
          html`<small class="no-print">
            ${t("Choose one to pick it out in the grid.")}
          </small>`
        }
        <div class="progress-families">
          ${progress.families.map(
            (each) => html`
              <button type="button" aria-pressed=${each.family === chosen} onClick=${() => choose(each.family)}>
                <${Swatch} state=${each.state} /><b>${familyName(each.family)}</b>
                <small>${standing(each, reader)}</small>
                <${StateBar} counts=${each.states} />
              </button>`,
          )}
        </div>
      </section>
    </div>`;
}

/** @param {Schema<"FamilyProgress">} family @param {Reader} reader */
function standing(family, reader) {
  const parts = [family.example_fact, stateName(family.state, reader)];
  if (reader !== "child" && family.provisional) parts.push(t("provisional"));
  if (reader !== "child" && family.attempts) parts.push(rightOf(family));
  return parts.join(" · ");
}

/** @param {number} fast */
function meaning(fast) {
  const fluent = fast
    ? t("Fluent is reliably right within {fast} s.", { fast })
    : t("Fluent is reliably right, at any speed.");
  return `${fluent} ${t("Press a fact that was missed to see what was said.")}`;
}

/** The note that tells an adult how an empty grid gets filled. */
export function howItFills() {
  return t(
    "No answers yet. A practice takes five minutes, and games ask for totals too: each answer fills in the grid.",
  );
}
