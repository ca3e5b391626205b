// A page's choices, kept in its address so that a reload, a link or the back button finds them again.

import { useState } from "preact/hooks";
import { noteInAddress } from "../core/router.js";

/**
 * Returns a function that gives one choice's value and its setter. The value is the address's if that is
 * allowed, or else the first one allowed.
 * @param {URLSearchParams} query
 */
export function useFilters(query) {
  const [chosen, setChosen] = useState(Object.fromEntries(query));

  /**
   * @template {string} T
   * @param {string} name
   * @param {readonly T[]} allowed
   * @returns {[T, (value: T) => void]}
   */
  return (name, allowed) => [
    allowed.find((value) => value === chosen[name]) ?? allowed[0],
    (value) => {
      noteInAddress({ ...chosen, [name]: value });
      setChosen({ ...chosen, [name]: value });
    },
  ];
}
