// Opens a replay: by its game's id for its players and their teachers, or by a shared link's code for anyone.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { ownAddress } from "../../core/router.js";
import { sessions, useMe } from "../../core/sessions.js";
import { findGame } from "../../play/table/views.js";
import { Empty, Page, whenLoaded } from "../../ui/page.js";
import { WhoAreYou } from "../../ui/who-are-you.js";
import { Viewer } from "./viewer.js";

/**
 * `?frame=` is the step to open at, and `?back=` is where the back arrow leads.
 * @param {PageProps} props
 */
export default function ReplayPage({ params: { id: game_id, code: share_code }, query }) {
  const me = useMe();
  const loaded = useLoad(async () => {
    if (share_code) return { replay: await api.get("/shared-replays/{share_code}", { share_code }) };
    // On a shared tablet, the game may be any of its pupils'.
    const as = sessions.get().length > 1 ? (await findGame(game_id)).as : undefined;
    return { as, replay: me && (await api.get("/games/{game_id}/replay", { game_id, as })) };
  });
  const { replay, as } = loaded.data ?? {};

  const { problem } = loaded;
  const cameFrom = ownAddress(query.get("back"));
  if (replay) {
    const list = share_code ? "/" : replay.seats.some((seat) => seat.yours) ? "/games" : "/desk";
    const back = cameFrom ?? list;
    const mayShare = !share_code && (me?.type === "guest" || me?.type === "account");
    const source = share_code ? { share_code } : { game_id, as };
    return html`<${Viewer} ...${{ replay, source, query, back, mayShare }} />`;
  }

  function explain() {
    if (!share_code && !me) return html`<${WhoAreYou} />`;
    if (share_code && problem?.code === "not_found") {
      const gone = t("This link is incomplete, or is no longer shared.");
      return html`<${Empty}><p>${gone}</p><//>`;
    }
    if (problem?.code === "game_not_over") {
      return html`
        <${Empty}>
          <p>${problem.message}</p>
          <a class="button primary" href="#/games/${game_id}">${t("Go to the game")}</a>
        <//>`;
    }
    return whenLoaded(loaded, () => null);
  }

  return html`<${Page} title=${tc("page title", "Replay")} back=${cameFrom ?? "/"}>${explain()}<//>`;
}
