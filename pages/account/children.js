// The account page's list of a parent's children, who can be added, changed, signed in, exported and erased.

import { api, download, everything } from "../core/api.js";
import { discardAnswers } from "../core/belongings.js";
import { changes } from "../core/changes.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { callsName, playerName } from "../core/names.js";
import { LanguageField, TargetField, TimeZoneField, targetOf } from "../for-teachers/fields.js";
import { listedLabel } from "../safety/child.js";
import { ConfirmButton, DialogButton } from "../ui/dialog.js";
import { ActionButton, CallsCheck, Check, Field, Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { whenLoaded } from "../ui/page.js";
import { HandOver } from "./hand-over.js";
import { NotAPupil } from "./linked-pupils.js";

export function Children() {
  const children = useWordedLoad(() => everything("/me/children"));

  /** @param {Schema<"ChildDetails">} body */
  async function add(body) {
    await api.post("/me/children", { body });
    await children.reload();
  }

  const none = t("Add a child to give them their own games and progress, with no password to remember.");
  return html`
    <section class="panel stack">
      <div class="row apart">
        <h2>${t("My children")}</h2>
        <${DialogButton} look="" title=${t("Add a child")} draw=${detailsForm(add)}>
          <${Icon} name="plus" />${t("Add a child")}
        <//>
      </div>
      ${whenLoaded(children, (all) =>
        all.length > 0
          ? html`<ul class="list-rows">
              ${all.map((child) => html`<${Child} key=${child.id} child=${child} changed=${children.reload} />`)}
            </ul>`
          : html`<p class="soft">${none}</p>`,
      )}
    </section>`;
}

/** @param {{ child: Schema<"Profile">, changed: () => Promise<void> }} props */
function Child({ child, changed }) {
  const name = playerName(child);
  const child_id = child.id;

  /** @param {Schema<"ChildDetails">} body */
  const save = (body) => api.patch("/me/children/{child_id}", { child_id, body }).then(changed);
  const erase = () =>
    api
      .delete("/me/children/{child_id}", { child_id })
      .then(() => discardAnswers(child_id))
      .then(changed);

  const eraseWarning = t("This child's games and progress are erased for good.");
  return html`
    <li>
      <span class="kind-mark" aria-hidden="true">${[...name][0].toUpperCase()}</span>
      <div class="list-row-text">
        <h3><bdi>${name}</bdi></h3>
        <small>${name !== child.alias && `${child.alias} · `}${callsName(child.calls)} · ${child.listed ? t("on public leaderboards") : t("private")}${child.plays_with === "family" && ` · ${t("family only")}`}</small>
      </div>
      <div class="row">
        <${HandOver} player=${child} name=${name} />
        <a class="button" href="#/children/${child_id}/progress"><${Icon} name="grid" />${t("Progress")}</a>
        <a class="button" href="#/children/${child_id}/games"><${Icon} name="shield" />${t("Games and safety")}</a>
        <${DialogButton} class="round quiet" aria-label=${t("Change {name}", { name })}
          look="" title=${name} draw=${detailsForm(save, child)}><${Icon} name="edit" /><//>
        <${ActionButton} class="round quiet" aria-label=${t("Download {name}'s data", { name })}
          action=${() => download("/me/children/{child_id}/export", { child_id })}><${Icon} name="download" /><//>
        <${ConfirmButton} class="round quiet" aria-label=${t("Erase {name}", { name })}
          title=${t("Erase {name}?", { name })} warning=${eraseWarning}
          confirm=${t("Erase for good")} action=${erase}><${Icon} name="trash" /><//>
      </div>
    </li>`;
}

/**
 * @param {(details: Schema<"ChildDetails">) => Promise<void>} save
 * @param {Schema<"Profile">} [child]
 * @returns {(close: () => void) => ComponentChildren}
 */
const detailsForm = (save, child) => (close) => {
  /** @param {Record<string, string>} values */
  function submit({ display_name, listed, calls, time_zone, totals_up_to, language }) {
    const details = {
      display_name,
      listed: !!listed,
      calls: !!calls,
      time_zone,
      language,
      totals_up_to: targetOf(totals_up_to),
    };
    return save(child ? changes(child, details) : details).then(close);
  }
  return html`
    <${Form} submit=${t("Save")} onSubmit=${submit}>
      ${!child && html`<${NotAPupil} />`}
      <${Field} label=${t("First name")} name="display_name" maxlength="60" autocomplete="off"
        required pattern=".*\\S.*" title=${t("Type your child's first name.")}
        defaultValue=${child?.display_name} />
      <${TargetField} total=${child?.totals_up_to} />
      <${CallsCheck} defaultChecked=${child?.calls ?? true}
        note=${t("Your child cannot change this.")} />
      <${Check} name="listed" label=${listedLabel(child)} defaultChecked=${child?.listed} />
      <${LanguageField} initial=${child?.language} />
      <${TimeZoneField} initial=${child?.time_zone} />
    <//>`;
};
