// Sentences that tell players why a game ended, and why it is ranked or not.

import { gameType } from "./games.js";
import { t } from "./language.js";
import { sessions } from "./sessions.js";

/**
 * @param {string | undefined} reason A result's, or that of an abandoned game's last event.
 * @param {string} kind
 */
export function whyItEnded(reason, kind) {
  /** @type {Record<string, string>} */
  const reasons = {
    ...gameType(kind).endings(),
    time_limit: t("The game’s time ran out. Its clock runs even while you are away."),
    move_limit: t("The game was as long as a game can be."),
    resignation: t("A player left the game."),
    only_bots_left: t("Only robots were left playing."),
    stopped: t("The game was stopped before its end."),
    expired: t("The game waited too long for its players."),
    idle: t("Nobody played for too long."),
    cancelled: t("The game was called off before it began."),
    deserted: t("A player went away, so nobody wins and nobody loses."),
    interrupted: t("The game could not go on, so nobody wins and nobody loses."),
    declined: t("Not everyone can play again just now."),
    displaced: t("Too many games were left unfinished, so this old one made room for a new one."),
  };
  return reasons[reason ?? ""] ?? t("The game is over.");
}

export function whyNobodyWon() {
  return t("Not everyone had played yet, so nobody wins.");
}

/**
 * The seats that won. A game that ended before everyone had played has a result, but is nobody's win.
 * @param {Schema<"Game">} game
 */
export function winnersOf({ result, unplayed }) {
  return result && !unplayed ? result.winners : [];
}

/**
 * Why a player is on no public leaderboard, whatever they play. It gives nothing if they can be.
 * @param {Schema<"Profile">} profile
 */
export function whyOffTheBoards({ type, listed, barred }) {
  if (type === "pupil") return t("Pupils are never on the public leaderboards.");
  if (barred) return t("Whoever runs this server has taken you off the public leaderboards.");
  if (listed) return undefined;
  return type === "child"
    ? t("Your results are private. Only your parent can put you on the public leaderboards.")
    : t("Your results are private. You can join the public leaderboards under Account.");
}

/**
 * @param {Schema<"Game">} game
 * @param {Schema<"Profile">} [profile] The reader's, if they have a seat. Nobody else is told that it is ranked.
 */
export function whetherRanked({ kind, ranked, unranked_reason = "" }, profile) {
  if (ranked) return profile && (whyOffTheBoards(profile) ?? t("This game is ranked."));
  /** @type {Record<string, string>} */
  const reasons = {
    chosen_seed: t("This game is not ranked, because its deal was chosen in advance."),
    custom_deck: t("This game is not ranked, because it was not played with the usual cards."),
    ...gameType(kind).unranked(),
    local_players: t("This game is not ranked, because several people played on one device."),
    bots: t("This game is not ranked, because a robot played."),
    stopped: t("This game is not ranked, because it was stopped."),
    too_short: t("This game is not ranked, because it was too short."),
    abandoned: t("This game is not ranked, because it was not finished."),
  };
  return reasons[unranked_reason] ?? t("This game is not ranked.");
}

/**
 * Whether to speak of ranking here. Any guest may be a child, and so may whoever shares an adult's device.
 * @param {Schema<"Game">} game
 */
export function isForAdults({ seats }) {
  return (
    sessions.get().every(({ player }) => player.type === "account") &&
    !seats.some(({ yours, player_id }) => yours && !player_id)
  );
}
