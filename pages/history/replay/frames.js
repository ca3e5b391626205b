// Fetches a replay's frames a page at a time, and only the pages that are looked at.

/** @import { Schema } from "../../core/types" */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Problem } from "../../core/api.js";
import { language } from "../../core/language.js";

const PAGE_SIZE = 40;
const PAGES_KEPT = 25;
/** The pause between two requests, so that dragging the slider does not flood the server. */
const REST_MS = 200;

/** @typedef {(query: { from: number, limit: number }) => Promise<Schema<"ReplayFramePage">>} FetchFrames */

/**
 * The frame at `index`, or the last one shown until that arrives. One request runs at a time, and the next is
 * for wherever the viewer has got to by then, so pages that are scrubbed past are never fetched.
 * @param {FetchFrames} fetchFrames
 * @param {number} index
 * @param {number} ahead A frame that will soon be wanted.
 */
export function useFrame(fetchFrames, index, ahead) {
  // Hints are in the server's words, so each language has its own pages.
  const pages = useMemo(
    () => /** @type {Map<number, Schema<"ReplayFrame">[]>} */ (new Map()),
    [language.get()],
  );
  const shown = useRef(/** @type {Schema<"ReplayFrame"> | undefined} */ (undefined));
  const busy = useRef(false);
  const [state, setState] = useState(/** @type {{ problem?: Problem }} */ ({}));

  /** @param {number} from */
  async function pageAt(from) {
    const page = pages.get(from) ?? (await fetchFrames({ from, limit: PAGE_SIZE })).results;
    pages.set(from, page);
    if (pages.size > PAGES_KEPT) pages.delete([...pages.keys()][0]);
    return page;
  }

  /** @param {number} wanted */
  async function frameAt(wanted) {
    return (await pageAt(startOf(wanted)))[wanted % PAGE_SIZE];
  }

  /** @param {number} from */
  async function fetchPage(from) {
    busy.current = true;
    try {
      await pageAt(from);
      setState({});
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      setState({ problem: error });
    }
    setTimeout(() => {
      busy.current = false;
      setState((state) => ({ ...state }));
    }, REST_MS);
  }

  // After a failure, moving to another page tries again.
  useEffect(() => setState((state) => (state.problem ? {} : state)), [startOf(index)]);
  useEffect(() => {
    const missing = [startOf(index), startOf(ahead)].find((from) => !pages.has(from));
    if (missing !== undefined && !busy.current && !state.problem) fetchPage(missing);
  });

  shown.current = pages.get(startOf(index))?.[index % PAGE_SIZE] ?? shown.current;
  return { frame: shown.current, frameAt, problem: state.problem, retry: () => setState({}) };
}

/** @param {number} index */
function startOf(index) {
  return index - (index % PAGE_SIZE);
}
