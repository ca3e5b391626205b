// The five states of a fact: their symbols, and their names for each reader.

import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";

/** @typedef {"teacher" | "parent" | "child"} Reader */

const STATES = /** @type {const} */ (["fluent", "secure", "learning", "struggling", "unknown"]);

/** @type {Record<string, { line?: string, solid?: string }>} */
const SYMBOLS = {
  fluent: { solid: "M12 1l3.3 7.2 7.7.8-5.8 5.3 1.7 7.7-6.9-4-6.9 4 1.7-7.7L1 9l7.7-.8z" },
  secure: { line: "M4 13l5 5L20 6" },
  learning: { line: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16", solid: "M4 12a8 8 0 0 0 16 0z" },
  struggling: { line: "M20 13a8 8 0 1 1-2.6-6L20 9M20 3v6h-6" },
  unknown: { solid: "M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4" },
};

/** @param {string} state @param {Reader} reader */
export function stateName(state, reader) {
  /** @type {Record<string, string>} */
  const names = {
    teacher: {
      fluent: t("Fluent"),
      secure: t("Secure"),
      learning: tc("key of the grid", "Learning"),
      struggling: t("Struggling"),
      unknown: t("Not asked yet"),
    },
    parent: {
      fluent: t("Known by heart"),
      secure: t("Known"),
      learning: t("On the way"),
      struggling: t("To practise"),
      unknown: tc("state of a fact, for a child", "Not asked yet"),
    },
    child: {
      fluent: t("By heart"),
      secure: t("I know it"),
      learning: t("On my way"),
      struggling: tc("state of a fact, for a child", "Try again"),
      unknown: t("To discover"),
    },
  }[reader];
  return names[state] ?? state;
}

/** How many facts are secure or fluent. @param {Schema<"StateCounts">} states */
export function known(states) {
  return states.secure + states.fluent;
}

/** @param {{ state: string }} props */
export function StateSymbol({ state }) {
  const { line, solid } = SYMBOLS[state] ?? {};
  return html`
    <svg class="icon progress-symbol" viewBox="0 0 24 24" aria-hidden="true">
      ${line && html`<path d=${line} />`}${solid && html`<path class="progress-solid" d=${solid} />`}
    </svg>`;
}

/** @param {{ state: string }} props */
export function Swatch({ state }) {
  return html`<span class="progress-swatch progress-${state}"><${StateSymbol} state=${state} /></span>`;
}

/** @param {{ reader: Reader, counts?: Schema<"StateCounts"> }} props */
export function Legend({ reader, counts }) {
  return html`
    <ul class="progress-legend" aria-label=${tc("legend of a chart", "Key")}>
      ${STATES.map(
        (state) => html`
          <li><${Swatch} state=${state} />${stateName(state, reader)}${counts && html` <b>${counts[state]}</b>`}</li>`,
      )}
    </ul>`;
}

/**
 * A bar of how many facts are in each state. Screen readers skip it, since the grid gives the same as text.
 * @param {{ counts: Schema<"StateCounts"> }} props
 */
export function StateBar({ counts }) {
  return html`
    <span class="progress-bar" aria-hidden="true">
      ${STATES.map((state) => html`<span class="progress-${state}" style=${{ flexGrow: counts[state] }} />`)}
    </span>`;
}
