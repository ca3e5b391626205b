// The few words above the board.

/** @import { Schema } from "../../core/types" */

import { t } from "../../core/language.js";
import { hasFailed } from "./callers.js";

/**
 * What has just happened, if it is worth a word.
 * @param {Schema<"Game">} game
 * @param {Schema<"GameEvent">[]} recent
 */
export function news(game, recent) {
  if (game.war?.battle) return t("Equal. Battle!", "Égalité. Bataille !");
  // After a failed call in Memory, the cards may well be the same.
  const told = recent.some(hasFailed) ? recent.filter(({ type }) => type !== "pair_missed") : recent;
  return told.map((event) => tell(game, event)).findLast(Boolean) ?? "";
}

/**
 * @param {Schema<"Game">} game
 * @param {Schema<"GameEvent">} event
 */
function tell({ seats }, { type, seat = 0, count, timeout }) {
  const name = seats[seat]?.name;
  /** @type {Record<string, string>} */
  const words = {
    pair_found: t("A pair!", "Une paire !"),
    pair_missed: t("Not the same.", "Pas pareil."),
    pot_taken: `${name} +${count}`,
    pot_carried: t("The cards stay.", "Les cartes restent."),
    card_refused: t("It does not fit.", "Elle ne va pas."),
    card_drawn: t(`${name} takes a card.`, `${name} pioche.`),
    seat_skipped: t(`${name} cannot play.`, `${name} ne peut pas jouer.`),
    stock_turned: t("New cards!", "Nouvelles cartes !"),
    seat_resigned: t(`${name} has left.`, `${name} a quitté la partie.`),
  };
  return words[type] ?? (timeout ? t("Time was up.", "Le temps est écoulé.") : "");
}

/**
 * Who is to play.
 * @param {Schema<"Game">} game
 * @param {boolean} due Whether it is someone at this device.
 */
export function prompt({ seats, to_move, pending_calls = [] }, due) {
  const waitedFor = seats.filter(({ seat, yours }) => to_move.includes(seat) && yours === due);
  const name = waitedFor[0]?.name;
  const thinker = seats.find(({ seat, yours }) => !yours && pending_calls.some((call) => call.seat === seat));
  if (!due && thinker) return t(`${thinker.name} is thinking…`, `${thinker.name} réfléchit…`);
  if (!name) return "";
  if (!due) return t(`${name} is playing…`, `${name} joue…`);
  const shared = seats.filter((seat) => seat.yours).length > 1;
  return shared && waitedFor.length === 1
    ? t(`Your turn, ${name}!`, `À toi, ${name} !`)
    : t("Your turn!", "À toi !");
}
