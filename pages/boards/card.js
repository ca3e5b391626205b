// One card, as wide as its parent. It turns over when `faceUp` changes.

import { useRef } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useSize } from "../ui/size.js";

/**
 * @param {object} props
 * @param {Schema<"Card">} [props.card]
 * @param {boolean} [props.faceUp]
 * @param {boolean} [props.peek] Shows a face-down card's label through its back.
 */
export function Card({ card, faceUp = true, peek = false }) {
  // The server forgets a card as it goes face down, but its face is in sight until it has turned.
  const last = useRef(card);
  last.current = card ?? last.current;
  const face = last.current;
  const up = faceUp && !!card;
  const { element, width } = useSize();
  const hidden = t("face down");
  const name = up ? card.label : peek && card ? `${card.label}, ${hidden}` : hidden;
  return html`
    <span class="card ${up ? "up" : ""}" role="img" aria-label=${name}
      ref=${element} style=${{ "--letters": face?.label.length ?? 1, "--width": `${width}px` }}>
      <span class="card-sides">
        <span class="card-back">${peek && card && html`<span class="card-peek">${card.label}</span>`}</span>
        <span class="card-face ${face?.addends ? "addition" : "sum"}">
          ${face?.addends ? html`${face.addends[0]}<b>+</b>${face.addends[1]}` : face?.label}
        </span>
      </span>
    </span>`;
}
