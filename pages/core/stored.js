// A value that outlives the page, is shared between tabs, and redraws the components that use it.

import { useEffect, useState } from "preact/hooks";

/**
 * @template T
 * @param {string} name
 * @param {T} initial
 */
export function stored(name, initial) {
  const key = `addicat.${name}`;
  /** @type {Set<(value: T) => void>} */
  const listeners = new Set();
  /** @type {(() => void)[]} */
  const followers = [];
  let value = read();

  /** @returns {T} */
  function read() {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  }

  /** @param {T} next */
  function announce(next) {
    value = next;
    for (const listener of listeners) listener(next);
  }

  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) announce(read());
  });

  return {
    get: () => value,

    /** @param {T} next */
    set(next) {
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // Storage is blocked or full. The value then lasts as long as the page.
      }
      announce(next);
      for (const follow of followers) follow();
    },

    /** Calls `follow` whenever this tab sets the value. @param {() => void} follow */
    afterSet(follow) {
      followers.push(follow);
    },

    useValue() {
      const [, redraw] = useState(value);
      useEffect(() => {
        listeners.add(redraw);
        redraw(value);
        return () => listeners.delete(redraw);
      }, []);
      return value;
    },
  };
}
