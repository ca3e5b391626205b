// The fields that signing up and the account page share.

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Field } from "../ui/form.js";

/** @param {Record<string, unknown>} control */
export function UsernameField(control) {
  return html`<${Field} label=${t("Username")} name="username" required maxlength="150"
    autocomplete="username" autocapitalize="none" spellcheck=${false} ...${control} />`;
}

/** @param {Record<string, unknown>} control */
export function NewPasswordField(control) {
  return html`<${Field} label=${t("New password")} name="password" type="password" required
    minlength="8" autocomplete="new-password" hint=${t("At least 8 characters, and hard to guess.")}
    ...${control} />`;
}

/** @param {Record<string, unknown>} control */
export function EmailField(control) {
  const hint = t("Used only if you forget your password. You verify it under My account.");
  return html`<${Field} label=${t("E-mail (optional)")} name="email" type="email"
    autocomplete="email" hint=${hint} ...${control} />`;
}
