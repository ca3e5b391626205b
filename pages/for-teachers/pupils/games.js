// A pupil's games, newest first.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showTime, t } from "../../core/language.js";
import { kindName } from "../../core/names.js";
import { GameLink } from "../../ui/game-row.js";
import { usePagedList } from "../../ui/paging.js";

/** @param {{ pupilId: string }} props */
export function PupilGames({ pupilId }) {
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
