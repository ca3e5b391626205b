// Leads the pupils at a tablet to the table at which their teacher has just seated them.

/** @import { Schema } from "../../core/types" */

import { useEffect, useRef } from "preact/hooks";
import { api, Problem } from "../../core/api.js";
import { insist } from "../../core/patience.js";
import { go, match } from "../../core/router.js";
import { useMe } from "../../core/sessions.js";
import { stored } from "../../core/stored.js";
import { useCurrentGames } from "../unfinished.js";

/** The last table of each pupil, by id. A pupil is led to a table once, and can then step away from it. */
const visited = stored("tables", /** @type {Record<string, string>} */ ({}));

/**
 * @param {string} gameId
 * @param {Schema<"Session">[]} seated
 */
export function noteVisit(gameId, seated) {
  visited.set({ ...visited.get(), ...Object.fromEntries(seated.map(({ player }) => [player.id, gameId])) });
}

/** @param {string} path The page on screen. */
export function useTeachersTable(path) {
  const passedOver = useRef(new Set()).current;
  const signingIn = /^\/(class|card)(\/|$)/.test(path);
  const openId = match("/games/:id", path)?.id;
  const wanted = useMe()?.type === "pupil" && !signingIn;
  const games = useCurrentGames();

  /** @param {AbortSignal} signal */
  async function lead(signal) {
    // One pupil's seating does not take the tablet from another who is at their own table.
    if (games.some(({ id, seated }) => id === openId && visited.get()[seated[0].player.id] === id)) return;
    for (const { id, seated } of games) {
      const known = seated.every(({ player }) => visited.get()[player.id] === id);
      if (known || id === openId || passedOver.has(id)) continue;
      const game = await insist(
        () => api.get("/games/{game_id}", { game_id: id, as: seated[0], signal }),
        signal,
      );
      if (game.class_id && game.status === "playing") return go(`/games/${id}`);
      passedOver.add(id);
    }
  }

  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    lead(leaving.signal).catch((error) => {
      if (!(error instanceof Problem || leaving.signal.aborted)) throw error;
    });
    return () => leaving.abort();
  }, [wanted, games.map(({ id }) => id).join()]);
}
