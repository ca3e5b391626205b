// A card as a sum to complete, written and spoken.

import { html } from "../core/html.js";
import { t } from "../core/language.js";

/** @param {{ card: Schema<"Card">, solved?: boolean, children: ComponentChildren }} props */
export function Sum({ card, solved, children }) {
  return html`
    <p class="call-sum">
      <span>${card.addends?.join(" + ") ?? card.label}</span> =
      <output class=${solved ? "solved" : ""}>${children}</output>
    </p>`;
}

/** Words a card as it is read aloud. @param {Schema<"Card">} card */
export function spoken(card) {
  return card.addends?.join(` ${t("plus")} `) ?? card.label;
}
