// The players whom one has blocked, as a page and as a list that a child's page shows too.

import { api, everything } from "../core/api.js";
import { html } from "../core/html.js";
import { showDate, t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { useMe } from "../core/sessions.js";
import { ConfirmButton } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Page, whenLoaded } from "../ui/page.js";

export default function MyBlocks() {
  const me = useMe();
  const blocks = useWordedLoad(async () => (me ? everything("/me/blocks") : []), [me?.id]);
  const isChild = me?.type === "child";
  /** @param {string} player_id */
  const unblock = (player_id) => api.delete("/me/blocks/{player_id}", { player_id }).then(blocks.reload);
  const ask = t("Only your parent can unblock someone.");
  return html`
    <${Page} title=${t("Blocked players")} back="/games" width="narrow">
      <section class="panel stack">
        ${whenLoaded(blocks, (all) => html`<${BlockList} blocks=${all} unblock=${isChild ? undefined : unblock} />`)}
        ${isChild && html`<p class="note"><${Icon} name="lock" />${ask}</p>`}
      </section>
    <//>`;
}

/** @param {{ blocks: Schema<"Block">[], unblock?: (player_id: string) => Promise<void> }} props */
export function BlockList({ blocks, unblock }) {
  if (blocks.length === 0) return html`<p class="soft">${t("Nobody is blocked.")}</p>`;
  const word = t("Unblock");
  const warning = t(
    "This player and their family will be able to join games again, and to be met in public ones.",
  );
  return html`
    <ul class="list-rows">
      ${blocks.map(
        ({ player_id, name, created_at }) => html`
          <li key=${player_id}>
            <span class="kind-mark safety-block"><${Icon} name="block" /></span>
            <div class="list-row-text"><b><bdi>${name}</bdi></b><small>${showDate(created_at)}</small></div>
            ${
              unblock &&
              html`<${ConfirmButton} aria-label=${t("Unblock {name}", { name })} title=${t("Unblock {name}?", { name })}
                warning=${warning} confirm=${word} action=${() => unblock(player_id)}>${word}<//>`
            }
          </li>`,
      )}
    </ul>`;
}

export function BlocksLink() {
  const me = useMe();
  if (!me || me.type === "pupil") return null;
  return html`<a class="button" href="#/blocks"><${Icon} name="block" />${t("Blocked players")}</a>`;
}
