// The form that seats those present.

/** @import { Schema } from "../../core/types" */
/** @import { Kind } from "../plan.js" */

import { useMemo, useState } from "preact/hooks";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { MOST_SEATS } from "../../core/names.js";
import { CallsCheck } from "../../ui/calls-check.js";
import { Check, Choices, Form } from "../../ui/form.js";
import { whenLoaded } from "../../ui/page.js";
import { idsExcept, PupilPicker, requireSomeone, Select } from "../fields.js";
import { assignmentsOf, countPupils } from "../lists.js";
import { describePlan, PlanFields, planOf } from "../plan.js";

/** Who is away, by class, so that the register is taken once for all of a lesson's games. */
const away = /** @type {Map<string, string[]>} */ (new Map());

/**
 * @param {object} props
 * @param {string} props.classId
 * @param {Schema<"Pupil">[]} props.pupils
 * @param {string[]} props.seated Those who are playing, and so start unticked.
 * @param {string} props.assignmentId
 * @param {boolean} props.usualCalls The class's choice.
 * @param {() => Promise<void>} props.onSeated
 */
export function Seating({ classId, pupils, seated, assignmentId, usualCalls, onSeated }) {
  const load = useLoad(() => assignmentsOf(classId));
  const [out, setOut] = useState([...seated, ...(away.get(classId) ?? [])]);
  const [chosenId, setChosenId] = useState(assignmentId);
  const [kind, setKind] = useState(/** @type {Kind} */ ("memory"));
  const [wantedSize, setSize] = useState(2);

  const assignment = load.data?.find(({ id }) => id === chosenId);
  const eligible = pupils.filter(({ id }) => assignment?.pupil_ids?.includes(id) ?? true);
  const present = idsExcept(eligible, out);
  // The same order at every try, or a seating whose reply was lost would be made a second time.
  const mixed = useMemo(() => shuffled(present), [present.join()]);
  const most = MOST_SEATS[assignment?.kind ?? kind];
  const size = Math.min(wantedSize, most);

  /** @param {Record<string, string>} values */
  async function submit(values) {
    requireSomeone(present);
    const game = assignment ? { assignment_id: assignment.id } : planOf(kind, values);
    const body = {
      ...game,
      calls: "calls" in values,
      table_size: size,
      pupil_ids: values.mix ? mixed : present,
    };
    await api.post("/classes/{class_id}/games", { class_id: classId, body });
    away.set(
      classId,
      out.filter((id) => !seated.includes(id)),
    );
    await onSeated();
  }

  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const choose = ({ currentTarget }) => setChosenId(currentTarget.value);

  return whenLoaded(load, (assignments) => {
    const activities = [
      ["", t("A game of my choice", "Un jeu de mon choix")],
      ...assignments.map((one) => [one.id, one.title ?? describePlan(one)]),
    ];
    return html`
      <${Form} submit="${t("Seat", "Placer")} ${countPupils(present.length)}" onSubmit=${submit}>
        <div class="desk-columns even">
          <${PupilPicker} label=${t("Who is here?", "Qui est là ?")} pupils=${eligible} out=${out} onChange=${setOut} />
          <div class="stack">
            ${
              assignments.length > 0 &&
              html`
                <${Select} label=${t("Activity", "Activité")} name="assignment_id" options=${activities}
                  initial=${chosenId} onChange=${choose} />`
            }
            ${!assignment && html`<${PlanFields} kind=${kind} onKind=${setKind} inClass />`}
            <${CallsCheck} key=${chosenId} defaultChecked=${assignment?.calls ?? usualCalls} />
            <${Choices} label=${t("Pupils at each table", "Élèves par table")} value=${size} onChange=${setSize}
              choices=${Array.from({ length: most }, (_, index) => [index + 1, index + 1])} />
            <${Check} name="mix" defaultChecked label=${t("Mix up partners", "Mélanger les partenaires")} />
            <small>${t("A pupil left over plays an easy robot.", "Un élève resté seul joue contre un robot facile.")}</small>
          </div>
        </div>
      <//>`;
  });
}

/** @param {string[]} ids */
function shuffled(ids) {
  const drawn = ids.map((id) => ({ id, lot: Math.random() }));
  return drawn.sort((one, other) => one.lot - other.lot).map(({ id }) => id);
}
