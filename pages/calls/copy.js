// Shows a child who cannot read how to copy a sum card: by voice, and by the keys to light.

import { Card } from "../boards/card.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useSpeech } from "./voice.js";

/** @param {{ card: Schema<"Card">, guided?: boolean }} props */
export function Copy({ card, guided }) {
  const { label } = card;
  const request = t("Tap {label}, then the tick.", { label });
  useSpeech(guided ? request : label);
  return html`
    <div class="call-middle call-offer">
      <div class="call-copy" aria-hidden="true"><${Card} card=${card} /></div>
      <p>${request}</p>
    </div>`;
}

/**
 * Finds the key that brings what is typed nearer to the card.
 * @param {Schema<"Card">} card
 * @param {string} typed
 */
export function keyToCopy({ label }, typed) {
  return label.startsWith(typed) ? (label[typed.length] ?? "Enter") : "Backspace";
}
