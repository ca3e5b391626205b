// One game out of several players' views of it, for a tablet on which more than one is signed in.

import { api, Problem } from "../../core/api.js";
import { boardIn, gameType } from "../../core/games.js";
import { sessions } from "../../core/sessions.js";

/**
 * Fetches a game, and finds the first player at this device who may see it.
 * @param {string} game_id
 */
export async function findGame(game_id) {
  const [last, ...earlier] = [...sessions.get()].reverse();
  for (const as of earlier.reverse()) {
    try {
      return { as, game: await api.get("/games/{game_id}", { game_id, as }) };
    } catch (error) {
      if (!(error instanceof Problem && error.status === 404)) throw error;
    }
  }
  return { as: last, game: await api.get("/games/{game_id}", { game_id, as: last }) };
}

/**
 * Lists the players at this device who have a seat of their own.
 * @param {{ seats: Schema<"Seat">[] }} game
 */
export function seatedHere(game) {
  return sessions.get().filter(({ player }) => game.seats.some((seat) => seat.player_id === player.id));
}

/**
 * Lists the players at this device who missed the total of an addition in a game.
 * @param {string} game_id
 * @param {Schema<"Seat">[]} seats
 */
export async function missersHere(game_id, seats) {
  const here = seatedHere({ seats });
  const ids = new Set();
  for (let after = 0; here.length > 0; ) {
    const query = { after, limit: 1000 };
    const { events } = await api.get("/games/{game_id}/events", { game_id, query, as: here[0] });
    for (const { type, seq, seat = 0, card, correct, timeout } of events) {
      if (type === "total_called" && card?.addends && !correct && !timeout) ids.add(seats[seat].player_id);
      after = seq;
    }
    if (events.length < query.limit) break;
  }
  return here.filter(({ player }) => ids.has(player.id));
}

/**
 * Finds the session that plays a seat. A local player's seat is played with its creator's.
 * @param {Schema<"Game">} game
 * @param {number} seat
 */
export function sessionFor(game, seat) {
  const here = seatedHere(game);
  return here.find(({ player }) => player.id === game.seats[seat].player_id) ?? here[0];
}

/**
 * Merges several players' views of one moment, with everyone's seats, hands and moves.
 * @param {Schema<"Game">[]} views
 */
export function merged([first, ...others]) {
  const game = structuredClone(first);
  for (const view of others) {
    game.legal_moves.push(...view.legal_moves);
    for (const { seat, yours } of view.seats) game.seats[seat].yours ||= yours;
    const [board, other] = [game, view].map((each) => boardIn(game.kind, each));
    if (board && other) gameType(game.kind).addView(board, other);
  }
  return game;
}
