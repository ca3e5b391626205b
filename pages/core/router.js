// Reads and changes the page's address. It stands after the #, so the server has one page to serve and never
// sees a secret in a link.

import { useEffect, useState } from "preact/hooks";

/** @param {string} address Such as "/games/abc?frame=3". */
export function go(address, { replace = false } = {}) {
  if (replace) location.replace(`#${address}`);
  else location.hash = address;
}

/**
 * Rewrites the address without drawing the page again, so that it can be copied or reloaded.
 * @param {Record<string, string | number>} query
 */
export function noteInAddress(query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  history.replaceState(null, "", `${location.hash.split("?")[0]}?${new URLSearchParams(pairs)}`);
}

/** The present address. `visit` changes with every navigation, even to the same place. */
export function useAddress() {
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const moved = () => setVisit((count) => count + 1);
    addEventListener("hashchange", moved);
    return () => removeEventListener("hashchange", moved);
  }, []);
  const [path, ...query] = location.hash.slice(1).split("?");
  return { path: path || "/", query: new URLSearchParams(query.join("?")), visit };
}

/**
 * Returns an address taken from a link, unless it would lead off this site.
 * @param {string | null} address
 */
export function ownAddress(address) {
  return address && /^\/(?![/\\])/.test(address) ? address : undefined;
}

/**
 * The values of a pattern's `:names`, if the path fits it.
 * @param {string} pattern
 * @param {string} path
 * @returns {Record<string, string> | undefined}
 */
export function match(pattern, path) {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}$`).exec(path);
  return found ? { ...found.groups } : undefined;
}
