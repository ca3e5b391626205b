// Asks for one card's total: a first try, a hint and a second try, and then the total to tap.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Icon } from "../ui/icon.js";
import { pressable } from "../ui/press.js";
import { Copy, keyToCopy } from "./copy.js";
import { Hint } from "./hint.js";
import { Pad } from "./pad.js";
import { useStopwatch } from "./stopwatch.js";
import { Sum, spoken } from "./sum.js";
import { TenFrames } from "./ten-frames.js";
import { useSentence, useSpeech } from "./voice.js";

/** @typedef {{ total?: number, elapsed_ms?: number }} Answer A pass has no total. */

const DOUBLE_PRESS_MS = 500;

/**
 * Asks for one card's total. Give it a new `key` for each card asked.
 * @param {object} props
 * @param {Schema<"Card">} props.card An addition, or a sum card to copy.
 * @param {number} [props.attempt]
 * @param {Schema<"Hint">} [props.hint]
 * @param {boolean} [props.busy] The answer awaits its verdict.
 * @param {"right" | "failed"} [props.verdict]
 * @param {string} [props.name] Who is asked, to be said where several share the screen.
 * @param {boolean} [props.guided] The keys that copy a sum card light up in turn.
 * @param {(answer: Answer) => void} props.onAnswer
 * @param {() => void} props.onDone The total of a failed call has been tapped.
 * @param {ComponentChildren} [props.children] Shown before the sum.
 */
export function Call({ card, attempt = 1, hint, busy, verdict, name, guided, onAnswer, onDone, children }) {
  const [typed, setTyped] = useState("");
  const elapsed = useStopwatch();
  const settled = useSettled();
  const [last, setLast] = useState(/** @type {Answer & { attempt: number }} */ ({ attempt }));
  const wrong = last.total !== undefined && (attempt > last.attempt || verdict === "failed");
  useSentence(wrong ? t("Not quite.") : "", last);
  const asking = attempt === 1 && !verdict;
  useSpeech(asking && card.addends ? `${name ? `${name}, ` : ""}${spoken(card)} ?` : "");
  useLayoutEffect(() => setTyped(""), [attempt]);

  /** @param {number} [total] */
  function answer(total) {
    if (busy) return;
    setLast({ total, attempt });
    onAnswer({ total, elapsed_ms: attempt === 1 ? elapsed() : undefined });
  }

  const pass = {
    type: "button",
    "aria-disabled": !!busy || !settled,
    ...pressable(() => settled && answer()),
  };
  const help = card.addends
    ? html`
      <div class="call-middle call-offer">
        <button class="big call-help" ...${pass}><${Icon} name="bulb" />${t("Help me")}</button>
      </div>`
    : html`<${Copy} card=${card} guided=${guided} />`;
  // It is far from "Help me", so that a double tap there does not give up the second try as well.
  const showMe = html`
    <button class="round call-help" aria-label=${t("Show me")} title=${t("Show me")} ...${pass}>
      <${Icon} name="eye" />
    </button>`;
  return html`
    <section class="call" aria-label=${name ?? t("How many?")}>
      <div class="call-head ${verdict ? "answered" : ""}">
        ${children}
        <${Sum} card=${card} solved=${!!verdict}>${verdict ? card.value : typed || "?"}<//>
        ${wrong && html`<span class="call-miss"><s>${last.total}</s> ${t("Not quite.")}</span>`}
        ${!asking && !verdict && showMe}
      </div>
      ${verdict === "right" && html`<${Praise} />`}
      ${verdict === "failed" && html`<${Total} card=${card} onDone=${onDone} />`}
      ${!verdict && (hint ? html`<${Hint} hint=${hint} />` : help)}
      ${!verdict && html`<${Pad} key=${attempt} typed=${typed} busy=${busy} lit=${guided ? keyToCopy(card, typed) : undefined} onType=${setTyped} onSubmit=${() => answer(Number(typed))} />`}
    </section>`;
}

/** Returns true once it is too late for the second half of a double press that began on the last screen. */
function useSettled() {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSettled, DOUBLE_PRESS_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return settled;
}

function Praise() {
  useSentence(t("Yes!"));
  return html`<p class="call-middle call-praise" role="alert"><${Icon} name="star" />${t("Well done!")}</p>`;
}

/** @param {{ card: Schema<"Card">, onDone: () => void }} props */
function Total({ card, onDone }) {
  const { value, addends } = card;
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const ready = useSettled();
  const request = addends
    ? t("It makes {value}. Tap {value}!", { value })
    : t("This is {value}. Tap {value}!", { value });
  useSpeech(addends ? `${spoken(card)}. ${request}` : request);
  useLayoutEffect(() => {
    if (ready && !document.activeElement?.closest(".call")) button.current?.focus();
  }, [ready]);
  return html`
    <div class="call-middle call-failed">
      ${addends && html`<${TenFrames} steps=${[{ first: addends[0], second: addends[1] }]} />`}
      <p role="alert">${request}</p>
      <button type="button" class="call-total" ref=${button} aria-disabled=${!ready}
        ...${pressable(() => ready && onDone())}>${value}</button>
    </div>`;
}
