// A friend who has gone from the table, and the way out for the child who stays.

/** @import { Link } from "./link.js" */

import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../../boards/seat.js";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { ActionButton } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Clock } from "./clock.js";
import { seatedHere } from "./views.js";
import { absentees, goneAway } from "./words.js";

/**
 * Says whether everyone else has gone from a game that can then be ended without a loss.
 * @param {Schema<"Game">} game
 */
export function isDeserted(game) {
  const others = game.seats.filter((seat) => !seat.yours && !seat.level && !seat.resigned);
  const allGone = others.length > 0 && others.every((seat) => seat.away);
  return !!game.can_stop_at || (allGone && !game.turn_seconds && !game.class_id);
}

/**
 * Says who is away. It lies over the board, which has nothing to tap while the game waits only for those who
 * are away.
 * @param {{ link: Link }} props
 */
export function Absence({ link }) {
  const gone = absentees(link.game);
  if (!link.game.can_stop_at || gone.length === 0 || seatedHere(link.game).length === 0) return null;
  return html`
    <section class="panel stack play-centred play-absence" aria-label=${goneAway(gone)}>
      <div class="row">${gone.map((seat) => html`<${Avatar} seat=${seat} />`)}</div>
      <h2>${goneAway(gone)}</h2>
      <${WayOut} link=${link} />
    </section>`;
}

/**
 * Counts down to the moment from which the game can be ended, since no event marks it.
 * @param {{ link: Link }} props
 */
export function WayOut({ link }) {
  const { game } = link;
  const { can_stop_at } = game;
  const [, redraw] = useState({});
  const secondsLeft = () => (can_stop_at ? link.secondsUntil(can_stop_at) : 0);
  const waiting = secondsLeft() > 0;
  useEffect(() => {
    if (!waiting) return;
    const timer = setTimeout(() => redraw({}), 1000 * secondsLeft());
    return () => clearTimeout(timer);
  });

  if (!can_stop_at) {
    return html`<p class="note">${t("Play your turn. If nobody comes back, you can stop, and you will not lose.")}</p>`;
  }
  if (waiting) {
    return html`
      <p>${t("Let’s wait a little. You will not lose.")}</p>
      <div class="row"><${Clock} secondsLeft=${secondsLeft} calm /></div>`;
  }
  const stop = () => api.post("/games/{game_id}/stop", { game_id: game.id, as: seatedHere(game)[0] });
  return html`
    <p role="status">${t("You can stop now. Nobody loses.")}</p>
    <${ActionButton} class="big primary" action=${stop}>
      <${Icon} name="check" />${t("Stop here")}
    <//>`;
}
