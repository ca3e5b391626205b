// The table, which fills the window: one line that says what is going on, the board, and the pads for calls.

/** @import { Wish } from "../../boards/types" */
/** @import { Misfit } from "../../games/types" */
/** @import { Show } from "./show.js" */

import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../boards/board.js";
import { Avatar } from "../../boards/seat.js";
import { Sign } from "../../boards/sign.js";
import { MuteButton, quiet, useSentence } from "../../calls/voice.js";
import { sleep } from "../../core/api.js";
import { boardIn, eventType } from "../../core/games.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { kindName } from "../../core/names.js";
import { Dialog } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { useTitle } from "../../ui/page.js";
import { Absence } from "./absence.js";
import { Clock } from "./clock.js";
import { LeaveButton } from "./leave.js";
import { Meanwhile } from "./next-table.js";
import { Places, usePlaces } from "./places.js";
import { QuestionDialog } from "./question.js";
import { news, prompt } from "./words.js";

const DOUBLE_TAP_MS = 500;

/** @param {{ show: Show, game: Schema<"Game">, back?: string }} props */
export function Table({ show, game, back }) {
  const { link, quiz, recent, question, misfit, handover, legalMoves, type } = show;
  const heading = useTitle(kindName(game.kind));
  const ours = game.seats.filter((seat) => seat.yours).map(({ seat }) => seat);
  const viewer = useRef(ours[0]);
  if (!handover) viewer.current = game.to_move.find((seat) => ours.includes(seat)) ?? viewer.current;
  const asked = [...show.callers.calls.values()].filter(({ verdict, busy }) => !verdict && !busy);
  const to_move = [...game.to_move, ...asked.map(({ seat }) => seat)];
  const state = { ...game, to_move, events: recent, pending_calls: show.pendingCalls };
  const places = usePlaces(game.calls ? Math.min(ours.length, type.simultaneous ? Infinity : 1) : 0);
  const calling = show.callers.calls.size > 0;
  const due = to_move.some((seat) => ours.includes(seat));
  const whoseTurn = prompt(state, due);
  const deadline = link.game.turn_deadline ?? (type.hidesClock(game.options) ? undefined : link.game.ends_at);
  const latest = news(game, recent);
  const begun = useRef(false);
  begun.current ||= recent.some(
    (event) => eventType(game.kind, event).move && ours.includes(event.seat ?? -1),
  );
  const told = latest ?? (begun.current ? undefined : { words: type.rule(), sign: type.ruleSign });
  const lastTold = useRef(latest?.seq);
  lastTold.current = latest?.seq ?? lastTold.current;
  // The legal moves are gone for a moment at each update, which must not have the task said again.
  const readyAt = useRef(-1);
  if (legalMoves.length > 0) readyAt.current = link.game.turn;
  const ready = readyAt.current === link.game.turn && !calling && !misfit && !handover && !question;
  const task = ready ? `${whoseTurn} ${type.task(boardIn(game.kind, game))}` : "";
  useSentence(type.rule());
  useSentence(latest?.words ?? "", lastTold.current);
  useSentence(due ? task : prompt({ ...state, pending_calls: [] }, false));
  useSentence(handover ? t("Now it is {name}’s turn. Tap your cat!", { name: handover.name }) : "");

  // A keyboard goes on from a card that can be played, once the one it was on has been.
  useEffect(() => {
    const stranded = !document.activeElement?.matches(
      '[aria-disabled="false"], .play-bar *, .play-calls *, dialog *',
    );
    if (!stranded || (type.fixedPlaces && document.activeElement?.matches(".board-slot"))) return;
    /** @type {HTMLElement | null} */ (document.querySelector('.board [aria-disabled="false"]'))?.focus();
  });

  const mover = game.seats[to_move.find((seat) => !due || ours.includes(seat)) ?? -1];
  return html`
    <main class="play-table ${game.kind} ${places.count === 1 ? "one-place" : ""}">
      <h1 class="unseen" ref=${heading} tabindex="-1">${kindName(game.kind)}</h1>
      <div class="play-bar">
        <${LeaveButton} game=${game} link=${link} back=${back} />
        <p class="play-prompt" role="status">
          <span class="play-news">${told?.sign && html`<${Sign} parts=${told.sign} />`}<span>${told?.words} </span></span>
          <strong class=${due ? "due" : ""}>${mover && html`<${Avatar} seat=${mover} />`}${whoseTurn}</strong>
        </p>
        ${deadline && !calling && html`<${Clock} secondsLeft=${() => link.secondsUntil(deadline)} />`}
        ${
          ours.length > 0 &&
          !game.calls &&
          html`
            <button type="button" class="play-ask" aria-pressed=${quiz.requested} onClick=${() => show.requestQuestion()}
              aria-label=${t("Ask me a total")} title=${t("Ask me a total")}
            >= ?</button>`
        }
        <${MuteButton} />
      </div>
      <div class="play-board">
        <${Board} kind=${game.kind} state=${state} seats=${game.seats} toMove=${to_move} legalMoves=${legalMoves}
          viewer=${viewer.current} options=${game.options}
          onMisfit=${(/** @type {Misfit} */ refused) => show.explain(refused, viewer.current)}
          onMove=${ours.length > 0 ? (/** @type {Wish} */ wish) => show.tap(wish) : undefined} />
        ${!due && html`<${Absence} link=${link} /><${Meanwhile} game=${link.game} />`}
      </div>
      ${places.count > 0 && html`<${Places} show=${show} state=${state} seats=${game.seats} sign=${begun.current ? told?.sign : type.ruleSign} ...${places} />`}
      ${
        misfit &&
        html`
          <${Notice} title=${t("Not this one")} button=${html`<${Icon} name="check" />${t("OK")}`} onDone=${() => show.closeMisfit()}>
            <${type.misfit?.View} ...${misfit} called=${!!game.calls} />
          <//>`
      }
      ${
        handover &&
        html`
          <${Notice} title=${whoseTurn} onDone=${() => show.takeOver()}
            button=${html`<${Avatar} seat=${handover} /><bdi>${handover.name}</bdi>`} />`
      }
      ${question && html`<${QuestionDialog} key=${question} question=${question} game=${game} link=${link} />`}
    </main>`;
}

/**
 * Covers the table until its button is pressed, which works once the voice has finished.
 * @param {{ title: string, button: ComponentChildren, onDone: () => void, children?: ComponentChildren }} props
 */
function Notice({ title, button, onDone, children }) {
  const [heard, setHeard] = useState(false);
  useEffect(() => {
    sleep(DOUBLE_TAP_MS)
      .then(quiet)
      .then(() => setHeard(true));
  }, []);
  return html`
    <${Dialog} title=${title} class="play-question play-notice" onClose=${onDone}>
      ${children}
      <button type="button" class="big primary" aria-disabled=${!heard} onClick=${() => heard && onDone()}>${button}</button>
    <//>`;
}
