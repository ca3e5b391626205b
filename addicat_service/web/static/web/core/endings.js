// Why a game ended, and why it is ranked or not, in a family's words.

/** @import { Schema } from "./types" */

import { t } from "./language.js";

/**
 * @param {string | undefined} reason A result's, or that of an abandoned game's last event.
 * @param {string} kind
 */
export function whyItEnded(reason, kind) {
  /** @type {Record<string, string>} */
  const completed = {
    memory: t("All the pairs were found.", "Toutes les paires sont trouvées."),
    war: t("Only one player had cards left.", "Un seul joueur avait encore des cartes."),
    quick: t("A player laid their last card.", "Un joueur a posé sa dernière carte."),
  };
  /** @type {Record<string, string>} */
  const reasons = {
    completed: completed[kind],
    stalemate: t("Nobody could play any more.", "Plus personne ne pouvait jouer."),
    time_limit: t(
      "The game’s time ran out. Its clock runs even while you are away.",
      "Le temps de la partie est écoulé. Il passe même quand on n’est pas là.",
    ),
    round_limit: t("That was the last round.", "C’était la dernière manche."),
    turn_limit: t(
      "That was the last turn, so the smaller hand wins.",
      "C’était le dernier tour : la plus petite main gagne.",
    ),
    move_limit: t("The game was as long as a game can be.", "La partie a atteint sa longueur maximale."),
    resignation: t("A player left the game.", "Un joueur a quitté la partie."),
    only_bots_left: t("Only robots were left playing.", "Il ne restait que des robots en jeu."),
    stopped: t("The game was stopped before its end.", "La partie a été arrêtée avant la fin."),
    expired: t(
      "The game waited too long for its players.",
      "La partie a attendu ses joueurs trop longtemps.",
    ),
    idle: t("Nobody played for too long.", "Personne n’a joué pendant trop longtemps."),
    cancelled: t("The game was called off before it began.", "La partie a été annulée avant de commencer."),
    deserted: t(
      "A player went away, so nobody wins and nobody loses.",
      "Un joueur est parti : personne ne gagne, et personne ne perd.",
    ),
    declined: t("Not everyone can play again just now.", "Tout le monde ne peut pas rejouer pour l’instant."),
    displaced: t(
      "Too many games were left unfinished, so this old one made room for a new one.",
      "Trop de parties étaient en cours : celle-ci a laissé sa place à une nouvelle.",
    ),
  };
  return reasons[reason ?? ""] ?? t("The game is over.", "La partie est finie.");
}

export function whyNobodyWon() {
  return t(
    "Not everyone had played yet, so nobody wins.",
    "Tout le monde n’avait pas encore joué : personne ne gagne.",
  );
}

/**
 * A game that ended before everyone had played has a result, but is nobody's win.
 * @param {Schema<"Game">} game
 */
export function winnersOf({ result, unplayed }) {
  return result && !unplayed ? result.winners : [];
}

/** @param {Schema<"Game">} game */
export function whetherRanked({ ranked, unranked_reason = "" }) {
  if (ranked) return t("This game is ranked.", "Cette partie est classée.");
  /** @type {Record<string, string>} */
  const reasons = {
    chosen_seed: t("its deal was chosen in advance", "sa donne a été choisie à l’avance"),
    custom_deck: t(
      "it was not played with the usual cards",
      "elle ne se jouait pas avec les cartes habituelles",
    ),
    either_pile: t("cards could go on either pile", "les cartes pouvaient aller sur les deux tas"),
    local_players: t(
      "several people played on one device",
      "plusieurs personnes jouaient sur un même appareil",
    ),
    bots: t("a robot played", "un robot jouait"),
    stopped: t("it was stopped", "elle a été arrêtée"),
    too_short: t("it was too short", "elle a été trop courte"),
    abandoned: t("it was not finished", "elle n’a pas été terminée"),
  };
  const why = reasons[unranked_reason];
  if (!why) return t("This game is not ranked.", "Cette partie n’est pas classée.");
  return t(`This game is not ranked, because ${why}.`, `Cette partie n’est pas classée, car ${why}.`);
}
