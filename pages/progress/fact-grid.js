// The grid of the hundred facts from 1+1 to 10+10. A touch, or the arrow keys, picks one to read about.

/** @import { Reader } from "./states.js" */

import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";
import { useSize } from "../ui/size.js";
import { rightOf, seconds, sum } from "./figures.js";
import { StateSymbol, Swatch, stateName } from "./states.js";

const WIDTH_FOR_LABELS = 448;
const ADDENDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {object} props
 * @param {Schema<"FactProgress">[]} props.facts The grid's, row by row, then any others.
 * @param {Reader} props.reader
 * @param {string[]} [props.highlight] Facts that stand out from the rest.
 */
export function FactGrid({ facts, reader, highlight }) {
  const [picked, setPicked] = useState(/** @type {string | undefined} */ (undefined));
  const others = facts.slice(ADDENDS.length ** 2);

  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function step(event) {
    const by = STEPS[event.key];
    if (!by || !picked) return;
    event.preventDefault();
    const next = picked.split("+").map((addend, side) => Number(addend) + by[side]);
    event.currentTarget.querySelector(/** @type {"button"} */ (`[data-fact="${next.join("+")}"]`))?.focus();
  }

  const inGrid = picked && !others.some(({ fact }) => fact === picked);
  /** @param {Schema<"FactProgress">} each @param {boolean} tabStop */
  const cell = (each, tabStop) => html`
    <button type="button" ...${cellProps(each, reader)} data-fact=${each.fact} tabindex=${tabStop ? 0 : -1}
      data-highlight=${highlight && String(highlight.includes(each.fact))} aria-current=${each.fact === picked}
      onFocus=${() => setPicked(each.fact)} onClick=${() => setPicked(each.fact)}>
      <${StateSymbol} state=${each.state} /><span>${each.fact}</span>
    </button>`;

  return html`
    <${FactsBox}>
      <${Table} facts=${facts} role="grid" onKeyDown=${step}
        cell=${(/** @type {Schema<"FactProgress">} */ each) => cell(each, each.fact === (inGrid ? picked : "1+1"))} />
      <${Marks} facts=${facts} reader=${reader} />
      <${Detail} fact=${facts.find(({ fact }) => fact === picked)} reader=${reader} />
      ${
        others.length > 0 &&
        html`
          <h3>${t("Beyond the grid")}</h3>
          <div class="progress-others">${others.map((each) => cell(each, true))}</div>`
      }
    <//>`;
}

/** The grid without its buttons, for printing. @param {{ facts: Schema<"FactProgress">[] }} props */
export function PrintedGrid({ facts }) {
  /** @param {Schema<"FactProgress">} each */
  const cell = (each) => html`
    <span role="img" ...${cellProps(each, "parent")}><${StateSymbol} state=${each.state} /><span>${each.fact}</span></span>`;
  return html`
    <${FactsBox}><${Table} facts=${facts} cell=${cell} /><${Marks} facts=${facts} reader="parent" /><//>`;
}

/** @param {Schema<"FactProgress">} each @param {Reader} reader */
function cellProps(each, reader) {
  return {
    class: [
      "progress-cell",
      ...[each.state, ...marksOf(each, reader)].map((name) => `progress-${name}`),
    ].join(" "),
    "data-state": each.state,
    "aria-label": [each.fact, stateName(each.state, reader), ...markNames(each, reader)].join(", "),
  };
}

/** @param {{ facts: Schema<"FactProgress">[], cell: (fact: Schema<"FactProgress">) => unknown }} props */
function Table({ facts, cell, ...table }) {
  /** @param {string} name */
  const named = (name) => facts.filter(({ fact }) => fact === name).map(cell);
  return html`<${GridTable} aria-label=${t("Addition facts")} cell=${named} ...${table} />`;
}

/** @param {{ cell: (fact: string) => unknown }} props */
export function GridTable({ cell, ...table }) {
  /** @param {number} first */
  const cells = (first) => ADDENDS.map((second) => html`<td>${cell(`${first}+${second}`)}</td>`);
  return html`
    <table class="progress-grid" ...${table}>
      <thead><tr><th scope="col">+</th>${ADDENDS.map((addend) => html`<th scope="col">${addend}</th>`)}</tr></thead>
      <tbody>${ADDENDS.map((first) => html`<tr><th scope="row">${first}</th>${cells(first)}</tr>`)}</tbody>
    </table>`;
}

/** @param {{ fact?: Schema<"FactProgress">, reader: Reader }} props */
function Detail({ fact, reader }) {
  const hint = reader === "child" ? t("Touch a square!") : t("Choose a square to see its answers.");
  return html`
    <p class="progress-detail no-print ${fact ? "" : "idle"}" role="status">
      ${
        fact
          ? html`<${Swatch} state=${fact.state} /><b>${sum(fact.fact)}</b> <span>${about(fact, reader)}</span>`
          : html`<span class="soft">${hint}</span>`
      }
    </p>`;
}

/**
 * Describes how well a fact is known. A child is shown no mistakes and no times.
 * @param {Schema<"FactProgress">} fact
 * @param {Reader} reader
 */
function about(fact, reader) {
  const parts = [stateName(fact.state, reader), ...markNames(fact, reader)];
  if (reader !== "child" && fact.attempts) parts.push(rightOf(fact));
  if (reader !== "child" && fact.median_ms !== undefined)
    parts.push(t("usually {seconds}", { seconds: seconds(fact.median_ms) }));
  return parts.join(" · ");
}

/** @param {{ children: ComponentChildren }} props */
export function FactsBox({ children }) {
  // The box's height follows its width, so a line across it is measured instead.
  const { element, width } = useSize();
  return html`
    <div class="progress-facts ${width < WIDTH_FOR_LABELS ? "cramped" : ""}" style=${{ "--width": `${width}px` }}>
      <div class="progress-ruler" ref=${element} />
      ${children}
    </div>`;
}

/**
 * The marks that a fact has. A child is not shown "provisional", which would mean nothing to them.
 * @param {Schema<"FactProgress">} fact
 * @param {Reader} reader
 */
function marksOf({ provisional, review_due }, reader) {
  return [...(provisional && reader !== "child" ? ["provisional"] : []), ...(review_due ? ["review"] : [])];
}

/** @param {Schema<"FactProgress">} fact @param {Reader} reader */
function markNames(fact, reader) {
  return marksOf(fact, reader).map((mark) => markName(mark, reader));
}

/** @param {string} mark @param {Reader} reader */
function markName(mark, reader) {
  if (mark === "provisional") return t("Few answers so far");
  return reader === "child" ? t("To see again") : t("Due for review");
}

/**
 * The key to the marks that these facts have.
 * @param {{ facts: Schema<"FactProgress">[], reader: Reader }} props
 */
function Marks({ facts, reader }) {
  const marks = [...new Set(facts.flatMap((fact) => marksOf(fact, reader)))].sort();
  if (marks.length === 0) return null;
  return html`
    <ul class="progress-legend" aria-label=${tc("symbols on the grid", "Marks")}>
      ${marks.map(
        (mark) =>
          html`<li><span class="progress-swatch progress-unknown progress-${mark}" />${markName(mark, reader)}</li>`,
      )}
    </ul>`;
}
