// Dialogs. The browser's own element keeps the focus inside, and closes on Escape.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Field, Form, useId } from "./form.js";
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
 * A button that opens a dialog. `draw` returns its content, and is given the function that closes it. Other
 * props go to the button.
 * @param {{ title: string, draw: (close: () => void) => ComponentChildren, look?: string } & Record<string, unknown>} props
 */
export function DialogButton({ title, draw, look = "teacher-dialog", ...button }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`
    <button type="button" aria-haspopup="dialog" onClick=${() => setOpen(true)} ...${button} />
    ${open && html`<${Dialog} title=${title} class=${look} onClose=${close}>${draw(close)}<//>`}`;
}

/**
 * A button that asks before doing something that cannot be undone.
 * @param {{ warning: string, confirm: string, action: () => unknown } & Record<string, unknown>} props
 */
export function ConfirmButton({ warning, confirm, action, ...button }) {
  /** @param {() => void} close */
  const draw = (close) =>
    html`<${Form} danger submit=${confirm} onSubmit=${() => Promise.resolve(action()).then(close)}><p>${warning}</p><//>`;
  return html`<${DialogButton} look="" draw=${draw} ...${button} />`;
}

/**
 * A button that erases something for good, once its `name` has been typed.
 * @param {{ title: string, warning: string, name: string, action: () => unknown }} props
 */
export function EraseButton({ title, warning, name, action }) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function compare({ currentTarget: input }) {
    const differs = input.value.trim().localeCompare(name, "en", { sensitivity: "base" });
    input.setCustomValidity(differs ? t("This is not the name.") : "");
  }

  const draw = () => html`
    <${Form} danger submit=${t("Erase for good")} onSubmit=${action}>
      <p>${warning}</p>
      <${Field} label=${t("To confirm, type “{name}”", { name })}
        name="confirmation" required autocomplete="off" onInput=${compare} />
    <//>`;
  return html`<${DialogButton} class="danger" title=${title} draw=${draw}><${Icon} name="trash" />${title}<//>`;
}
