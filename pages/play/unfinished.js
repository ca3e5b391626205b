// The games that the players at this device have not finished, and those in which a friend waits for them.

import { useEffect, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { useInboxes } from "../core/inbox.js";
import { fill, t } from "../core/language.js";
import { kindName, labelFor } from "../core/names.js";
import { sessions } from "../core/sessions.js";
import { KindPicture } from "../ui/kind-mark.js";

/** How many waiting turns the home page shows. The rest are under My games. */
const MOST_TURNS = 3;
const LONGEST_WAIT_MS = 1500;

/** Stands for a part of the home page that is loading. It hides what follows, which would move under a finger. */
export function Awaited() {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setOverdue, LONGEST_WAIT_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return !overdue && html`<span class="play-awaited" hidden />`;
}

/** Lists the current games of the players at this device, each with those who sit in it. */
export function useCurrentGames() {
  const inboxes = useInboxes();
  const ids = new Set(inboxes.flatMap(({ inbox }) => inbox.current_game_id ?? []));
  return [...ids].map((id) => ({
    id,
    seated: inboxes.filter(({ inbox }) => inbox.current_game_id === id).map(({ as }) => as),
  }));
}

export function YourTurn() {
  const here = sessions.useValue();
  const label = t("Your turn!");
  /** @param {Schema<"Seat">} seat */
  const isFriend = ({ type, player_id }) =>
    type === "player" && here.every(({ player }) => player.id !== player_id);
  const tiles = useInboxes().flatMap(({ as, inbox }) =>
    inbox.your_turn
      .filter(({ seats }) => seats.some(isFriend))
      .slice(0, MOST_TURNS)
      .map(({ game_id, kind, seats }) => {
        const friends = seats.filter(isFriend).map(({ name }) => name);
        return html`
          <li key="${game_id} ${as.token}">
            <a class="panel play-assignment play-turn" href="#/games/${game_id}">
              <${KindPicture} kind=${kind} />
              <span>
                <b>${here.length > 1 ? labelFor(label, [as]) : label}</b>
                <small class="play-terms">${kindName(kind)} ${fill(t("with {names}"), { names: html`<bdi>${friends.join(", ")}</bdi>` })}</small>
              </span>
            </a>
          </li>`;
      }),
  );
  return tiles.length > 0 && html`<ul class="tiles">${tiles}</ul>`;
}
