// The end of a practice: praise, the facts that grew, the run of days and the child's grid.

/** @import { Schema } from "../core/types" */

import partyPicture from "../art/party.svg";
import { useSpeech } from "../calls/voice.js";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { kindName, labelFor } from "../core/names.js";
import { sessions } from "../core/sessions.js";
import { FactGrid } from "../progress/fact-grid.js";
import { sum } from "../progress/figures.js";
import { RunOfDays } from "../progress/run-of-days.js";
import { Legend } from "../progress/states.js";
import { Icon } from "../ui/icon.js";
import { Page, whenLoaded } from "../ui/page.js";
import { OfflineNote, practiceLink } from "./door.js";
import { reached } from "./offline.js";

const MOST_NAMED = 6;

/** @param {{ as: Schema<"Session">, practice: Schema<"Practice"> }} props */
export function Finish({ as, practice }) {
  const { grown } = practice;
  const shared = sessions.useValue().length > 1;
  const online = reached.useValue();
  const load = useLoad(() => api.outbox.flush().then(() => api.get("/me/progress", { as })), [online]);
  const title = t("You did it!");
  const news = whatGrew(practice);
  useSpeech(`${title} ${news}`);
  const kept = t("No connection. Your answers are kept, and I will send them later.");
  const grid = html`
    <section class="panel stack">
      <h2>${t("My sums")}</h2>
      <${Legend} reader="child" />
      ${whenLoaded(
        load,
        ({ facts }) =>
          html`<${FactGrid} facts=${facts} reader="child" highlight=${grown.length > 0 ? grown : undefined} />`,
      )}
    </section>`;
  return html`
    <${Page} title=${shared ? labelFor(kindName("practice"), [as]) : kindName("practice")}>
      <div class="practice-finish" data-reader="child">
        <section class="panel stack practice-cheer">
          <img src=${partyPicture} alt="" width="300" height="150" />
          <h2>${title}</h2>
          <p>${news}</p>
          ${
            grown.length > 0 &&
            html`<ul class="practice-grown">
              ${grown.slice(0, MOST_NAMED).map((fact) => html`<li><${Icon} name="star" />${sum(fact)}</li>`)}
            </ul>`
          }
          ${load.data && html`<${RunOfDays} progress=${load.data} />`}
          <div class="row">
            <a class="button big primary" href="#/"><${Icon} name="home" />${t("Let’s play!")}</a>
            <a class="button big" href=${practiceLink(as)}><${Icon} name="again" />${t("More sums")}</a>
          </div>
        </section>
        ${online ? grid : html`<${OfflineNote} text=${kept} />`}
      </div>
    <//>`;
}

/**
 * The sentence that praises a finished practice. A child is told of effort and growth, and never of mistakes.
 * @param {Schema<"Practice">} practice
 */
function whatGrew({ grown, answered }) {
  if (grown.length === 0)
    return tn(
      "You worked on {count} sum. That is how they grow!",
      "You worked on {count} sums. That is how they grow!",
      answered,
    );
  return tn("You got stronger at {count} sum!", "You got stronger at {count} sums!", grown.length);
}
