// Choosing who sits with whom, and seeing who shares a tablet.

import { useState } from "preact/hooks";
import { html } from "../../core/html.js";
import { t, tn } from "../../core/language.js";
import { pupilName } from "../../core/names.js";
import { Check } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";

/**
 * @param {Schema<"Pupil">[]} pupils
 * @param {string[]} ids
 */
export function namesOf(pupils, ids) {
  return pupils
    .filter(({ id }) => ids.includes(id))
    .map(pupilName)
    .join(" + ");
}

/**
 * Lets the teacher choose who sits together. Ticking a table's worth of pupils makes them partners.
 * @param {object} props
 * @param {Schema<"Pupil">[]} props.pupils Those present.
 * @param {number} props.size
 * @param {string[][]} props.partners The last table may be still filling.
 * @param {(partners: string[][]) => void} props.onChange
 */
export function Partners({ pupils, size, partners, onChange }) {
  const [open, setOpen] = useState(false);
  if (!open) {
    return html`
      <div class="row">
        <button type="button" onClick=${() => setOpen(true)}>
          <${Icon} name="people" />${t("Choose partners")}
        </button>
      </div>`;
  }
  const filling = partners.slice(-1).find((table) => table.length < size) ?? [];
  const full = partners.filter((table) => table !== filling);
  /** @param {string} id */
  const toggle = (id) =>
    onChange([...full, filling.includes(id) ? filling.filter((other) => other !== id) : [...filling, id]]);

  /** @param {string[]} table */
  function chosen(table) {
    const names = namesOf(pupils, table);
    return html`
      <button key=${names} type="button" aria-label=${t("Separate {names}", { names })}
        onClick=${() => onChange(partners.filter((other) => other !== table))}>
        <bdi>${names}</bdi><${Icon} name="close" />
      </button>`;
  }

  const free = pupils.filter(({ id }) => !full.flat().includes(id));
  return html`
    <fieldset class="teacher-picker teacher-partners">
      <legend>${t("Partners")}</legend>
      <small>
        ${tn(
          "Tick {count} pupil to put them at one table. The others are seated for you.",
          "Tick {count} pupils to put them at one table. The others are seated for you.",
          size,
        )}
      </small>
      <div>
        ${free.map(
          (pupil) => html`
            <${Check} key=${pupil.id} label=${pupilName(pupil)} checked=${filling.includes(pupil.id)}
              onChange=${() => toggle(pupil.id)} />`,
        )}
      </div>
      <p class="row">${full.map(chosen)}</p>
    </fieldset>`;
}

/**
 * Warns of the pupils who share a tablet and not a table.
 * @param {{ pupils: Schema<"Pupil">[], tablets: string[][] }} props
 */
export function TakingTurns({ pupils, tablets }) {
  if (tablets.length === 0) return null;
  const names = tablets.map((ids) => namesOf(pupils, ids)).join(", ");
  return html`
    <p class="note teacher-note teacher-warning">
      <${Icon} name="warning" />
      <span>
        ${t("One tablet but different tables: {names}. They take turns with it, and their partners wait.", { names })}
      </span>
    </p>`;
}

/**
 * The tablets whose pupils are at more than one of these tables.
 * @param {string[][]} tablets
 * @param {string[][]} tables
 */
export function splitAmong(tablets, tables) {
  return tablets.filter((ids) => tables.filter((table) => ids.some((id) => table.includes(id))).length > 1);
}
