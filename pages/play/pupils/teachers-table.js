// Leads the pupils at a tablet to the tables at which their teacher has seated them, one table at a time.

/** @import { Belongings } from "../../core/belongings.js" */

import { useEffect, useRef, useState } from "preact/hooks";
import { api, passOver, sleep } from "../../core/api.js";
import { belongings } from "../../core/belongings.js";
import { useInboxes } from "../../core/inbox.js";
import { go, match } from "../../core/router.js";
import { sessions } from "../../core/sessions.js";
import { useCurrentGames } from "../unfinished.js";
import { isSignInPage } from "./leaving.js";

/** @typedef {{ as: Schema<"Session">, inbox: Schema<"Inbox"> }} Sitter */

/** How long one pupil's ending stays on screen while another's table waits. */
const ENDING_MS = 8000;

/** The last table of each pupil, by id. A pupil is led to a table once, and can then step away from it. */
const visited = /** @type {Belongings<string>} */ (belongings("tables"));

/** @type {Map<string, string>} By a game's id: its place among a teacher's tables, or "" if it is not one. */
const places = new Map();

/**
 * @param {string} gameId
 * @param {Schema<"Session">[]} seated
 */
export function noteVisit(gameId, seated) {
  visited.set({ ...visited.get(), ...Object.fromEntries(seated.map(({ player }) => [player.id, gameId])) });
}

/**
 * Finds the teacher's table that waits for other pupils at this tablet, if there is one.
 * @param {Schema<"Game">} game The one on screen.
 */
export function useNextTable(game) {
  const tables = inOrder(useCurrentGames());
  const next = tables[(tables.findIndex(({ id }) => id === game.id) + 1) % tables.length];
  const atThisOne = next?.seated.some(({ player }) =>
    game.seats.some((seat) => seat.player_id === player.id),
  );
  return game.class_id && !atThisOne ? next : undefined;
}

/** @param {string} path The page on screen. */
export function useTeachersTable(path) {
  const [, redraw] = useState({});
  const here = sessions.useValue();
  const inboxes = useInboxes();
  const openId = match("/games/:id", path)?.id;
  /** The pupils who were playing at the table on screen. */
  const playing = useRef(/** @type {Sitter[]} */ ([]));
  const wanted =
    here[0]?.player.type === "pupil" && !here[0].player.at_home && inboxes.length > 0 && !isSignInPage(path);

  /** @param {AbortSignal} signal */
  async function lead(signal) {
    // News reaches a tablet's pupils one by one, and it must choose among the tables of them all.
    const sitters = here.length > 1 ? await Promise.all(here.map((as) => ask(as, signal))) : inboxes;
    const tables = await tablesOf(sitters, signal);
    redraw({});
    const tableOf = Object.fromEntries(tables.map(({ id, as }) => [as.player.id, id]));
    // One pupil's seating does not take the tablet from another who is at their own table.
    if (tables.some(({ id }) => id === openId)) {
      playing.current = tables.filter(({ id }) => id === openId);
      return;
    }
    const seen = visited.get();
    // When a table is over, the tablet is owed again to those whose tables are not.
    if (here.some(({ player: { id } }) => seen[id] && seen[id] !== tableOf[id])) visited.set({});
    const next = tables.find(({ id, as }) => visited.get()[as.player.id] !== id);
    if (!next) return;
    const finished = playing.current.length > 0 && playing.current.every(({ as }) => !tableOf[as.player.id]);
    if (finished) await sleep(ENDING_MS);
    if (!signal.aborted) go(`/games/${next.id}`);
  }

  useEffect(() => {
    if (isSignInPage(path)) visited.set({});
    if (!wanted) return;
    const leaving = new AbortController();
    lead(leaving.signal).catch(passOver);
    return () => leaving.abort();
  }, [wanted, inboxes.map(({ inbox }) => inbox.current_game_id).join()]);
}

/**
 * @param {Schema<"Session">} as
 * @param {AbortSignal} signal
 */
async function ask(as, signal) {
  return { as, inbox: await api.get("/me/inbox", { as, signal, patience: signal }) };
}

/**
 * Lists each pupil who is at a teacher's table, with its id.
 * @param {Sitter[]} sitters
 * @param {AbortSignal} signal
 */
async function tablesOf(sitters, signal) {
  const current = sitters.map((sitter) => ({ ...sitter, id: sitter.inbox.current_game_id ?? "" }));
  for (const { id, as } of current) {
    if (!id || places.has(id)) continue;
    const game = await api.get("/games/{game_id}", { game_id: id, as, signal, patience: signal });
    if (!game.class_id) places.set(id, "");
    else if (game.status === "playing") places.set(id, `${game.created_at} ${id}`);
  }
  return inOrder(current);
}

/**
 * Picks the teacher's tables from these games. Every tablet takes them in this order, so no two wait for each
 * other.
 * @template {{ id: string }} T
 * @param {T[]} games
 */
function inOrder(games) {
  /** @param {T} game */
  const place = ({ id }) => places.get(id) ?? "";
  return games.filter(place).sort((one, other) => (place(one) < place(other) ? -1 : 1));
}
