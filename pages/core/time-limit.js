// Puts a time limit on a request, since a network can lose one without saying so.

import { offline } from "./problem.js";

const BROWSERS_CONNECTIONS = 6;
const CHECK_MS = 1500;

let checking = false;

/**
 * Runs `work`, and throws the "offline" problem if it takes too long. Calling `renew` restarts the clock,
 * with the same limit or another.
 * @template T
 * @param {number} milliseconds
 * @param {AbortSignal | undefined} cancel The caller's own way to give it up.
 * @param {(signal: AbortSignal, renew: (milliseconds?: number) => void) => Promise<T>} work
 */
export async function within(milliseconds, cancel, work) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  let timer = 0;
  function renew(allowed = milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      abort();
      dropDeadConnections();
    }, allowed);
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

/**
 * Makes the browser close idle connections that no longer work. A network that has lost one has often lost
 * them all, and each would swallow a try. So each is given a request, which is aborted if unanswered.
 */
function dropDeadConnections() {
  if (checking) return;
  checking = true;
  const check = new AbortController();
  for (let count = 0; count < BROWSERS_CONNECTIONS; count++) {
    fetch("/healthz", { cache: "no-store", signal: check.signal }).catch(() => {});
  }
  setTimeout(() => {
    check.abort();
    checking = false;
  }, CHECK_MS);
}
