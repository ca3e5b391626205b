// The few words above the board.

/** @import { News } from "../../games/types" */

import { boardIn, eventType, gameType } from "../../core/games.js";
import { listOf, t, tn } from "../../core/language.js";
import { hasFailed } from "./callers.js";

/**
 * Lists the players at other devices who are still in the game, and away from it.
 * @param {{ seats: Schema<"Seat">[] }} game
 */
export function absentees({ seats }) {
  return seats.filter((seat) => seat.away && !seat.yours && !seat.resigned);
}

/** @param {Schema<"Seat">[]} seats */
export function goneAway(seats) {
  const names = listOf(seats.map(({ name }) => name ?? ""));
  return tn("{names} has gone away.", "{names} have gone away.", seats.length, { names });
}

/**
 * Says what has just happened, if it is worth a word.
 * @param {Schema<"Game">} game
 * @param {Schema<"GameEvent">[]} recent
 * @returns {(News & { seq?: number }) | undefined} With the number of the event that it tells of.
 */
export function news(game, recent) {
  // When the game waits for them, the prompt says so.
  const gone = absentees(game);
  const due = game.seats.some(({ seat, yours }) => yours && game.to_move.includes(seat));
  if (gone.length > 0 && due) return { words: goneAway(gone) };
  const callFailed = recent.some(hasFailed);
  for (const event of [...recent].reverse()) {
    const told = tell(game, event, callFailed);
    if (told) return { ...told, seq: event.seq };
  }
  return gameType(game.kind).news(boardIn(game.kind, game));
}

/**
 * @param {Schema<"Game">} game
 * @param {Schema<"GameEvent">} event
 * @param {boolean} callFailed
 * @returns {News | undefined}
 */
function tell(game, event, callFailed) {
  const { kind, seats } = game;
  const seat = seats[event.seat ?? 0];
  const { name, yours, away } = seat;
  const you = !!yours && seats.filter((each) => each.yours).length === 1;
  const board = boardIn(kind, game);
  const own = eventType(kind, event).news?.({ seat, name, you, event, game, board, callFailed });
  if (own) return own;
  if (event.type === "seat_back" && !yours && !away)
    return { words: t("{name} is back!", { name }), sign: [seat, { icon: "check" }] };
  if (event.type === "seat_resigned")
    return { words: t("{name} has left.", { name }), sign: [seat, { icon: "leave" }] };
  return event.timeout ? { words: t("Time was up."), sign: [seat, { icon: "clock" }] } : undefined;
}

/**
 * Says who is to play.
 * @param {Schema<"Game">} game
 * @param {boolean} due Whether it is someone at this device.
 */
export function prompt({ seats, to_move, pending_calls = [] }, due) {
  const waitedFor = seats.filter(({ seat, yours }) => to_move.includes(seat) && yours === due);
  const name = waitedFor[0]?.name;
  const gone = absentees({ seats }).filter((seat) => waitedFor.includes(seat));
  if (gone.length > 0) return goneAway(gone);
  const thinker = seats.find(({ seat, yours }) => !yours && pending_calls.some((call) => call.seat === seat));
  if (!due && thinker) return t("{name} is thinking…", { name: thinker.name });
  if (!name) return "";
  if (!due) return t("{name} is playing…", { name });
  const shared = seats.filter((seat) => seat.yours).length > 1;
  return shared && waitedFor.length === 1 ? t("Your turn, {name}!", { name }) : t("Your turn!");
}
