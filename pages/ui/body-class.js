// Lets a part restyle the page around it. The oldest browsers have no :has().

import { useLayoutEffect } from "preact/hooks";

/**
 * Puts a class on the body for as long as the component is drawn.
 * @param {string} name
 */
export function useBodyClass(name) {
  useLayoutEffect(() => {
    document.body.classList.add(name);
    return () => document.body.classList.remove(name);
  }, [name]);
}
