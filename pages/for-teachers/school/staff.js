// A school's staff and their roles.

import { api, everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { go } from "../../core/router.js";
import { useMe } from "../../core/sessions.js";
import { DialogButton } from "../../ui/dialog.js";
import { ActionButton, Form } from "../../ui/form.js";
import { whenLoaded } from "../../ui/page.js";
import { classesOf, staffOf } from "../lists.js";
import { PrintAgain, Renewal } from "../renewed-cards.js";
import { Invitations, roleName } from "./invitations.js";
import { schoolPage } from "./school-page.js";

export default schoolPage("staff", ({ school, reload }) => {
  const load = useLoad(() => Promise.all([staffOf(school.id), classesOf(school.id)]));
  const me = useMe();
  const isAdmin = school.role === "admin";

  /** @param {Schema<"StaffMember">} member */
  function line({ player_id, name, role }) {
    const ids = { school_id: school.id, player_id };
    const isMe = player_id === me?.id;

    /** @param {boolean} [keep_cards] */
    async function changeRole(keep_cards) {
      const body = /** @type {const} */ ({ role: role === "admin" ? "teacher" : "admin", keep_cards });
      await api.patch("/schools/{school_id}/staff/{player_id}", { ...ids, body });
      await Promise.all([load.reload(), reload()]);
    }

    /** @param {boolean} keep_cards */
    async function remove(keep_cards) {
      await api.delete("/schools/{school_id}/staff/{player_id}", { ...ids, query: { keep_cards } });
      if (isMe) go("/desk", { replace: true });
      else await load.reload();
    }

    const leave = isMe ? t("Leave the school") : t("Remove");
    const warning = t("{name} will no longer see this school. The classes stay.", { name });
    const keys = role === "admin" && html`<${EndingKeys} ...${ids} />`;
    const roleButton =
      role === "admin"
        ? asking(
            t("Make teacher"),
            t("{name} will see only the classes that they teach.", { name }),
            changeRole,
            keys,
          )
        : html`<${ActionButton} class="quiet" action=${() => changeRole()}>${t("Make school admin")}<//>`;
    return html`
      <li key=${player_id}>
        <p><strong>${name}</strong> <span class="badge">${roleName(role)}</span></p>
        ${isAdmin && roleButton}
        ${(isAdmin || isMe) && asking(leave, warning, remove, keys)}
      </li>`;
  }

  /**
   * A button that asks before it takes classes away from someone.
   * @param {string} title
   * @param {string} warning
   * @param {(keepCards: boolean) => Promise<void>} action
   * @param {ComponentChildren} keys
   */
  function asking(title, warning, action, keys) {
    /** @param {() => void} close */
    const draw = (close) => html`
      <${Form} danger submit=${title}
        onSubmit=${(/** @type {object} */ values) => action("keep_cards" in values).then(close)}>
        <p>${warning}</p>
        ${keys}
        <${Renewal} isAdmin=${isAdmin} />
      <//>`;
    return html`<${DialogButton} class="quiet" title=${title} draw=${draw}>${title}<//>`;
  }

  const roles = t(
    "Teachers see their own classes. School admins see the whole school, and invite colleagues.",
  );
  return html`
    <section class="panel stack">
      <p class="soft">${roles}</p>
      ${whenLoaded(
        load,
        ([staff, classes]) => html`
          <${PrintAgain} classes=${classes} />
          <ul class="teacher-lines">${staff.map(line)}</ul>`,
      )}
    </section>
    ${isAdmin && html`<${Invitations} schoolId=${school.id} />`}`;
});

/** Names the keys that end with a school admin's role. @param {{ school_id: string, player_id: string }} props */
function EndingKeys({ school_id, player_id }) {
  return whenLoaded(
    useLoad(() => everything("/schools/{school_id}/keys", { school_id })),
    (keys) => {
      const names = keys.filter(({ maker_id }) => maker_id === player_id).map(({ name }) => name);
      const text = t("These keys stop working, so have another school admin replace them first: {names}", {
        names: names.join(", "),
      });
      return names.length > 0 && html`<p class="note teacher-warning list-wraps">${text}</p>`;
    },
  );
}
