// The page that lists a player's own games, newest first, each to carry on with or to replay.

import { useState } from "preact/hooks";
import { api } from "../core/api.js";
import { isForAdults, whetherRanked, whyItEnded, whyNobodyWon, winnersOf } from "../core/endings.js";
import { html } from "../core/html.js";
import { showTime, t, tc } from "../core/language.js";
import { KINDS } from "../core/lists.js";
import { kindName } from "../core/names.js";
import { currentSession, keptGuest } from "../core/sessions.js";
import { ensureSession } from "../core/signing.js";
import { BlocksLink } from "../safety/blocks.js";
import { SafetyButton } from "../safety/button.js";
import { useFilters } from "../ui/filters.js";
import { Choices } from "../ui/form.js";
import { Scores } from "../ui/game-row.js";
import { Icon } from "../ui/icon.js";
import { KindMark } from "../ui/kind-mark.js";
import { Empty, Page } from "../ui/page.js";
import { usePagedList } from "../ui/paging.js";
import { ShareDialog } from "./replay/share.js";

const STATUSES = /** @type {const} */ (["playing", "waiting", "finished", "abandoned"]);

/** @param {string} status */
export function statusName(status) {
  /** @type {Record<string, string>} */
  const names = {
    playing: t("Under way"),
    waiting: t("Waiting"),
    finished: t("Finished"),
    abandoned: t("Abandoned"),
  };
  return names[status] ?? status;
}

/** @param {PageProps} props */
export default function MyGames({ query }) {
  const filter = useFilters(query);
  const [kind, setKind] = filter("kind", ["", ...KINDS]);
  const [status, setStatus] = filter("status", ["", ...STATUSES]);
  const nothing = kind || status ? t("No games like that.") : t("No games yet.");
  const list = usePagedList(
    { kind: kind || undefined, status: status || undefined, limit: 20 },
    loadGames,
    (games, reload) =>
      games.length > 0
        ? html`<ul class="panel list-rows">${games.map((game) => html`<${GameRow} key=${game.id} game=${game} onBlocked=${reload} />`)}</ul>`
        : html`<${Empty}><p>${nothing}</p><a class="button primary" href="#/">${t("Play")}</a><//>`,
  );
  const all = ["", t("All")];
  return html`
    <${Page} title=${t("My games")} back="/" actions=${html`<${BlocksLink} />`}>
      <div class="list-filters">
        <${Choices} label=${t("Game")} value=${kind} onChange=${setKind}
          choices=${[all, ...KINDS.map((each) => [each, kindName(each)])]} />
        <${Choices} label=${tc("label of a filter", "Show")} value=${status} onChange=${setStatus}
          choices=${[all, ...STATUSES.map((each) => [each, statusName(each)])]} />
      </div>
      ${list}
    <//>`;
}

/** @typedef {Schema<"Game"> & { shared: boolean, profile: Schema<"Profile"> }} OwnGame */

/**
 * @param {NonNullable<import("../core/types").Rest<"get", "/games">[0]>["query"]} query
 * @returns {Promise<{ results: OwnGame[], next?: string }>}
 */
async function loadGames(query) {
  if (!currentSession() && !keptGuest.get()) return { results: [] };
  const as = await ensureSession();
  const [page, profile] = await Promise.all([api.get("/games", { query, as }), api.get("/me", { as })]);
  const game_ids = page.results.filter((game) => game.ended_at).map((game) => game.id);
  const mayHaveLinks = game_ids.length > 0 && ["guest", "account"].includes(as.player.type);
  const links = mayHaveLinks ? (await api.get("/me/share-links", { query: { game_ids }, as })).results : [];
  const shared = new Set(links.map((link) => link.game_id));
  return {
    ...page,
    results: page.results.map((game) => ({ ...game, shared: shared.has(game.id), profile })),
  };
}

/** Says that a game is shared, and opens its link to copy or revoke. @param {{ game: OwnGame }} props */
function Shared({ game }) {
  const [shared, setShared] = useState(game.shared);
  const [open, setOpen] = useState(false);
  return html`
    ${shared && html`<button type="button" aria-haspopup="dialog" onClick=${() => setOpen(true)}><${Icon} name="link" />${t("Shared")}</button>`}
    ${open && html`<${ShareDialog} gameId=${game.id} onChange=${setShared} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{ game: OwnGame, onBlocked: () => void }} props */
function GameRow({ game, onBlocked }) {
  const over = game.status === "finished" || game.status === "abandoned";
  const left = !over && game.seats.every((seat) => !seat.yours || seat.resigned);
  const won = game.seats.some(
    (seat) => seat.yours && seat.type === "player" && winnersOf(game).includes(seat.seat),
  );
  const link = over
    ? game.started_at &&
      html`<a class="button" href="#/games/${game.id}/replay"><${Icon} name="eye" />${t("Replay")}</a>`
    : !left &&
      html`<a class="button primary" href="#/games/${game.id}"><${Icon} name="play" />${t("Carry on")}</a>`;
  return html`
    <li>
      <${KindMark} kind=${game.kind} />
      <div class="list-row-text">
        <div class="row">
          <h2>${kindName(game.kind)}</h2>
          ${
            won
              ? html`<span class="badge list-won"><${Icon} name="trophy" />${t("Won")}</span>`
              : html`<span class="badge">${left ? t("You gave up") : statusName(game.status)}</span>`
          }
          <small>${showTime(game.ended_at ?? game.created_at)}</small>
        </div>
        <${Scores} game=${game} />
        ${game.result && html`<small>${whyItEnded(game.result.reason, game.kind)} ${game.unplayed && whyNobodyWon()} ${isForAdults(game) && whetherRanked(game, game.profile)}</small>`}
        ${game.status === "abandoned" && html`<small><a href="#/games/${game.id}">${t("Why it ended")}</a></small>`}
      </div>
      <${SafetyButton} gameId=${game.id} seats=${game.seats} onBlocked=${onBlocked} compact />
      <${Shared} game=${game} />
      ${link}
    </li>`;
}
