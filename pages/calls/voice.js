// Reads texts aloud with the browser's own speech, and stays silent where it has no voice for the language.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { isOfLanguage, language, t } from "../core/language.js";
import { stored } from "../core/stored.js";
import { Icon } from "../ui/icon.js";

const RATE = 0.9;
/** Apple's joke and robot voices. Safari gives an identifier as a voice's URI, and Chrome gives its name. */
const NOVELTY =
  /\b(eloquence|Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grandma|Grandpa|Hysterical|Jacques|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
// A voice may never report that it has begun or ended, and the game must go on without it.
const LONGEST_START_MS = 1500;
const LONGEST_LETTER_MS = 150;

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
const muted = stored("muted", false);
/** @type {{ utterance: SpeechSynthesisUtterance, timer?: number }[]} The first is being said. */
const queue = [];
/** @type {(() => void)[]} */
const awaitingQuiet = [];

// An iPad speaks only once it has been asked to during a touch.
addEventListener("touchend", () => muted.get() || say(""), { once: true, capture: true });

/**
 * Says a text, and breaks off when it changes or leaves the screen, so that the voice never falls behind.
 * @param {string} text Empty for silence.
 * @param {unknown} [occasion] The same text is said again when this changes.
 */
export function useSpeech(text, occasion) {
  const hasVoice = useHasVoice();
  const audible = !muted.useValue() && hasVoice;
  useEffect(() => {
    const utterance = text && audible ? say(text) : undefined;
    return () => utterance && withdraw(utterance);
  }, [text, audible, occasion]);
}

/**
 * Says a short text ahead of any that `useSpeech` has at the same moment. Once begun, it is said to its end.
 * @param {string} text Empty for silence.
 * @param {unknown} [occasion] The same text is said again when this changes.
 */
export function useSentence(text, occasion) {
  const hasVoice = useHasVoice();
  const audible = !muted.useValue() && hasVoice;
  useLayoutEffect(() => {
    const utterance = text && audible ? say(text) : undefined;
    return () => utterance && (muted.get() || queue[0]?.utterance !== utterance) && withdraw(utterance);
  }, [text, audible, occasion]);
}

/** Waits until everything has been said. */
export async function quiet() {
  if (queue.length > 0) await new Promise((done) => awaitingQuiet.push(() => done(undefined)));
}

export function MuteButton() {
  const silent = muted.useValue();
  if (!useHasVoice()) return null;
  const name = t("Mute");
  return html`
    <button type="button" class="round" aria-label=${name} title=${name} aria-pressed=${silent}
      onClick=${() => muted.set(!silent)}><${Icon} name=${silent ? "muted" : "sound"} /></button>`;
}

/**
 * Says whether there is a voice to use. A browser may list its voices only some time after the page has
 * loaded.
 */
function useHasVoice() {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    // Before Safari 16, there is no such event.
    speech?.addEventListener?.("voiceschanged", changed);
    return () => speech?.removeEventListener?.("voiceschanged", changed);
  }, []);
  return !!findVoice();
}

/**
 * Finds a voice of the page's language that is on the device. Any other sends the text, with children's
 * names, to its maker. Safari marks every voice as the default, so that mark counts for less than the region.
 */
function findVoice() {
  const voices = speech?.getVoices() ?? [];
  const fitting = voices.filter(({ lang, localService }) => localService && isOfLanguage(lang));
  const home = new Intl.Locale(language.get()).maximize();
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} The weightiest first. */
  const wishes = [
    ({ voiceURI }) => !NOVELTY.test(voiceURI),
    ...navigator.languages.filter((tag) => tag.includes("-")).map(speaks),
    (voice) => voice.default,
    speaks(`${home.language}-${home.region}`),
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), fitting).at(0);
}

/**
 * Makes a test for the voices of one region. Android writes "en_GB".
 * @param {string} tag
 * @returns {(voice: SpeechSynthesisVoice) => boolean}
 */
function speaks(tag) {
  return ({ lang }) => lang.replace("_", "-").toLowerCase() === tag.toLowerCase();
}

/** @param {string} text */
function say(text) {
  const voice = findVoice();
  if (!voice) return undefined;
  const utterance = new SpeechSynthesisUtterance(text.replaceAll(/(\d)\+/g, `$1 ${t("plus")} `));
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
  if (!text) speech?.speak(utterance);
  else if (queue.push({ utterance }) === 1) sayNext();
  return utterance;
}

function sayNext() {
  const [next] = queue;
  if (!next) {
    for (const done of awaitingQuiet.splice(0)) done();
    return;
  }
  const { utterance } = next;
  const finish = () => queue[0] === next && queue.shift() && sayNext();
  next.timer = setTimeout(finish, LONGEST_START_MS);
  utterance.onstart = () => {
    clearTimeout(next.timer);
    setTimeout(finish, LONGEST_START_MS + LONGEST_LETTER_MS * utterance.text.length);
  };
  utterance.onend = utterance.onerror = finish;
  speech?.speak(utterance);
}

/** Stops one text, or takes it out of the queue. @param {SpeechSynthesisUtterance} utterance */
function withdraw(utterance) {
  const place = queue.findIndex((entry) => entry.utterance === utterance);
  if (place >= 0) queue.splice(place, 1);
  if (place !== 0) return;
  speech?.cancel();
  sayNext();
}
