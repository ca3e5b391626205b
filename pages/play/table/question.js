// In a game without calls, asks for the total of an addition card, and shows the right one.

/** @import { Link } from "./link.js" */
/** @import { Question } from "./quiz.js" */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Avatar } from "../../boards/seat.js";
import { Pad } from "../../calls/pad.js";
import { useStopwatch } from "../../calls/stopwatch.js";
import { Sum, spoken } from "../../calls/sum.js";
import { TenFrames } from "../../calls/ten-frames.js";
import { useSpeech } from "../../calls/voice.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useAction } from "../../core/loading.js";
import { Dialog } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { ProblemNote } from "../../ui/page.js";

/** @param {{ question: Question & { done: () => void }, game: Schema<"Game">, link: Link }} props */
export function QuestionDialog({ question: { seat, event, card, done }, game, link }) {
  const [typed, setTyped] = useState("");
  const [total, setTotal] = useState(/** @type {number | undefined} */ (undefined));
  const { busy, problem, run } = useAction();
  const elapsed = useStopwatch();
  const carryOn = useRef(/** @type {HTMLElement | null} */ (null));
  const answered = total !== undefined;
  const right = total === Number(typed);
  const words = right ? t("Well done!") : `${t("Not quite.")} ${t("It makes {value}.", { value: total })}`;
  const [first, second] = card.addends ?? [0, 0];
  useSpeech(answered ? words : `${spoken(card)} ?`);
  useLayoutEffect(() => carryOn.current?.focus(), [answered]);

  async function answer() {
    const body = { seat, event, card: card.label, total: Number(typed), elapsed_ms: elapsed() };
    setTotal((await link.answer(body)).total);
  }

  const verdict = html`
    <div class="stack play-verdict">
      <${TenFrames} steps=${[{ first, second }]} />
      <p role="alert">${right && html`<${Icon} name="star" />`}${words}</p>
      <button type="button" class="big primary" ref=${carryOn} onClick=${done}>
        ${t("Carry on")}<${Icon} name="next" />
      </button>
    </div>`;
  return html`
    <${Dialog} title=${t("How many?")} class="play-question" onClose=${done}>
      <p class="play-asked"><${Avatar} seat=${game.seats[seat]} /><bdi>${game.seats[seat].name}</bdi></p>
      <${Sum} card=${card} solved=${answered}>${total ?? (typed || "?")}<//>
      <${ProblemNote} problem=${problem} />
      ${answered ? verdict : html`<${Pad} typed=${typed} busy=${!!busy} onType=${setTyped} onSubmit=${() => run(answer)} />`}
    <//>`;
}
