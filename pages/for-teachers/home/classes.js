// One school's classes, on a teacher's home page.

import { html } from "../../core/html.js";
import { showDate, t } from "../../core/language.js";
import { DialogButton } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { Empty } from "../../ui/page.js";
import { countPupils } from "../lists.js";
import { PrintAgain } from "../renewed-cards.js";
import { NewClass } from "./setting-up.js";

/** @param {{ school: Schema<"School">, classes: Schema<"SchoolClass">[] }} props */
export function SchoolClasses({ school, classes }) {
  const live = classes.filter(({ archived }) => !archived);
  const archived = classes.filter(({ archived }) => archived);
  const newClass = t("New class");
  const none = t("You have no class here yet. Make one, or ask a colleague to add you to theirs.");
  return html`
    <section class="stack">
      <div class="row apart">
        <h2>${school.name}</h2>
        <div class="row">
          <${DialogButton} title=${newClass} draw=${() => html`<${NewClass} schoolId=${school.id} />`}>
            <${Icon} name="plus" />${newClass}
          <//>
          <a class="button" href="#/schools/${school.id}/import">
            <${Icon} name="upload" />${t("Import classes")}
          </a>
          <a class="button" href="#/schools/${school.id}"><${Icon} name="school" />${t("School")}</a>
        </div>
      </div>
      <${PrintAgain} classes=${classes} />
      ${live.length ? html`<ul class="tiles">${live.map(tile)}</ul>` : html`<${Empty}><p>${none}</p><//>`}
      ${
        archived.length > 0 &&
        html`
          <details class="teacher-details">
            <summary>${t("Archived classes")} (${archived.length})</summary>
            <ul class="tiles">${archived.map(tile)}</ul>
          </details>`
      }
    </section>`;
}

/** @param {Schema<"SchoolClass">} schoolClass */
function tile({ id, name, pupil_count, teachers, purge_at }) {
  const address = `#/classes/${id}`;
  const ways = pupil_count
    ? html`
      <a class="button primary" href="${address}/lesson"><${Icon} name="play" />${t("Lesson")}</a>
      <a class="button" href="${address}/progress">${t("Progress")}</a>`
    : html`<a class="button primary" href=${address}>${t("Add pupils")}</a>`;
  return html`
    <li key=${id} class="panel teacher-tile teacher-class">
      <h3><a href=${address}>${name}</a></h3>
      <p class="soft">${[countPupils(pupil_count), ...teachers.map(({ name }) => name)].join(" · ")}</p>
      <div class="row">
        ${purge_at ? t("To be deleted on {date}", { date: showDate(purge_at) }) : ways}
      </div>
    </li>`;
}
