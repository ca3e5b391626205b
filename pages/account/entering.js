// Finishes an adult's sign-in, whether it was by password, by reset code or by provider.

import { api, Problem } from "../core/api.js";
import { deviceName } from "../core/device.js";
import { t } from "../core/language.js";
import { playerName } from "../core/names.js";
import { go, ownAddress } from "../core/router.js";
import { deviceChild, deviceGuest } from "../core/sessions.js";
import { keepChild, signIn } from "../core/signing.js";

/**
 * Signs an account in and opens its next page. If this device has a guest, it first asks about their games.
 * @param {Schema<"Session">} session
 * @param {string | null} [next] Where to go. By default, the teacher's home page or the account's page.
 *   `sign-out` goes there too, and signs the device's child out.
 */
export async function enterAccount(session, next = null) {
  const destination = ownAddress(next) ?? (await homeOf(session));
  const guest = deviceGuest();
  const asks = guest && guest.player.id !== session.player.id;
  const child = deviceChild();
  const renewed = child && (await renew(child, session));
  signIn(session);
  keepChild(renewed);
  if (next === "sign-out") keepChild();
  go(asks ? `/guest-games?${new URLSearchParams({ next: destination })}` : destination, { replace: true });
}

/**
 * Gets the device's child a token through the account's, so that disconnecting this device ends both. It
 * refuses anyone but their parent, or a child could shed the controls by making an account.
 * @param {Schema<"Session">} child
 * @param {Schema<"Session">} as
 */
async function renew({ player }, as) {
  try {
    return await tokenFor(player, as);
  } catch (error) {
    if (!(error instanceof Problem && error.status === 404)) throw error;
    await api.delete("/tokens/current", { as });
    const detail = t(
      "{name} plays on this device. Their parent must sign them out before anyone else signs in.",
      { name: playerName(player) },
    );
    throw new Problem({ status: 403, code: "not_signed_in", detail });
  }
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
