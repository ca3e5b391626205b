// Keeps each player's drafts, practices, tables and lessons in storage, and drops them when that player leaves.

/** @import { Schema } from "./types" */

import { api } from "./api.js";
import { deviceChildren, keptGuest, sessions } from "./sessions.js";
import { stored } from "./stored.js";

/** The stores, by name. Each holds an object whose keys are a player's id, or begin with one and a space. */
const STORES = {
  "deck-drafts": stored("deck-drafts", {}),
  practices: stored("practices", {}),
  tables: stored("tables", {}),
  lessons: stored("lessons", {}),
};

/**
 * @template T
 * @typedef {ReturnType<typeof stored<Record<string, T | undefined>>>} Belongings
 */

/**
 * @param {keyof STORES} name
 * @returns {Belongings<any>}
 */
export function belongings(name) {
  return STORES[name];
}

/** Drops an erased player's unsent answers, which outlast any other way of leaving. @param {string} [id] */
export function discardAnswers(id) {
  return api.outbox.discard(/** @type {Schema<"Session">} */ ({ token: "", player: { id } }));
}

/** Drops the belongings of players who have left, now and whenever another does. */
export function startClearingBelongings() {
  // Signing in changes both in turn, and a guest must not count as gone in between.
  const soon = () => queueMicrotask(clear);
  sessions.afterSet(soon);
  keptGuest.afterSet(soon);
  clear();
}

function clear() {
  const here = [...sessions.get(), keptGuest.get(), ...deviceChildren()].map((session) => session?.player.id);
  for (const store of Object.values(STORES)) {
    const entries = Object.entries(store.get());
    const staying = entries.filter(([key]) => here.includes(key.split(" ")[0]));
    if (staying.length < entries.length) store.set(Object.fromEntries(staying));
  }
}
