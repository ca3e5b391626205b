// Parts of a row in a list of games: the players' scores, and the link that opens the game.

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Icon } from "./icon.js";

/** @param {{ game: Schema<"Game"> }} props */
export function Scores({ game }) {
  const taken = game.seats.filter((seat) => seat.name);
  return html`
    <p class="list-scores">
      ${taken.map(({ name, score }) => html`<span><bdi>${name}</bdi> <b>${score}</b></span>`)}
    </p>`;
}

/**
 * A link for an onlooker: to the game while it is played, and then to its replay.
 * @param {object} props
 * @param {Schema<"Game">} props.game
 * @param {string} [props.back] Where that page's back arrow leads. By default it leads here.
 * @param {string} [props.look] A class for the link.
 */
export function GameLink({ game: { id, status, started_at }, back = location.hash.slice(1), look = "" }) {
  if (!started_at) return null;
  const query = new URLSearchParams({ back });
  return status === "playing"
    ? html`<a class="button ${look}" href="#/games/${id}?${query}"><${Icon} name="eye" />${t("Watch")}</a>`
    : html`<a class="button ${look}" href="#/games/${id}/replay?${query}"><${Icon} name="play" />${t("Replay")}</a>`;
}
