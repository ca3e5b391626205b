// Waiting, and sending a request again until it is answered.

import { Problem } from "./api.js";

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

/** The pause is partly random, so that a class does not come back all at once. */
export function pauseBeforeRetry() {
  return sleep(1000 + 1000 * Math.random());
}

/**
 * For requests that are safe to repeat. It gives up only on a refusal, or once `signal` aborts.
 * @template T
 * @param {() => Promise<T>} request
 * @param {AbortSignal} signal
 * @param {(online: boolean) => void} [onLink]
 */
export async function insist(request, signal, onLink) {
  for (;;) {
    try {
      const reply = await request();
      onLink?.(true);
      return reply;
    } catch (error) {
      if (!isPassing(error) || signal.aborted) throw error;
      onLink?.(false);
      await pauseBeforeRetry();
    }
  }
}

/**
 * Whether a failure is the connection's. A request that is cut off or timed out throws a DOMException.
 * @param {unknown} error
 */
export function isPassing(error) {
  return error instanceof Problem ? error.passing : error instanceof DOMException;
}
