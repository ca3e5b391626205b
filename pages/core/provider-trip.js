// Sends the browser to a sign-in provider, and keeps what is needed to finish, in this tab only, for its
// return.

import { api, Problem } from "./api.js";
import { t } from "./language.js";
import { currentSession } from "./sessions.js";

/**
 * @typedef {object} Errand
 * @property {Schema<"Provider">} provider
 * @property {Schema<"FlowPurpose">} purpose
 * @property {string | null} next The page to go on to.
 * @property {string} [playerId] Who is linking or confirming. By default, whoever is signed in.
 * @property {boolean} [signingUp] Whether the person has said that they have no account yet.
 */
/** @typedef {Errand & { flow: Schema<"CodeFlow">, proof?: Schema<"IdToken"> }} Trip */

const KEY = "addicat.provider-trip";
/** The channel on which a tab tells the others which player it has confirmed. */
export const CONFIRMATIONS = "addicat.confirmations";

/** Starts a flow on the server, and leaves for the provider's page. @param {Errand} errand */
export async function setOut(errand) {
  const flow = await api.post("/tokens/oidc/flows", {
    body: { ...clientOf(errand), purpose: errand.purpose },
  });
  keep({ playerId: currentSession()?.player.id, ...errand, flow });
  location.assign(flow.url);
}

/**
 * The trip that a provider's answer belongs to, if this tab began it.
 * @param {string} providerId
 * @param {string | null} state
 */
export function tripFor(providerId, state) {
  try {
    const trip = /** @type {Trip} */ (JSON.parse(sessionStorage.getItem(KEY) ?? ""));
    return trip.provider.id === providerId && trip.flow.state === state ? trip : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Trades the provider's code for an ID token. That is kept, since a code works once and a page may be reloaded.
 * @param {Trip} trip
 * @param {string} code
 */
export async function proofOf(trip, code) {
  const { code_verifier, nonce } = trip.flow;
  trip.proof ??= await api.post("/tokens/oidc/codes", {
    body: { ...clientOf(trip), code, code_verifier, nonce },
  });
  keep(trip);
  return trip.proof;
}

export function endTrip() {
  sessionStorage.removeItem(KEY);
}

/** @param {Errand} errand */
function clientOf({ provider }) {
  return { provider: provider.id, redirect_uri: `${location.origin}/sign-in/${provider.id}` };
}

/** @param {Trip} trip */
function keep(trip) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(trip));
  } catch {
    const detail = t("Allow this site to store data in your browser, and try again.");
    throw new Problem({ status: 0, code: "no_storage", detail });
  }
}
