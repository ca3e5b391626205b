// Finds or starts a player's practice, and delivers its answers however poor the network is.

/** @import { Belongings } from "../core/belongings.js" */
/** @import { Schema } from "../core/types" */

import { api, everything, Problem } from "../core/api.js";
import { belongings } from "../core/belongings.js";

/** @typedef {{ number: number, attempt: number, total?: number, elapsed_ms?: number }} Try */

/**
 * The answers that await a verdict, by player and practice. They outlive the page, and a repeat counts once.
 */
const unsent = /** @type {Belongings<Try>} */ (belongings("unsent"));

/**
 * The practice with this id, or else the one that was left unfinished, or else a new one.
 * For a game, the server finds the unfinished one.
 * @param {Schema<"Session">} as
 * @param {{ id?: string, assignment_id?: string, game_id?: string }} wanted
 */
export async function openPractice(as, { id, assignment_id, game_id }) {
  if (game_id && !id)
    return { practice: await api.post("/practices", { as, body: { game_id } }), resumed: false };
  const found = id
    ? await api.get("/practices/{practice_id}", { practice_id: id, as })
    : (await everything("/practices", { as, query: { status: "playing" } })).find(
        (practice) => !assignment_id || practice.assignment_id === assignment_id,
      );
  if (!found)
    return { practice: await api.post("/practices", { as, body: { assignment_id } }), resumed: false };
  const left = unsent.get()[`${as.player.id} ${found.id}`];
  return { practice: left ? (await sendAnswer(as, found.id, left)).practice : found, resumed: true };
}

/**
 * Sends an answer, and keeps it in storage until the server has accepted or refused it.
 * @param {Schema<"Session">} as
 * @param {string} practice_id
 * @param {Try} body
 */
export async function sendAnswer(as, practice_id, body) {
  /** @param {Try} [answer] */
  const keep = (answer) => unsent.set({ ...unsent.get(), [`${as.player.id} ${practice_id}`]: answer });
  keep(body);
  try {
    const verdict = await api.post("/practices/{practice_id}/answers", { practice_id, as, body });
    keep(undefined);
    return verdict;
  } catch (error) {
    if (error instanceof Problem && !error.passing) keep(undefined);
    throw error;
  }
}
