// The end of a game: who won, why it ended, and playing again.

/** @import { Schema } from "../../core/types" */

import { Avatar } from "../../boards/seat.js";
import { api } from "../../core/api.js";
import { whetherRanked, whyItEnded, whyNobodyWon } from "../../core/endings.js";
import { boardIn, gameType } from "../../core/games.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { kindName } from "../../core/names.js";
import { SafetyButton } from "../../safety/button.js";
import { Icon } from "../../ui/icon.js";
import { Empty, Page, ProblemNote } from "../../ui/page.js";
import { useState } from "../../vendor/preact-hooks.js";
import { useNextTable } from "../pupils/teachers-table.js";
import { NextTable } from "./next-table.js";
import { Rematch } from "./rematch.js";
import { seatedHere } from "./views.js";

/** How many events reach from a game's last event back to the resignation that ended it. */
const LAST_EVENTS = 12;

/** @param {{ game: Schema<"Game">, back?: string }} props */
export function Ending({ game, back }) {
  const { id: game_id, result, seats } = game;
  const next = useNextTable(game);
  const [blocked, setBlocked] = useState(false);
  const safety = html`<${SafetyButton} gameId=${game_id} seats=${seats} onBlocked=${() => setBlocked(true)} />`;
  const onward = next
    ? html`<${NextTable} table=${next} />`
    : !blocked && seatedHere(game).length > 0 && html`<${Rematch} game=${game} />`;
  const query = back ? `?${new URLSearchParams({ back })}` : "";
  const home = !back && html`<a class="button" href="#/"><${Icon} name="home" />${t("Home")}</a>`;
  const replay = html`
    <a class="button" href="#/games/${game_id}/replay${query}"><${Icon} name="eye" />${t("Watch the replay")}</a>`;
  if (!result || game.unplayed) {
    const title = game.started_at ? t("No winner this time") : t("No game this time");
    return html`
      <${Page} title=${kindName(game.kind)} back=${back} width="narrow">
        <${Empty}>
          <h2>${title}</h2>
          <${Reasons} game=${game} />
          ${onward}
          <div class="row">${home}${game.started_at && replay}${safety}</div>
        <//>
      <//>`;
  }
  const ranked = [...seats].sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0));
  return html`
    <${Page} title=${kindName(game.kind)} back=${back} width="narrow">
      <section class="panel stack play-centred play-ending">
        <img src="/static/web/art/party.svg" alt="" width="300" height="150" />
        <h2>${headline(game, result)}</h2>
        <${Reasons} game=${game} />
        <ol>
          ${ranked.map(
            (seat) => html`
              <li class=${result.winners.includes(seat.seat) ? "winner" : ""}>
                <${Avatar} seat=${seat} /><bdi>${seat.name}</bdi>
                ${result.winners.includes(seat.seat) && html`<${Icon} name="trophy" />`}
                <b>${score(game, seat)}</b>
              </li>`,
          )}
        </ol>
        ${onward}
        <div class="row">${home}${replay}${safety}</div>
      </section>
    <//>`;
}

/**
 * Says why a game ended, and whether it is ranked. Only the events say why a game was abandoned, or that it
 * was the clock that resigned a seat.
 * @param {{ game: Schema<"Game"> }} props
 */
function Reasons({ game }) {
  const { id: game_id, kind, result, seats } = game;
  const { data, problem, reload } = useLoad(async () => {
    if (result && result.reason !== "resignation") return [];
    const query = { after: Math.max(0, game.last_event - LAST_EVENTS) };
    return (await api.get("/games/{game_id}/events", { game_id, query, as: seatedHere(game)[0] })).events;
  });
  const [as] = seatedHere(game);
  const profile = useLoad(async () => (as && game.ranked ? api.get("/me", { as }) : undefined));
  const newestFirst = [...(data ?? [])].reverse();
  const reason = result?.reason ?? newestFirst[0]?.reason;
  const leaving = result && newestFirst.find(({ type }) => type === "seat_resigned");
  return html`
    <div class="play-reasons">
      <p>${leaving ? whoLeft(leaving, seats) : reason && whyItEnded(reason, kind)}</p>
      ${game.unplayed && html`<p>${whyNobodyWon()}</p>`}
      <small>${whetherRanked(game, profile.data)}</small>
      ${!result && html`<${ProblemNote} problem=${problem} retry=${reload} />`}
    </div>`;
}

/**
 * @param {Schema<"GameEvent">} resignation
 * @param {Schema<"Seat">[]} seats
 */
function whoLeft({ seat = 0, timeout }, seats) {
  const { name } = seats[seat];
  return timeout
    ? t("{name} ran out of time three times in a row.", { name })
    : t("{name} gave up.", { name });
}

/**
 * @param {Schema<"Game">} game
 * @param {Schema<"GameResult">} result
 */
function headline({ seats }, { winners }) {
  const ours = seats.filter((seat) => seat.yours);
  if (winners.length > 1) return t("A shared win!");
  const winner = seats[winners[0]];
  if (ours.length === 1 && winner?.yours) return t("You win!");
  if (ours.length === 1 || !winner) return t("Well played!");
  return t("{name} wins!", { name: winner.name });
}

/**
 * @param {Schema<"Game">} game
 * @param {Schema<"Seat">} seat
 */
function score(game, { score = 0, resigned }) {
  return resigned ? t("left the game") : gameType(game.kind).score(score, boardIn(game.kind, game), game);
}
