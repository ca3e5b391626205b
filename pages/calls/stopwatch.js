// Times a child's answer, counting only the time for which the question was in sight.

import { useLayoutEffect, useRef } from "preact/hooks";

// Past this, the child was doing something else, and the time says nothing.
const LONGEST_TIMED_MS = 120_000;

/** Gives a function for the milliseconds that the component has been on screen. */
export function useStopwatch() {
  const watch = useRef({ before: 0, since: performance.now(), running: !document.hidden }).current;
  const read = () => watch.before + (watch.running ? performance.now() - watch.since : 0);
  useLayoutEffect(() => {
    const changed = () =>
      Object.assign(watch, { before: read(), since: performance.now(), running: !document.hidden });
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, []);
  return () => (read() < LONGEST_TIMED_MS ? Math.round(read()) : undefined);
}
