// Describes a game's time limit.

import { tn } from "./language.js";

/**
 * The longest time limit that the API allows, which is also how long it keeps a game in which nobody moves.
 */
export const LONGEST_SECONDS = 30 * 24 * 60 * 60;

/**
 * The time limit in words, if there is one that a player could meet.
 * @param {Schema<"GameOptions">} options
 */
export function timeLimit({ time_limit_seconds: seconds }) {
  if (!seconds || seconds >= LONGEST_SECONDS) return undefined;
  return tn("{count} minute", "{count} minutes", Math.ceil(seconds / 60));
}
