// The dialog that lists pupils' wrong answers. It is kept in the address, so that a replay leads back to it.

/** @import { AsOf } from "./as-of.js" */

import { useState } from "preact/hooks";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { showTime, t } from "../core/language.js";
import { FAMILIES } from "../core/lists.js";
import { familyName, pupilName } from "../core/names.js";
import { noteInAddress } from "../core/router.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { usePagedList } from "../ui/paging.js";
import { said, seconds, sum } from "./figures.js";

/** @typedef {{ id: string, first_name: string, last_name?: string, label?: string }} Named */
/** @typedef {(topic: string, pupilId?: string) => void} ShowWrong A topic is a fact, a family or `EVERY_FACT`. */

export const EVERY_FACT = "all";
const [PAGE_SIZE, CLASS_PAGE_SIZE, EACH_IN_CLASS] = [10, 200, 3];

/**
 * Returns `show`, which opens the dialog on a topic, and `draw`, which draws it while it is open.
 * @param {URLSearchParams} query
 * @param {AsOf} asOf
 * @param {string} [classId]
 */
export function useWrongAnswers(query, asOf, classId) {
  const [{ wrong, pupil }, setShown] = useState(Object.fromEntries(query));

  /** @param {Record<string, string>} next */
  function change(next) {
    setShown(next);
    noteInAddress(asOf.day ? { ...next, as_of: asOf.day } : next);
  }

  return {
    /** @type {ShowWrong} */
    show: (topic, pupilId) => change(pupilId ? { wrong: topic, pupil: pupilId } : { wrong: topic }),

    /** @param {Named[]} pupils Those on the page. */
    draw(pupils) {
      if (!wrong) return null;
      const one = pupils.length === 1 ? pupils[0] : pupils.find(({ id }) => id === pupil);
      const { name, filter } = topicOf(wrong);
      const wanted = { ...filter, correct: false, as_of: asOf.day };
      const title = [t("Wrong answers"), one && pupilName(one), name];
      return html`
        <${Dialog} key="${wrong} ${pupil}" title=${title.filter(Boolean).join(" · ")} class="progress-dialog"
          onClose=${() => change({})}>
          ${
            one
              ? html`<${OfPupil} classId=${classId} pupilId=${one.id} wanted=${wanted} />`
              : html`<${OfClass} classId=${classId} pupils=${pupils} wanted=${wanted}
                  onMore=${(/** @type {string} */ id) => change({ wrong, pupil: id })} />`
          }
        <//>`;
    },
  };
}

/** @param {string} topic */
function topicOf(topic) {
  const family = FAMILIES.find((name) => name === topic);
  if (family) return { name: familyName(family), filter: { family } };
  return /^\d+(\+\d+)+$/.test(topic) ? { name: sum(topic), filter: { fact: topic } } : {};
}

/**
 * Lists one pupil's wrong answers. On a class's page it asks the class, which still has the answers of a
 * pupil who has moved on.
 * @param {{ classId?: string, pupilId: string, wanted: object }} props
 */
function OfPupil({ classId, pupilId, wanted }) {
  return usePagedList(
    { ...wanted, limit: PAGE_SIZE },
    (query) =>
      classId
        ? api.get("/classes/{class_id}/progress/answers", {
            class_id: classId,
            query: { ...query, pupil_id: pupilId },
          })
        : api.get("/pupils/{pupil_id}/progress/answers", { pupil_id: pupilId, query }),
    (answers) => (answers.length ? list(answers) : none()),
  );
}

/** @param {{ classId: string, pupils: Named[], wanted: object, onMore: (pupilId: string) => void }} props */
function OfClass({ classId, pupils, wanted, onMore }) {
  /** @param {Named} pupil @param {Schema<"ProgressAnswer">[]} answers */
  const section = (pupil, answers) =>
    answers.length > 0 &&
    html`
      <section key=${pupil.id} aria-label=${pupilName(pupil)}>
        <div class="row apart">
          <h3>${pupilName(pupil)}</h3>
          ${answers.length > EACH_IN_CLASS && html`<button type="button" class="quiet" onClick=${() => onMore(pupil.id)}>${t("Show more")}</button>`}
        </div>
        ${list(answers.slice(0, EACH_IN_CLASS))}
      </section>`;
  return usePagedList(
    { ...wanted, limit: CLASS_PAGE_SIZE },
    (query) => api.get("/classes/{class_id}/progress/answers", { class_id: classId, query }),
    (/** @type {Schema<"ProgressAnswer">[]} */ answers) =>
      answers.length
        ? pupils.map((pupil) =>
            section(
              pupil,
              answers.filter(({ pupil_id }) => pupil_id === pupil.id),
            ),
          )
        : none(),
  );
}

function none() {
  return html`<p class="note"><${Icon} name="check" />${t("No wrong answers.")}</p>`;
}

/** @param {Schema<"ProgressAnswer">[]} answers */
function list(answers) {
  return html`<ul class="progress-lines">${answers.map(line)}</ul>`;
}

/** @param {Schema<"ProgressAnswer">} answer */
function line(answer) {
  const { game_id, frame, can_replay, elapsed_ms, answered_at } = answer;
  const about = [showTime(answered_at), setting(answer), elapsed_ms !== undefined && seconds(elapsed_ms)];
  const moment = new URLSearchParams({ frame: String(frame ?? 0), back: location.hash.slice(1) });
  const replay = can_replay
    ? html`<a class="button" href="#/games/${game_id}/replay?${moment}"><${Icon} name="play" />${t("Replay")}</a>`
    : html`<small>${t("No replay yet")}</small>`;
  return html`
    <li>
      <div><b>${said(answer)}</b> <small>${about.filter(Boolean).join(" · ")}</small></div>
      ${game_id && replay}
    </li>`;
}

/** @param {Schema<"ProgressAnswer">} answer */
function setting({ offline, practice_id }) {
  if (offline) return t("offline");
  return practice_id ? t("in a practice") : t("in a game");
}
