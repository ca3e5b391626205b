// A lesson: the code on the wall, seating the class, its tables as they play, and the bell.

/** @import { PageProps, Schema } from "../../core/types" */

import { useEffect } from "preact/hooks";
import { api, everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { count, t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { Icon } from "../../ui/icon.js";
import { whenLoaded } from "../../ui/page.js";
import { ClassPage } from "../class-page.js";
import { DialogButton } from "../dialogs.js";
import { NoPupils, ReachWarning } from "../guidance.js";
import { pupilsOf, WHOLE } from "../lists.js";
import { EndLesson } from "./ending.js";
import { Seating } from "./seating.js";
import { SignInTroubles, Wall } from "./signing-in.js";
import { Tables } from "./tables.js";

const REFRESH_MS = 3000;
const RECENT_MS = 3 * 3600_000;

/** @param {PageProps} props */
export default function LessonPage({ params, query }) {
  const draw = () => html`<${Lesson} classId=${params.id} assignmentId=${query.get("assignment") ?? ""} />`;
  return html`<${ClassPage} classId=${params.id} tab="lesson">${draw}<//>`;
}

/** @param {string} class_id */
async function loadLesson(class_id) {
  const [schoolClass, pupils, live, finished] = await Promise.all([
    api.get("/classes/{class_id}", { class_id }),
    pupilsOf(class_id),
    everything("/classes/{class_id}/games", { class_id, query: WHOLE }),
    api.get("/classes/{class_id}/games", { class_id, query: { status: "finished", limit: 30 } }),
  ]);
  const recent = finished.results.filter((game) => Date.now() - Date.parse(game.ended_at ?? "") < RECENT_MS);
  return { schoolClass, pupils, live: live.reverse(), recent };
}

/** @param {{ classId: string, assignmentId: string }} props */
function Lesson({ classId, assignmentId }) {
  const load = useLoad(() => loadLesson(classId));
  // Each reply starts the wait for the next, so a slow server is never asked twice at once.
  useEffect(() => {
    if (load.problem ? !load.problem.passing : !load.data) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      load.reload();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [load.data, load.problem]);

  return whenLoaded(load, ({ schoolClass, pupils, live, recent }) => {
    if (schoolClass.archived) return null;
    if (pupils.length === 0) return html`<${NoPupils} classId=${classId} />`;
    const seated = live.flatMap(({ seats }) => seats.flatMap((seat) => seat.player_id ?? []));

    /** @param {() => void} [close] */
    const seating = (close) => html`
      <${Seating} classId=${classId} pupils=${pupils} assignmentId=${assignmentId} usualCalls=${schoolClass.calls}
        seated=${seated.length < pupils.length ? seated : []} onSeated=${() => load.reload().then(close)} />`;
    const again = t("Seat pupils", "Placer des élèves");
    const playing = count(
      live.length,
      t("table playing", "table en jeu"),
      t("tables playing", "tables en jeu"),
    );
    const end = html`<${EndLesson} classId=${classId} playing=${live.length > 0} onEnded=${load.reload} />`;
    return html`
      <${Wall} code=${schoolClass.code} />
      <${SignInTroubles} schoolClass=${schoolClass} pupils=${pupils} onMended=${load.reload} />
      <div class="row apart">
        <h2>${live.length ? playing : t("Seat the class", "Placer la classe")}</h2>
        <div class="row">
          ${live.length > 0 && html`<${DialogButton} title=${again} draw=${seating}><${Icon} name="people" />${again}<//>`}
          ${end}
        </div>
      </div>
      ${live.length ? html`<${Tables} games=${live} />` : html`<section class="panel">${seating()}</section>`}
      ${recent.length > 0 && html`<h2>${t("Finished", "Terminées")}</h2><${Tables} games=${recent} />`}
      <${ReachWarning} />`;
  });
}
