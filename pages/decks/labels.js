// A deck as a list of labels, such as "3+4" and "7": reading a typed list, counting and sorting.

import { totalOf } from "../progress/figures.js";

export const MAX_CARDS = 500;
const MAX_ADDEND = 100;
const MAX_SUM = 200;

/**
 * Reads cards as people type or paste them: parted by spaces, lines, commas or "=", with "x3" for repeats.
 * @param {string} text
 * @returns {{ cards: string[], unread: string[] }}
 */
export function readList(text) {
  const words = text
    .normalize("NFKC")
    .replace(/[^\S\n\r\t]+/g, " ")
    .replace(/ ?([+x×*]) ?/gi, "$1")
    .split(/[\s,;="]+/)
    .filter(Boolean);
  const cards = [];
  const unread = [];
  for (const word of words) {
    const [, first, second, copies = 1] = /^(\d+)(?:\+(\d+))?(?:[x×*]([1-9]\d{0,2}))?$/i.exec(word) ?? [];
    const numbers = (second ? [first, second] : [first]).map(Number);
    if (!numbers.every((number) => number <= (second ? MAX_ADDEND : MAX_SUM))) unread.push(word);
    // One card too many is enough for the caller to refuse the list.
    else if (cards.length <= MAX_CARDS) cards.push(...Array(Number(copies)).fill(numbers.join("+")));
  }
  return { cards, unread };
}

/**
 * How many there are of each card, by total, each sum card before its additions.
 * @param {string[]} cards
 */
export function tally(cards) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  const sorted = [...cards].sort((a, b) => totalOf(a) - totalOf(b) || parseInt(b, 10) - parseInt(a, 10));
  for (const label of sorted) copies.set(label, (copies.get(label) ?? 0) + 1);
  return copies;
}

/**
 * The totals of additions that have no sum card.
 * @param {string[]} cards
 */
export function missingSums(cards) {
  return [...new Set(cards.map((label) => String(totalOf(label))))].filter((sum) => !cards.includes(sum));
}
