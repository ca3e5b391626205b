// Asking the server the same thing every few seconds, while a page is in sight.

import { useEffect } from "preact/hooks";
import { Problem } from "../core/api.js";

const EVERY_MS = 3000;

/**
 * A refusal or a lost connection is passed over, since the next try is soon.
 * @param {boolean} wanted
 * @param {(signal: AbortSignal) => Promise<unknown>} look The signal aborts when the page is left.
 */
export function usePolling(wanted, look) {
  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    async function poll() {
      if (leaving.signal.aborted) return;
      try {
        if (!document.hidden) await look(leaving.signal);
      } catch (error) {
        if (!(error instanceof Problem || leaving.signal.aborted)) throw error;
      }
      setTimeout(poll, EVERY_MS);
    }
    poll();
    return () => leaving.abort();
  }, [wanted]);
}
