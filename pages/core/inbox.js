// Follows the inbox of each player at this device, which lists their tables, turns, invitations and
// assignments.

import { useEffect, useState } from "preact/hooks";
import { api, passOver } from "./api.js";
import { sessions } from "./sessions.js";

/**
 * How many inboxes are streamed. Of a browser's six connections, this leaves one for a game and two for the
 * rest.
 */
const MOST_STREAMS = 3;
const ASK_EVERY_MS = 2000;

/** @type {Map<string, Schema<"Inbox">>} By token. */
const inboxes = new Map();
/** @type {Set<(state: object) => void>} */
const readers = new Set();

/** The players at this device whose inbox has arrived, each with it. */
export function useInboxes() {
  const [, redraw] = useState({});
  useEffect(() => {
    readers.add(redraw);
    redraw({});
    return () => readers.delete(redraw);
  }, []);
  return sessions.useValue().flatMap((as) => {
    const inbox = inboxes.get(as.token);
    return inbox ? [{ as, inbox }] : [];
  });
}

/**
 * Keeps the inboxes fresh from one page to the next.
 * @param {boolean} wanted
 */
export function useInboxFollowing(wanted) {
  const signedIn = sessions.useValue();
  const here = wanted ? signedIn : [];
  useEffect(() => {
    const leaving = new AbortController();
    const streamed = here.slice(0, MOST_STREAMS);
    const askNow = keepAsking(here.slice(MOST_STREAMS), leaving.signal);
    // A seating or an assignment is for the whole class, so news for one is likely to be news for the rest.
    for (const as of streamed) {
      const onInbox = (/** @type {Schema<"Inbox">} */ inbox) => keep(as, inbox) && askNow();
      api.followInbox({ as, signal: leaving.signal, onInbox }).catch(passOver);
    }
    return () => {
      leaving.abort();
      inboxes.clear();
    };
  }, [here.map(({ token }) => token).join()]);
}

/**
 * Asks for the inboxes that have no stream every two seconds. Gives a function that asks without waiting.
 * @param {Schema<"Session">[]} players
 * @param {AbortSignal} signal
 */
function keepAsking(players, signal) {
  let wake = () => {};
  async function ask() {
    while (players.length > 0 && (await api.inSight(signal))) {
      const due = new Promise((done) => {
        wake = () => done(undefined);
        setTimeout(done, ASK_EVERY_MS);
      });
      for (const as of players) {
        await api.get("/me/inbox", { as, signal }).then((inbox) => keep(as, inbox), passOver);
      }
      await due;
    }
  }
  ask();
  return () => wake();
}

/**
 * Stores an inbox and redraws its readers. Returns whether it had changed.
 * @param {Schema<"Session">} as
 * @param {Schema<"Inbox">} inbox
 */
function keep({ token }, inbox) {
  if (inboxes.get(token)?.version === inbox.version) return false;
  inboxes.set(token, inbox);
  for (const redraw of readers) redraw({});
  return true;
}
