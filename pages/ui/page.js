// The frame of a page, and what it shows while loading or after a refusal.

/** @import { Problem } from "../core/api.js" */

import { useEffect, useRef } from "preact/hooks";
import catPicture from "../art/cat.svg";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { ProblemNote } from "./form.js";
import { Icon } from "./icon.js";
import { TopBar } from "./top-bar.js";

export { ProblemNote };

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.back] The address of the page above.
 * @param {"narrow" | "wide"} [props.width]
 * @param {ComponentChildren} [props.actions] Buttons beside the title.
 * @param {ComponentChildren} [props.children]
 */
export function Page({ title, back, width, actions, children }) {
  const heading = useTitle(title);
  return html`
    <${TopBar} />
    <main class="page ${width ?? ""}">
      <div class="page-head">
        ${back && html`<a class="button round no-print" href="#${back}" aria-label=${t("Back")}><${Icon} name="back" /></a>`}
        <h1 ref=${heading} tabindex="-1">${title}</h1>
        ${actions && html`<div class="row no-print">${actions}</div>`}
      </div>
      ${children}
    </main>`;
}

/**
 * Sets the browser tab's title, and returns a ref for the heading, where a screen reader starts on each page.
 * @param {string} title
 */
export function useTitle(title) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    document.title = title === "Addi Cat's" ? title : `${title} · Addi Cat's`;
  }, [title]);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

/**
 * Draws what `useLoad` gave once it is there, and any problem. A plain function, so that `draw` is typed.
 * @template T
 * @param {{ data?: T, problem?: Problem, reload: () => void }} load
 * @param {(data: T) => ComponentChildren} draw
 */
export function whenLoaded({ data, problem, reload }, draw) {
  const waiting = !problem && html`<p class="loading" role="status">${t("Loading…")}</p>`;
  return html`<${ProblemNote} problem=${problem} retry=${reload} />${data === undefined ? waiting : draw(data)}`;
}

/** @param {{ children: ComponentChildren }} props What to say when a list has nothing in it. */
export function Empty({ children }) {
  return html`<div class="empty"><img src=${catPicture} alt="" width="72" height="65" />${children}</div>`;
}
