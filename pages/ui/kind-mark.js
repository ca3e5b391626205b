// The pictures of each kind of game: a large one on its own colour, and a small one for lists.

import { gameType } from "../core/games.js";
import { html } from "../core/html.js";
import { Icon } from "./icon.js";

/** @param {{ kind: string }} props */
export function KindMark({ kind }) {
  const { icon, ...colors } = gameType(kind).mark;
  return html`<span class="kind-mark" style=${colors}><${Icon} name=${icon} /></span>`;
}

/** @param {{ kind: string }} props */
export function KindPicture({ kind }) {
  return html`<img src=${pictureOf(kind)} style=${tintOf(kind)} alt="" />`;
}

/** @param {string} kind */
export function pictureOf(kind) {
  return gameType(kind).picture;
}

/**
 * Returns the style that gives an element the game's colour.
 * @param {string} kind
 */
export function tintOf(kind) {
  return { background: gameType(kind).tint };
}
