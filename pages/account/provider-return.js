// Where a browser comes back from a sign-in provider, to sign in, to link an identity or to confirm.

/** @import { Trip } from "../core/provider-trip.js" */

import { useState } from "preact/hooks";
import { api, Problem, refusal } from "../core/api.js";
import { deviceName } from "../core/device.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { CONFIRMATIONS, endTrip, proofOf, setOut, tripFor } from "../core/provider-trip.js";
import { go, ownAddress } from "../core/router.js";
import { deviceGuest, sessions } from "../core/sessions.js";
import { Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { Page, whenLoaded } from "../ui/page.js";
import { enterAccount } from "./entering.js";
import { WhoPlayed } from "./sign-in.js";

/** @param {PageProps} props */
export default function ProviderReturn({ params, query }) {
  const [trip] = useState(() => tripFor(params.provider, query.get("state")));
  const outcome = useLoad(() => finish(params.provider, trip, query));
  const { problem } = outcome;
  const back =
    trip && trip.purpose !== "sign_in"
      ? (ownAddress(trip.next) ?? "/account")
      : `/sign-in?${new URLSearchParams(trip?.next ? { next: trip.next } : {})}`;
  const screens = { unknown: NoAccountYet, confirmed: Confirmed, gone: () => null };
  return html`
    <${Page} title=${trip?.provider.name ?? t("Sign in")} width="narrow">
      ${whenLoaded(outcome, (name) => html`<${screens[name]} trip=${trip} back=${back} />`)}
      ${problem && trip?.purpose !== "confirm" && html`<div class="row"><a class="button primary" href="#${back}">${t("Go back")}</a></div>`}
    <//>`;
}

/**
 * Does what the trip to the provider was for, and returns the name of the screen to show. A tab that was
 * opened to confirm begins its trip here too.
 * @param {string} providerId
 * @param {Trip | undefined} trip
 * @param {URLSearchParams} answer
 * @returns {Promise<"unknown" | "confirmed" | "gone">}
 */
async function finish(providerId, trip, answer) {
  if (answer.has("confirm")) {
    const provider = (await api.get("/server")).providers.find(({ id }) => id === providerId);
    if (!provider) throw stale();
    await setOut({ provider, purpose: "confirm", next: null, playerId: answer.get("confirm") ?? "" });
    return "gone";
  }
  const owner = sessions.get().find(({ player }) => player.id === trip?.playerId);
  if (!trip || (trip.purpose !== "sign_in" && !owner)) throw stale();
  const code = answer.get("code");
  if (!code) throw turnedBack(trip.provider.name, answer.get("error") === "access_denied");
  const proof = await proofOf(trip, code).catch((error) => {
    throw error instanceof Problem && error.code === "invalid" ? stale() : error;
  });
  if (trip.purpose === "confirm") {
    await api.post("/me/confirm", { as: owner, body: proof }).catch((error) => {
      if (!(error instanceof Problem && error.code === "invalid_id_token")) throw error;
      const { name } = trip.provider;
      throw refusal(
        t("{name} did not check that it is you. Close this tab, and confirm another way.", { name }),
      );
    });
    endTrip();
    new BroadcastChannel(CONFIRMATIONS).postMessage(trip.playerId);
    close();
    return "confirmed";
  }
  if (trip.purpose === "link") {
    const { provider, ...body } = proof;
    await api.put("/me/identities/{provider}", { as: owner, provider, body });
    endTrip();
    go("/account", { replace: true });
    return "gone";
  }
  try {
    await enter(trip, { create: !!trip.signingUp && !deviceGuest() });
    return "gone";
  } catch (error) {
    if (error instanceof Problem && error.code === "unknown_identity") return "unknown";
    throw error;
  }
}

/**
 * @param {Trip} trip
 * @param {{ create: boolean, guest?: Schema<"Session"> }} choice `guest` is to become the new account.
 */
async function enter(trip, { create, guest }) {
  const proof = /** @type {Schema<"IdToken">} */ (trip.proof);
  const body = { ...proof, may_create: create, device_name: deviceName() };
  // Whoever was using the tablet has no part in an adult's sign-in.
  const { player, token } = await api.post("/tokens/oidc", { as: guest ?? null, body });
  const former = deviceGuest();
  await enterAccount({ player, token }, trip.next);
  endTrip();
  // The guest's own token now opens the account too.
  if (former?.player.id === player.id) api.delete("/tokens/current", { as: former }).catch(() => {});
}

/** @param {{ trip: Trip, back: string }} props */
function NoAccountYet({ trip, back }) {
  const { name } = trip.provider;
  const guest = deviceGuest();

  /** @param {Record<string, string>} values */
  const create = ({ keep }) => enter(trip, { create: true, guest: keep === "yes" ? guest : undefined });

  return html`
    <section class="panel stack">
      <h2>${t("New here?")}</h2>
      <${Form} submit=${t("Create account")} onSubmit=${create}>
        <p>${t("No account here is linked to this {name} account yet.", { name })}</p>
        ${guest && html`<${WhoPlayed} />`}
      <//>
    </section>
    <section class="panel stack">
      <h2>${t("Already have an account?")}</h2>
      <p>${t("Sign in as you usually do, then link {name} under My account.", { name })}</p>
      <div class="row"><a class="button" href="#${back}" onClick=${endTrip}>${t("Sign in another way")}</a></div>
    </section>`;
}

function Confirmed() {
  return html`<p class="note" role="status"><${Icon} name="check" />${t("It is you. You can close this tab.")}</p>`;
}

function stale() {
  return refusal(t("This sign-in is over, or did not begin in this tab. Start again."));
}

/** @param {string} name @param {boolean} denied */
function turnedBack(name, denied) {
  return refusal(
    denied
      ? t("The sign-in was cancelled, or {name} did not allow it.", { name })
      : t("{name} could not sign you in. If it happens again, tell whoever runs this server.", { name }),
  );
}
