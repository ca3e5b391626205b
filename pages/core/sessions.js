// Who is signed in on this device. The first player is "me"; others share the tablet.

import { stored } from "./stored.js";

export const sessions = stored("sessions", /** @type {Schema<"Session">[]} */ ([]));

/** This device's guest, kept while someone else is signed in, since the token is a guest's only key. */
export const keptGuest = stored("guest", /** @type {Schema<"Session"> | null} */ (null));

/** The child who gets this device back, so that no sign-out leaves it without their parent's controls. */
export const keptChild = stored("child", /** @type {Schema<"Session"> | null} */ (null));

/** The other children whom the parent has let take turns on this device. */
export const keptSiblings = stored("siblings", /** @type {Schema<"Session">[]} */ ([]));

/** Whether a parent hands the device to this player: their child, or a pupil at home. @param {Schema<"Player">} player */
export function isHandedOver({ type, at_home }) {
  return type === "child" || !!at_home;
}

/** @returns {Schema<"Session"> | undefined} */
export function currentSession() {
  return sessions.get()[0];
}

/** This device's guest, whether or not they are the one signed in. */
export function deviceGuest() {
  return [currentSession(), keptGuest.get() ?? undefined].find((session) => session?.player.type === "guest");
}

/** This device's child, whether or not they are the one signed in. */
export function deviceChild() {
  return [currentSession(), keptChild.get() ?? undefined].find(
    (session) => session && isHandedOver(session.player),
  );
}

/** This device's child, and then those who take turns with them. */
export function deviceChildren() {
  const child = deviceChild();
  return child ? [child, ...keptSiblings.get()] : [];
}

/** @returns {Schema<"Player"> | undefined} */
export function useMe() {
  return sessions.useValue()[0]?.player;
}

/**
 * Notes a change to a player who is signed in, such as a new name.
 * @param {Schema<"Player">} player
 * @param {string} [token] A token that has passed to the player from a guest.
 */
export function updatePlayer({ id, type, alias, display_name, username, language, at_home }, token) {
  const player = { id, type, alias, display_name, username, language, at_home };
  /** @param {Schema<"Session">} session */
  const isTheirs = (session) => session.player.id === id || session.token === token;
  sessions.set(sessions.get().map((session) => (isTheirs(session) ? { ...session, player } : session)));
  const kept = [keptGuest.get(), keptChild.get()].find((session) => session && isTheirs(session));
  if (!kept) return;
  if (isHandedOver(player)) keptChild.set({ ...kept, player });
  if (kept === keptGuest.get()) keptGuest.set(type === "guest" ? { ...kept, player } : null);
}

/**
 * Removes a token's session from this device, without telling the server. The last to leave gives the device
 * back to its child, and a child who leaves gives it to the next.
 * @param {string} token
 */
export function forget(token) {
  if (keptGuest.get()?.token === token) keptGuest.set(null);
  const siblings = keptSiblings.get().filter((session) => session.token !== token);
  if (keptChild.get()?.token === token) keptChild.set(siblings.shift() ?? null);
  keptSiblings.set(siblings);
  const staying = sessions.get().filter((session) => session.token !== token);
  const child = keptChild.get();
  sessions.set(staying.length === 0 && child ? [child] : staying);
}
