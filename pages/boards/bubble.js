// What a seat says of the card that it has to call: that it is thinking, or the total.

/** @import { BoardProps } from "./types" */

import { html } from "../core/html.js";
import { t } from "../core/language.js";

/**
 * Finds a seat's present or latest call. Only a bot's wrong total is given: a child's is nobody else's
 * business.
 * @param {BoardProps["state"]} state
 * @param {Schema<"Seat">} seat
 * @returns {{ card: Schema<"Card">, total?: number, correct?: boolean } | undefined}
 */
export function callOf({ pending_calls = [], events = [] }, { seat, type }) {
  const last = events.findLast((event) => event.type === "total_called" && event.seat === seat);
  // Another seat may still be working out the very same addition.
  const givesAway = pending_calls.some(
    (call) => call.seat !== seat && factOf(call.card) === factOf(last?.card),
  );
  if (last?.card && !givesAway && (last.correct || (type === "bot" && last.total !== undefined))) {
    return { card: last.card, total: last.total, correct: last.correct };
  }
  const pending = pending_calls.find((call) => call.seat === seat);
  return pending && { card: pending.card };
}

/** @param {Schema<"Card">} [card] */
function factOf(card) {
  return [...(card?.addends ?? [])].sort().join();
}

/** @param {{ call: ReturnType<typeof callOf> }} props */
export function Bubble({ call }) {
  if (!call) return null;
  if (call.total === undefined) {
    return html`<span class="board-bubble" role="img" aria-label=${t("thinking")}><${Dots} /></span>`;
  }
  return html`<span class="board-bubble ${call.correct ? "right" : ""}">${call.correct ? `= ${call.total}` : `${call.total} ?`}</span>`;
}

export function Dots() {
  return html`<span class="board-dots"><i /><i /><i /></span>`;
}
