// Measures an element, for styles that follow its size. The oldest browsers have no container queries.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Gives a ref for an element, and that element's size in pixels. Its size must not depend on the answer. */
export function useSize() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!element.current) return;
    const observer = new ResizeObserver(([entry]) => setSize(entry.contentRect));
    observer.observe(element.current);
    setSize({ width: element.current.clientWidth, height: element.current.clientHeight });
    return () => observer.disconnect();
  }, []);
  return { element, width, height };
}
