// The account page's list of the pupils whom a parent follows, by a letter from their school.

import { api, everything } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { pupilName } from "../core/names.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { whenLoaded } from "../ui/page.js";
import { HandOver } from "./hand-over.js";

/** Keeps a parent who is adding a child from adding a pupil whom they follow. */
export function NotAPupil() {
  const names = useLoad(() => everything("/me/pupils")).data?.map(({ first_name }) => first_name);
  if (!names?.length) return null;
  const text = t(
    "Already here from school: {names}. Do not add them again, or their teacher will not see their practice.",
    { names: names.join(", ") },
  );
  return html`<p class="note list-wraps">${text}</p>`;
}

export function LinkedPupils() {
  const pupils = useLoad(() => everything("/me/pupils"));

  /** @param {Schema<"LinkedPupil">} pupil */
  function line({ id, first_name: name, last_name, school_name }) {
    const unlink = () => api.delete("/me/pupils/{pupil_id}", { pupil_id: id }).then(pupils.reload);
    const title = t("Stop following {name}", { name });
    const warning = t("Your devices are signed out for this child. Nothing changes at school.");
    return html`
      <li key=${id}>
        <span class="kind-mark" aria-hidden="true">${[...name][0].toUpperCase()}</span>
        <div class="list-row-text">
          <h3><bdi>${pupilName({ first_name: name, last_name })}</bdi></h3>
          <small><bdi>${school_name}</bdi></small>
        </div>
        <div class="row">
          <${HandOver} player=${{ id, type: "pupil" }} name=${name} />
          <a class="button" href="#/linked/${id}/progress"><${Icon} name="grid" />${t("Progress")}</a>
          <${ConfirmButton} class="round quiet" aria-label=${title} title=${title} warning=${warning}
            confirm=${t("End the link")} action=${unlink}><${Icon} name="close" /><//>
        </div>
      </li>`;
  }

  const none = t("If your child’s school uses Addi Cat's, its letter lets you follow their progress here.");
  return html`
    <section class="panel stack">
      <div class="row apart">
        <h2>${t("My children at school")}</h2>
        <a class="button" href="#/letter"><${Icon} name="school" />${t("I have a letter")}</a>
      </div>
      ${whenLoaded(pupils, (all) =>
        all.length > 0
          ? html`<ul class="list-rows">${all.map(line)}</ul>`
          : html`<p class="soft">${none}</p>`,
      )}
    </section>`;
}
