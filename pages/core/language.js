// Translates the pages. A text is written in English where it is used, with named blanks, and the chosen
// language's catalogue is fetched from the server.

import { useEffect, useState } from "preact/hooks";
import { stored } from "./stored.js";

/** @typedef {Record<string, unknown>} Blanks */
/** @typedef {{ messages: Record<string, string[]>, plurals: number[] }} Catalogue */

const LOADING_MS = 10_000;
const BLANK = /\{(\w+)\}/g;

/** Each language's name for itself, by its code. @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(document.getElementById("languages")?.textContent ?? "{}");

// The server has matched the browser's languages with its own.
const chosen = stored("language", document.documentElement.lang);
/** A child's own language, which holds while they are at the screen. */
const own = stored("own-language", "");
/** The language of what is being drawn for another reader, such as a letter. */
let borrowed = "";
const wanted = () => borrowed || own.get() || chosen.get();
/** @type {Map<string, Catalogue>} */
const catalogues = new Map([["en", { messages: {}, plurals: [] }]]);

export const language = {
  /** The language on show: the chosen one, or English for as long as its catalogue is missing. */
  get: () => (catalogues.has(wanted()) ? wanted() : "en"),

  /** A child with a language of their own changes it for this visit, and not for the device. @param {string} code */
  async set(code) {
    await language.load(code);
    if (catalogues.has(code)) (own.get() ? own : chosen).set(code);
  },

  /** Takes the language of the player at the screen or, if they have none, the device's. */
  follow(code = "") {
    const next = code in LANGUAGES ? code : "";
    if (next !== own.get()) own.set(next);
  },

  /**
   * Draws something in another language, once `load` has fetched it.
   * @template T
   * @param {string | undefined} code
   * @param {() => T} draw
   */
  within(code, draw) {
    borrowed = code && catalogues.has(code) ? code : "";
    const drawn = draw();
    borrowed = "";
    return drawn;
  },

  /** Fetches a catalogue once. A failure leaves the pages in the language that they have. */
  async load(code = wanted()) {
    if (catalogues.has(code) || !(code in LANGUAGES)) return;
    const request = new AbortController();
    setTimeout(() => request.abort(), LOADING_MS);
    try {
      const reply = await fetch(`/languages/${code}.json`, { signal: request.signal });
      if (reply.ok) catalogues.set(code, await reply.json());
    } catch (error) {
      console.warn(error);
    }
  },

  /** As `get`, and redraws the component when this tab or another chooses a language. */
  useValue() {
    const code = [own.useValue(), chosen.useValue()].find(Boolean) ?? "en";
    const [, redraw] = useState({});
    useEffect(() => {
      if (!catalogues.has(code)) language.load(code).then(() => redraw({}));
    }, [code]);
    return language.get();
  },
};

/**
 * Translates a text and fills its blanks. Call it while drawing, never while a module loads, so that a
 * change of language takes effect.
 * @param {string} english
 * @param {Blanks} [blanks]
 */
export function t(english, blanks) {
  return fill(catalogue().messages[english]?.[0] ?? english, blanks).join("");
}

/**
 * Translates a text that other languages may word differently in different places.
 * @param {string} context
 * @param {string} english
 * @param {Blanks} [blanks]
 */
export function tc(context, english, blanks) {
  return fill(catalogue().messages[`${context}\x04${english}`]?.[0] ?? english, blanks).join("");
}

/**
 * Translates a text whose form depends on a whole number, which fills the blank {count}.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Blanks} [blanks]
 */
export function tn(one, many, count, blanks) {
  const { messages, plurals } = catalogue();
  const text = messages[one]?.[plurals[count < 100 ? count : 100 + (count % 100)]];
  return fill(text ?? (count === 1 ? one : many), { count: count.toLocaleString(locale()), ...blanks }).join(
    "",
  );
}

/**
 * Fills the blanks of a translated text with anything that can be drawn, such as a link.
 * @param {string} text
 * @param {Blanks} [blanks]
 */
export function fill(text, blanks = {}) {
  return text.split(BLANK).map((part, index) => (index % 2 ? (blanks[part] ?? `{${part}}`) : part));
}

/**
 * Joins names as in "Léa, Sam and Zoé".
 * @param {string[]} names
 * @param {"conjunction" | "disjunction"} [type] With "disjunction", the last word is "or".
 */
export function listOf(names, type) {
  return new Intl.ListFormat(language.get() === "en" ? "en-GB" : language.get(), { type }).format(names);
}

/** @param {string} moment A time, or a day such as 2026-03-02. */
export function showDate(moment) {
  const date = new Date(moment.length === 10 ? `${moment}T12:00` : moment);
  return date.toLocaleDateString(locale(), { dateStyle: "medium" });
}

/** @param {string} moment */
export function showTime(moment) {
  return new Date(moment).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** Whether a browser's or a voice's tag, such as "fr-CA", is of the language on show. @param {string} tag */
export function isOfLanguage(tag) {
  return tag.split(/[-_]/)[0] === language.get().split("-")[0];
}

function catalogue() {
  return /** @type {Catalogue} */ (catalogues.get(language.get()));
}

/** The browser's own region, where it speaks the chosen language. */
function locale() {
  return (
    navigator.languages.find((tag) => /^[a-z]{2,3}(-[A-Z]{2})?$/.test(tag) && isOfLanguage(tag)) ??
    language.get()
  );
}
