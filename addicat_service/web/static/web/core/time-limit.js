// Puts a time limit on a request, since a network can lose one without saying so.

import { offline } from "./problem.js";

/**
 * Gives `work` up as a lost connection once its time is over. Calling `renew` starts that time again.
 * @template T
 * @param {number} milliseconds
 * @param {AbortSignal | undefined} cancel The caller's own way to give it up.
 * @param {(signal: AbortSignal, renew: () => void) => Promise<T>} work
 */
export async function within(milliseconds, cancel, work) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  let timer = 0;
  function renew() {
    clearTimeout(timer);
    timer = setTimeout(abort, milliseconds);
  }
  renew();
  if (cancel?.aborted) abort();
  cancel?.addEventListener("abort", abort);
  try {
    return await work(attempt.signal, renew);
  } catch (error) {
    throw attempt.signal.aborted && !cancel?.aborted ? offline() : error;
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", abort);
  }
}
