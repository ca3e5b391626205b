// Who is signed in, who shares a tablet, and who is away from their table.

import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { pupilName } from "../../core/names.js";
import { Icon } from "../../ui/icon.js";
import { namesOf } from "./partners.js";

/** @param {{ pupils: Schema<"Pupil">[], signedIn: string[], tablets: string[][], games: Schema<"Game">[] }} props */
export function Register({ pupils, signedIn, tablets, games }) {
  const away = games.flatMap(({ seats }) => seats.filter((seat) => seat.away).map((seat) => seat.player_id));
  const present = pupils.filter(({ id }) => signedIn.includes(id)).length;

  /** @param {Schema<"Pupil">} pupil */
  function line(pupil) {
    const [look, icon, words] = !signedIn.includes(pupil.id)
      ? ["out", "minus", t("not signed in")]
      : away.includes(pupil.id)
        ? ["away", "moon", t("away")]
        : ["in", "check", t("signed in")];
    return html`
      <li key=${pupil.id} class=${look} title=${words}>
        <${Icon} name=${icon} /><bdi>${pupilName(pupil)}</bdi> <small class=${look === "away" ? "" : "unseen"}>${words}</small>
      </li>`;
  }

  const title = t("{present} of {pupils} signed in", { present, pupils: pupils.length });
  return html`
    <section class="teacher-register" aria-labelledby="teacher-register">
      <h2 id="teacher-register">${title}</h2>
      <ul>${pupils.map(line)}</ul>
      ${
        tablets.length > 0 &&
        html`
          <p class="teacher-sharers">
            <strong>${t("Sharing a tablet:")}</strong>
            ${tablets.map((ids) => html` <bdi>${namesOf(pupils, ids)}</bdi>`)}
          </p>`
      }
    </section>`;
}
