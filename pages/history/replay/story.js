// Says in words what happened in one frame.

import { whyItEnded, whyNobodyWon } from "../../core/endings.js";
import { boardIn, eventType } from "../../core/games.js";
import { listOf, t, tn } from "../../core/language.js";
import { callSentence, hintIn } from "./calls.js";

/**
 * @param {Schema<"ReplayFrame">} frame
 * @param {Schema<"Replay">} replay
 */
export function storyOf(frame, replay) {
  const sentences = frame.events.map((event) => sentenceOf(event, frame, replay));
  const late = frame.events.some((event) => event.timeout) && t("Time ran out.");
  return [late, ...sentences, hintIn(frame)].filter(Boolean).join(" ");
}

/**
 * The sentence for one event. Events that the board makes plain, or that this page does not know, have no
 * sentence.
 * @param {Schema<"GameEvent">} event
 * @param {Schema<"ReplayFrame">} frame
 * @param {Schema<"Replay">} replay
 */
function sentenceOf(event, frame, replay) {
  const who = replay.seats[event.seat ?? 0].name;
  if (event.type === "game_started") return t("The cards are dealt.");
  if (event.type === "seat_resigned") return t("{who} leaves the game.", { who });
  if (event.type === "total_called") return callSentence(event, who);
  if (event.type === "game_ended") return endingOf(event, replay);
  const board = boardIn(replay.kind, frame);
  return eventType(replay.kind, event).story?.({
    who,
    card: event.card?.label,
    event,
    events: frame.events,
    board,
  });
}

/**
 * @param {Schema<"GameEvent">} event
 * @param {Schema<"Replay">} replay
 */
function endingOf({ reason, winners = [] }, { kind, seats, unplayed }) {
  const why = whyItEnded(reason, kind);
  if (unplayed) return `${why} ${whyNobodyWon()}`;
  if (winners.length === 0) return why;
  const names = listOf(winners.map((seat) => seats[seat].name ?? ""));
  const win = tn("{names} wins!", "{names} win!", winners.length, { names });
  return `${why} ${win}`;
}
