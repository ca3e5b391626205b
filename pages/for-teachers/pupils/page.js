// One pupil: their name and pace, how they sign in, their classes, games and data.

import { api, download } from "../../core/api.js";
import { discardAnswers } from "../../core/belongings.js";
import { changes } from "../../core/changes.js";
import { html } from "../../core/html.js";
import { showDate, showTime, t } from "../../core/language.js";
import { useWordedLoad } from "../../core/loading.js";
import { kindName, pupilName } from "../../core/names.js";
import { go } from "../../core/router.js";
import { ConfirmButton, EraseButton } from "../../ui/dialog.js";
import { ActionButton } from "../../ui/form.js";
import { GameLink } from "../../ui/game-row.js";
import { Icon } from "../../ui/icon.js";
import { Page, whenLoaded } from "../../ui/page.js";
import { usePagedList } from "../../ui/paging.js";
import { LanguageField, PaceField, SavingForm, TargetField, targetOf } from "../fields.js";
import { NotYourPupil } from "../guidance.js";
import { classesOf } from "../lists.js";
import { loadPictures, Pictures } from "../pictures.js";
import { staffOnly } from "../staff-only.js";
import { PupilClasses } from "./classes.js";
import { PupilNameFields, UnlockButton } from "./controls.js";

/** @typedef {{ pupil: Schema<"Pupil">, reload: () => Promise<void> }} Shown */

export default staffOnly(Pupil);

/** @param {PageProps} props */
function Pupil({ params: { id }, query }) {
  const from = query.get("class");
  const load = useWordedLoad(async () => {
    const [pupil, pictures] = await Promise.all([
      api.get("/pupils/{pupil_id}", { pupil_id: id }),
      loadPictures(),
    ]);
    const classes = await classesOf(pupil.school_id);
    const live = classes.filter((one) => !one.archived && pupil.class_ids.includes(one.id));
    return { pupil, pictures, classes, home: live.find((one) => one.id === from) ?? live.at(0) };
  });
  const above = from ?? load.data?.home?.id;
  const back = above ? `/classes/${above}` : "/desk";
  if (load.problem?.code === "not_found") return html`<${NotYourPupil} back=${back} />`;
  const progress = html`
    <a class="button primary" href="#/pupils/${id}/progress"><${Icon} name="grid" />${t("Progress")}</a>`;
  return html`
    <${Page} title=${load.data ? pupilName(load.data.pupil) : t("Pupil")} back=${back}
      actions=${load.data && progress}>
      ${whenLoaded(load, ({ pupil, pictures, classes, home }) => {
        const shown = { pupil, reload: load.reload };
        return html`
          ${pupil.purge_at && html`<p class="note teacher-warning"><${Icon} name="clock" />${inactive(pupil.purge_at)}</p>`}
          <div class="teacher-columns even">
            <div class="stack">
              <${SigningIn} ...${shown} pictures=${pictures} classId=${home?.id} />
              <${Details} ...${shown} />
            </div>
            <div class="stack">
              <${PupilClasses} ...${shown} classes=${classes} back=${back} />
              <${PupilGames} pupilId=${id} />
              <${Data} pupil=${pupil} classes=${classes} back=${back} />
            </div>
          </div>`;
      })}
    <//>`;
}

/** @param {string} purgeAt */
function inactive(purgeAt) {
  return t("In no live class, so cannot sign in. To be erased on {date}.", { date: showDate(purgeAt) });
}

/** @param {Shown & { pictures: Schema<"Picture">[], classId?: string }} props */
function SigningIn({ pupil, reload, pictures, classId }) {
  const reset = () => api.post("/pupils/{pupil_id}/reset-pictures", { pupil_id: pupil.id }).then(reload);
  const title = t("New pictures");
  const warning = t(
    "The old pictures and card stop working, and the pupil is signed out, at home too. Print a new card afterwards.",
  );
  return html`
    <section class="panel stack">
      <h2>${t("Signing in")}</h2>
      <${Pictures} ids=${pupil.pictures} all=${pictures} />
      ${
        pupil.locked &&
        html`
          <div class="note teacher-note teacher-warning">
            <span>${t("Locked after ten wrong tries.")}</span>
            <${UnlockButton} pupil=${pupil} onDone=${reload} />
          </div>`
      }
      <div class="row">
        ${
          classId &&
          html`
            <a class="button" href="#/classes/${classId}/cards?pupil=${pupil.id}">
              <${Icon} name="print" />${t("Print card")}
            </a>`
        }
        <${ConfirmButton} title=${title} warning=${warning} confirm=${t("Replace them")}
          action=${reset}><${Icon} name="again" />${title}<//>
      </div>
    </section>`;
}

/** @param {Shown} props */
function Details({ pupil, reload }) {
  /** @param {Record<string, string>} values */
  async function save({ first_name, last_name, fast_seconds, totals_up_to, language }) {
    const pace = fast_seconds ? { fast_seconds: Number(fast_seconds) } : { clear_fast_seconds: true };
    const isPaceChanged = fast_seconds !== String(pupil.fast_seconds ?? "");
    const target = totals_up_to ? { totals_up_to: targetOf(totals_up_to) } : { clear_totals_up_to: true };
    const isTargetChanged = totals_up_to !== String(pupil.totals_up_to ?? "");
    const body = {
      ...changes(pupil, { first_name, last_name, language }),
      ...(isPaceChanged && pace),
      ...(isTargetChanged && target),
    };
    await api.patch("/pupils/{pupil_id}", { pupil_id: pupil.id, body });
    await reload();
  }

  return html`
    <section class="panel stack">
      <h2>${t("Name and pace")}</h2>
      <${SavingForm} save=${save}>
        <${PupilNameFields} pupil=${pupil} />
        <${TargetField} total=${pupil.totals_up_to} inherits />
        <${PaceField} seconds=${pupil.fast_seconds} inherits />
        <${LanguageField} initial=${pupil.language} />
      <//>
    </section>`;
}

/** @param {{ pupil: Schema<"Pupil">, classes: Schema<"SchoolClass">[], back: string }} props */
function Data({ pupil, classes, back }) {
  const pupil_id = pupil.id;
  const erase = () =>
    api
      .delete("/pupils/{pupil_id}", { pupil_id })
      .then(() => discardAnswers(pupil_id))
      .then(() => go(back, { replace: true }));
  // Namesakes have a number only once they share a class, so the classes and the date tell them apart too.
  const own = classes.filter(({ id }) => pupil.class_ids.includes(id)).map(({ name }) => name);
  const who = [pupilName(pupil), ...own, t("added on {date}", { date: showDate(pupil.created_at) })].join(
    ", ",
  );
  const warning = t(
    "This erases the name, answers and progress of {who}. It cannot be undone. Classmates keep their games.",
    { who },
  );
  return html`
    <section class="panel stack">
      <h2>${t("Data")}</h2>
      <div class="row">
        <${ActionButton} action=${() => download("/pupils/{pupil_id}/export", { pupil_id })}>
          <${Icon} name="download" />${t("Export")}
        <//>
        <${EraseButton} title=${t("Erase pupil")} warning=${warning} name=${pupil.first_name}
          action=${erase} />
      </div>
    </section>`;
}

/** @param {{ pupilId: string }} props */
function PupilGames({ pupilId }) {
  /** @param {Schema<"Game">} game */
  const line = (game) => html`
    <li key=${game.id}>
      <p>
        <strong>${kindName(game.kind)}</strong> · ${game.seats.flatMap(({ name }) => name ?? []).join(", ")}
        <br /><small>${showTime(game.created_at)}</small>
      </p>
      <${GameLink} game=${game} look="quiet" />
    </li>`;
  const list = usePagedList(
    { limit: 5 },
    (query) => api.get("/pupils/{pupil_id}/games", { pupil_id: pupilId, query }),
    (games) =>
      games.length
        ? html`<ul class="teacher-lines">${games.map(line)}</ul>`
        : html`<p class="soft">${t("No games yet.")}</p>`,
  );
  return html`<section class="panel stack"><h2>${t("Games")}</h2>${list}</section>`;
}
