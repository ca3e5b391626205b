// Has the server keep a guest's and a child's token in a cookie, which outlives Safari's clearing of storage.

import { api, offline } from "./api.js";
import { language } from "./language.js";
import {
  currentSession,
  deviceChild,
  deviceGuest,
  forget,
  isHandedOver,
  keptChild,
  keptGuest,
  sessions,
  updatePlayer,
} from "./sessions.js";
import { stored } from "./stored.js";

const REPLY_MS = 15_000;

/** Whether the cookie may hold a token. It is null on a first visit, and once storage has been cleared. */
const mayHold = stored("spare-keys", /** @type {boolean | null} */ (null));

/** The queue of requests. They go one at a time, so that the cookie is left with the latest tokens. */
let sending = Promise.resolve();

/**
 * Takes back the tokens that storage has lost, and keeps the cookie up to date from then on.
 * It throws if the server cannot be asked, since a new guest would then take the old one's place.
 */
export async function startSpareKeys() {
  if (mayHold.get() === null) await restore();
  const update = () => {
    sending = sending.then(send);
  };
  sessions.afterSet(update);
  keptGuest.afterSet(update);
  keptChild.afterSet(update);
  addEventListener("online", update);
  // Storage was cleared under an open page.
  addEventListener("storage", ({ key }) => key === null && location.reload());
  update();
}

async function restore() {
  const spare = await ask("GET");
  const guest = spare.find(({ player }) => player.type === "guest");
  if (guest && !keptGuest.get()) keptGuest.set(guest);
  if (spare.length > 0 && !currentSession()) sessions.set([spare[0]]);
  mayHold.set(spare.length > 0);
}

/** The tokens that the cookie was last given, and who was signed in then. */
let sent = "";

/** Puts the guest's and the child's tokens in the cookie, if they have changed. */
async function send() {
  const own = [deviceChild(), deviceGuest()].flatMap((session) => session ?? []);
  const body = JSON.stringify(own.map(({ token }) => token));
  const state = `${body} ${currentSession()?.player.id}`;
  if (own.length > 0 ? state === sent && mayHold.get() : !mayHold.get()) return;
  mayHold.set(true);
  // After a failure it is sent again at the next change or visit.
  const kept = await ask("PUT", body).catch(() => undefined);
  sent = kept ? state : "";
  if (!kept) return;
  mayHold.set(kept.length > 0);
  for (const { token, player } of own) {
    const now = kept.find((session) => session.token === token)?.player;
    // The reply to an adoption may have been lost, and a child may have been given a language, or erased.
    if (now && (now.type !== player.type || now.language !== player.language)) updatePlayer(now, token);
    else if (!now && isHandedOver(player)) forget(token);
  }
}

/**
 * @param {"GET" | "PUT"} method
 * @param {string} [body]
 * @returns {Promise<Schema<"Session">[]>}
 */
function ask(method, body) {
  const headers = { "X-Addicat-Pages": "1", "Accept-Language": language.get() };
  return api
    .within(REPLY_MS, undefined, async (signal) => {
      const response = await fetch("/spare-keys", { method, headers, body, signal, keepalive: true });
      return (await response.json()).sessions;
    })
    .catch(() => {
      throw offline();
    });
}
