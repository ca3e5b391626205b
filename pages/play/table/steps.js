// What one event does to the game on screen. The server's game is always ahead of what a child has seen.

import { boardIn, eventType, gameType } from "../../core/games.js";

/** @typedef {Schema<"Game">} Game */
/** @typedef {Schema<"GameEvent">} Event */

const LAST_LOOK_MS = 1400;
// Where all seats call at once, a child's own verdict waits behind the others'.
const SHARED_CALL_MS = 400;
const CALL_HEARD_MS = 900;

/**
 * Returns the least time between an event and the one before it, in milliseconds.
 * @param {Game} game
 * @param {Event} event
 * @param {Event} [previous]
 */
export function gapBefore({ kind, seats }, event, previous) {
  const { type, seat = 0, pause_ms = 0 } = event;
  const { simultaneous } = gameType(kind);
  const { gapMs = type === "game_ended" ? LAST_LOOK_MS : 0, together } = eventType(kind, event);
  if (type === "total_called" && seats[seat].yours) return 0;
  if (type === "total_called") return simultaneous ? SHARED_CALL_MS : Math.max(pause_ms, CALL_HEARD_MS);
  if (together && previous?.type === type) return 0;
  const afterCall = previous?.type === "total_called" && !seats[previous.seat ?? 0].yours && !simultaneous;
  return Math.max(pause_ms, gapMs, afterCall ? CALL_HEARD_MS : 0);
}

/**
 * Returns a game as it was dealt, working back from a later view of it in which the caller has not yet moved.
 * @param {Game} later
 * @param {Event[]} events
 * @returns {Game}
 */
export function asDealt(later, events) {
  const game = { ...structuredClone(later), status: "playing", to_move: [] };
  const board = boardIn(game.kind, game);
  if (board) gameType(game.kind).undoOpening(game, board, events);
  return game;
}

/**
 * @param {Game} before
 * @param {Event} event
 */
export function after(before, event) {
  const game = structuredClone(before);
  if (event.type === "seat_resigned") game.seats[event.seat ?? 0].resigned = true;
  if (["seat_away", "seat_back"].includes(event.type))
    game.seats[event.seat ?? 0].away = event.type === "seat_away";
  // A game that is still waiting for its players has no board.
  const board = boardIn(game.kind, game);
  if (board) gameType(game.kind).apply(game, board, event);
  return game;
}
