// Asks a practice's questions one after another, on the number pad that games use.

/** @import { Answer } from "../calls/call.js" */
/** @import { Schema } from "../core/types" */

import { useEffect, useRef, useState } from "preact/hooks";
import { Call } from "../calls/call.js";
import { MuteButton } from "../calls/voice.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useAction } from "../core/loading.js";
import { kindName, labelFor, playerName } from "../core/names.js";
import { insist } from "../core/patience.js";
import { sessions } from "../core/sessions.js";
import { Icon } from "../ui/icon.js";
import { useTitle } from "../ui/page.js";
import { sendAnswer } from "./requests.js";
import { Trail } from "./trail.js";

const PRAISE_MS = 900;

/**
 * @param {object} props
 * @param {Schema<"Session">} props.as
 * @param {Schema<"Practice">} props.practice
 * @param {NonNullable<Schema<"Practice">["question"]>} props.question
 * @param {boolean} [props.seenBefore] The child may have thought about this question already, so it is not timed.
 * @param {(practice: Schema<"Practice">) => void} props.onChange
 */
export function Sitting({ as, practice, question, seenBefore, onChange }) {
  const { number, card, attempt, hint } = question;
  const shared = sessions.useValue().length > 1;
  const heading = useTitle(kindName("practice"));
  const { busy, problem, run } = useAction();
  const [online, setOnline] = useState(true);
  // The server is at the next question while the child is still shown how this one ended.
  const [ended, setEnded] = useState(
    /** @type {{ correct: boolean, practice: Schema<"Practice"> } | null} */ (null),
  );
  const leaving = useRef(new AbortController()).current;
  useEffect(() => () => leaving.abort(), []);

  /** @param {Answer} answer */
  async function send({ total, elapsed_ms }) {
    const body = { number, attempt, total, elapsed_ms: seenBefore ? undefined : elapsed_ms };
    const verdict = await insist(() => sendAnswer(as, practice.id, body), leaving.signal, setOnline);
    if (verdict?.practice.question?.number === number) onChange(verdict.practice);
    else if (verdict) setEnded(verdict);
  }

  function moveOn() {
    if (ended) onChange(ended.practice);
    setEnded(null);
  }

  useEffect(() => {
    if (!ended?.correct) return;
    const timer = setTimeout(moveOn, PRAISE_MS);
    return () => clearTimeout(timer);
  }, [ended]);

  const waiting = t("No connection. Your answer is kept, and I keep trying…");
  return html`
    <main class="practice-sitting">
      <div class="practice-bar">
        <a class="button round" href="#/" aria-label=${t("Come back later")}><${Icon} name="home" /></a>
        <h1 ref=${heading} tabindex="-1" class="unseen">${labelFor(kindName("practice"), [as])}</h1>
        ${as.player.type !== "guest" && html`<span class="who practice-owner"><${Icon} name="person" /><bdi>${playerName(as.player)}</bdi></span>`}
        <${Trail} practice=${ended?.practice ?? practice} />
        <${MuteButton} />
      </div>
      <div class="practice-call tall">
        <${Call} key=${number} ...${{ card, attempt, hint, busy }} guided=${number === 1 && !card.addends}
          name=${shared && number === 1 ? playerName(as.player) : undefined}
          verdict=${ended ? (ended.correct ? "right" : "failed") : undefined}
          onAnswer=${(/** @type {Answer} */ answer) => run(() => send(answer))} onDone=${moveOn} />
      </div>
      <p class="play-offline" role="status">${problem?.message ?? (!online && waiting)}</p>
    </main>`;
}
