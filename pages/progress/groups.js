// A class's pupils grouped by need, the most urgent first. Each of a pupil's needs is listed once, in its
// group.

/** @import { AsOf } from "./as-of.js" */
/** @import { ShowWrong } from "./wrong-answers.js" */

import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { pupilName } from "../core/names.js";
import { assignmentsOf } from "../for-teachers/lists.js";
import { Icon } from "../ui/icon.js";
import { ProblemNote } from "../ui/page.js";
import { AssignGroup } from "./assign.js";
import { needName, WrongAnswersButton } from "./need.js";

/** @typedef {Schema<"ClassProgress">} Report */
/** @typedef {Report["groups"][number]} Group */
/** @typedef {(Report["concerns"] | Report["help"])[number]} Entry */

/** @param {{ report: Report, asOf: AsOf, archived: boolean, showWrong: ShowWrong }} props */
export function Groups({ report, asOf, archived, showWrong }) {
  const assignments = useLoad(() => assignmentsOf(report.class_id));
  const entries = [...report.concerns, ...report.help];
  const ungrouped = entries.filter((entry) => !report.groups.some((group) => covers(group, entry)));
  // A past day's needs may have been met since.
  const mayAssign = !archived && !asOf.isPast(report.time_zone);

  /** @param {Entry} entry @param {boolean} [named] Whether the need is named, since no heading does it. */
  const line = (entry, named) => html`
    <li>
      <div>
        <a href=${asOf.link(`/pupils/${entry.pupil_id}/progress`, "family" in entry ? { family: entry.family } : {})}>
          ${pupilName(entry)}
        </a>
        <small>${named && `${needName(entry)} · `}${evidence(entry)}</small>
      </div>
      <${WrongAnswersButton} need=${entry} who=${pupilName(entry)}
        showWrong=${(/** @type {string} */ topic) => showWrong(topic, entry.pupil_id)} />
    </li>`;

  /** @param {Group} group */
  function card(group) {
    const own = entries.filter((entry) => covers(group, entry));
    const pupils = report.pupils.filter(({ id }) => group.pupil_ids.includes(id));
    const others = pupils.filter(({ id }) => !own.some(({ pupil_id }) => pupil_id === id));
    return html`
      <article key="${group.reason} ${group.family}" class="progress-group" data-reason=${group.reason} aria-label=${group.title}>
        <h3>${group.title}</h3>
        ${!group.family && html`<p class="soft">${group.detail}</p>`}
        ${own.length > 0 && html`<ul class="progress-lines">${own.map((entry) => line(entry))}</ul>`}
        ${others.length > 0 && html`<p>${others.map(pupilName).join(", ")}</p>`}
        ${
          mayAssign &&
          assignments.data &&
          html`<${AssignGroup} classId=${report.class_id} group=${group} pupils=${pupils}
            assignments=${assignments.data} onSet=${assignments.reload} />`
        }
      </article>`;
  }

  const nobody = t("Nobody stands out so far.");
  const further = t("Further needs");
  return html`
    <section class="stack" aria-labelledby="progress-help">
      <h2 id="progress-help">${t("Who needs what")}</h2>
      <${ProblemNote} problem=${assignments.problem} retry=${assignments.reload} />
      ${report.attempts > 0 && !entries.length && html`<p class="note"><${Icon} name="check" />${nobody}</p>`}
      <div class="progress-groups">
        ${report.groups.map(card)}
        ${
          ungrouped.length > 0 &&
          html`
            <article class="progress-group" aria-label=${further}>
              <h3>${further}</h3>
              <ul class="progress-lines">${ungrouped.map((entry) => line(entry, true))}</ul>
            </article>`
        }
      </div>
    </section>`;
}

/** @param {Group} group @param {Entry} entry */
function covers(group, entry) {
  const same = "family" in entry ? entry.family === group.family : entry.reason === group.reason;
  return same && group.pupil_ids.includes(entry.pupil_id);
}

/** A few words on why a need is listed. @param {Entry} entry */
function evidence(entry) {
  if (!("family" in entry)) {
    const facts = entry.facts.slice(0, 3).join(", ");
    return entry.reason === "weak_overall" ? t("Begin with {facts}", { facts }) : entry.detail;
  }
  const { wrong, attempts, reason } = entry;
  if (reason === "off_by_one") {
    return tn(
      "{count} of the last {attempts} wrong, mostly by one",
      "{count} of the last {attempts} wrong, mostly by one",
      wrong,
      { attempts },
    );
  }
  return tn("{count} of the last {attempts} wrong", "{count} of the last {attempts} wrong", wrong, {
    attempts,
  });
}
