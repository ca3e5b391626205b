// Signing in and out on a device that several people may use.

import { api, randomId } from "./api.js";
import { deviceName } from "./device.js";
import {
  currentSession,
  deviceChild,
  deviceGuest,
  forget,
  isHandedOver,
  keptChild,
  keptGuest,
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
 * The device's child is kept, until another child takes their place.
 * @param {Schema<"Session">} session
 */
export function signIn(session, { beside = false } = {}) {
  keepChild(isHandedOver(session.player) ? session : deviceChild());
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
 * Sets the child who gets this device back, and signs out the one who did before.
 * @param {Schema<"Session">} [session] By default, nobody.
 */
export function keepChild(session) {
  const former = deviceChild();
  if (former && former.token !== session?.token) revoke(former);
  keptChild.set(session ?? null);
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
