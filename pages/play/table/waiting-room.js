// A game with open seats: its code, who has come or been asked, and ways to start without the rest.

/** @import { Show } from "./show.js" */

import { useRef } from "preact/hooks";
import invitationPicture from "../../art/invitation.svg";
import { Avatar } from "../../boards/seat.js";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { callsName } from "../../core/names.js";
import { ActionButton } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Page } from "../../ui/page.js";
import { Invitation, invitedHere } from "../invitations.js";
import { usePlaymates } from "../playmates.js";
import { resign } from "./leave.js";
import { seatedHere } from "./views.js";

/** @param {{ show: Show, game: Schema<"Game">, back?: string }} props */
export function WaitingRoom({ show, game, back }) {
  const open = game.seats.filter((seat) => seat.type === "open");
  const link = `${location.origin}/#/join/${game.join_code}`;
  /** @param {"easy"[]} bots */
  const start = (bots) =>
    api.post("/games/{game_id}/start", { game_id: game.id, as: seatedHere(game)[0], body: { bots } });

  // A seat that was declined no longer says whom it was kept for.
  const asked = useRef(/** @type {Map<number, string>} */ (new Map())).current;
  for (const { seat, invited_id } of game.seats) if (invited_id) asked.set(seat, invited_id);
  const playmates = usePlaymates(asked.size > 0 ? seatedHere(game)[0] : undefined);
  /** @param {number} seat */
  const nameAt = (seat) =>
    playmates.find(({ player_id }) => player_id === asked.get(seat))?.name ?? t("Your friend");
  const refusals = show.recent
    .filter(({ type }) => type === "invitation_declined")
    .map(({ seat = 0 }) => t("{nameAt} cannot play just now.", { nameAt: nameAt(seat) }));

  const seats = game.seats.map((seat) => {
    if (seat.type !== "open") return html`<li><${Avatar} seat=${seat} /><bdi>${seat.name}</bdi></li>`;
    if (!seat.invited_id)
      return html`<li class="open"><span aria-hidden="true">?</span>${t("Free seat")}</li>`;
    return html`
      <li class="open">
        <img src=${invitationPicture} alt="" /><bdi>${nameAt(seat.seat)}</bdi>
        <small>${t("has not answered yet")}</small>
      </li>`;
  });
  return html`
    <${Page} title=${t("Waiting for players")} back=${back ?? "/"} width="narrow"
      actions=${html`<span class="badge">${callsName(game.calls)}</span>`}>
      <div class="play-refusals" role="status">
        ${refusals.map((words) => html`<p class="note"><${Icon} name="moon" />${words}</p>`)}
      </div>
      ${invitedHere(game).map((as) => html`<${Invitation} game_id=${game.id} kind=${game.kind} seats=${game.seats} as=${as} />`)}
      ${
        game.join_code &&
        html`
          <div class="panel stack play-centred">
            <p>${t("Give your friend this code")}</p>
            <p class="play-code">${game.join_code.match(/.{1,3}/g)?.join(" ")}</p>
            <small class="play-link">${link}</small>
          </div>`
      }
      <ul class="play-waiting" aria-live="polite">${seats}</ul>
      ${
        game.can_start &&
        html`
          <${ActionButton} class="big" action=${() => start(open.map(() => "easy"))}>
            <${Icon} name="robot" />${t("Start with robots")}
          <//>
          ${
            game.seats.length - open.length > 1 &&
            html`
              <${ActionButton} class="big primary" action=${() => start([])}>
                <${Icon} name="play" />${t("Start now")}
              <//>`
          }`
      }
      ${
        game.seats.some((seat) => seat.yours) &&
        html`<${ActionButton} class="quiet" action=${() => resign(game)}>${t("Stop waiting")}<//>`
      }
    <//>`;
}
