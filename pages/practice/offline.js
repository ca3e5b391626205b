// Keeps a practice ready for each player, asks and marks it with no network, and catches up afterwards.

/** @import { Belongings } from "../core/belongings.js" */
/** @import { Schema } from "../core/types" */

import { api, Problem, sleep } from "../core/api.js";
import { belongings } from "../core/belongings.js";
import { language } from "../core/language.js";
import { sessions } from "../core/sessions.js";
import { stored } from "../core/stored.js";

/** @typedef {Schema<"Practice">} Practice */
/** @typedef {{ number: number, attempt: number, total?: number, elapsed_ms?: number }} Try */
/** @typedef {{ ready: Practice, worded: string, at: number, used?: boolean, begun?: Practice }} Kept */

const SLOW_MS = 6000;
/** Long enough for a new guest's table to come first. */
const TEND_MS = 4000;
const ASK_AGAIN_MS = 60_000;
const FRESH_MS = 7 * 86_400_000;
/** The id of a practice that borrows the kept one's questions. Its answers count for progress alone. */
export const BORROWED = "borrowed";

/** By player: the practice that is `ready`, and the one that was `begun` on this device. */
export const kept = /** @type {Belongings<Kept>} */ (belongings("practices"));
export const reached = stored("reached", true);

/** @param {Schema<"Session">} as @param {Partial<Kept>} change */
function keep({ player: { id } }, change) {
  kept.set({ ...kept.get(), [id]: /** @type {Kept} */ ({ ...kept.get()[id], ...change }) });
}

/**
 * A request's reply, or nothing if the network fails or hangs. It notes which in `reached`.
 * @template T
 * @param {Promise<T>} request
 */
export async function inTime(request) {
  const reply = await Promise.race([request, sleep(SLOW_MS)]).catch((error) => {
    if (!(error instanceof Problem && error.status === 0)) throw error;
  });
  if (reached.get() !== !!reply) reached.set(!!reply);
  return reply || undefined;
}

/** @param {Practice} practice @param {number} number @returns {Practice} */
function at(practice, number, attempt = 1) {
  const { questions = [], length } = practice;
  const { card, hint } = questions[(number - 1) % questions.length];
  const question = { number, card, attempt, hint: attempt > 1 ? hint : undefined };
  return { ...practice, answered: number - 1, question: number > length ? undefined : question };
}

/**
 * The practice to go on with while there is no network, if one is kept. A child who was past the middle of
 * another is only asked as many sums as were left.
 * @param {Schema<"Session">} as
 */
export function beginOffline(as, done = 0, length = 0) {
  const own = kept.get()[as.player.id];
  if (!own || own.begun?.question) return own?.begun;
  const { ready, used } = own;
  if (2 * done > length) keep(as, { begun: at({ ...ready, id: BORROWED, length }, done + 1) });
  else keep(as, { begun: at({ ...ready, id: used ? BORROWED : ready.id }, 1), used: true });
  return kept.get()[as.player.id]?.begun;
}

/**
 * Marks a try as the server would, and leaves it in the outbox.
 * @param {Schema<"Session">} as
 * @param {Practice} before
 * @param {Schema<"Card">} card
 * @param {Try} body
 */
export async function markOffline(as, before, { label, value }, body) {
  const { number, attempt, ...answer } = body;
  if (before.id !== BORROWED) await api.outbox.add(as, { ...body, practice_id: before.id, card: label });
  else if (attempt === 1) await api.outbox.add(as, { ...answer, card: label });
  const correct = answer.total === value;
  const practice = correct || attempt > 1 ? at(before, number + 1) : at(before, number, 2);
  keep(as, { begun: practice });
  return { correct, practice };
}

/** When each token last asked for a practice. @type {Map<string, number>} */
const asked = new Map();

/** @param {Schema<"Session">} as */
async function keepReady(as) {
  const own = kept.get()[as.player.id];
  const worded = language.get();
  if (own && !own.used && own.worded === worded && Math.abs(Date.now() - own.at) < FRESH_MS) return;
  if (Math.abs(Date.now() - (asked.get(as.token) ?? 0)) < ASK_AGAIN_MS) return;
  asked.set(as.token, Date.now());
  const ready = await api.post("/practices", { as, body: { offline: true } });
  asked.delete(as.token);
  if (sessions.get().some(({ player }) => player.id === as.player.id))
    keep(as, { ready, worded, at: Date.now(), used: false });
}

/** From now on, keeps the pages and each player's practice on the device, and watches for the network's return. */
export function startKeepingReady() {
  let timer = 0;
  let registered = false;
  // Whatever fails here is tried again, and no page waits for it.
  const check = () => inTime(api.get("/server", { as: null })).catch(() => {});
  function later() {
    clearTimeout(timer);
    timer = setTimeout(tend, TEND_MS);
  }
  async function tend() {
    if (!document.hidden && (reached.get() || (await check())) && sessions.get().length > 0) {
      if (!registered) navigator.serviceWorker?.register("/worker.js").catch(console.warn);
      registered = true;
      for (const as of sessions.get()) await keepReady(as).catch(() => {});
    }
    later();
  }
  if (!reached.get()) reached.set(true);
  reached.afterSet(() => reached.get() && api.outbox.flush());
  sessions.afterSet(api.outbox.flush);
  sessions.afterSet(later);
  addEventListener("online", api.outbox.flush);
  for (const change of ["online", "offline"]) addEventListener(change, check);
  later();
}
