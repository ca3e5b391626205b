// Says in words what happened in one frame.

/** @import { Schema } from "../../core/types" */

import { whyItEnded, whyNobodyWon } from "../../core/endings.js";
import { t } from "../../core/language.js";
import { cardCount } from "../decks/parts.js";
import { callSentence, hintIn } from "./calls.js";

/**
 * @param {Schema<"ReplayFrame">} frame
 * @param {Schema<"Replay">} replay
 */
export function storyOf(frame, replay) {
  const shownAtOnce = frame.events.some((event) => event.type === "card_shown");
  const sentences = frame.events
    .filter((event) => !(shownAtOnce && event.type === "seat_ready"))
    .map((event) => sentenceOf(event, frame, replay));
  const late = frame.events.some((event) => event.timeout) && t("Time ran out.", "Le temps est écoulé.");
  return [late, ...sentences, hintIn(frame)].filter(Boolean).join(" ");
}

/**
 * Events that the board makes plain, or that this page does not know, have no sentence.
 * @param {Schema<"GameEvent">} event
 * @param {Schema<"ReplayFrame">} frame
 * @param {Schema<"Replay">} replay
 */
function sentenceOf(event, frame, replay) {
  const who = replay.seats[event.seat ?? 0].name;
  const card = event.card?.label;
  const cards = cardCount(event.count ?? 0);
  const [first, second] = (event.positions ?? []).map(
    (position) => frame.memory?.table[position].card?.label,
  );
  /** @type {Record<string, string>} */
  const sentences = {
    game_started: t("The cards are dealt.", "Les cartes sont distribuées."),
    seat_resigned: t(`${who} leaves the game.`, `${who} quitte la partie.`),
    card_turned: t(`${who} turns over ${card}.`, `${who} retourne ${card}.`),
    pair_found: t(`${first} and ${second} make a pair!`, `${first} et ${second} font la paire !`),
    pair_missed: frame.events.some(({ type, correct }) => type === "total_called" && !correct)
      ? t("The turn is over.", "Le tour est fini.")
      : t(`${first} and ${second} are not a pair.`, `${first} et ${second} ne font pas la paire.`),
    total_called: callSentence(event, who),
    seat_ready: t(`${who} is ready.`, `${who} prépare sa carte.`),
    card_shown: t(`${who} shows ${card}.`, `${who} montre ${card}.`),
    battle_started: t("A tie: battle!", "Égalité : bataille !"),
    pot_taken: t(`${who} takes ${cards}.`, `${who} ramasse ${cards}.`),
    pot_carried: t(
      "The cards stay on the table for the next round.",
      "Les cartes restent sur la table pour la manche suivante.",
    ),
    seat_out: t(`${who} has no cards left.`, `${who} n’a plus de cartes.`),
    cards_returned: t(`${who} takes back ${cards}.`, `${who} reprend ${cards}.`),
    card_placed: t(`${who} lays ${card}.`, `${who} pose ${card}.`),
    card_offered: t(`${who} picks ${card}.`, `${who} choisit ${card}.`),
    card_refused: t(`${card} does not fit, and goes back.`, `${card} ne convient pas et revient en main.`),
    card_drawn: t(`${who} draws a card.`, `${who} pioche une carte.`),
    turn_missed: t(`${who} misses the turn.`, `${who} perd son tour.`),
    seat_skipped: t(`${who} cannot play.`, `${who} ne peut pas jouer.`),
    stock_turned: t(`${card} is turned up.`, `On retourne ${card}.`),
    stocks_reshuffled: t("The stocks are shuffled.", "Les pioches sont mélangées."),
  };
  return event.type === "game_ended" ? endingOf(event, frame, replay) : sentences[event.type];
}

/**
 * @param {Schema<"GameEvent">} event
 * @param {Schema<"ReplayFrame">} frame
 * @param {Schema<"Replay">} replay
 */
function endingOf({ reason, winners = [] }, frame, { seats, unplayed }) {
  const why = whyItEnded(reason, frame.memory ? "memory" : frame.war ? "war" : "quick");
  if (unplayed) return `${why} ${whyNobodyWon()}`;
  if (winners.length === 0) return why;
  const who = new Intl.ListFormat(t("en-GB", "fr")).format(winners.map((seat) => seats[seat].name ?? ""));
  const win = winners.length > 1 ? t(`${who} win!`, `${who} gagnent !`) : t(`${who} wins!`, `${who} gagne !`);
  return `${why} ${win}`;
}
