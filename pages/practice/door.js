// The home page's button that starts or resumes a player's practice, and the note that there is no network.

/** @import { Schema } from "../core/types" */

import offlinePicture from "../art/offline.svg";
import practicePicture from "../art/practice.svg";
import { useSentence } from "../calls/voice.js";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { kindName, labelFor } from "../core/names.js";
import { Icon } from "../ui/icon.js";
import { inTime, kept, reached } from "./offline.js";
import { Trail } from "./trail.js";

/** @param {Schema<"Session">} [as] @param {string} [assignmentId] */
export function practiceLink(as, assignmentId) {
  if (!as) return "#/practice";
  return `#/practice?player=${as.player.id}${assignmentId ? `&assignment=${assignmentId}` : ""}`;
}

/** @param {{ as?: Schema<"Session">, named?: boolean }} props A newcomer has no session yet. */
export function PracticeDoor({ as, named }) {
  const online = reached.useValue();
  const query = /** @type {const} */ ({ status: "playing" });
  const playing = useLoad(
    async () => (as && online ? inTime(api.get("/practices", { as, query })) : undefined),
    [online],
  );
  const own = kept.useValue()[as?.player.id ?? ""]?.begun;
  const begun = own?.question ? own : playing.data?.results.find(({ id }) => id !== own?.id);
  const name = kindName("practice");
  return html`
    <a class="button practice-door play-tint-practice" href=${practiceLink(as)}>
      <img src=${practicePicture} alt="" width="240" height="180" />
      <span>
        <b>${as && named ? labelFor(name, [as]) : name}</b>
        ${begun ? html`<${Trail} practice=${begun} />` : t("A few sums, just for you")}
      </span>
      <${Icon} name="play" />
    </a>`;
}

/** @param {{ text: string }} props */
export function OfflineNote({ text }) {
  useSentence(text);
  return html`<p class="note" role="status"><img src=${offlinePicture} alt="" width="56" height="56" /><b>${text}</b></p>`;
}
