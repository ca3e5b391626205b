// Forms and buttons that wait for the server, and show its refusals beside the field at fault.

/** @import { Problem } from "../core/api.js" */

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useAction } from "../core/loading.js";
import { Icon } from "./icon.js";

const Refusal = createContext(/** @type {Problem | undefined} */ (undefined));
let lastId = 0;

/** An element's id. Preact's own repeat in a dialog that is drawn outside the page. */
export function useId() {
  return useState(() => `id-${++lastId}`)[0];
}

/**
 * A form that calls `onSubmit` with its values, and shows any refusal. An error appears beside the control
 * that is named after the API's field.
 * @param {object} props
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} props.onSubmit
 * @param {ComponentChildren} props.submit The button's label.
 * @param {boolean} [props.danger]
 * @param {ComponentChildren} [props.children]
 */
export function Form({ onSubmit, submit, danger, children }) {
  const { busy, problem, run } = useAction();
  const id = useId();

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submitted(event) {
    event.preventDefault();
    const form = event.currentTarget;
    run(() => onSubmit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), form));
  }

  const shownByField = problem?.errors.some(({ field }) =>
    document.getElementById(id)?.querySelector(`.field [name="${CSS.escape(field)}"]`),
  );
  return html`
    <form id=${id} class="stack" onSubmit=${submitted}>
      <${Refusal.Provider} value=${problem}>${children}<//>
      ${!shownByField && html`<${ProblemNote} problem=${problem} />`}
      <div class="row form-submit"><button class=${danger ? "danger" : "primary"} aria-busy=${!!busy}>${submit}</button></div>
    </form>`;
}

/**
 * A labelled input, or with `as`, a select or a textarea. Other props go to the control.
 * @param {{ label: string, name: string, hint?: string, as?: string } & Record<string, unknown>} props
 */
export function Field({ label, name, hint, as = "input", ...control }) {
  const id = useId();
  const error = useContext(Refusal)?.errors.find(({ field }) => field === name);
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <${as} id=${id} name=${name} aria-invalid=${!!error} aria-describedby=${error || hint ? `${id}-note` : undefined} ...${control} />
      ${error ? html`<small id="${id}-note" class="error" role="alert">${error.detail}</small>` : hint && html`<small id="${id}-note">${hint}</small>`}
    </div>`;
}

/** @param {{ label: ComponentChildren } & Record<string, unknown>} props */
export function Check({ label, ...control }) {
  return html`<label class="check"><input type="checkbox" ...${control} /><span>${label}</span></label>`;
}

/**
 * A row of radio buttons.
 * @template T
 * @param {{ label: string, value: T, choices: [T, ComponentChildren][], onChange: (value: T) => void }} props
 */
export function Choices({ label, value, choices, onChange }) {
  const name = useId();
  return html`
    <fieldset class="choices">
      <legend>${label}</legend>
      ${choices.map(
        ([choice, shown]) =>
          html`<label><input type="radio" name=${name} checked=${choice === value} onChange=${() => onChange(choice)} /><span>${shown}</span></label>`,
      )}
    </fieldset>`;
}

/**
 * A button that runs an action, looks busy meanwhile, and shows any refusal.
 * @param {{ action: () => unknown, children: ComponentChildren } & Record<string, unknown>} props
 */
export function ActionButton({ action, children, ...button }) {
  const { busy, problem, run } = useAction();
  return html`
    <button type="button" aria-busy=${!!busy} onClick=${() => run(action)} ...${button}>${children}</button>
    <${ProblemNote} problem=${problem} />`;
}

/** @param {{ problem?: Problem, retry?: () => void }} props */
export function ProblemNote({ problem, retry }) {
  if (!problem) return null;
  return html`
    <p class="note bad" role="alert">
      <${Icon} name="warning" /><span>${problem.message}</span>
      ${retry && problem.passing && html`<button type="button" onClick=${retry}>${t("Try again")}</button>`}
    </p>`;
}

/** @param {{ note?: string } & Record<string, unknown>} props `note` says what this switch governs. */
export function CallsCheck({ note, ...control }) {
  const meaning = t(
    "The player gives the total of each addition card, with a hint and a second try after a miss.",
  );
  return html`
    <div class="field">
      <${Check} name="calls" label=${t("Call the totals")} ...${control} />
      <small>${meaning} ${note}</small>
    </div>`;
}
