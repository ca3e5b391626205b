// What a pupil's teacher has set, with a paw for each game or practice.

import practicePicture from "../../art/practice.svg";
import { everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showDate, t } from "../../core/language.js";
import { timeLimit } from "../../core/length.js";
import { useLoad, useReloadOn } from "../../core/loading.js";
import { callsName, familyName, kindName, labelFor } from "../../core/names.js";
import { currentSession } from "../../core/sessions.js";
import { practiceLink } from "../../practice/door.js";
import { Icon } from "../../ui/icon.js";
import { KindPicture } from "../../ui/kind-mark.js";
import { ProblemNote } from "../../ui/page.js";
import { Awaited } from "../unfinished.js";

const MOST_PAWS = 10;

/** @param {{ owner: Schema<"Session">, version: string, named: boolean }} props `version` is the owner's inbox's. */
export function Assignments({ owner, version, named }) {
  const { data, problem, reload } = useLoad(() => assignmentsOf(owner));
  useReloadOn(version, reload);
  if (!data && !problem) return html`<${Awaited} />`;
  const current = (data ?? []).filter(({ done, past_due }) => !(done && past_due));
  if (current.length === 0) return html`<${ProblemNote} problem=${problem} retry=${reload} />`;
  current.sort((one, other) => Number(one.done) - Number(other.done));
  const title = t("From your teacher");
  return html`
    <section class="stack">
      <h2>${named ? labelFor(title, [owner]) : title}</h2>
      <ul class="tiles">${current.map((assignment) => html`<li>${tile(assignment, owner)}</li>`)}</ul>
    </section>`;
}

/**
 * Fetches a pupil's assignments. On a shared tablet the games are the first pupil's, but each pupil practises
 * alone.
 * @param {Schema<"Session">} as
 */
async function assignmentsOf(as) {
  const all = await everything("/me/assignments", { as });
  return all.filter(({ kind }) => as.token === currentSession()?.token || kind === "practice");
}

/** @param {Schema<"MyAssignment">} assignment @param {Schema<"Session">} owner */
function tile({ id, kind, title, family, games, games_done, done, due_date, calls, options }, owner) {
  const practice = kind === "practice";
  const played = Math.min(games_done, games);
  const paws = Array.from({ length: games > MOST_PAWS ? 0 : games }, (_, index) =>
    index < played ? html`<i class="earned" />` : html`<i />`,
  );
  return html`
    <a class="panel play-assignment" href=${practice ? practiceLink(owner, id) : `#/new/${kind}?assignment=${id}`}>
      ${practice ? html`<img class="play-tint-practice" src=${practicePicture} alt="" />` : html`<${KindPicture} kind=${kind} />`}
      <span>
        <b>${title || (family ? familyName(family) : kindName(kind))}</b>
        <span class="play-paws">${paws}<span>${played} / ${games}</span></span>
        ${!practice && html`<small class="play-terms">${[callsName(calls), timeLimit(options)].filter(Boolean).join(" · ")}</small>`}
        ${done && html`<span class="badge"><${Icon} name="check" />${t("Done!")}</span>`}
        ${!done && due_date && html`<small>${t("By {date}", { date: showDate(due_date) })}</small>`}
      </span>
    </a>`;
}
