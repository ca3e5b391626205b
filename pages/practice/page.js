// The practice page: whose practice it is, then its questions, then its finish.

/** @import { Schema } from "../core/types" */

import { useEffect, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { useLoad } from "../core/loading.js";
import { kindName } from "../core/names.js";
import { go, noteInAddress } from "../core/router.js";
import { sessions } from "../core/sessions.js";
import { ensureSession } from "../core/signing.js";
import { Page, whenLoaded } from "../ui/page.js";
import { Finish } from "./finish.js";
import { openPractice } from "./requests.js";
import { Sitting } from "./sitting.js";

/**
 * Opens the practice that the address names, by `?player=` and one of `?assignment=`, `?game=` and `?id=`.
 * @param {PageProps} props
 */
export default function PracticePage({ query }) {
  const owner = query.get("player");
  const as = sessions.useValue().find(({ player }) => !owner || player.id === owner);
  // Once its owner has signed out, the address must not lead into another child's practice.
  useEffect(() => {
    if (owner && !as) go("/", { replace: true });
  }, [owner, as]);
  if (as) return html`<${Opening} as=${as} query=${query} />`;
  return !owner && html`<${Newcomer} />`;
}

/** Signs in a guest for a visitor with no session, after which the page is drawn afresh. */
function Newcomer() {
  const load = useLoad(ensureSession);
  return html`<${Page} title=${kindName("practice")} back="/">${whenLoaded(load, () => null)}<//>`;
}

/** @param {{ as: Schema<"Session">, query: URLSearchParams }} props */
function Opening({ as, query }) {
  const load = useLoad(() =>
    openPractice(as, {
      id: query.get("id") ?? undefined,
      assignment_id: query.get("assignment") ?? undefined,
      game_id: query.get("game") ?? undefined,
    }),
  );
  const [latest, setLatest] = useState(/** @type {Schema<"Practice"> | undefined} */ (undefined));
  const practice = latest ?? load.data?.practice;
  // A reload at the finish shows it again, and does not start another.
  useEffect(() => {
    if (practice) noteInAddress({ player: as.player.id, id: practice.id });
  }, [practice?.id]);

  if (!practice)
    return html`<${Page} title=${kindName("practice")} back="/">${whenLoaded(load, () => null)}<//>`;
  if (!practice.question) return html`<${Finish} as=${as} practice=${practice} />`;
  return html`<${Sitting} as=${as} practice=${practice} question=${practice.question}
    seenBefore=${load.data?.resumed && !latest} onChange=${setLatest} />`;
}
