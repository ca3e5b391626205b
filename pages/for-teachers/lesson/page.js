// The page from which a teacher runs a lesson: it shows the class code, seats pupils and follows their
// tables.

import { useState } from "preact/hooks";
import { html } from "../../core/html.js";
import { t, tc, tn } from "../../core/language.js";
import { noteInAddress } from "../../core/router.js";
import { DialogButton } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { whenLoaded } from "../../ui/page.js";
import { classPage } from "../class-page.js";
import { NoPupils, ReachWarning } from "../guidance.js";
import { EndLesson } from "./ending.js";
import { useLesson } from "./live.js";
import { note, notesOf } from "./notes.js";
import { splitAmong, TakingTurns } from "./partners.js";
import { Register } from "./register.js";
import { Seating } from "./seating.js";
import { SignInTroubles, Wall } from "./signing-in.js";
import { Tables } from "./tables.js";

export default classPage("lesson", Lesson);

/** @param {{ schoolClass: Schema<"SchoolClass">, query: URLSearchParams }} props */
function Lesson({ schoolClass: { id: classId }, query }) {
  const load = useLesson(classId);
  const [lessons, setLessons] = useState(0);
  // "Play in class" chooses an assignment for one seating. After that, the tables say what is being played.
  const [asked, setAsked] = useState(query.get("assignment") ?? "");

  function onSeated() {
    setAsked("");
    noteInAddress({});
    return load.reload();
  }

  async function onEnded() {
    note(classId);
    await load.reload();
    setLessons(lessons + 1);
  }

  return whenLoaded(
    load,
    ({ roster: { schoolClass, pupils }, games, signed_in_ids, shared_tablets, recent }) => {
      const live = [...games].reverse();
      if (schoolClass.archived) return null;
      if (pupils.length === 0) return html`<${NoPupils} classId=${classId} />`;
      const tablets = shared_tablets.map(({ pupil_ids }) => pupil_ids);
      const tables = live.map(({ seats }) =>
        seats.flatMap((seat) => (seat.resigned ? [] : (seat.player_id ?? []))),
      );
      const split = splitAmong(tablets, tables);
      // The tables of split sharers are offered for seating again, which brings them together.
      const settled = tables.filter((table) => !split.flat().some((id) => table.includes(id))).flat();

      const running = games.length
        ? games.find((game) => game.assignment_id)?.assignment_id
        : notesOf(classId).assignmentId;

      /** @param {() => void} [close] */
      const seating = (close) => html`
      <${Seating} key=${lessons} classId=${classId} pupils=${pupils} signedIn=${signed_in_ids} tablets=${tablets}
        assignmentId=${asked || (running ?? "")} usualCalls=${schoolClass.calls}
        seated=${settled.length < pupils.length ? settled : []} onSeated=${() => onSeated().then(close)} />`;
      const again = t("Seat pupils");
      const playing = tn("{count} table playing", "{count} tables playing", live.length);
      const end = html`<${EndLesson} classId=${classId} playing=${live.length > 0} onEnded=${onEnded} />`;
      return html`
      <${Wall} code=${schoolClass.code} />
      <${SignInTroubles} schoolClass=${schoolClass} pupils=${pupils} onMended=${load.reload} />
      <${Register} pupils=${pupils} signedIn=${signed_in_ids} tablets=${tablets} games=${live} />
      <${TakingTurns} pupils=${pupils} tablets=${split} />
      <div class="row apart">
        <h2>${live.length ? playing : t("Seat the class")}</h2>
        <div class="row">
          ${live.length > 0 && html`<${DialogButton} title=${again} draw=${seating}><${Icon} name="people" />${again}<//>`}
          ${end}
        </div>
      </div>
      ${live.length ? html`<${Tables} games=${live} pupils=${pupils} />` : html`<section class="panel">${seating()}</section>`}
      ${recent.length > 0 && html`<h2>${tc("several tables", "Finished")}</h2><${Tables} games=${recent} pupils=${pupils} />`}
      <${ReachWarning} />`;
    },
  );
}
