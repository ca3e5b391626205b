// Playing the same people again: asking, and answering a friend who has asked.

import { useEffect, useState } from "preact/hooks";
import { api, Problem, sleep } from "../../core/api.js";
import { html } from "../../core/html.js";
import { useInboxes } from "../../core/inbox.js";
import { t } from "../../core/language.js";
import { go } from "../../core/router.js";
import { stored } from "../../core/stored.js";
import { ActionButton } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Answers, hostOf, Invitations, invitedHere } from "../invitations.js";
import { seatedHere } from "./views.js";

const ASK_EVERY_MS = 3000;

/** The last rematch asked for here, and the game that it followed. If it is called off, the next offer is there. */
const asked = stored("rematch", { id: "", after: "" });

/** @param {{ game: Schema<"Game"> }} props A game that is over, in which someone at this device sat. */
export function Rematch({ game }) {
  const game_id = !game.result && asked.get().id === game.id ? asked.get().after : game.id;
  const [offer, dropOffer] = useOffer(game, game_id);

  async function playAgain() {
    let next;
    for (const as of seatedHere(game)) next = await api.post("/games/{game_id}/rematch", { game_id, as });
    if (next) asked.set({ id: next.id, after: game_id });
    go(`/games/${next?.id}`);
  }

  async function decline() {
    if (!offer) return;
    const [as] = invitedHere(offer);
    await api.post("/games/{game_id}/decline", { game_id: offer.id, as });
    dropOffer();
  }

  const name = offer && hostOf(offer)?.name;
  const again = html`<${Icon} name="again" />${t("Play again")}`;
  return html`
    <p role="status" class="play-offer">${offer && t("{name} wants to play again!", { name })}</p>
    ${
      offer
        ? html`<${Answers} accept=${playAgain} decline=${decline}>${again}<//>`
        : game.result && html`<${ActionButton} class="big primary" action=${playAgain}>${again}<//>`
    }
    ${offer === null && html`<${Invitations} />`}`;
}

/**
 * Finds the rematch that keeps a seat for someone at this device: null if there is none, undefined until that
 * is known.
 * @param {Schema<"Game">} game
 * @param {string} played The id of the game that a rematch would follow.
 * @returns {[Schema<"Game"> | null | undefined, () => void]}
 */
function useOffer(game, played) {
  const here = seatedHere(game);
  const invitations = useInboxes()
    .flatMap(({ inbox }) => inbox.invitations.map(({ game_id }) => game_id))
    .join();
  const [found, setFound] = useState({ invitations: "", offer: /** @type {Schema<"Game"> | null} */ (null) });
  // A stranger's rematch reaches no inbox, and nor does a grown-up friend's to a child.
  const hasRivals = played !== game.id || game.seats.some((seat) => seat.type === "player" && !seat.yours);
  const unannounced = hasRivals && (game.public || here[0].player.type === "child");

  useEffect(() => {
    const leaving = new AbortController();
    async function look() {
      while (await api.inSight(leaving.signal)) {
        try {
          const offer = invitations || unannounced ? await findOffer(played, here[0], leaving.signal) : null;
          setFound({ invitations, offer });
          if (!unannounced) return;
        } catch (error) {
          if (leaving.signal.aborted) return;
          if (!(error instanceof Problem)) throw error;
          if (!error.passing) setFound({ invitations, offer: null });
        }
        await sleep(ASK_EVERY_MS);
      }
    }
    look();
    return () => leaving.abort();
  }, [invitations]);

  const offer = found.offer ?? (found.invitations === invitations ? null : undefined);
  return [offer, () => setFound({ invitations: "", offer: null })];
}

/**
 * @param {string} game_id
 * @param {Schema<"Session">} as
 * @param {AbortSignal} signal
 */
async function findOffer(game_id, as, signal) {
  const { rematch_id } = await api.get("/games/{game_id}", { game_id, as, signal });
  const next = rematch_id
    ? await api.get("/games/{game_id}", { game_id: rematch_id, as, signal })
    : undefined;
  return next?.status === "waiting" && invitedHere(next).length > 0 ? next : null;
}
