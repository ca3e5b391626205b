// A game of Memory to play with real cards, made of the facts that a child should practise next.

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { totalOf } from "./figures.js";

/** @param {{ facts: string[] }} props */
export function CardGame({ facts }) {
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
