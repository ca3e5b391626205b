// Follows a game's events to its end.

/** @import { Source } from "../../core/following.js" */
/** @import { Schema } from "../../core/types" */

import { api, send } from "../../core/api.js";
import { follow } from "../../core/following.js";

/**
 * @param {object} wish
 * @param {string} wish.game_id
 * @param {Schema<"Session">} wish.as
 * @param {number} wish.after The last event that the caller has.
 * @param {AbortSignal} wish.signal
 * @param {(update: Schema<"GameUpdate">) => void} wish.onUpdate
 * @param {() => void} wish.onHeartbeat
 * @param {(online: boolean) => void} wish.onLink
 */
export function followGame({ game_id, as, after, signal, onUpdate, onHeartbeat, onLink }) {
  let ended = false;
  /** @type {Source<Schema<"GameUpdate">>} */
  const source = {
    async stream(signal) {
      const response = await send("get", "/games/{game_id}/stream", {
        game_id,
        as,
        query: { after },
        signal,
      });
      ended = response.status === 204;
      return response;
    },
    poll: (wait, signal) =>
      api.get("/games/{game_id}/events", { game_id, as, query: { after, wait }, signal }),
    take(update) {
      after = update.events.at(-1)?.seq ?? after;
      ended = !!update.game.ended_at && after >= update.game.last_event;
      onUpdate(update);
      return update.events.length > 0;
    },
    isOver: () => ended,
    onHeartbeat,
    onLink,
  };
  return follow(source, signal);
}
