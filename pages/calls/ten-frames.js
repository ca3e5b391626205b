// Two groups of counters on two ten frames. The counters slide to their places as the step changes.

import { html } from "../core/html.js";

/** @typedef {{ first: number, second: number }} Step */

const CELLS = Array.from({ length: 20 }, (_, cell) => cell);
const SIDE = 10;
const SECOND_FRAME_X = 55;

/** @param {{ steps: Step[], step?: number }} props */
export function TenFrames({ steps, step = 0 }) {
  const [start, next] = steps;
  const total = start.first + start.second;
  if (total > CELLS.length) return null;
  const swapped = step > 0 && next.first === start.second;
  const spills = steps.some(({ first }) => first > 10);

  /** @param {number} counter */
  function cellOf(counter) {
    const rank = swapped ? total - 1 - counter : counter;
    if (rank < steps[step].first) return rank;
    // Where the first group will grow into the second frame, the second keeps to that frame's far end.
    return spills ? CELLS.length - total + rank : 10 + (total - 1 - rank);
  }

  return html`
    <svg class="call-frames" viewBox="-1 -1 107 22" aria-hidden="true">
      ${CELLS.map((cell) => html`<rect ...${cornerOf(cell)} width=${SIDE} height=${SIDE} />`)}
      ${CELLS.slice(0, total).map((counter) => {
        const { x, y } = cornerOf(cellOf(counter));
        const added = counter >= start.first;
        return html`
          <rect class="call-counter ${added ? "added" : ""}" x="1.4" y="1.4" width="7.2" height="7.2"
            rx=${added ? 2 : 3.6} style=${{ transform: `translate(${x}px, ${y}px)` }} />`;
      })}
    </svg>`;
}

/** @param {number} cell */
function cornerOf(cell) {
  return { x: (cell < 10 ? 0 : SECOND_FRAME_X) + (cell % 5) * SIDE, y: cell % 10 < 5 ? 0 : SIDE };
}
