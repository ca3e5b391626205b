// Asks a practice's questions one after another, on the number pad that games use.

/** @import { Answer } from "../calls/call.js" */
/** @import { Schema } from "../core/types" */

import { useEffect, useRef, useState } from "preact/hooks";
import offlinePicture from "../art/offline.svg";
import { Call } from "../calls/call.js";
import { MuteButton, useSentence } from "../calls/voice.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useAction } from "../core/loading.js";
import { kindName, labelFor, playerName } from "../core/names.js";
import { sessions } from "../core/sessions.js";
import { Icon } from "../ui/icon.js";
import { useTitle } from "../ui/page.js";
import { kept, reached } from "./offline.js";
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
  const online = reached.useValue();
  // The words go at the next answer, and the picture stays.
  const [told, setTold] = useState(false);
  // The server is at the next question while the child is still shown how this one ended.
  const [ended, setEnded] = useState(
    /** @type {{ correct: boolean, practice: Schema<"Practice"> } | null} */ (null),
  );
  const leaving = useRef(new AbortController()).current;
  useEffect(() => () => leaving.abort(), []);

  /** @param {Answer} answer */
  async function send({ total, elapsed_ms }) {
    const body = { number, attempt, total, elapsed_ms: seenBefore ? undefined : elapsed_ms };
    setTold(!online);
    const verdict = await sendAnswer(as, practice, card, body, leaving.signal);
    if (verdict?.practice.id === practice.id && verdict.practice.question?.number === number)
      onChange(verdict.practice);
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

  const offline = kept.get()[as.player.id]
    ? t("No connection. Your answers are kept, and I will send them later.")
    : t("No connection. Your answer is kept, and I keep trying…");
  const notice = online || told ? "" : offline;
  useSentence(notice);
  return html`
    <main class="practice-sitting">
      <div class="practice-bar">
        <a class="button round" href="#/" aria-label=${t("Come back later")}><${Icon} name="home" /></a>
        <h1 ref=${heading} tabindex="-1" class="unseen">${labelFor(kindName("practice"), [as])}</h1>
        ${as.player.type !== "guest" && html`<span class="who practice-owner"><${Icon} name="person" /><bdi>${playerName(as.player)}</bdi></span>`}
        <${Trail} practice=${ended?.practice ?? practice} />
        ${!online && html`<img src=${offlinePicture} alt=${offline} width="32" height="32" />`}
        <${MuteButton} />
      </div>
      <div class="practice-call tall">
        <${Call} key="${practice.id} ${number}" ...${{ card, attempt, hint, busy }} guided=${number === 1 && !card.addends}
          name=${shared && number === 1 ? playerName(as.player) : undefined}
          verdict=${ended ? (ended.correct ? "right" : "failed") : undefined}
          onAnswer=${(/** @type {Answer} */ answer) => run(() => send(answer))} onDone=${moveOn} />
      </div>
      <p class="play-offline" role="status">${problem?.message ?? notice}</p>
    </main>`;
}
