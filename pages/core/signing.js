// Signing in and out on a device that several people may use.

import { api, randomId } from "./api.js";
import { deviceName } from "./device.js";
import {
  currentSession,
  deviceChildren,
  deviceGuest,
  forget,
  isHandedOver,
  keptChild,
  keptGuest,
  keptSiblings,
  sessions,
} from "./sessions.js";
import { stored } from "./stored.js";

const tablet = stored("tablet", "");

/** A random id that tells the server which pupils share this device. It changes once they have all left. */
export function tabletId() {
  if (!tablet.get() || currentSession()?.player.type !== "pupil") tablet.set(randomId());
  return tablet.get();
}

/**
 * Signs a session in on this device, and signs out whoever was here. It lasts until the next sign-in or
 * `signOut`, even for a teacher. With `beside`, a pupil joins the pupils who are already at the tablet.
 * The device's children are kept.
 * @param {Schema<"Session">} session
 */
export function signIn(session, { beside = false } = {}) {
  const children = deviceChildren().filter(({ player }) => player.id !== session.player.id);
  keepChildren(isHandedOver(session.player) ? [session, ...children] : children);
  const before = sessions.get().filter(({ player }) => !isHandedOver(player));
  const staying = before.filter(
    ({ player }) => beside && player.type === "pupil" && player.id !== session.player.id,
  );
  const guest = session.player.type === "guest" ? session : deviceGuest();
  // A guest who has become this account is no longer one.
  keptGuest.set(guest && (guest === session || guest.player.id !== session.player.id) ? guest : null);
  sessions.set([...staying, session]);
  for (const other of before) if (!staying.includes(other) && other.token !== session.token) revoke(other);
}

/**
 * Signs an adult or a pupil out, and revokes their token. The device goes back to its child or, after an adult,
 * to its guest.
 * @param {string} [playerId] By default, everyone.
 */
export function signOut(playerId) {
  const leaving = sessions.get().filter(({ player }) => !playerId || player.id === playerId);
  for (const session of leaving) {
    forget(session.token);
    revoke(session);
  }
  const guest = keptGuest.get();
  if (guest && !currentSession() && leaving.some(({ player }) => player.type === "account")) signIn(guest);
}

/**
 * Sets the children who share this device, and signs out those who did before. The first gets it back.
 * @param {Schema<"Session">[]} children
 */
export function keepChildren(children) {
  for (const former of deviceChildren())
    if (!children.some(({ token }) => token === former.token)) revoke(former);
  keptSiblings.set(children.slice(1));
  keptChild.set(children[0] ?? null);
}

/** Returns the current session. If there is none, signs in this device's guest, who is made on first need. */
export async function ensureSession() {
  const session =
    currentSession() ??
    keptGuest.get() ??
    (await api.post("/players", { body: { device_name: deviceName() } }));
  if (!currentSession()) signIn(session);
  return session;
}

/** @param {Schema<"Session">} session */
function revoke(session) {
  // If the server cannot be reached, the device has forgotten the token all the same.
  if (session.player.type !== "guest") api.delete("/tokens/current", { as: session }).catch(() => {});
}
