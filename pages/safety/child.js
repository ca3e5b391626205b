// A parent's page for one child: whom they may play with, whom they have blocked, their games and those shared.

import { api, everything } from "../core/api.js";
import { html } from "../core/html.js";
import { language, showTime, t } from "../core/language.js";
import { useAction, useLoad, useWordedLoad } from "../core/loading.js";
import { kindName, playerName } from "../core/names.js";
import { useMe } from "../core/sessions.js";
import { staffOnly } from "../for-teachers/staff-only.js";
import { statusName } from "../history/my-games.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Check, Choices } from "../ui/form.js";
import { GameLink, Scores } from "../ui/game-row.js";
import { KindMark } from "../ui/kind-mark.js";
import { Page, ProblemNote, whenLoaded } from "../ui/page.js";
import { usePagedList } from "../ui/paging.js";
import { BlockList } from "./blocks.js";
import { SafetyButton } from "./button.js";

export default staffOnly(Child);

/** @param {PageProps} props */
function Child({ params: { id: child_id } }) {
  const load = useLoad(() => api.get("/me/children/{child_id}", { child_id }));
  const title = load.data ? playerName(load.data) : t("Games and safety");
  return html`
    <${Page} title=${title} back="/account">
      ${whenLoaded(load, (child) => html`<${Sections} child=${child} changed=${load.reload} />`)}
    <//>`;
}

/** @param {{ child: Schema<"Profile">, changed: () => Promise<void> }} props */
function Sections({ child, changed }) {
  const child_id = child.id;
  const blocks = useWordedLoad(() => everything("/me/children/{child_id}/blocks", { child_id }));
  /** @param {string} player_id */
  const unblock = (player_id) =>
    api.delete("/me/children/{child_id}/blocks/{player_id}", { child_id, player_id }).then(blocks.reload);
  return html`
    <div class="list-halves">
      <${Company} child=${child} changed=${changed} />
      <section class="panel stack">
        <h2>${t("Blocked players")}</h2>
        ${whenLoaded(blocks, (all) => html`<${BlockList} blocks=${all} unblock=${unblock} />`)}
      </section>
    </div>
    <${SharedReplays} child_id=${child_id} />
    <section class="panel stack">
      <h2>${t("Games")}</h2>
      <${Games} key="${language.get()} ${child.plays_with} ${child.listed} ${blocks.data?.length}"
        child_id=${child_id} onBlocked=${blocks.reload} />
    </section>`;
}

/**
 * The controls for whom a child may play with. Each choice is saved as it is made, and they show only what
 * the server holds.
 * @param {{ child: Schema<"Profile">, changed: () => Promise<void> }} props
 */
function Company({ child, changed }) {
  const { busy, problem, run } = useAction();
  /** @param {Schema<"ChildDetails">} body */
  const save = (body) =>
    run(() => api.patch("/me/children/{child_id}", { child_id: child.id, body }).then(changed));
  const choices = [
    ["family", t("Family only")],
    ["friends", t("Family and friends")],
  ];
  const meaning =
    child.plays_with === "family"
      ? t("Your child plays only with you, brothers and sisters, and never with strangers.")
      : t("A friend is anyone with whom your child shares a game's code.");
  return html`
    <section class="panel stack" aria-busy=${!!busy}>
      <h2>${t("Other players")}</h2>
      <${Choices} label=${t("Plays with")} value=${child.plays_with} choices=${choices}
        onChange=${(/** @type {Schema<"PlaysWith">} */ plays_with) => save({ plays_with })} />
      <p class="soft" role="status">${meaning}</p>
      <${Check} label=${listedLabel(child)} checked=${child.listed} onChange=${() => save({ listed: !child.listed })} />
      <${ProblemNote} problem=${problem} />
    </section>`;
}

/** @param {{ child_id: string }} props */
function SharedReplays({ child_id }) {
  const me = useMe()?.id;
  const load = useLoad(() => everything("/me/children/{child_id}/share-links", { child_id }));
  const warning = t("Every link to this game stops working for good. You can still watch its replay.");

  /** @param {Schema<"GameLink">} link */
  const row = ({ code, game_id, kind, ended_at, maker_id }) => html`
    <li key=${code}>
      <${KindMark} kind=${kind} />
      <div class="list-row-text">
        <a href="#/watch/${code}">${kindName(kind)} · ${showTime(ended_at)}</a>
        <small>${maker_id === me ? t("Shared by you") : t("Shared by someone else")}</small>
      </div>
      <${ConfirmButton} title=${t("Withdraw the link")} warning=${warning} confirm=${t("Withdraw")}
        action=${() => api.delete("/games/{game_id}/replay/share", { game_id }).then(load.reload)}>${t("Stop sharing")}<//>
    </li>`;
  return html`
    <section class="panel stack">
      <h2>${t("Shared replays")}</h2>
      ${whenLoaded(load, (links) =>
        links.length > 0
          ? html`<ul class="list-rows">${links.map(row)}</ul>`
          : html`<p class="soft">${t("No replay is shared.")}</p>`,
      )}
    </section>`;
}

/** @param {Schema<"Profile">} [child] */
export function listedLabel(child) {
  if (child?.plays_with === "family") return t("Allow public leaderboards, under an alias");
  return t("Allow public leaderboards and games with strangers, under an alias");
}

/** @param {{ child_id: string, onBlocked: () => void }} props */
function Games({ child_id, onBlocked }) {
  return usePagedList(
    { limit: 20 },
    async (query) => {
      const path = "/me/children/{child_id}/games";
      const page = await api.get(path, { child_id, query });
      if ("cursor" in query) return page;
      const invitations = await api.get(path, { child_id, query: { invited: true } });
      return { ...page, results: [...invitations.results, ...page.results] };
    },
    (/** @type {Schema<"Game">[]} */ games) =>
      games.length > 0
        ? html`<ul class="list-rows">
            ${games.map((game) => html`<${GameRow} key=${game.id} ...${{ game, onBlocked }} />`)}
          </ul>`
        : html`<p class="soft">${t("No games yet.")}</p>`,
  );
}

/** @param {{ game: Schema<"Game">, onBlocked: () => void }} props */
function GameRow({ game, onBlocked }) {
  return html`
    <li>
      <${KindMark} kind=${game.kind} />
      <div class="list-row-text">
        <div class="row">
          <h3>${kindName(game.kind)}</h3>
          <span class="badge">${statusName(game.status)}</span>
          ${game.public && html`<span class="badge">${t("Public game")}</span>`}
          <small>${showTime(game.ended_at ?? game.created_at)}</small>
        </div>
        <${Scores} game=${game} />
      </div>
      <${SafetyButton} gameId=${game.id} seats=${game.seats} onBlocked=${onBlocked} />
      <${GameLink} game=${game} />
    </li>`;
}
