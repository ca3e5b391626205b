// A large box for the code of a game, a class or a letter, which also takes a pasted link.

import catPicture from "../art/cat.svg";
import { html } from "../core/html.js";
import { go } from "../core/router.js";
import { Field, Form } from "../ui/form.js";

const LINK = /#\/(join|class|card|letter)\/([\w-]+)/;

/**
 * @param {object} props
 * @param {"join" | "class" | "letter"} props.page The page whose links hold such a code. A link to another is followed.
 * @param {string} props.label
 * @param {string} props.submit
 * @param {string} [props.code]
 * @param {(code: string) => unknown} props.onCode
 * @param {ComponentChildren} [props.children]
 */
export function CodeForm({ page, label, submit, code, onCode, children }) {
  /** @param {Record<string, string>} values */
  function submitted(values) {
    const [, linked = page, given = values.code] = LINK.exec(values.code) ?? [];
    if (linked !== page) return go(`/${linked}/${given}`);
    return onCode(given.replace(/[^a-z\d]/gi, "").slice(0, 20) || "-");
  }

  return html`
    <div class="panel play-code-form">
      <img src=${catPicture} alt="" width="100" height="90" />
      <${Form} submit=${submit} onSubmit=${submitted}>
        <${Field} label=${label} name="code" defaultValue=${code} required
          autocomplete="off" autocapitalize="characters" spellcheck=${false} />
        ${children}
      <//>
    </div>`;
}
