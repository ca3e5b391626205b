// A list that grows by one page at each press of "Show more".

import { useState } from "preact/hooks";
import { queryOf } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { ActionButton } from "./form.js";
import { whenLoaded } from "./page.js";

/**
 * @template T
 * @typedef {{ results: T[], next?: string }} ListPage
 */

/**
 * Loads a list's first page and draws it, with a button for the next.
 * @template Q, T
 * @param {Q} query The first page's. When it changes, the list starts again.
 * @param {(query: Q) => Promise<ListPage<T>>} load
 * @param {(items: T[], reload: () => void) => ComponentChildren} draw
 */
export function usePagedList(query, load, draw) {
  const [round, setRound] = useState(0);
  const first = useLoad(() => load(query), [JSON.stringify(query), round]);
  const drawn = (/** @type {T[]} */ items) => draw(items, () => setRound(round + 1));
  return whenLoaded(first, (page) => html`<${Pages} first=${page} load=${load} draw=${drawn} />`);
}

/**
 * @template Q, T
 * @param {{ first: ListPage<T>, load: (query: Q) => Promise<ListPage<T>>, draw: (items: T[]) => ComponentChildren }} props
 */
function Pages({ first, load, draw }) {
  const [{ results, next }, setList] = useState(first);

  /** @param {string} url */
  async function extend(url) {
    const page = await load(queryOf(url));
    setList({ results: [...results, ...page.results], next: page.next });
  }

  return html`
    ${draw(results)}
    ${next && html`<div class="row list-more"><${ActionButton} action=${() => extend(next)}>${t("Show more")}<//></div>`}`;
}
