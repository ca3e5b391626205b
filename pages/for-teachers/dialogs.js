// Buttons that open a form in a dialog.

/** @import { ComponentChildren } from "preact" */

import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Dialog } from "../ui/dialog.js";
import { Field, Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

/**
 * A button that opens a dialog. `draw` returns its content, and is given the function that closes it. Other
 * props go to the button.
 * @param {{ title: string, draw: (close: () => void) => ComponentChildren, children: ComponentChildren }
 *   & Record<string, unknown>} props
 */
export function DialogButton({ title, draw, children, ...button }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`
    <button type="button" aria-haspopup="dialog" onClick=${() => setOpen(true)} ...${button}>${children}</button>
    ${open && html`<${Dialog} title=${title} class="teacher-dialog" onClose=${close}>${draw(close)}<//>`}`;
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
