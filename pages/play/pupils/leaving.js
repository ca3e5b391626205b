// Clears a tablet of a pupil who was signed out from elsewhere: by their teacher, by time, or in another tab.

import { useLayoutEffect, useRef } from "preact/hooks";
import { go, match } from "../../core/router.js";
import { sessions } from "../../core/sessions.js";

const OWN_PAGES = /^\/(games|new|practice|progress|classes\/[\w-]+\/leaderboard)(\/|$)/;

/** @param {string} path */
export function isSignInPage(path) {
  return /^\/(class|card)(\/|$)/.test(path);
}

/**
 * Goes to the home page when a pupil is signed out, so that the next child does not land on their page.
 * @param {string} path The page on screen.
 */
export function useLeaving(path) {
  const here = sessions.useValue().map(({ player }) => player);
  const last = useRef(here);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = here;
    const left = before.some(({ id, type }) => type === "pupil" && here.every((one) => one.id !== id));
    // Signing in chooses its own next page.
    const arrived = here.some(({ id }) => before.every((one) => one.id !== id));
    // Whoever stays may be in the middle of a game. If it is not theirs, its page leads home.
    const playing = here.length > 0 && match("/games/:id", path);
    if (left && !arrived && !playing && OWN_PAGES.test(path)) go("/", { replace: true });
  });
}
