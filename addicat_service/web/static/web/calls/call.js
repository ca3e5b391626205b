// Asks for one card's total: a first try, a hint and a second try, and then the total to tap.

/** @import { ComponentChildren } from "preact" */
/** @import { Schema } from "../core/types" */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Icon } from "../ui/icon.js";
import { pressable } from "../ui/press.js";
import { Hint } from "./hint.js";
import { Pad } from "./pad.js";
import { Sum, spoken } from "./sum.js";
import { TenFrames } from "./ten-frames.js";
import { useSpeech } from "./voice.js";

/** @typedef {{ total?: number, elapsed_ms?: number }} Answer A pass has no total. */

// Past this, the child was doing something else, and the time says nothing.
const LONGEST_TIMED_MS = 120_000;
const DOUBLE_PRESS_MS = 500;

/**
 * Give it a new `key` for each card asked.
 * @param {object} props
 * @param {Schema<"Card">} props.card An addition, or a sum card to copy.
 * @param {number} [props.attempt]
 * @param {Schema<"Hint">} [props.hint]
 * @param {boolean} [props.busy] The answer awaits its verdict.
 * @param {"right" | "failed"} [props.verdict]
 * @param {string} [props.name] Who is asked, to be said where several share the screen.
 * @param {(answer: Answer) => void} props.onAnswer
 * @param {() => void} props.onDone The total of a failed call has been tapped.
 * @param {ComponentChildren} [props.children] Shown before the sum.
 */
export function Call({ card, attempt = 1, hint, busy, verdict, name, onAnswer, onDone, children }) {
  const [typed, setTyped] = useState("");
  const elapsed = useStopwatch();
  const asking = attempt === 1 && !verdict;
  useSpeech(asking ? `${name ? `${name}, ` : ""}${spoken(card)} ?` : "");
  useLayoutEffect(() => setTyped(""), [attempt]);

  /** @param {number} [total] */
  function answer(total) {
    if (!busy) onAnswer({ total, elapsed_ms: attempt === 1 ? elapsed() : undefined });
  }

  const pass = { type: "button", "aria-disabled": !!busy, ...pressable(() => answer()) };
  const help = html`
    <div class="call-middle">
      ${card.addends && html`<button class="big call-help" ...${pass}><${Icon} name="bulb" />${t("Help me", "Aide-moi")}</button>`}
    </div>`;
  // It is far from "Help me", so that a double tap there does not give up the second try as well.
  const showMe = html`
    <button class="round call-help" aria-label=${t("Show me", "Montre-moi")} title=${t("Show me", "Montre-moi")} ...${pass}>
      <${Icon} name="eye" />
    </button>`;
  return html`
    <section class="call" aria-label=${name ?? t("How many?", "Ça fait combien ?")}>
      <div class="call-head">
        ${children}
        <${Sum} card=${card} solved=${!!verdict}>${verdict ? card.value : typed || "?"}<//>
        ${!asking && !verdict && showMe}
      </div>
      ${verdict === "right" && html`<${Praise} />`}
      ${verdict === "failed" && html`<${Total} card=${card} onDone=${onDone} />`}
      ${!verdict && (hint ? html`<${Hint} hint=${hint} />` : help)}
      ${!verdict && html`<${Pad} key=${attempt} typed=${typed} busy=${busy} onType=${setTyped} onSubmit=${() => answer(Number(typed))} />`}
    </section>`;
}

/** Gives a function for the milliseconds since the component was first drawn. */
export function useStopwatch() {
  const start = useRef(performance.now());
  return () => {
    const elapsed = Math.round(performance.now() - start.current);
    return elapsed < LONGEST_TIMED_MS ? elapsed : undefined;
  };
}

function Praise() {
  useSpeech(t("Yes!", "Oui !"));
  return html`<p class="call-middle call-praise" role="alert"><${Icon} name="star" />${t("Well done!", "Bravo !")}</p>`;
}

/** @param {{ card: Schema<"Card">, onDone: () => void }} props */
function Total({ card, onDone }) {
  const { value, addends } = card;
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const [ready, setReady] = useState(false);
  const request = t(`It makes ${value}. Tap ${value}!`, `Ça fait ${value}. Touche ${value} !`);
  useSpeech(`${spoken(card)}. ${request}`);
  // The second half of a double press on the pad must not put the total away unseen.
  useEffect(() => {
    const timer = setTimeout(() => {
      setReady(true);
      if (!document.activeElement?.closest(".call")) button.current?.focus();
    }, DOUBLE_PRESS_MS);
    return () => clearTimeout(timer);
  }, []);
  return html`
    <div class="call-middle">
      ${addends && html`<${TenFrames} steps=${[{ first: addends[0], second: addends[1] }]} />`}
      <p role="alert">${request}</p>
      <button type="button" class="call-total" ref=${button} aria-disabled=${!ready}
        ...${pressable(() => ready && onDone())}>${value}</button>
    </div>`;
}
