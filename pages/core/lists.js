// The server's lists of games and fact families, which come with the page.

/** @typedef {Schema<"Kind">} Kind */
/** @typedef {{ min: number, max: number }} Range */

/**
 * @typedef {object} KindFacts
 * @property {string} name In English.
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {boolean} bot_levels Whether a bot's level makes any difference.
 * @property {("wins" | "rating" | "turns")[]} metrics Its leaderboards.
 * @property {Schema<"GameOptions">} defaults
 * @property {Record<string, Range>} ranges Of the options that are numbers.
 * @property {Record<string, { defaults: Schema<"GameOptions">, half_other_facts: boolean } | undefined>} family_decks
 */

/**
 * @type {{
 *   kinds: Record<string, KindFacts>,
 *   families: Record<string, { name: string, totals: number } | undefined>,
 *   tables: number[],
 *   totals: Range,
 * }}
 */
export const LISTS = JSON.parse(document.getElementById("lists")?.textContent ?? "");

export const KINDS = /** @type {Kind[]} */ (Object.keys(LISTS.kinds));
export const FAMILIES = /** @type {Schema<"FactFamily">[]} */ (Object.keys(LISTS.families));

/**
 * Lists the whole numbers of a range, with both its ends.
 * @param {Range} range
 */
export function numbersIn({ min, max }) {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}
