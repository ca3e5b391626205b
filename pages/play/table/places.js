// The places beside the board where the children at this device make their calls, and watch the others'.

/** @import { BoardProps, SignPart } from "../../boards/types" */
/** @import { Show } from "./show.js" */

import { useEffect, useState } from "preact/hooks";
import catPicture from "../../art/cat.svg";
import { callOf, Dots } from "../../boards/bubble.js";
import { Avatar } from "../../boards/seat.js";
import { Sign } from "../../boards/sign.js";
import { Call } from "../../calls/call.js";
import { Sum } from "../../calls/sum.js";
import { html } from "../../core/html.js";

const NARROWEST_PLACE = 320;
const LOWEST_FULL_PAD = 600;

/**
 * Works out how many pads the window has room for, and whether they must be low ones.
 * @param {number} wanted
 */
export function usePlaces(wanted) {
  const [, redraw] = useState({});
  useEffect(() => {
    const resized = () => redraw({});
    addEventListener("resize", resized);
    return () => removeEventListener("resize", resized);
  }, []);
  const tall = innerHeight >= LOWEST_FULL_PAD;
  const room = tall ? Math.max(1, Math.floor(innerWidth / NARROWEST_PLACE)) : 1;
  const count = Math.min(wanted, room);
  return { count, low: count > 1 || !tall || innerHeight >= innerWidth };
}

/**
 * Draws the places for calls. Each child always has the same place. Those who share one take it in turn.
 * @param {object} props
 * @param {Show} props.show
 * @param {BoardProps["state"]} props.state
 * @param {Schema<"Seat">[]} props.seats
 * @param {number} props.count
 * @param {boolean} props.low
 * @param {SignPart[]} [props.sign] Shown while there is no call.
 */
export function Places({ show, state, seats, count, low, sign }) {
  const ours = seats.filter((seat) => seat.yours);
  const calls = [...show.callers.calls.values()];

  /** @param {number} place */
  function drawPlace(place) {
    const owners = ours.filter((_, index) => index % count === place);
    const call = calls.find(({ seat }) => owners.includes(seats[seat]));
    if (!call) return html`<div class="play-place idle" aria-hidden="true">${drawIdle(owners)}</div>`;
    const seat = seats[call.seat];
    const shared = ours.length > 1;
    return html`
      <div class="play-place">
        <${Call} key=${call.id} ...${call} name=${shared ? seat.name : undefined}
          onAnswer=${(/** @type {import("../../calls/call.js").Answer} */ answer) => show.answer(call, answer)}
          onDone=${() => show.callers.dismiss(call.seat)}>
          ${shared && html`<${Caller} seat=${seat} />`}
        <//>
      </div>`;
  }

  /** @param {Schema<"Seat">[]} owners */
  function drawIdle(owners) {
    // Where all call at once, each call is shown on its own card and nowhere else.
    const other = show.type.simultaneous
      ? undefined
      : seats.find((seat) => !seat.yours && callOf(state, seat));
    const call = other && callOf(state, other);
    if (!call && sign && count === 1) return html`<${Sign} parts=${sign} />`;
    if (!call) {
      return count > 1 && owners.length === 1
        ? html`<${Caller} seat=${owners[0]} />`
        : html`<img src=${catPicture} alt="" width="120" height="108" />`;
    }
    const total = call.total === undefined ? html`<${Dots} />` : `${call.total}${call.correct ? "" : " ?"}`;
    return html`<${Caller} seat=${other} /><${Sum} card=${call.card} solved=${call.correct}>${total}<//>`;
  }

  return html`
    <div class="play-calls ${low ? "low" : "tall"} ${calls.length > 0 ? "in-use" : ""}">
      ${Array.from({ length: count }, (_, place) => drawPlace(place))}
    </div>`;
}

/** @param {{ seat: Schema<"Seat"> }} props */
function Caller({ seat }) {
  return html`<span class="play-caller"><${Avatar} seat=${seat} /><bdi>${seat.name}</bdi></span>`;
}
