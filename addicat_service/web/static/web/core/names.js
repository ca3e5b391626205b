// What games, fact families and people are called on the pages.

import { t } from "./language.js";

export const KINDS = /** @type {const} */ (["memory", "war", "quick"]);
/** @type {Record<string, number>} */
export const MOST_SEATS = { memory: 4, war: 6, quick: 2 };
export const FAMILIES = /** @type {const} */ ([
  "plus_one",
  "plus_two",
  "doubles",
  "near_doubles",
  "bonds_to_ten",
  "plus_ten",
  "bridging_ten",
]);

/** @param {string} kind */
export function kindName(kind) {
  /** @type {Record<string, string>} */
  const names = {
    memory: "Memory",
    war: t("Beggar-my-neighbour", "La bataille"),
    quick: t("The quick game", "Le jeu rapide"),
    practice: t("Practice", "Entraînement"),
  };
  return names[kind] ?? kind;
}

/** @param {string} family */
export function familyName(family) {
  /** @type {Record<string, string>} */
  const names = {
    plus_one: t("Plus one", "Plus un"),
    plus_two: t("Plus two", "Plus deux"),
    doubles: "Doubles",
    near_doubles: t("Near doubles", "Presque doubles"),
    bonds_to_ten: t("Bonds to ten", "Compléments à dix"),
    plus_ten: t("Plus ten", "Plus dix"),
    bridging_ten: t("Bridging ten", "Passage de la dizaine"),
  };
  return names[family] ?? family;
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
  return `${label}${t(": ", " : ")}${owners.map(({ player }) => playerName(player)).join(" + ")}`;
}

/** @param {{ first_name: string, last_name?: string, label?: string }} pupil */
export function pupilName(pupil) {
  return pupil.label ?? `${pupil.first_name} ${pupil.last_name ?? ""}`.trim();
}

/** @param {boolean} calls */
export function callsName(calls) {
  return calls ? t("With calls", "Avec annonces") : t("No calls", "Sans annonces");
}
