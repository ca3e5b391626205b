// Lays things of one shape out in rows, as large as their box allows.

import { html } from "../core/html.js";
import { useSize } from "../ui/size.js";

/**
 * @param {object} props
 * @param {number} props.count
 * @param {number} [props.shape] Each thing's width over its height. By default, a card's.
 * @param {string} [props.look]
 * @param {ComponentChildren} props.children
 */
export function Spread({ count, shape = 0.8, look = "", children }) {
  const { element, width, height } = useSize();
  const layouts = Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const rows = index + 1;
    const columns = Math.max(1, Math.ceil(count / rows));
    // A full rectangle is easier to remember, and worth slightly smaller cards.
    const tidiness = columns * rows === count ? 1.15 : 1;
    return { rows, columns, merit: tidiness * Math.min(width / columns, (shape * height) / rows) };
  });
  const { rows, columns } = layouts.reduce((best, layout) => (layout.merit > best.merit ? layout : best));
  const room = Math.min(width / columns, (shape * height) / rows);
  return html`
    <div class="board-spread ${look}" ref=${element} style=${{ "--room": `${room}px`, "--columns": columns, "--shape": shape }}>
      <div>${children}</div>
    </div>`;
}
