// Describes the totals that were called in a replay, steps between them, and offers to practise the misses.

import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useAction, useLoad } from "../../core/loading.js";
import { labelFor } from "../../core/names.js";
import { sessions } from "../../core/sessions.js";
import { missersHere } from "../../play/table/views.js";
import { Icon } from "../../ui/icon.js";
import { ProblemNote } from "../../ui/page.js";

/** @param {Schema<"GameEvent">} event */
function isCall({ type }) {
  return type === "total_called";
}

/**
 * @param {Schema<"GameEvent">} call
 * @param {string | undefined} who
 */
export function callSentence(call, who) {
  const sentence = whatWasCalled(call, who);
  return call.attempt === 1
    ? t("First try: {sentence}", { sentence })
    : t("Second try: {sentence}", { sentence });
}

/**
 * @param {Schema<"GameEvent">} call
 * @param {string | undefined} who
 */
function whatWasCalled({ card, total, correct, timeout }, who) {
  const label = card?.label;
  if (timeout) return t("{who} did not call {label} in time.", { who, label });
  if (total === undefined) return t("{who} asks for help with {label}.", { who, label });
  const said = t("{who} calls {total} for {label}.", { who, total, label });
  const verdict = correct ? t("Right!") : t("It makes {value}.", { value: card?.value });
  return `${said} ${verdict}`;
}

/**
 * The hint that this frame's miss led to, if it did.
 * @param {Schema<"ReplayFrame">} frame
 */
export function hintIn({ events, pending_calls = [] }) {
  const call = events.find(isCall);
  const hint = pending_calls.find(({ seat }) => seat === call?.seat)?.hint;
  return hint && t("Hint: {detail}", { detail: hint.detail });
}

/**
 * @param {object} props
 * @param {number} props.index
 * @param {number} props.last
 * @param {(index: number) => Promise<Schema<"ReplayFrame">>} props.frameAt
 * @param {(index: number) => void} props.seek
 */
export function CallSteps({ index, last, frameAt, seek }) {
  const { busy, problem, run } = useAction();
  const [lacking, setLacking] = useState({ index: -1, step: 0 });
  // A search can take several pages, and stops once the viewer has moved on or left.
  const showing = useRef(index);
  showing.current = index;
  useEffect(
    () => () => {
      showing.current = -1;
    },
    [],
  );

  /** @param {number} step */
  async function search(step) {
    seek(index);
    for (let at = index + step; at >= 0 && at <= last; at += step) {
      const { events } = await frameAt(at);
      if (showing.current !== index) return;
      if (events.some(isCall)) return seek(at);
    }
    setLacking({ index, step });
  }

  const none = lacking.step > 0 ? t("No call after this.") : t("No call before this.");
  return html`
    <div class="row replay-calls" aria-busy=${!!busy}>
      <button type="button" class="quiet" onClick=${() => run(() => search(-1))}>
        <${Icon} name="back" />${t("Previous call")}
      </button>
      <button type="button" class="quiet" onClick=${() => run(() => search(1))}>
        ${t("Next call")}<${Icon} name="next" />
      </button>
      <small role="status">${lacking.index === index && none}</small>
      <${ProblemNote} problem=${problem} />
    </div>`;
}

/**
 * Links to a practice for each player at this device who missed an addition in the game.
 * @param {{ gameId: string, seats: Schema<"Seat">[] }} props
 */
export function PractiseMisses({ gameId: game_id, seats }) {
  const { data: missers = [] } = useLoad(() => missersHere(game_id, seats));
  const words = t("Practise what I missed");
  return missers.map(
    (as) => html`
      <a class="button" href="#/practice?game=${game_id}&player=${as.player.id}">
        <${Icon} name="star" />${sessions.get().length > 1 ? labelFor(words, [as]) : words}
      </a>`,
  );
}
