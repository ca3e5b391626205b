// A class's tables at a glance: who sits there, the score, and whose turn it is.

import { winnersOf } from "../../core/endings.js";
import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { kindName, pupilName } from "../../core/names.js";
import { GameLink } from "../../ui/game-row.js";
import { Icon } from "../../ui/icon.js";

/** @param {{ games: Schema<"Game">[], pupils: Schema<"Pupil">[] }} props */
export function Tables({ games, pupils }) {
  const names = new Map(pupils.map((pupil) => [pupil.id, pupilName(pupil)]));
  return html`
    <ul class="tiles teacher-tables">
      ${games.map(
        (game) => html`
          <li key=${game.id} class="panel">
            <div class="row apart"><h3>${kindName(game.kind)}</h3><${GameLink} game=${game} look="quiet" /></div>
            ${game.seats.map((seat) => seatLine(game, { ...seat, name: names.get(seat.player_id ?? "") ?? seat.name }))}
          </li>`,
      )}
    </ul>`;
}

/** @param {Schema<"Game">} game @param {Schema<"Seat">} seat */
function seatLine(game, { seat, type, name, score, resigned, away }) {
  const due = game.to_move.includes(seat);
  const marks = [
    away && !resigned && html`<${Icon} name="moon" />${t("away")}`,
    due && html`<${Icon} name="play" />${tc("state of a table", "to play")}`,
    winnersOf(game).includes(seat) && html`<${Icon} name="trophy" />${tc("state of a table", "won")}`,
    resigned && t("left"),
  ];
  return html`
    <p class="teacher-seat ${away ? "away" : due ? "due" : ""}">
      <span>${type === "bot" && html`<${Icon} name="robot" /> `}${name ?? "…"}</span>
      <small>${marks.find(Boolean)}</small>
      <strong>${score}</strong>
    </p>`;
}
