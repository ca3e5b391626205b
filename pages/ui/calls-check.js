// The "Call the totals" checkbox, with a line that says what it does.

import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Check } from "./form.js";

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
