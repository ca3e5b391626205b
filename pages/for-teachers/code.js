// Shows a class's or an invitation's code in groups of three, so that it can be read aloud and copied.

import { html } from "../core/html.js";

/** @param {{ code: string }} props */
export function Code({ code }) {
  return html`<strong class="teacher-code" translate="no">${code.match(/.{1,3}/g)?.join(" ")}</strong>`;
}
