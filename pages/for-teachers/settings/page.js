// A class's settings.

import { useState } from "preact/hooks";
import { api } from "../../core/api.js";
import { changedTicks, changes } from "../../core/changes.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { go } from "../../core/router.js";
import { useMe } from "../../core/sessions.js";
import { CallsCheck, Check } from "../../ui/form.js";
import { whenLoaded } from "../../ui/page.js";
import { classPage } from "../class-page.js";
import { NameField, PaceField, SavingForm, TargetField, targetOf } from "../fields.js";
import { staffOf } from "../lists.js";
import { Renewal } from "../renewed-cards.js";
import { ClassActions } from "./actions.js";

export default classPage(
  "settings",
  (props) => html`
    <div class="teacher-columns even">
      <section class="panel"><${Settings} ...${props} /></section>
      <section class="panel"><${ClassActions} ...${props} /></section>
    </div>`,
);

/** @param {{ schoolClass: Schema<"SchoolClass">, reload: () => Promise<void> }} props */
function Settings({ schoolClass, reload }) {
  const { id, school_id, teachers } = schoolClass;
  const load = useLoad(() => staffOf(school_id));
  const me = useMe();
  const own = load.data?.find(({ player_id }) => player_id === me?.id);
  const [ticked, setTicked] = useState(/** @type {unknown[] | undefined} */ (undefined));
  const losing =
    ticked && teachers.some(({ player_id, role }) => role !== "admin" && !ticked.includes(player_id));
  /** @param {{ currentTarget: { form: HTMLFormElement } }} event */
  const noteTicks = ({ currentTarget }) => setTicked(new FormData(currentTarget.form).getAll("teacher_ids"));

  /** @param {Record<string, string>} values @param {HTMLFormElement} form */
  async function save(values, form) {
    const settings = changes(schoolClass, {
      name: values.name,
      fast_seconds: Number(values.fast_seconds),
      totals_up_to: targetOf(values.totals_up_to),
      calls: "calls" in values,
      ask_totals: "ask_totals" in values,
      show_leaderboard: "show_leaderboard" in values,
    });
    const offered = idsOf(load.data ?? []);
    const teacher_ids = await changedTicks(
      idsOf(teachers).filter((teacher) => offered.includes(teacher)),
      new FormData(form).getAll("teacher_ids").map(String),
      async () => idsOf((await api.get("/classes/{class_id}", { class_id: id })).teachers),
    );
    const keep_cards = "keep_cards" in values || undefined;
    await api.patch("/classes/{class_id}", { class_id: id, body: { ...settings, teacher_ids, keep_cards } });
    setTicked(undefined);
    if (own?.role === "teacher" && teacher_ids && !teacher_ids.includes(own.player_id)) go("/desk");
    else await Promise.all([reload(), load.reload()]);
  }

  const callsNote = t(
    "This holds for pupils’ own games, and is where each new assignment and seating starts.",
  );
  return whenLoaded(
    load,
    (staff) => html`
      <${SavingForm} save=${save}>
        <${NameField} label=${t("Class’s name")} defaultValue=${schoolClass.name} />
        <${CallsCheck} defaultChecked=${schoolClass.calls} note=${callsNote} />
        <div class="field">
          <${Check} name="ask_totals" defaultChecked=${schoolClass.ask_totals}
            label=${t("Ask for totals now and then in games without calls")} />
          <small>
            ${t("Otherwise only practices and games with calls count towards progress.")}
          </small>
        </div>
        <div class="field">
          <${Check} name="show_leaderboard" defaultChecked=${schoolClass.show_leaderboard}
            label=${t("Show pupils the class leaderboard")} />
          <small><a href="#/classes/${id}/leaderboard">${t("See the leaderboard")}</a></small>
        </div>
        <${TargetField} total=${schoolClass.totals_up_to} />
        <${PaceField} seconds=${schoolClass.fast_seconds} />
        <fieldset onChange=${noteTicks}>
          <legend>${t("Teachers")}</legend>
          ${staff.map(
            ({ player_id, name }) => html`
              <${Check} key=${player_id} name="teacher_ids" value=${player_id} label=${name}
                defaultChecked=${teachers.some((teacher) => teacher.player_id === player_id)} />`,
          )}
          <small><a href="#/schools/${school_id}/staff">${t("The school’s staff")}</a></small>
        </fieldset>
        ${losing && html`<${Renewal} isAdmin=${own?.role === "admin"} />`}
      <//>`,
  );
}

/** @param {Schema<"StaffMember">[]} staff */
function idsOf(staff) {
  return staff.map(({ player_id }) => player_id);
}
