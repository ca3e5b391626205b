// Moves cards across a board that is already drawn, from one `data-spot` to another.

/** @import { Stage } from "./types" */

import { centreOf } from "./arrows.js";

export function motionIsReduced() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {HTMLElement} board
 * @returns {Stage}
 */
export function stageOf(board) {
  /** @param {string} name */
  const spot = (name) => board.querySelector(`[data-spot="${name}"]`);
  return {
    arrive: (to, from) => arrive(spot(to), spot(from)),
    sendCopy: (from, to) => sendCopy(board, spot(from), spot(to)),
    sendCopies(prefix, to) {
      for (const from of board.querySelectorAll(`[data-spot^="${prefix}"]`)) sendCopy(board, from, spot(to));
    },
  };
}

/**
 * @param {Element | null} spot
 * @param {Element | null} origin
 */
function arrive(spot, origin) {
  if (!spot || !origin) return;
  const start = { transform: `${shift(spot, origin)} rotate(-10deg) scale(0.7)`, zIndex: 2 };
  spot.animate([start, { zIndex: 2 }], { duration: 420, easing: "ease-out" });
}

/**
 * @param {HTMLElement} board
 * @param {Element | null} spot
 * @param {Element | null} target
 */
function sendCopy(board, spot, target) {
  const card = spot?.querySelector(".card");
  if (!card || !target) return;
  const [box, frame] = [card, board].map((element) => element.getBoundingClientRect());
  const copy = document.createElement("div");
  copy.className = "board-flying";
  copy.setAttribute("aria-hidden", "true");
  copy.append(card.cloneNode(true));
  const place = { left: box.left - frame.left, top: box.top - frame.top, width: box.width };
  for (const [name, pixels] of Object.entries(place)) copy.style.setProperty(name, `${pixels}px`);
  board.append(copy);
  const end = { transform: `${shift(card, target)} rotate(12deg) scale(0.35)`, opacity: 0.3 };
  copy.animate([{}, end], { duration: 600, easing: "ease-in" }).onfinish = () => copy.remove();
}

/**
 * @param {Element} from
 * @param {Element} to
 */
function shift(from, to) {
  const [[x, y], [toX, toY]] = [from, to].map(centreOf);
  return `translate(${toX - x}px, ${toY - y}px)`;
}
