// Says that cards are renewed when a member of staff loses a class, and which must then be printed again.

import { html } from "../core/html.js";
import { showTime, t } from "../core/language.js";
import { stored } from "../core/stored.js";
import { Check } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

/** Long enough to outlast a summer holiday. */
const REMINDER_MS = 90 * 24 * 3600_000;

/** By class: the renewal whose cards were last printed from this device. */
const printed = stored("printed", /** @type {Record<string, string | undefined>} */ ({}));

/** @param {Schema<"SchoolClass">} schoolClass */
export function notePrinted({ id, cards_renewed_at }) {
  printed.set({ ...printed.get(), [id]: cards_renewed_at });
}

/** The part of a form that warns of a renewal, and lets a school admin do without. @param {{ isAdmin: boolean }} props */
export function Renewal({ isAdmin }) {
  const effect = t(
    "Whoever loses a class may have copies of its cards. So the class gets a new code and new cards, which must be printed again, and its pupils are signed out. Their pictures stay the same.",
  );
  return html`
    <p>${effect}</p>
    ${isAdmin && html`<${Check} name="keep_cards" label=${t("Keep the old codes and cards, though copies will still work")} />`}`;
}

/** @param {{ classes: Schema<"SchoolClass">[] }} props */
export function PrintAgain({ classes }) {
  const done = printed.useValue();
  return classes.map(({ id, name, archived, pupil_count, cards_renewed_at: at }) => {
    if (!at || archived || !pupil_count || done[id] === at || Date.now() - Date.parse(at) > REMINDER_MS)
      return null;
    const why = t("{name} has had new cards since {time}, after a change of staff.", {
      name,
      time: showTime(at),
    });
    return html`
      <p key=${id} class="note teacher-note teacher-warning no-print" role="status">
        <${Icon} name="print" /><span>${why}</span>
        <a class="button" href="#/classes/${id}/cards">${t("Print them again")}</a>
      </p>`;
  });
}
