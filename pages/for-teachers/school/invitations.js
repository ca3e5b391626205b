// Inviting colleagues, and the invitations that are still open.

import { useState } from "preact/hooks";
import { api, everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { fill, showDate, t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { ActionButton, Field } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { whenLoaded } from "../../ui/page.js";
import { Code } from "../code.js";

/** @param {string} role */
export function roleName(role) {
  return role === "admin" ? t("School admin") : t("Teacher");
}

/** @param {{ schoolId: string }} props */
export function Invitations({ schoolId: school_id }) {
  const load = useLoad(() => everything("/schools/{school_id}/invitations", { school_id }));
  const [made, setMade] = useState(/** @type {Schema<"Invitation"> | undefined} */ (undefined));

  /** @param {"teacher" | "admin"} role */
  async function invite(role) {
    setMade(await api.post("/schools/{school_id}/invitations", { school_id, body: { role } }));
    await load.reload();
  }

  /** @param {string} invitation_id */
  async function revoke(invitation_id) {
    await api.delete("/schools/{school_id}/invitations/{invitation_id}", { school_id, invitation_id });
    if (invitation_id === made?.id) setMade(undefined);
    await load.reload();
  }

  /** @param {Schema<"Invitation">} invitation */
  const line = ({ id, role, expires_at }) => html`
    <li key=${id}>
      <p>${roleName(role)} · ${t("valid until {date}", { date: showDate(expires_at) })}</p>
      <${ActionButton} class="quiet" action=${() => revoke(id)}>${t("Revoke")}<//>
    </li>`;

  return html`
    <section class="panel stack">
      <h2>${t("Invitations")}</h2>
      <div class="row">
        <${ActionButton} class="primary" action=${() => invite("teacher")}>
          <${Icon} name="plus" />${t("Invite a teacher")}
        <//>
        <${ActionButton} action=${() => invite("admin")}>${t("Invite a school admin")}<//>
      </div>
      ${made?.code && html`<${NewInvitation} code=${made.code} />`}
      ${whenLoaded(load, (open) => open.length > 0 && html`<ul class="teacher-lines">${open.map(line)}</ul>`)}
    </section>`;
}

/** @param {{ code: string }} props */
function NewInvitation({ code }) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const select = ({ currentTarget }) => currentTarget.select();
  const once = t("It works once, and is shown only now.");
  return html`
    <div class="teacher-invitation stack" role="status">
      <${Field} label=${t("Send this link to your colleague")} name="link" readonly
        value="${location.origin}/#/desk?invitation=${code}" hint=${once} onFocus=${select} />
      <p>${fill(t("Or give them the code {code}"), { code: html`<${Code} code=${code} />` })}</p>
    </div>`;
}
