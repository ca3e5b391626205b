// A game's page: its waiting room, then its table, then its ending.

/** @import { Show } from "./show.js" */

import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { go, ownAddress } from "../../core/router.js";
import { currentSession, useMe } from "../../core/sessions.js";
import { Empty, Page, ProblemNote, whenLoaded } from "../../ui/page.js";
import { invitedHere } from "../invitations.js";
import { noteVisit } from "../pupils/teachers-table.js";
import { Ending } from "./ending.js";
import { loadShow } from "./show.js";
import { Table } from "./table.js";
import { seatedHere } from "./views.js";
import { WaitingRoom } from "./waiting-room.js";

/**
 * `?back=` is where a spectator's back arrow leads.
 * @param {PageProps} props
 */
export default function GamePage({ params, query }) {
  if (useMe()) return html`<${Game} id=${params.id} back=${ownAddress(query.get("back"))} />`;
  const next = encodeURIComponent(`/games/${params.id}`);
  return html`
    <${Page} title=${t("Who is playing?")} back="/" width="narrow">
      <${Empty}>
        <a class="button big primary" href="#/class?next=${next}">${t("I have a class code")}</a>
        <a class="button" href="#/sign-in?next=${next}">${t("Sign in")}</a>
      <//>
    <//>`;
}

/** @param {{ id: string, back?: string }} props */
function Game({ id, back }) {
  const load = useLoad(() => loadShow(id));
  // It is the game of a pupil who had the tablet before.
  const anothers = load.problem?.code === "not_found" && currentSession()?.player.type === "pupil";
  useEffect(() => {
    if (anothers) go("/", { replace: true });
  }, [anothers]);
  if (anothers) return null;
  if (load.data) return html`<${Showing} show=${load.data} back=${back ?? deskOf(load.data.link.game)} />`;
  return html`<${Page} title="Addi Cat's" back=${back ?? "/"}>${whenLoaded(load, () => null)}<//>`;
}

/**
 * Returns where a member of staff who watches a game goes back to, if the address does not say.
 * @param {Schema<"Game">} game
 */
function deskOf(game) {
  if (seatedHere(game).length > 0 || invitedHere(game).length > 0) return undefined;
  return game.class_id ? `/classes/${game.class_id}/lesson` : "/desk";
}

/** @param {{ show: Show, back?: string }} props */
function Showing({ show, back }) {
  const [, redraw] = useState({});
  const { link, game } = show;
  useEffect(() => {
    if (link.game.class_id && link.game.status === "playing") noteVisit(link.game.id, seatedHere(link.game));
    show.onChange = () => redraw({});
    show.start().catch((error) => {
      if (error instanceof Problem) link.problem = error;
      else if (!link.closed) throw error;
      redraw({});
    });
    return () => link.close();
  }, []);

  if (link.problem) {
    return html`<${Page} title="Addi Cat's" back=${back ?? "/"}><${ProblemNote} problem=${link.problem} /><//>`;
  }
  if (!game) return html`<p class="loading" role="status">${t("Loading…")}</p>`;
  const View = game.status === "waiting" ? WaitingRoom : game.status === "playing" ? Table : Ending;
  return html`
    <${View} show=${show} game=${game} back=${back} />
    <p class="play-offline" role="status">${!link.online && t("No connection. Reconnecting…")}</p>`;
}
