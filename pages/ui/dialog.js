// Dialogs. The browser's own element keeps the focus inside, and closes on Escape.

/** @import { ComponentChildren } from "preact" */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Form, useId } from "./form.js";
import { Icon } from "./icon.js";

/**
 * A modal dialog with a title and a close button. It is open for as long as it is drawn.
 * @param {{ title: string, onClose: () => void, class?: string, children: ComponentChildren }} props
 */
export function Dialog({ title, onClose, class: look, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement)
        setTimeout(() => document.activeElement === document.body && opener.focus());
    };
  }, []);
  return html`
    <dialog ref=${element} class=${look} aria-labelledby=${id} onClose=${onClose}>
      <h2 id=${id}>${title}</h2>
      ${children}
      <button type="button" class="round quiet dialog-close" aria-label=${t("Close")} onClick=${onClose}><${Icon} name="close" /></button>
    </dialog>`;
}

/**
 * A button that asks before doing something that cannot be undone.
 * @param {{ title: string, warning: string, confirm: string, action: () => unknown, children: ComponentChildren } & Record<string, unknown>} props
 */
export function ConfirmButton({ title, warning, confirm, action, children, ...button }) {
  const [asking, setAsking] = useState(false);

  async function confirmed() {
    await action();
    setAsking(false);
  }

  return html`
    <button type="button" aria-haspopup="dialog" onClick=${() => setAsking(true)} ...${button}>${children}</button>
    ${asking && html`<${Dialog} title=${title} onClose=${() => setAsking(false)}><${Form} danger submit=${confirm} onSubmit=${confirmed}><p>${warning}</p><//><//>`}`;
}
