// Keeps a lesson's tables, and who is signed in, as they are on the server.

import { useEffect, useRef, useState } from "preact/hooks";
import { api, offline, Problem } from "../../core/api.js";
import { pupilsOf } from "../lists.js";

/** @typedef {import("../../core/types").Reply<"get", "/classes/{class_id}/lesson">} Live */
/** @typedef {Awaited<ReturnType<typeof loadRoster>>} Roster */
/** @typedef {Live & { roster: Roster, recent: Live["games"] }} Lesson */

const RECENT_MS = 3 * 3600_000;
/**
 * How long the list of pupils is kept before it is read again. Nothing announces that a pupil is locked out,
 * so it is read often while some have yet to sign in.
 */
const ROSTER_MS = { signingIn: 9000, allIn: 60_000 };

/**
 * Loads a class's lesson as `useLoad` would, and keeps it up to date by long poll.
 * @param {string} class_id
 */
export function useLesson(class_id) {
  const [state, setState] = useState(/** @type {{ data?: Lesson, problem?: Problem }} */ ({}));
  const following = useRef(new AbortController());

  /** @returns {Promise<void>} Settled by the first reply or failure. */
  function reload() {
    following.current.abort();
    following.current = new AbortController();
    return new Promise((settled) => {
      /** @type {Lesson | undefined} */
      let last;
      /** @param {Problem} [problem] */
      function show(problem) {
        // Someone who may no longer see the class keeps neither its names nor its code.
        setState(({ data }) => (problem && !problem.passing ? { problem } : { data: last ?? data, problem }));
        settled();
      }
      const polling = api.followPolls({
        signal: following.current.signal,
        poll: (wait, signal) => nextLesson(class_id, wait ? last : undefined, wait, signal),
        take(lesson) {
          const news = lesson.version !== last?.version;
          last = lesson;
          show();
          return news;
        },
        onLink: (online) => online || show(offline()),
      });
      polling.catch((error) => {
        if (!(error instanceof Problem)) throw error;
        show(error);
      });
    });
  }

  useEffect(() => {
    reload();
    return () => following.current.abort();
  }, []);
  return { ...state, reload };
}

/**
 * @param {string} class_id
 * @param {Lesson | undefined} last Its roster and finished tables are kept, unless they may have changed.
 * @param {number} wait
 * @param {AbortSignal} signal
 * @returns {Promise<Lesson>}
 */
async function nextLesson(class_id, last, wait, signal) {
  const query = { version: last?.version, wait };
  const live = await api.get("/classes/{class_id}/lesson", { class_id, query, signal });
  const noneEnded = last?.games.every(({ id }) => live.games.some((game) => game.id === id));
  const allIn = last?.roster.pupils.every(({ id }) => live.signed_in_ids.includes(id));
  const keptMs = allIn ? ROSTER_MS.allIn : ROSTER_MS.signingIn;
  const [roster, recent] = await Promise.all([
    last && Date.now() - last.roster.loadedAt < keptMs ? last.roster : loadRoster(class_id),
    last && noneEnded ? last.recent : loadRecent(class_id),
  ]);
  return { ...live, roster, recent };
}

/** @param {string} class_id */
async function loadRoster(class_id) {
  const [schoolClass, pupils] = await Promise.all([
    api.get("/classes/{class_id}", { class_id }),
    pupilsOf(class_id),
  ]);
  return { schoolClass, pupils, loadedAt: Date.now() };
}

/** @param {string} class_id */
async function loadRecent(class_id) {
  const query = /** @type {const} */ ({ status: "finished", limit: 30 });
  const { results } = await api.get("/classes/{class_id}/games", { class_id, query });
  return results.filter((game) => Date.now() - Date.parse(game.ended_at ?? "") < RECENT_MS);
}
