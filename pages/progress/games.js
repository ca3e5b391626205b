// A pupil's games, newest first, each leading to its replay.

/** @import { AsOf } from "./as-of.js" */

import { api } from "../core/api.js";
import { winnersOf } from "../core/endings.js";
import { html } from "../core/html.js";
import { showTime, t } from "../core/language.js";
import { kindName } from "../core/names.js";
import { GameLink } from "../ui/game-row.js";
import { usePagedList } from "../ui/paging.js";

/** @param {{ pupilId: string, asOf: AsOf }} props */
export function PupilGames({ pupilId, asOf }) {
  const back = asOf.link(`/pupils/${pupilId}/progress`).slice(1);
  const list = usePagedList(
    { limit: 5, as_of: asOf.day },
    (query) => api.get("/pupils/{pupil_id}/games", { pupil_id: pupilId, query }),
    (games) =>
      games.length
        ? html`<ul class="progress-lines">${games.map((game) => html`<${Game} ...${{ game, pupilId, back }} />`)}</ul>`
        : html`<p class="soft">${t("No games yet.")}</p>`,
  );
  return html`
    <section class="panel stack no-print" aria-labelledby="progress-games">
      <h2 id="progress-games">${t("Latest games")}</h2>
      ${list}
    </section>`;
}

/** @param {{ game: Schema<"Game">, pupilId: string, back: string }} props */
function Game({ game, pupilId, back }) {
  const own = game.seats.find((seat) => seat.player_id === pupilId);
  const others = game.seats.filter((seat) => seat !== own && seat.name).map((seat) => seat.name);
  const won = own && winnersOf(game).includes(own.seat);
  return html`
    <li>
      <div>
        <b>${kindName(game.kind)}</b> ${won && html`<span class="badge">${t("Won")}</span>`}
        <small>
          ${showTime(game.started_at ?? game.created_at)}
          ${others.length > 0 && ` · ${t("with {names}", { names: others.join(", ") })}`}
        </small>
      </div>
      <${GameLink} game=${game} back=${back} />
    </li>`;
}
