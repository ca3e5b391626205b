// A player's own page: totals, children, profile, password, devices, export and erasure.

import { useEffect, useState } from "preact/hooks";
import { api, download } from "../core/api.js";
import { discardAnswers } from "../core/belongings.js";
import { changes } from "../core/changes.js";
import { html } from "../core/html.js";
import { fill, t, tn } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { kindName } from "../core/names.js";
import { go } from "../core/router.js";
import { currentSession, deviceChildren, forget, updatePlayer, useMe } from "../core/sessions.js";
import { TargetField, targetOf } from "../for-teachers/fields.js";
import { ConfirmButton } from "../ui/dialog.js";
import { ActionButton, CallsCheck, Check, Field, Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { KindMark } from "../ui/kind-mark.js";
import { OperatorLinks } from "../ui/operator-links.js";
import { Page, whenLoaded } from "../ui/page.js";
import { Children } from "./children.js";
import { Devices } from "./devices.js";
import { EmailField, NewPasswordField, UsernameField } from "./fields.js";
import { Identities } from "./identities.js";
import { LinkedPupils } from "./linked-pupils.js";
import { VerifyEmail } from "./verify-email.js";

export default function AccountPage() {
  const me = useMe();
  useEffect(() => {
    if (!me) go("/sign-in?next=/account", { replace: true });
  }, []);
  return me && html`<${Account} type=${me.type} />`;
}

/** @param {{ type: string }} props */
function Account({ type }) {
  const loaded = useLoad(() => Promise.all([api.get("/me"), api.get("/me/stats")]));
  const adult = type === "account";
  const [passwordChanges, setPasswordChanges] = useState(0);

  async function passwordChanged() {
    setPasswordChanges(passwordChanges + 1);
    await loaded.reload();
  }

  const links = html`
    <a class="button" href="#/games"><${Icon} name="cards" />${t("My games")}</a>
    ${adult && html`<a class="button" href="#/desk"><${Icon} name="school" />${t("Teacher’s desk")}</a>`}`;
  return html`
    <${Page} title=${t("My account")} back="/" actions=${links}>
      ${whenLoaded(
        loaded,
        ([profile, stats]) => html`
          ${adult && html`<${VerifyEmail} key=${profile.email} />`}
          ${adult && html`<${LinkedPupils} /><${Children} />`}
          <${Totals} stats=${stats} />
          ${
            (adult || type === "guest") &&
            html`<div class="list-halves">
              <${Profile} profile=${profile} onChange=${loaded.reload} />
              <div class="stack">
                ${adult ? html`<${Password} profile=${profile} onChange=${passwordChanged} />` : html`<${GuestOffer} />`}
                ${adult && html`<${Identities} hasPassword=${profile.has_password} />`}
                <${OwnData} />
              </div>
            </div>`
          }
          ${adult && html`<${Devices} version=${passwordChanges} />`}`,
      )}
      <${OperatorLinks} />
    <//>`;
}

/** @param {{ stats: Schema<"PlayerStats"> }} props */
function Totals({ stats }) {
  return html`
    <ul class="tiles" aria-label=${t("Totals")}>
      ${stats.kinds.map(({ kind, games, wins }) => {
        const rating = stats.standings.find((each) => each.kind === kind && each.metric === "rating");
        return html`
          <li class="panel account-total">
            <${KindMark} kind=${kind} />
            <div>
              <b>${kindName(kind)}</b>
              <p class="soft">
                ${tn("{count} game", "{count} games", games)}${" · "}
                ${tn("{count} win", "{count} wins", wins)}
                ${rating && ` · ${t("rating {rating}", { rating: rating.value })}`}
              </p>
            </div>
          </li>`;
      })}
    </ul>`;
}

/** @param {{ children: string | false }} props */
function Done({ children }) {
  return html`<div role="status">${children && html`<p class="note"><${Icon} name="check" />${children}</p>`}</div>`;
}

/** @param {{ profile: Schema<"Profile">, onChange: () => Promise<void> }} props */
function Profile({ profile: loaded, onChange }) {
  const adult = loaded.type === "account";
  const [profile, setProfile] = useState(loaded);
  const [saved, setSaved] = useState(false);

  /** @param {Record<string, string>} values @param {HTMLFormElement} form */
  async function save({ listed, calls, protected: guarded, totals_up_to, ...texts }, form) {
    setSaved(false);
    const body = changes(profile, {
      ...texts,
      listed: !!listed,
      calls: !!calls,
      totals_up_to: targetOf(totals_up_to),
      ...(adult && { protected: !!guarded }),
    });
    const stored = await api.patch("/me", { body });
    updatePlayer(stored);
    setProfile(stored);
    form.reset();
    setSaved(true);
    if ("email" in body) await onChange();
  }

  const protection = t(
    "Check that it is me before grave changes, such as to my address, my children’s safety or my school",
  );
  const { alias } = profile;
  const hint = adult
    ? t("Seen by your family, your school and accounts that you play by code. Others see “{alias}”.", {
        alias,
      })
    : t("Only you see this name. Other players see “{alias}”.", { alias });
  return html`
    <section class="panel stack" onInput=${() => setSaved(false)}>
      <h2>${t("Profile")}</h2>
      ${loaded.username && html`<p class="list-wraps">${fill(t("Username: {username}"), { username: html`<b>${loaded.username}</b>` })}</p>`}
      <${Form} submit=${t("Save")} onSubmit=${save}>
        <${Field} label=${t("Name")} name="display_name" maxlength="60" hint=${hint}
          defaultValue=${profile.display_name} />
        ${adult && html`<${EmailField} defaultValue=${profile.email} />`}
        <${TargetField} total=${profile.totals_up_to} />
        <${CallsCheck} defaultChecked=${profile.calls} />
        <${Check} name="listed" defaultChecked=${profile.listed}
          label=${t("Show my alias on public leaderboards")} />
        ${adult && html`<${Check} name="protected" defaultChecked=${profile.protected} label=${protection} />`}
      <//>
      <${Done}>${saved && t("Saved.")}<//>
    </section>`;
}

/** @param {{ profile: Schema<"Profile">, onChange: () => Promise<void> }} props */
function Password({ profile, onChange }) {
  const [changed, setChanged] = useState(false);

  /** @param {Schema<"CredentialsChange">} body @param {HTMLFormElement} form */
  async function change(body, form) {
    setChanged(false);
    updatePlayer(await api.put("/me/credentials", { body }));
    form.reset();
    await onChange();
    setChanged(true);
  }

  return html`
    <section class="panel stack">
      <h2>${t("Password")}</h2>
      ${
        profile.has_password
          ? html`<${Form} key="change" submit=${t("Change password")} onSubmit=${change}>
              <${Field} label=${t("Present password")} name="current_password" type="password"
                required autocomplete="current-password" />
              <${NewPasswordField} />
            <//>`
          : html`<${Form} key="first" submit=${t("Set password")} onSubmit=${change}>
              <p>${t("You have no password. One gives you another way to sign in.")}</p>
              <${UsernameField} minlength="3" defaultValue=${profile.username} />
              <${NewPasswordField} />
            <//>`
      }
      <${Done}>
        ${changed && t("Done. Your other devices are signed out. So are your children’s.")}
      <//>
    </section>`;
}

function GuestOffer() {
  return html`
    <section class="panel stack">
      <h2>${t("You are a guest")}</h2>
      <p>
        ${t("Only this browser can open your games. An account keeps them on any device, and can have children.")}
      </p>
      <a class="button primary" href="#/sign-in?new=1">${t("Make an account")}</a>
    </section>`;
}

function OwnData() {
  async function erase() {
    const { token = "", player } = currentSession() ?? {};
    await api.delete("/me");
    await discardAnswers(player?.id);
    const children = player?.type === "account" ? deviceChildren() : [];
    for (const child of children) await discardAnswers(child.player.id);
    go("/");
    forget(token);
  }

  const warning = t(
    "Your account, your decks, your children and their progress are erased for good. Unfinished games are resigned.",
  );
  return html`
    <section class="panel stack">
      <h2>${t("My data")}</h2>
      <div class="row">
        <${ActionButton} action=${() => download("/me/export")}>
          <${Icon} name="download" />${t("Download my data")}
        <//>
        <${ConfirmButton} class="danger" title=${t("Erase your account?")} warning=${warning}
          confirm=${t("Erase for good")} action=${erase}>
          <${Icon} name="trash" />${t("Erase my account")}
        <//>
      </div>
    </section>`;
}
