// A friend's invitation to a game, and the two answers to it.

import { useSpeech } from "../calls/voice.js";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { useInboxes } from "../core/inbox.js";
import { t } from "../core/language.js";
import { useAction } from "../core/loading.js";
import { kindName, labelFor } from "../core/names.js";
import { go } from "../core/router.js";
import { sessions } from "../core/sessions.js";
import { Icon } from "../ui/icon.js";
import { KindPicture } from "../ui/kind-mark.js";
import { ProblemNote } from "../ui/page.js";
import { useCallsOffer, usualCalls } from "./calls-choice.js";

/** @typedef {{ seats: Schema<"Seat">[] }} Seated */

/** @param {Seated} game */
export function invitedHere({ seats }) {
  return sessions.get().filter(({ player }) => seats.some((seat) => seat.invited_id === player.id));
}

/** @param {Seated} game */
export function hostOf({ seats }) {
  return seats.find((seat) => seat.type === "player");
}

/** Shows the invitations in the inboxes of everyone at this device. */
export function Invitations() {
  const cards = useInboxes().flatMap(({ as, inbox }) =>
    inbox.invitations.map(
      (game) => html`<${Invitation} key="${game.game_id} ${as.token}" ...${game} as=${as} />`,
    ),
  );
  return html`<div class="play-invitations" aria-live="polite">${cards}</div>`;
}

/** @param {Seated & { game_id: string, kind: string, as: Schema<"Session"> }} props */
export function Invitation({ game_id, kind, seats, as }) {
  const { attempt, offer } = useCallsOffer(usualCalls);

  function accept() {
    return attempt(async (wantsCalls) => {
      await api.post("/games/{game_id}/accept", { game_id, as, body: { calls: await wantsCalls(as) } });
      go(`/games/${game_id}`);
    });
  }

  async function decline() {
    await api.post("/games/{game_id}/decline", { game_id, as });
    if (location.hash.includes(game_id)) go("/");
  }

  const name = hostOf({ seats })?.name;
  const words = t("{name} wants to play with you!", { name });
  useSpeech(words);
  const yes = t("Yes!");
  return html`
    <section class="panel play-invitation" aria-label=${words}>
      <${KindPicture} kind=${kind} />
      <div><h2>${words}</h2><p>${kindName(kind)}</p></div>
      <${Answers} accept=${accept} decline=${decline}>
        <${Icon} name="check" />${sessions.get().length > 1 ? labelFor(yes, [as]) : yes}
      <//>
    </section>
    ${offer}`;
}

/** @param {{ accept: () => unknown, decline: () => unknown, children: ComponentChildren }} props */
export function Answers({ accept, decline, children }) {
  const { busy, problem, run } = useAction();
  return html`
    <div class="row play-answers">
      <button type="button" class="big primary" aria-busy=${!!busy} onClick=${() => run(accept)}>${children}</button>
      <button type="button" class="big" aria-busy=${!!busy} onClick=${() => run(decline)}>
        <${Icon} name="close" />${t("Not now")}
      </button>
      <${ProblemNote} problem=${problem} />
    </div>`;
}
