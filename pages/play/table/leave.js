// Leaving a table, for now or for good.

/** @import { Link } from "./link.js" */

import { useState } from "preact/hooks";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { timeLimit } from "../../core/length.js";
import { go } from "../../core/router.js";
import { SafetyButton } from "../../safety/button.js";
import { Dialog } from "../../ui/dialog.js";
import { ActionButton } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { useNextTable } from "../pupils/teachers-table.js";
import { isDeserted, WayOut } from "./absence.js";
import { NextTable } from "./next-table.js";
import { seatedHere } from "./views.js";

/**
 * Gives up every seat of this device, and goes home.
 * @param {Schema<"Game">} game
 */
export async function resign(game) {
  for (const as of seatedHere(game)) {
    const left = await api.post("/games/{game_id}/resign", { game_id: game.id, as });
    if (left.ended_at) break;
  }
  go("/");
}

/** @param {{ game: Schema<"Game">, link: Link, back?: string }} props `back` is where a spectator came from. */
export function LeaveButton({ game, link, back }) {
  const [asking, setAsking] = useState(false);
  const here = seatedHere(game);
  const next = useNextTable(game);
  const close = () => setAsking(false);
  if (here.length === 0) {
    return html`<a class="button round" href="#${back ?? "/"}" aria-label=${t("Back")}><${Icon} name="back" /></a>`;
  }
  if (game.seats.every((seat) => !seat.yours || seat.resigned)) {
    return html`<a class="button round" href="#/" aria-label=${t("Home")}><${Icon} name="home" /></a>`;
  }
  const warning = clockWarning(game);
  const canStop = here.length === 1 && !game.class_id && game.seats.every((seat) => seat.yours || seat.level);

  async function stop() {
    await api.post("/games/{game_id}/stop", { game_id: game.id, as: here[0] });
    close();
  }

  const forGood = html`
    <${ActionButton} class="danger" action=${canStop ? stop : () => resign(game)}>
      <${Icon} name="stop" />${canStop ? t("End the game") : t("Give up")}
    <//>`;
  return html`
    <button type="button" class="round" aria-label=${t("Leave")} onClick=${() => setAsking(true)}>
      <${Icon} name="home" />
    </button>
    ${
      asking &&
      html`
        <${Dialog} title=${t("Leave the game?")} onClose=${close}>
          <div class="stack play-centred">
            <button type="button" class="big primary" onClick=${close}>
              <${Icon} name="play" />${t("Keep playing")}
            </button>
            ${next && html`<${NextTable} table=${next} primary=${false} />`}
            <a class="button big" href="#/"><${Icon} name="pause" />${t("Come back later")}</a>
            ${warning && html`<p class="note"><${Icon} name="clock" />${warning}</p>`}
            ${isDeserted(link.game) ? html`<${WayOut} link=${link} />` : forGood}
            <${SafetyButton} gameId=${game.id} seats=${game.seats} />
          </div>
        <//>`
    }`;
}

/**
 * Says what a clock will do while the player is away, if the game has one.
 * @param {Schema<"Game">} game
 */
function clockWarning({ turn_seconds, options }) {
  if (turn_seconds) {
    return t("This game does not wait. After three missed turns in a row, you are out.");
  }
  const limit = timeLimit(options);
  return limit && t("This game lasts {limit} in all, and its clock runs on while you are away.", { limit });
}
