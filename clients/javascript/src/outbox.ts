// Keeps answers that were given with no network, and sends each as the player who gave it.

import { Problem, type Requests, randomId } from "./requests.js";
import type { Session, Settings } from "./types.js";

/** How long answers wait for a player who has no token here. */
const WAIT_MS = 30 * 86_400_000;
const RETRY_MS = 30_000;
const BATCH = 500;

export type Answer = { total?: number; elapsed_ms?: number; answered_at?: string } & (
  | { card: string; practice_id?: undefined }
  | { practice_id: string; number: number; attempt: number; card?: string }
);
/** `mark` is the end of the token, which finds a guest who has since become a child. */
export type Entry = { id: string; player_id: string; mark: string; answer: Answer; left_at?: number };
export type List<T> = { list(): Promise<T[]>; change(edit: (items: T[]) => T[]): Promise<void> };

const isOf = (as: Session) => (entry: Entry) =>
  entry.player_id === as.player.id || as.token.endsWith(entry.mark);

export function createOutbox(
  { call }: Requests,
  settings: Settings,
  kept: List<Entry>,
  players: List<Session>,
) {
  let sending = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const notBefore = new Map<string, number>();

  async function remove(gone: Entry[], refused: { index: number; code: string; detail: string }[] = []) {
    await kept.change((entries) => entries.filter(({ id }) => !gone.some((entry) => entry.id === id)));
    for (const { index, code, detail } of refused)
      settings.onOutbox?.({ answer: gone[index].answer, code, detail });
    settings.onOutbox?.();
  }

  /** Sends a batch, or one answer of a practice. Returns false if it has to wait. */
  async function deliver(as: Session, entries: Entry[]): Promise<boolean> {
    const { practice_id, card, ...first } = entries[0].answer;
    const content = practice_id ? first : { answers: entries.map(({ id, answer }) => ({ ...answer, id })) };
    const options = { as, practice_id, patience: 0, body: { ...content, sent_at: new Date().toISOString() } };
    try {
      const route = practice_id ? "/practices/{practice_id}/answers" : "/me/answers";
      await remove(entries, (await call("post", route, options)).refused);
    } catch (error) {
      if (!(error instanceof Problem) || error.status === 401 || (error.passing && error.status !== 500))
        throw error;
      if (error.status === 403 && error.code !== "not_your_practice") return false;
      if (error.errors.some(({ field }) => field === "sent_at")) return false;
      // The practice has expired, but a first try still counts for progress.
      if (error.code === "not_found" && card && "attempt" in first && first.attempt === 1) {
        const { total, elapsed_ms, answered_at } = first;
        return deliver(as, [{ ...entries[0], answer: { card, total, elapsed_ms, answered_at } }]);
      }
      // A batch is refused whole, so it is halved until the entry at fault is alone.
      const half = entries.length >> 1;
      if (half)
        return [await deliver(as, entries.slice(0, half)), await deliver(as, entries.slice(half))].every(
          Boolean,
        );
      if (error.passing) return false;
      await remove(entries, [{ index: 0, code: error.code, detail: error.message }]);
    }
    return true;
  }

  async function sendFor(as: Session) {
    const entries = await waiting(as);
    const loose = entries.filter(({ answer }) => !answer.practice_id);
    while (loose.length > 0) await deliver(as, loose.splice(0, BATCH));
    // A practice takes its answers in order, so one that waits holds back the rest of that practice.
    const held = new Set<string>();
    for (const entry of entries) {
      const { practice_id } = entry.answer;
      if (practice_id && !held.has(practice_id) && !(await deliver(as, [entry]))) held.add(practice_id);
    }
  }

  async function sendAll() {
    clearTimeout(timer);
    if ((await kept.list()).length === 0) return;
    const here = [...(await players.list()), ...(settings.resting?.() ?? [])].filter((as) => !!as);
    const isHere = (entry: Entry) => here.some((as) => isOf(as)(entry));
    await kept.change((entries) =>
      entries
        .map((entry) => ({ ...entry, left_at: isHere(entry) ? undefined : (entry.left_at ?? Date.now()) }))
        .filter(({ left_at = Date.now() }) => Date.now() - left_at < WAIT_MS),
    );
    for (const as of here.filter(({ token }) => Date.now() >= (notBefore.get(token) ?? 0))) {
      await sendFor(as).catch((error) => {
        if (!(error instanceof Problem)) throw error;
        if (error.retryAfter) notBefore.set(as.token, Date.now() + 1000 * error.retryAfter);
      });
    }
    if ((await kept.list()).some(isHere)) timer = setTimeout(flush, RETRY_MS);
    // Waiting answers do not keep Node running.
    Object(timer).unref?.();
  }

  /** Sends what can be sent now. The rest is tried again later, unasked. */
  function flush() {
    sending = sending.then(sendAll, sendAll);
    return sending;
  }

  const waiting = async (as: Session) => (await kept.list()).filter(isOf(as));

  return {
    flush,
    /** Stores an answer, and then starts to send it. */
    async add(as: Session, { elapsed_ms, answered_at = new Date().toISOString(), ...rest }: Answer) {
      const answer = { ...rest, answered_at, elapsed_ms: elapsed_ms && Math.max(0, Math.round(elapsed_ms)) };
      const entry = { id: randomId(), player_id: as.player.id, mark: as.token.slice(-10), answer };
      await kept.change((entries) => [...entries, entry]);
      settings.onOutbox?.();
      flush();
    },
    waiting: async (as: Session) => (await waiting(as)).map(({ answer }) => answer),
    /** Drops a player's answers unsent, as after an erasure. */
    discard: async (as: Session) => remove(await waiting(as)),
  };
}
