// The form that seats the pupils who are present at tables, and starts their games.

import { useMemo, useState } from "preact/hooks";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t, tn } from "../../core/language.js";
import { KINDS, LISTS } from "../../core/lists.js";
import { useLoad } from "../../core/loading.js";
import { CallsCheck, Check, Choices, Form } from "../../ui/form.js";
import { whenLoaded } from "../../ui/page.js";
import { idsExcept, PupilPicker, requireSomeone, Select } from "../fields.js";
import { assignmentsOf } from "../lists.js";
import { describePlan, PlanFields, planOf } from "../plan.js";
import { absentFrom, note } from "./notes.js";
import { Partners, splitAmong, TakingTurns } from "./partners.js";

/**
 * @param {object} props
 * @param {string} props.classId
 * @param {Schema<"Pupil">[]} props.pupils
 * @param {string[]} props.seated Those who are playing, and so start unticked.
 * @param {string[]} props.signedIn
 * @param {string[][]} props.tablets The pupils at each shared tablet.
 * @param {string} props.assignmentId
 * @param {boolean} props.usualCalls The class's choice.
 * @param {() => Promise<void>} props.onSeated
 */
export function Seating({ classId, pupils, seated, signedIn, tablets, assignmentId, usualCalls, onSeated }) {
  const load = useLoad(() => assignmentsOf(classId, false));
  const [ticked, setTicked] = useState(/** @type {string[] | undefined} */ (undefined));
  const out = ticked ?? [...seated, ...absentFrom(classId, signedIn)];
  const [wantedPartners, setPartners] = useState(/** @type {string[][]} */ ([]));
  const [chosenId, setChosenId] = useState(assignmentId);
  const [kind, setKind] = useState(KINDS[0]);
  const [wantedSize, setSize] = useState(2);

  const assignment = load.data?.find(({ id }) => id === chosenId);
  const eligible = pupils.filter(({ id }) => assignment?.pupil_ids?.includes(id) ?? true);
  const present = idsExcept(eligible, out);
  // The same order at every try, or a seating whose reply was lost would be made a second time.
  const drawn = useMemo(() => shuffled(present), [present.join()]);
  const notIn = present.filter((id) => !signedIn.includes(id));
  const most = LISTS.kinds[assignment?.kind ?? kind].max_seats;
  const size = Math.min(wantedSize, most);
  const partners = wantedPartners
    .map((table) => table.filter((id) => present.includes(id)))
    .filter((table) => size > 1 && table.length > 0 && table.length <= size);
  const chosen = partners.filter((table) => table.length > 1);
  const sharers = tablets
    .map((ids) => ids.filter((id) => present.includes(id)))
    .filter((ids) => ids.length > 1);
  const apart = splitAmong(sharers, [...chosen, present.filter((id) => !chosen.flat().includes(id))]);
  const split = sharers.filter((ids) => size === 1 || ids.length > most || apart.includes(ids));

  /** @param {string[]} ids */
  const register = (ids) => ({ absent: ids.filter((id) => !seated.includes(id)), signedIn });

  /** @param {string[]} ids */
  function setOut(ids) {
    setTicked(ids);
    note(classId, register(ids));
  }

  /** @param {Record<string, string>} values */
  async function submit(values) {
    requireSomeone(present);
    const game = assignment ? { assignment_id: assignment.id } : planOf(kind, values);
    const order = values.mix ? drawn : present;
    // Those who have not signed in may be absent, so they get each other as partners.
    const unseen = order.filter((id) => notIn.includes(id) && !chosen.flat().includes(id));
    const isMixedRoom = size > 1 && notIn.length < present.length;
    const fixed = [...chosen, ...(isMixedRoom ? inTables(unseen, size) : [])];
    const body = {
      ...game,
      calls: "calls" in values,
      table_size: size,
      pupil_ids: order,
      partners: fixed.length > 0 ? fixed : undefined,
    };
    await api.post("/classes/{class_id}/games", { class_id: classId, body });
    note(classId, { ...register(out), assignmentId: assignment?.id });
    await onSeated();
  }

  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const choose = ({ currentTarget }) => setChosenId(currentTarget.value);

  return whenLoaded(load, (assignments) => {
    const activities = [
      ["", t("A game of my choice")],
      ...assignments.map((one) => [one.id, one.title ?? describePlan(one)]),
    ];
    return html`
      <${Form} submit=${tn("Seat {count} pupil", "Seat {count} pupils", present.length)} onSubmit=${submit}>
        <div class="teacher-columns even">
          <div class="stack">
            <${PupilPicker} label=${t("Who is here?")} pupils=${eligible} out=${out} onChange=${setOut} />
            ${
              notIn.length > 0 &&
              notIn.length < present.length &&
              html`
                <div class="row">
                  <button type="button" onClick=${() => setOut([...out, ...notIn])}>
                    ${t("Leave out those not signed in")} (${notIn.length})
                  </button>
                </div>`
            }
            ${
              size > 1 &&
              html`
                <${Partners} pupils=${eligible.filter(({ id }) => present.includes(id))} size=${size}
                  partners=${partners} onChange=${setPartners} />`
            }
            <${TakingTurns} pupils=${pupils} tablets=${split} />
          </div>
          <div class="stack">
            ${
              assignments.length > 0 &&
              html`
                <${Select} label=${t("Activity")} name="assignment_id" options=${activities}
                  initial=${chosenId} onChange=${choose} />`
            }
            ${!assignment && html`<${PlanFields} kind=${kind} onKind=${setKind} inClass />`}
            <${CallsCheck} key=${chosenId} defaultChecked=${assignment?.calls ?? usualCalls} />
            <${Choices} label=${t("Pupils at each table")} value=${size} onChange=${setSize}
              choices=${Array.from({ length: most }, (_, index) => [index + 1, index + 1])} />
            <${Check} name="mix" defaultChecked label=${t("Mix up partners")} />
            <small>
              ${t("Pupils who share a tablet sit together.")}${" "}
              ${t("A pupil left over plays an easy robot.")}
            </small>
          </div>
        </div>
      <//>`;
  });
}

/** @param {string[]} ids @param {number} size */
function inTables(ids, size) {
  return Array.from({ length: Math.ceil(ids.length / size) }, (_, table) =>
    ids.slice(table * size, (table + 1) * size),
  );
}

/** @param {string[]} ids */
function shuffled(ids) {
  const drawn = ids.map((id) => ({ id, lot: Math.random() }));
  return drawn.sort((one, other) => one.lot - other.lot).map(({ id }) => id);
}
