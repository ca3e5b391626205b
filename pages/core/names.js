// What games, fact families and people are called on the pages.

import { t, tn } from "./language.js";
import { LISTS } from "./lists.js";

/** @param {string} kind A game's, or "practice". */
export function kindName(kind) {
  return kind === "practice" ? t("Practice") : t(LISTS.kinds[kind]?.name ?? kind);
}

/** @param {string} family */
export function familyName(family) {
  return t(LISTS.families[family]?.name ?? family);
}

/** @param {number} number */
export function cardCount(number) {
  return tn("{count} card", "{count} cards", number);
}

/** @param {{ alias: string, display_name?: string, username?: string }} player */
export function playerName(player) {
  return player.display_name ?? player.username ?? player.alias;
}

/**
 * A label that says whose a thing is, for a tablet that several share.
 * @param {string} label
 * @param {{ player: Parameters<typeof playerName>[0] }[]} owners
 */
export function labelFor(label, owners) {
  const names = owners.map(({ player }) => playerName(player)).join(" + ");
  return t("{label}: {names}", { label, names });
}

/** @param {{ first_name: string, last_name?: string, label?: string }} pupil */
export function pupilName(pupil) {
  return pupil.label ?? `${pupil.first_name} ${pupil.last_name ?? ""}`.trim();
}

/** @param {boolean} calls */
export function callsName(calls) {
  return calls ? t("With calls") : t("No calls");
}
