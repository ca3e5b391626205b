// Pauses, and sends a request again until it is answered.

import { Problem } from "./api.js";

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((wake) => setTimeout(wake, milliseconds));
}

/** Waits one to two seconds. The pause is partly random, so that a class does not come back all at once. */
export function pauseBeforeRetry() {
  return sleep(1000 + 1000 * Math.random());
}

/**
 * Repeats a request until it is answered or refused, or `signal` aborts. The request must be safe to repeat.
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
 * Whether a failure may pass, so that the request is worth repeating. A request that is cut off or timed out
 * throws a DOMException.
 * @param {unknown} error
 */
export function isPassing(error) {
  return error instanceof Problem ? error.passing : error instanceof DOMException;
}
