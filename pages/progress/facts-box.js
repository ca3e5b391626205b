// The box around a grid of facts, whose cells are sized by its width.

import { html } from "../core/html.js";
import { useSize } from "../ui/size.js";

const WIDTH_FOR_LABELS = 448;

/** @param {{ children: ComponentChildren }} props */
export function FactsBox({ children }) {
  // The box's height follows its width, so a line across it is measured instead.
  const { element, width } = useSize();
  return html`
    <div class="progress-facts ${width < WIDTH_FOR_LABELS ? "cramped" : ""}" style=${{ "--width": `${width}px` }}>
      <div class="progress-ruler" ref=${element} />
      ${children}
    </div>`;
}
