// A game with open seats: its code, who has come, and ways to start without the rest.

/** @import { Schema } from "../../core/types" */

import { Avatar } from "../../boards/seat.js";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { callsName } from "../../core/names.js";
import { ActionButton } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Page } from "../../ui/page.js";
import { resign } from "./leave.js";

/** @param {{ game: Schema<"Game"> }} props */
export function WaitingRoom({ game }) {
  const open = game.seats.filter((seat) => seat.type === "open");
  const link = `${location.origin}/#/join/${game.join_code}`;
  /** @param {"easy"[]} bots */
  const start = (bots) => api.post("/games/{game_id}/start", { game_id: game.id, body: { bots } });

  const seats = game.seats.map((seat) =>
    seat.type === "open"
      ? html`<li class="open"><span aria-hidden="true">?</span>${t("Free seat", "Place libre")}</li>`
      : html`<li><${Avatar} seat=${seat} /><bdi>${seat.name}</bdi></li>`,
  );
  return html`
    <${Page} title=${t("Waiting for players", "On attend les joueurs")} back="/" width="narrow"
      actions=${html`<span class="badge">${callsName(game.calls)}</span>`}>
      ${
        game.join_code &&
        html`
          <div class="panel stack play-centred">
            <p>${t("Give your friend this code", "Donne ce code à ton ami")}</p>
            <p class="play-code">${game.join_code.match(/.{1,3}/g)?.join(" ")}</p>
            <small class="play-link">${link}</small>
          </div>`
      }
      <ul class="play-waiting" aria-live="polite">${seats}</ul>
      ${
        game.can_start &&
        html`
          <${ActionButton} class="big" action=${() => start(open.map(() => "easy"))}>
            <${Icon} name="robot" />${t("Start with robots", "Commencer avec des robots")}
          <//>
          ${
            game.seats.length - open.length > 1 &&
            html`
              <${ActionButton} class="big primary" action=${() => start([])}>
                <${Icon} name="play" />${t("Start now", "Commencer")}
              <//>`
          }`
      }
      ${
        game.seats.some((seat) => seat.yours) &&
        html`<${ActionButton} class="quiet" action=${() => resign(game)}>${t("Stop waiting", "Ne plus attendre")}<//>`
      }
    <//>`;
}
