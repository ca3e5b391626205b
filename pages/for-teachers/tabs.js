// The tabs of a class or a school.

import { html } from "../core/html.js";

/**
 * A row of links. The first tab is at `base`, and each other at `base/key`.
 * @param {{ base: string, tabs: Record<string, string>, current: string }} props
 */
export function Tabs({ base, tabs, current }) {
  return html`
    <nav class="tabs no-print">
      ${Object.entries(tabs).map(
        ([key, name], index) =>
          html`<a href="#${base}${index ? `/${key}` : ""}" aria-current=${key === current ? "page" : undefined}>${name}</a>`,
      )}
    </nav>`;
}
