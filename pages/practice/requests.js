// Finds or starts a player's practice, and delivers its answers however poor the network is.

/** @import { Schema } from "../core/types" */
/** @import { Practice, Try } from "./offline.js" */

import { api } from "../core/api.js";
import { BORROWED, beginOffline, inTime, kept, markOffline, reached } from "./offline.js";

/** @typedef {{ id?: string, assignment_id?: string, game_id?: string }} Wanted */

/** One lost reply is no reason to leave a practice. */
const BLIP_MS = 2500;

/**
 * The practice with this id, or else the one that was left unfinished, or else a new one.
 * With no network, it is the one that this device keeps.
 * @param {Schema<"Session">} as
 * @param {Wanted} wanted
 */
export async function openPractice(as, wanted) {
  const own = kept.get()[as.player.id];
  const { id, assignment_id, game_id } = wanted;
  if (own?.begun && (id ? id === own.begun.id : own.begun.question && !assignment_id && !game_id))
    return { practice: own.begun, resumed: true };
  if (!own) return openOnline(as, wanted);
  const opened = reached.get() && (await inTime(openOnline(as, wanted, own.begun?.id)));
  return opened || { practice: beginOffline(as), resumed: !!own.begun?.question };
}

/**
 * For a game, the server finds the unfinished one.
 * @param {Schema<"Session">} as
 * @param {Wanted} wanted
 * @param {string} [begunHere] A practice of which this device knows more than the server.
 */
async function openOnline(as, { id, assignment_id, game_id }, begunHere) {
  if (game_id && !id)
    return { practice: await api.post("/practices", { as, body: { game_id } }), resumed: false };
  if ((await api.outbox.waiting(as)).some(({ practice_id }) => practice_id !== begunHere))
    await api.outbox.flush();
  const found =
    id && id !== BORROWED
      ? await api.get("/practices/{practice_id}", { practice_id: id, as })
      : (await api.everything("/practices", { as, query: { status: "playing" } })).find(
          (each) => each.id !== begunHere && (!assignment_id || each.assignment_id === assignment_id),
        );
  if (found) return { practice: found, resumed: true };
  const body = { assignment_id: assignment_id ?? (await owedPractice(as)) };
  return { practice: await api.post("/practices", { as, body }), resumed: false };
}

/**
 * The id of a practice assignment that a pupil has yet to do. One who cannot read taps either picture of a practice.
 * @param {Schema<"Session">} as
 */
async function owedPractice(as) {
  const all = as.player.type === "pupil" ? await api.everything("/me/assignments", { as }) : [];
  return all.find(({ kind, done }) => kind === "practice" && !done)?.id;
}

/**
 * Gets a try's verdict. One that does not reach the server goes to the outbox, and the child goes on with the
 * practice that is kept. If none is, it is sent until `signal` aborts.
 * @param {Schema<"Session">} as
 * @param {Practice} practice
 * @param {Schema<"Card">} card
 * @param {Try} body
 * @param {AbortSignal} signal
 */
export async function sendAnswer(as, practice, card, body, signal) {
  const { id: practice_id, answered, length } = practice;
  if (practice_id === kept.get()[as.player.id]?.begun?.id) return markOffline(as, practice, card, body);
  const post = (/** @type {object} */ options) =>
    api.post("/practices/{practice_id}/answers", { practice_id, as, body, ...options });
  const store = () => api.outbox.add(as, { ...body, practice_id, card: card.addends && card.label });
  // A tab that goes out of sight may be closing, with the try still on its way.
  document.addEventListener("visibilitychange", store, { once: true });
  const verdict = await inTime(post({ patience: BLIP_MS }))
    .catch(async (error) => {
      if (error.status === 401) await store();
      if (!error.passing) throw error;
    })
    .finally(() => document.removeEventListener("visibilitychange", store));
  if (verdict) return verdict;
  await store();
  const done = answered + Number(body.attempt === 1 && !!card.addends);
  const next = !reached.get() && beginOffline(as, done, length);
  if (next) return { correct: body.total === card.value, practice: next };
  return post({ patience: signal, onLink: reached.set });
}
