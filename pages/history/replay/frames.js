// Fetches a replay's frames a page at a time, and only the pages that are looked at.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, Problem } from "../../core/api.js";
import { language } from "../../core/language.js";

/** The pause between two requests, so that dragging the slider does not flood the server. */
const REST_MS = 200;

/** @typedef {Parameters<typeof api.replay>[0]} Source */

/**
 * The frame at `index`, or the last one shown until that arrives. One request runs at a time, and the next is
 * for wherever the viewer has got to by then, so pages that are scrubbed past are never fetched.
 * @param {Source} source
 * @param {number} index
 * @param {number} ahead A frame that will soon be wanted.
 */
export function useFrame(source, index, ahead) {
  // Hints are in the server's words, so each language has its own pages.
  const frames = useMemo(() => api.replay(source), [language.get()]);
  const shown = useRef(/** @type {Schema<"ReplayFrame"> | undefined} */ (undefined));
  const busy = useRef(false);
  const [state, setState] = useState(/** @type {{ problem?: Problem }} */ ({}));

  /** @param {number} wanted */
  async function fetchPage(wanted) {
    busy.current = true;
    try {
      await frames.frame(wanted);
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
  useEffect(() => setState((state) => (state.problem ? {} : state)), [frames.startOf(index)]);
  useEffect(() => {
    const missing = [index, ahead].find((wanted) => !frames.peek(wanted));
    if (missing !== undefined && !busy.current && !state.problem) fetchPage(missing);
  });

  shown.current = frames.peek(index) ?? shown.current;
  return { frame: shown.current, frameAt: frames.frame, problem: state.problem, retry: () => setState({}) };
}
