// The number pad, for fingers and for the keyboard.

import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Icon } from "../ui/icon.js";
import { pressable } from "../ui/press.js";

const LONGEST_TOTAL = 4;
/** The buttons that give an answer or put its verdict away. Something else at once takes their place. */
const ANSWERING = ".call-check, :is(.call, .play-place, .play-question) button:not(.call-pad *)";
const DOUBLE = { keyMs: 1000, tapMs: 500, tapPx: 24 };

dropDoublePresses();

/**
 * @param {object} props
 * @param {string} props.typed
 * @param {(change: (typed: string) => string) => void} props.onType
 * @param {() => void} props.onSubmit
 * @param {boolean} [props.busy] An answer is on its way, and the keys do nothing.
 * @param {string} [props.lit] The key to press next: a digit, "Backspace" or "Enter".
 */
export function Pad({ typed, onType, onSubmit, busy = false, lit }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const check = useRef(/** @type {HTMLElement | null} */ (null));

  /** @param {string} key A digit, or "Backspace". */
  function press(key) {
    if (busy) return;
    onType((before) => (key === "Backspace" ? before.slice(0, -1) : (before + key).slice(0, LONGEST_TOTAL)));
  }

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} stroke */
    function typing({ key, code, ctrlKey, metaKey, altKey }) {
      // On a French keyboard, the row of digits gives other signs without Shift.
      const meant = /^(\d|Backspace)$/.test(key) ? key : code.match(/^Digit(\d)$/)?.[1];
      if (!meant || ctrlKey || metaKey || altKey || padForKeyboard() !== element.current) return;
      press(meant);
      check.current?.focus();
    }
    addEventListener("keydown", typing);
    return () => removeEventListener("keydown", typing);
  });
  useLayoutEffect(() => {
    if (padForKeyboard() === element.current) check.current?.focus();
  }, [busy]);

  return html`
    <div class="call-pad ${busy ? "busy" : ""}" ref=${element}>
      ${[..."1234567890"].map(
        (digit) =>
          html`<button type="button" data-lit=${lit === digit} aria-disabled=${busy} ...${pressable(() => press(digit))}>${digit}</button>`,
      )}
      <button type="button" class="call-rub" data-lit=${lit === "Backspace"} aria-label=${t("Rub out")} aria-disabled=${busy}
        ...${pressable(() => press("Backspace"))}><${Icon} name="rub" /></button>
      <button type="button" class="call-check primary" data-lit=${lit === "Enter"} ref=${check} aria-label=${t("Check")}
        aria-disabled=${busy} ...${pressable(() => typed && !busy && onSubmit())}><${Icon} name="check" /></button>
    </div>`;
}

/** Keeps the second half of a double press on an answer from whatever has come under the key or the finger. */
function dropDoublePresses() {
  /** @type {KeyboardEvent | undefined} */
  let stroke;
  /** @type {PointerEvent | undefined} */
  let tap;
  /** @type {EventTarget | null} */
  let tappedByMistake = null;
  /** @param {Event} event */
  const answers = ({ target }) => target instanceof Element && !!target.closest(ANSWERING);

  /** @param {KeyboardEvent} next */
  function keyDown(next) {
    if (next.key === stroke?.key && (next.repeat || next.timeStamp - stroke.timeStamp < DOUBLE.keyMs)) {
      next.preventDefault();
    } else stroke = ["Enter", " "].includes(next.key) && answers(next) ? next : undefined;
    tappedByMistake = null;
  }

  /** @param {PointerEvent} next */
  function pointerDown(next) {
    const doubled =
      tap &&
      next.timeStamp - tap.timeStamp < DOUBLE.tapMs &&
      Math.hypot(next.x - tap.x, next.y - tap.y) < DOUBLE.tapPx;
    tappedByMistake = doubled ? next.target : null;
    if (!doubled) tap = answers(next) ? next : undefined;
  }

  /** @param {Event} event */
  function lifted(event) {
    if (event.target !== tappedByMistake) return;
    tappedByMistake = null;
    if (event.cancelable) event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("keydown", keyDown, true);
  addEventListener("pointerdown", pointerDown, true);
  for (const type of ["touchend", "click"]) addEventListener(type, lifted, true);
}

/** Finds the pad that the keyboard types on: the one that has the focus, or else the first. */
function padForKeyboard() {
  const inReach = document.querySelector("dialog[open]") ?? document;
  const pads = [...inReach.querySelectorAll(".call-pad:not(.busy)")];
  return pads.find((pad) => pad.parentElement?.contains(document.activeElement)) ?? pads[0];
}
