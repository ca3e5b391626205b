// Parts of forms that several of the teachers' pages use.

import { useState } from "preact/hooks";
import { refusal } from "../core/api.js";
import { html } from "../core/html.js";
import { LANGUAGES, t, tn } from "../core/language.js";
import { pupilName } from "../core/names.js";
import { Check, Field, Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

/**
 * A form that stays on the page, and says when it has saved. `save` reloads the record, whose values the fields then show.
 * @param {{ save: (values: Record<string, string>, form: HTMLFormElement) => unknown,
 *   children: ComponentChildren }} props
 */
export function SavingForm({ save, children }) {
  const [saved, setSaved] = useState(false);

  /** @param {Record<string, string>} values @param {HTMLFormElement} form */
  async function submit(values, form) {
    await save(values, form);
    form.reset();
    setSaved(true);
  }

  return html`
    <div class="teacher-saving" onInput=${() => setSaved(false)}>
      <${Form} submit=${t("Save")} onSubmit=${submit}>${children}<//>
      <p role="status">${saved && html`<${Icon} name="check" /> ${t("Saved")}`}</p>
    </div>`;
}

/**
 * A select that starts at `initial`.
 * @param {{ options: string[][], initial?: string } & Record<string, unknown>} props Options are [value, text].
 */
export function Select({ options, initial, ...field }) {
  return html`
    <${Field} as="select" ...${field}>
      ${options.map(([value, text]) => html`<option value=${value} selected=${value === initial} defaultSelected=${value === initial}>${text}</option>`)}
    <//>`;
}

/** @param {Record<string, unknown>} props */
export function NameField(props) {
  return html`<${Field} name="name" required maxlength="100" pattern=".*\\S.*" autocomplete="off" ...${props} />`;
}

/** The choice of a child's own language. @param {{ initial?: string }} props */
export function LanguageField({ initial = "" }) {
  const hint = t("The pages speak it whenever this child signs in.");
  return html`
    <${Field} as="select" label=${t("Language")} name="language" hint=${hint}>
      ${[["", t("The same as the device")], ...Object.entries(LANGUAGES)].map(
        ([code, name]) =>
          html`<option value=${code} lang=${code || undefined} selected=${code === initial} defaultSelected=${code === initial}>${name}</option>`,
      )}
    <//>`;
}

/** @param {{ initial?: string }} props By default, the browser's. */
export function TimeZoneField({ initial = Intl.DateTimeFormat().resolvedOptions().timeZone }) {
  const zones = [...new Set([initial, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return html`
    <${Select} label=${t("Time zone")} name="time_zone" initial=${initial}
      options=${zones.map((zone) => [zone, zone.replaceAll("_", " ")])} />`;
}

/**
 * The choice of how quickly a fact must be answered to count as fluent.
 * @param {{ seconds?: number, inherits?: boolean }} props With `inherits`, "" stands for the class's pace.
 */
export function PaceField({ seconds, inherits }) {
  const times = [...new Set([3, 4, 6, 8, 10, 15, seconds || 6])].sort((one, other) => one - other);
  const options = [
    ...(inherits ? [["", t("The same as the class")]] : []),
    ...times.map((time) => [`${time}`, tn("{count} second", "{count} seconds", time)]),
    ["0", t("Untimed")],
  ];
  const hint = t("A secure fact counts as fluent when answered within this time. Pupils see no clock.");
  return html`
    <${Select} label=${t("Pace")} name="fast_seconds" hint=${hint} options=${options}
      initial=${`${seconds ?? ""}`} />`;
}

/**
 * The choice of the largest total that is taught.
 * @param {{ total?: number, inherits?: boolean }} props With `inherits`, "" stands for the class's.
 */
export function TargetField({ total, inherits }) {
  const options = [
    ...(inherits ? [["", t("The same as the class")]] : []),
    ...[5, 10, 20].map((count) => [`${count}`, t("Totals up to {count}", { count })]),
  ];
  const hint = t("Practices keep within this. Up to 5 suits age 5, up to 10 age 6, and up to 20 age 7.");
  return html`
    <${Select} label=${t("Target")} name="totals_up_to" hint=${hint} options=${options}
      initial=${`${total ?? (inherits ? "" : 20)}`} />`;
}

/** A `TargetField`'s value, as the API takes it. @param {string} value */
export function targetOf(value) {
  return /** @type {5 | 10 | 20} */ (Number(value));
}

/**
 * A checkbox for each pupil. Its value is who is left out, so that a pupil who joins meanwhile is in.
 * @param {{ label: string, pupils: Schema<"Pupil">[], out: string[], onChange: (out: string[]) => void }} props
 */
export function PupilPicker({ label, pupils, out, onChange }) {
  const ticked = idsExcept(pupils, out).length;
  const all = ticked === pupils.length;
  /** @param {string} id */
  const toggle = (id) => onChange(out.includes(id) ? out.filter((other) => other !== id) : [...out, id]);
  return html`
    <fieldset class="teacher-picker">
      <legend>${label} <span class="badge">${ticked} / ${pupils.length}</span></legend>
      <div>
        ${pupils.map(
          (pupil) => html`
            <${Check} key=${pupil.id} label=${pupilName(pupil)} checked=${!out.includes(pupil.id)}
              onChange=${() => toggle(pupil.id)} />`,
        )}
      </div>
      <button type="button" class="quiet" onClick=${() => onChange(all ? pupils.map(({ id }) => id) : [])}>
        ${all ? t("Untick all") : t("Tick all")}
      </button>
    </fieldset>`;
}

/** @param {Schema<"Pupil">[]} pupils @param {string[]} out */
export function idsExcept(pupils, out) {
  return pupils.map(({ id }) => id).filter((id) => !out.includes(id));
}

/** Refuses a form in which no pupil is ticked. @param {string[]} ids */
export function requireSomeone(ids) {
  if (ids.length === 0) throw refusal(t("Tick at least one pupil."));
}
