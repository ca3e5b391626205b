// The links that open a school's replays without signing in, and withdrawing them.

import { api, everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showTime, t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { kindName } from "../../core/names.js";
import { ConfirmButton } from "../../ui/dialog.js";
import { Empty, whenLoaded } from "../../ui/page.js";
import { WHOLE } from "../lists.js";
import { schoolPage } from "./school-page.js";

export default schoolPage("links", ({ school: { id: school_id } }) => {
  const load = useLoad(() => everything("/schools/{school_id}/share-links", { school_id, query: WHOLE }));
  const withdraw = t("Withdraw");
  const withdrawAll = t("Withdraw all the links");
  const warning = t("A withdrawn link stops working for good. The game and its replay stay in the school.");

  /** @param {Schema<"SchoolLink">} link */
  const line = ({ code, kind, ended_at, maker_name }) => html`
    <li key=${code}>
      <p>
        <a href="#/watch/${code}">${kindName(kind)} · ${showTime(ended_at)}</a>
        <br /><small>${t("Shared by {maker_name}", { maker_name })}</small>
      </p>
      <${ConfirmButton} class="quiet" title=${t("Withdraw the link")} warning=${warning} confirm=${withdraw}
        action=${() => close(code)}>${withdraw}<//>
    </li>`;

  /** @param {string} share_code */
  const close = (share_code) =>
    api.delete("/schools/{school_id}/share-links/{share_code}", { school_id, share_code }).then(load.reload);
  const closeAll = () => api.delete("/schools/{school_id}/share-links", { school_id }).then(load.reload);

  const what = t(
    "Anyone with one of these links can watch the game, with aliases for names. A link ends when its maker leaves the school.",
  );
  return whenLoaded(load, (links) =>
    links.length === 0
      ? html`<${Empty}><p>${t("No replay is shared.")}</p><//>`
      : html`
        <section class="panel stack">
          <p class="soft">${what}</p>
          <ul class="teacher-lines">${links.map(line)}</ul>
          <div>
            <${ConfirmButton} class="danger" title=${withdrawAll} warning=${warning} confirm=${withdraw}
              action=${closeAll}>${withdrawAll}<//>
          </div>
        </section>`,
  );
});
