// A pupil's three sign-in pictures.

import { api } from "../core/api.js";
import { html } from "../core/html.js";

export async function loadPictures() {
  return (await api.get("/pictures")).results;
}

/** @param {{ ids: string[], all: Schema<"Picture">[] }} props */
export function Pictures({ ids, all }) {
  const pictures = ids.flatMap((id) => all.filter((picture) => picture.id === id));
  // Behind a proxy, the host in `svg_url` may not be the one that the browser knows.
  return html`
    <ol class="teacher-pictures">
      ${pictures.map(({ name, svg_url }) => html`<li><img src=${new URL(svg_url).pathname} alt=${name} /></li>`)}
    </ol>`;
}
