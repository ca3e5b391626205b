// Loads each game's module from games/, and finds the one that describes a given game.

/** @import { EventType, GameType } from "../games/types" */

import { KINDS } from "./lists.js";

/** @type {Record<string, GameType<any>>} */
const loaded = {};

/** Fetches the module of every game that the server offers. No page is drawn before this is done. */
export function loadGames() {
  return Promise.all(
    KINDS.map(async (kind) => {
      loaded[kind] ??= (await import(`../games/${kind}.js`)).default;
    }),
  );
}

/** @param {string} kind */
export function gameType(kind) {
  return loaded[kind];
}

/**
 * Returns what a game says of one of its own events. For an event that all games share, that is nothing.
 * @param {string} kind
 * @param {{ type: string }} event
 * @returns {EventType<any>}
 */
export function eventType(kind, { type }) {
  return loaded[kind].events[type] ?? {};
}

/**
 * Returns the board of a game, a frame or a deal, which the API names after the kind.
 * @param {string} kind
 * @param {object} state
 */
export function boardIn(kind, state) {
  return /** @type {Record<string, unknown>} */ (state)[kind];
}
