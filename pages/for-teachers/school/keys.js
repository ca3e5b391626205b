// The keys with which a school's own programs read its data or import its rosters.

import { useState } from "preact/hooks";
import { api, everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { showTime, t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { ConfirmButton } from "../../ui/dialog.js";
import { Field, Form } from "../../ui/form.js";
import { whenLoaded } from "../../ui/page.js";
import { schoolPage } from "./school-page.js";

/** @returns {Record<string, string>} */
const scopes = () => ({ read: t("Read progress and games"), roster: t("Import class lists") });

export default schoolPage("keys", ({ school: { id: school_id } }) => {
  const load = useLoad(() => everything("/schools/{school_id}/keys", { school_id }));
  const [made, setMade] = useState(/** @type {Schema<"Key"> | undefined} */ (undefined));

  /** @param {Schema<"NewKey">} body @param {HTMLFormElement} form */
  async function make(body, form) {
    setMade(await api.post("/schools/{school_id}/keys", { school_id, body }));
    form.reset();
    await load.reload();
  }

  /** @param {string} key_id */
  async function end(key_id) {
    await api.delete("/schools/{school_id}/keys/{key_id}", { school_id, key_id });
    if (key_id === made?.id) setMade(undefined);
    await load.reload();
  }

  /** @param {Schema<"Key">} key */
  function line({ id, name, scope, maker_name, last_used_at }) {
    const used = last_used_at ? t("Last used {date}", { date: showTime(last_used_at) }) : t("Never used");
    const title = t("End the key “{name}”", { name });
    return html`
      <li key=${id}>
        <p><b><bdi>${name}</bdi></b><br /><small>${[scopes()[scope] ?? scope, maker_name, used].join(" · ")}</small></p>
        <${ConfirmButton} class="quiet" title=${title} aria-label=${title} confirm=${t("End the key")}
          warning=${t("The program that uses this key stops working at once.")} action=${() => end(id)}>
          ${t("End the key")}
        <//>
      </li>`;
  }

  /** @param {{ currentTarget: HTMLInputElement }} event */
  const select = ({ currentTarget }) => currentTarget.select();
  const what = t(
    "A key lets a program, such as a dashboard or a nightly import, do one job in this school. It ends when its maker stops being a school admin, or resets their password.",
  );
  return html`
    <section class="panel stack">
      <p class="soft">${what}</p>
      <${Form} submit=${t("Make a key")} onSubmit=${make}>
        <div class="teacher-fields">
          <${Field} label=${t("What it is for")} name="name" required maxlength="100" autocomplete="off" />
          <${Field} label=${t("What it may do")} name="scope" as="select">
            ${Object.entries(scopes()).map(([scope, name]) => html`<option value=${scope}>${name}</option>`)}
          <//>
        </div>
      <//>
      ${
        made &&
        html`<div class="teacher-invitation stack" role="status">
          <${Field} label=${t("The key “{name}”", { name: made.name })} name="key" readonly value=${made.key}
            hint=${t("Copy it now. It is not shown again.")} onFocus=${select} />
          <p>${t("The school’s id:")} <code>${school_id}</code></p>
        </div>`
      }
      ${whenLoaded(load, (keys) => keys.length > 0 && html`<ul class="teacher-lines">${keys.map(line)}</ul>`)}
    </section>`;
});
