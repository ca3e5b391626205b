// Who sits at a seat: their cat, name and score, and whether it is their turn.

import catPicture from "../art/cat.svg";
import robotPicture from "../art/robot.svg";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Icon } from "../ui/icon.js";

/** @param {{ seat: Pick<Schema<"Seat">, "seat" | "type"> }} props */
export function Avatar({ seat }) {
  const picture = seat.type === "bot" ? robotPicture : catPicture;
  return html`<img class="board-avatar coat-${seat.seat}" src=${picture} alt="" />`;
}

/** @param {{ seat: Schema<"Seat">, due?: boolean }} props */
export function SeatTag({ seat, due }) {
  const away = seat.away && !seat.yours && !seat.resigned;
  return html`
    <div class="board-seat ${due ? "due" : ""} ${seat.resigned ? "gone" : ""} ${away ? "away" : ""}" data-spot="seat-${seat.seat}">
      <${Avatar} seat=${seat} />
      <bdi>${seat.name}</bdi>
      ${away && html`<${Icon} name="moon" /><span class="unseen">${t("is away")}</span>`}
      ${seat.score !== undefined && html`<b class="board-score" key=${seat.score}>${seat.score}</b>`}
      ${due && html`<span class="unseen">${t("to play")}</span>`}
      ${seat.resigned && html`<span class="unseen">${t("has left")}</span>`}
    </div>`;
}
