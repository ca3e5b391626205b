// Draws any game, for play and for replays, in the box that its parent gives it.

/** @import { BoardProps } from "./types" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { boardIn, eventType, gameType } from "../core/games.js";
import { html } from "../core/html.js";
import { moveFocus } from "./arrows.js";
import { motionIsReduced, stageOf } from "./motion.js";

/** @param {BoardProps} props */
export function Board({ kind, state, toMove = [], legalMoves = [], event = state.events?.at(-1), ...rest }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const board = boardIn(kind, state);
  const before = useRef(/** @type {unknown} */ (undefined));
  useLayoutEffect(() => {
    if (event && element.current && !motionIsReduced()) {
      eventType(kind, event).motion?.(stageOf(element.current), event, before.current);
    }
    before.current = board;
  }, [event]);
  return html`
    <div class="board board-${kind}" ref=${element} onKeyDown=${moveFocus}>
      ${board && html`<${gameType(kind).Board} ...${{ state, board, toMove, legalMoves, event }} ...${rest} />`}
    </div>`;
}
