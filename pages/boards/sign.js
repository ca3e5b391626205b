// Tells a rule, or what has just happened, without words: a row of players, cards and symbols.

/** @import { SignPart } from "./types" */

import { html } from "../core/html.js";
import { Icon } from "../ui/icon.js";
import { Avatar } from "./seat.js";

/** @param {{ parts: SignPart[] }} props */
export function Sign({ parts }) {
  return html`<span class="board-sign" aria-hidden="true">${parts.map(drawPart)}</span>`;
}

/** @param {SignPart} part */
function drawPart(part) {
  if (typeof part === "string") return part;
  if ("icon" in part) return html`<${Icon} name=${part.icon} />`;
  return "seat" in part ? html`<${Avatar} seat=${part} />` : html`<kbd>${part.label}</kbd>`;
}
