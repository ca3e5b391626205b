// The box's cards laid out to pick from: a grid of the 100 additions, then the sum cards.

import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Choices } from "../ui/form.js";
import { tally } from "./labels.js";

const TEN = Array.from({ length: 10 }, (_, index) => index + 1);
const ADDITIONS = TEN.flatMap((first) => TEN.map((second) => `${first}+${second}`));
const SUMS = Array.from({ length: 19 }, (_, index) => String(index + 2));

/** @param {{ cards: string[], onChange: (cards: string[]) => void }} props */
export function Picker({ cards, onChange }) {
  const [copies, setCopies] = useState(1);
  const held = tally(cards);

  /** @param {string} label */
  function pick(label) {
    const others = cards.filter((card) => card !== label);
    onChange(held.get(label) === copies ? others : [...others, ...Array(copies).fill(label)]);
  }

  return html`
    <${Grid} title=${t("Additions")} labels=${ADDITIONS} held=${held} pick=${pick} />
    <${Grid} title=${t("Sum cards")} labels=${SUMS} held=${held} pick=${pick} />
    <${Choices} label=${t("Copies of each card that you pick")}
      value=${copies} onChange=${setCopies} choices=${[1, 2, 3, 4].map((number) => [number, `×${number}`])} />`;
}

/**
 * A grid of cards to pick. It is one stop for the Tab key, and the arrow keys move within it.
 * @param {{ title: string, labels: string[], held: Map<string, number>, pick: (label: string) => void }} props
 */
function Grid({ title, labels, held, pick }) {
  const [focused, setFocused] = useState(0);

  /** @param {KeyboardEvent & { currentTarget: HTMLElement, target: HTMLButtonElement }} event */
  function move(event) {
    const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    buttons[buttons.indexOf(event.target) + step]?.focus();
  }

  return html`
    <fieldset>
      <legend>${title}</legend>
      <div class="deck-grid" onKeyDown=${move}>
        ${labels.map((label, index) => {
          const copies = held.get(label) ?? 0;
          return html`
            <button type="button" class=${label.includes("+") ? "" : "deck-sum"} aria-pressed=${copies > 0}
              tabindex=${index === focused ? 0 : -1} onFocus=${() => setFocused(index)} onClick=${() => pick(label)}>
              ${label}${copies > 1 && html`<sup>×${copies}</sup>`}
            </button>`;
        })}
      </div>
    </fieldset>`;
}
