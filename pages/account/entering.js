// Finishes an adult's sign-in, whether it was by password, by reset code or by provider.

import { api, Problem } from "../core/api.js";
import { deviceName } from "../core/device.js";
import { t } from "../core/language.js";
import { playerName } from "../core/names.js";
import { go, ownAddress } from "../core/router.js";
import { deviceChildren, deviceGuest } from "../core/sessions.js";
import { keepChildren, signIn } from "../core/signing.js";

/**
 * Signs an account in and opens its next page. If this device has a guest, it first asks about their games.
 * @param {Schema<"Session">} session
 * @param {string | null} [next] Where to go. By default, the teacher's home page or the account's page.
 *   `sign-out` goes there too, and signs the device's children out.
 */
export async function enterAccount(session, next = null) {
  const destination = ownAddress(next) ?? (await homeOf(session));
  const guest = deviceGuest();
  // A parent who came with a letter would make the pupil a second time, as a child.
  const asks = guest && guest.player.id !== session.player.id && !destination.startsWith("/letter");
  const renewed = await renewChildren(session);
  signIn(session);
  keepChildren(renewed);
  if (next === "sign-out") keepChildren([]);
  go(asks ? `/guest-games?${new URLSearchParams({ next: destination })}` : destination, { replace: true });
}

/**
 * Gets the device's children tokens through the account's, so that disconnecting this device ends them all. It
 * refuses anyone but a parent of the child whose turn it is, or a child could shed the controls by making an account.
 * @param {Schema<"Session">} as
 */
async function renewChildren(as) {
  const kept = [];
  for (const child of deviceChildren()) {
    const renewed = await tokenFor(child.player, as).catch(unless(404));
    if (renewed) kept.push(renewed);
    // A reset of the password has just ended a pupil's link, and their token with it.
    else if (await api.get("/me", { as: child }).catch(unless(401))) {
      if (kept.length === 0) await refuse(as, child);
      kept.push(child);
    }
  }
  return kept;
}

/** Rethrows any error but a refusal with this status. @param {number} status */
const unless = (status) => (/** @type {Error} */ error) => {
  if (!(error instanceof Problem && error.status === status)) throw error;
};

/** @param {Schema<"Session">} as @param {Schema<"Session">} child */
async function refuse(as, { player }) {
  await api.delete("/tokens/current", { as });
  const detail = t(
    "{name} plays on this device. Their parent must sign them out before anyone else signs in.",
    { name: playerName(player) },
  );
  throw new Problem({ status: 403, code: "not_signed_in", detail });
}

/**
 * Asks for a token for a parent's child, or for a pupil whom they follow, to be kept on this device.
 * @param {{ id: string, type: string }} player
 * @param {Schema<"Session">} [as]
 */
export function tokenFor({ id, type }, as) {
  const body = { device_name: deviceName() };
  return type === "pupil"
    ? api.post("/me/pupils/{pupil_id}/tokens", { as, pupil_id: id, body })
    : api.post("/me/children/{child_id}/tokens", { as, child_id: id, body });
}

/** @param {Schema<"Session">} session */
async function homeOf(session) {
  const { schools } = await api.get("/me", { as: session });
  return schools.length > 0 ? "/desk" : "/account";
}
