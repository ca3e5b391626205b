// The dialog that makes and revokes a link to a replay, which anyone can open without signing in.

import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { Dialog } from "../../ui/dialog.js";
import { ActionButton, Check, Field } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { whenLoaded } from "../../ui/page.js";

/**
 * Shows the game's link if it has one, and makes one only when asked to.
 * @param {{ gameId: string, index?: number, onChange?: (shared: boolean) => void, onClose: () => void }} props
 */
export function ShareDialog({ gameId: game_id, index = 0, onChange, onClose }) {
  const found = useLoad(() => api.get("/me/share-links", { query: { game_ids: [game_id] } }));
  // The link as this dialog has left it: "" once revoked.
  const [changed, setChanged] = useState(/** @type {string | undefined} */ (undefined));

  async function share() {
    setChanged((await api.post("/games/{game_id}/replay/share", { game_id })).viewer_url);
    onChange?.(true);
  }

  async function revoke() {
    await api.delete("/games/{game_id}/replay/share", { game_id });
    setChanged("");
    onChange?.(false);
  }

  const state = changed === "" ? t("The link no longer works.") : t("You have not shared this replay.");
  return html`
    <${Dialog} title=${t("Share this replay")} onClose=${onClose}>
      ${whenLoaded(found, ({ results }) => {
        const url = changed ?? results.at(0)?.viewer_url;
        if (url) return html`<${Link} url=${url} index=${index} revoke=${revoke} />`;
        return html`
          <div class="stack">
            <p class="note" role="status"><${Icon} name="lock" />${state}</p>
            <p>${whoCanWatch()}</p>
            <div class="row">
              <${ActionButton} class="primary" action=${share}><${Icon} name="link" />${t("Make a link")}<//>
            </div>
          </div>`;
      })}
    <//>`;
}

function whoCanWatch() {
  return t("Anyone with the link can watch, without signing in. They see aliases, never real names.");
}

/** @param {{ url: string, index: number, revoke: () => Promise<void> }} props */
function Link({ url, index, revoke }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [atMoment, setAtMoment] = useState(index > 0);
  const [copied, setCopied] = useState("");
  // Behind a proxy, the server's own host may not be the one that browsers know.
  const address = `${location.origin}/${new URL(url).hash}${atMoment ? `?frame=${index}` : ""}`;

  // The button that made the link has gone, and would have taken the focus with it.
  useEffect(() => box.current?.querySelector("button")?.focus(), []);

  function copy() {
    box.current?.querySelector("input")?.select();
    // Unlike navigator.clipboard, this works over plain http.
    if (document.execCommand("copy")) setCopied(address);
  }

  return html`
    <div class="stack" ref=${box}>
      <${Field} label=${t("Link")} name="link" readonly value=${address} hint=${whoCanWatch()} />
      ${
        index > 0 &&
        html`<${Check} label=${t("Open at step {index}", { index })} checked=${atMoment}
          onChange=${() => setAtMoment(!atMoment)} />`
      }
      <div class="row apart">
        <button type="button" class="primary" aria-live="polite" onClick=${copy}>
          <${Icon} name=${copied === address ? "check" : "link"} />
          ${copied === address ? t("Copied") : t("Copy the link")}
        </button>
        <${ActionButton} class="danger" action=${revoke}>${t("Stop sharing")}<//>
      </div>
    </div>`;
}
