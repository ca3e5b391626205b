// Asks an adult who has just signed in what should become of the games of this device's guest.

import { useEffect } from "preact/hooks";
import { api, everything } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { playerName } from "../core/names.js";
import { go, ownAddress } from "../core/router.js";
import { forget, keptGuest, updatePlayer, useMe } from "../core/sessions.js";
import { keepChildren } from "../core/signing.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Field, Form } from "../ui/form.js";
import { Page, whenLoaded } from "../ui/page.js";
import { NotAPupil } from "./linked-pupils.js";

/**
 * The page that offers to give the guest's games to a child, or to keep or erase them. `?next=` says where to
 * go after. The guest stays on the device until an answer has reached the server.
 * @param {PageProps} props
 */
export default function GuestGames({ query }) {
  const kept = keptGuest.useValue();
  const guest = useMe()?.type === "account" && kept?.player.type === "guest" ? kept : undefined;
  const played = useLoad(async () => !!guest && hasPlayed(guest));
  const children = useLoad(async () => (guest ? everything("/me/children") : []));
  const carryOn = () => go(ownAddress(query.get("next")) ?? "/account", { replace: true });
  const settled = !guest || played.data === false;
  useEffect(() => {
    if (settled) carryOn();
  }, [settled]);
  if (settled) return null;
  return html`
    <${Page} title=${t("This device’s games")} width="narrow">
      ${whenLoaded(played, () => whenLoaded(children, (all) => html`<${Answers} guest=${guest} family=${all} later=${carryOn} />`))}
    <//>`;
}

/** @param {Schema<"Session">} as */
async function hasPlayed(as) {
  const [games, practices, decks] = await Promise.all([
    api.get("/games", { as, query: { limit: 1 } }),
    api.get("/practices", { as, query: { limit: 1 } }),
    api.get("/decks", { as, query: { limit: 2 } }),
  ]);
  return (
    [...games.results, ...practices.results, ...decks.results.filter((deck) => !deck.built_in)].length > 0
  );
}

/** @param {{ guest: Schema<"Session">, family: Schema<"Profile">[], later: () => void }} props */
function Answers({ guest, family, later }) {
  const name = playerName(guest.player);
  const guest_token = guest.token;

  /** @param {Schema<"Profile">} child */
  function becomes(child) {
    keepChildren([]);
    updatePlayer(child, guest_token);
  }

  /** @param {Record<string, string>} values */
  const adopt = ({ display_name }) =>
    api.post("/me/children", { body: { display_name, guest_token } }).then(becomes);

  const known = family.map((child) => {
    const named = { name: playerName(child) };
    const add = () =>
      api
        .post("/me/children/{child_id}/history", { child_id: child.id, body: { guest_token } })
        .then(becomes);
    return html`
      <${ConfirmButton} key=${child.id} class="primary" title=${t("Add these games to {name}’s?", named)} action=${add}
        warning=${t("{name} gets the guest’s games, progress and blocks, and keeps their own. This cannot be undone.", named)}
        confirm=${t("Add the games")}><bdi>${named.name}</bdi>${family.some((other) => other !== child && playerName(other) === named.name) && ` · ${child.alias}`}<//>`;
  });

  async function erase() {
    await api.delete("/me", { as: guest });
    await api.outbox.discard(guest);
    forget(guest.token);
  }

  const forgetThem = t("Forget these games");
  return html`
    <p class="list-wraps">
      ${t("Someone has played here as the guest “{name}”. What should become of their games and progress?", { name })}
    </p>
    <section class="panel stack">
      <h2>${t("They are my child’s")}</h2>
      ${known.length > 0 && html`<div class="row">${known}</div><h3>${t("Another child")}</h3>`}
      <${Form} submit=${t("Add this child")} onSubmit=${adopt}>
        <${NotAPupil} />
        <${Field} label=${t("Child’s first name")} name="display_name" required
          pattern=".*\\S.*" maxlength="60" autocomplete="off" defaultValue=${guest.player.display_name}
          hint=${t("Your child keeps their games and progress, and plays on here once you sign out. Their decks become yours. Their friends, invitations and shared links are dropped.")} />
      <//>
    </section>
    <section class="panel stack">
      <h2>${t("They are someone else’s")}</h2>
      <p class="soft">
        ${t("If you keep them, they are back when you sign out, and you are asked again at your next sign-in.")}
      </p>
      <div class="row">
        <button type="button" onClick=${later}>${t("Keep them on this device")}</button>
        <${ConfirmButton} class="danger" title=${t("Forget these games?")} action=${erase}
          confirm=${t("Erase for good")} warning=${t("The guest’s games, progress and decks are erased for good. Your account is not touched.")}>${forgetThem}<//>
      </div>
    </section>`;
}
