// Puts a time limit on a request, since a network can lose one without saying so.

import { offline } from "./problem.js";

const BROWSERS_CONNECTIONS = 6;
const CHECK_MS = 1500;

let checking = false;

/**
 * Gives `work` up as a lost connection once its time is over. Calling `renew` starts that time, or
 * another, again.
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
 * A network that has lost one connection has often lost the browser's idle ones too, and each would swallow a
 * try. So each is given a request, and those that do not answer are closed by giving theirs up.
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
