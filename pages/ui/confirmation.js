// The dialog that asks for an account's password, provider or code when the server wants a request confirmed.

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { fill, t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { CONFIRMATIONS } from "../core/provider-trip.js";
import { sessions } from "../core/sessions.js";
import { Dialog } from "./dialog.js";
import { ActionButton, Field, Form } from "./form.js";
import { whenLoaded } from "./page.js";

/** @typedef {{ session: Schema<"Session">, done: (confirmed: boolean) => void }} Asking */

/**
 * Opens the dialog, and tells whether the token was confirmed before it closed.
 * @param {Schema<"Session">} session
 * @returns {Promise<boolean>}
 */
export function askToConfirm(session) {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((done) =>
    render(html`<${Confirmation} session=${session} done=${done} />`, holder),
  ).finally(() => {
    render(null, holder);
    holder.remove();
  });
}

/** @param {Asking} props */
function Confirmation({ session, done }) {
  const loaded = useLoad(() =>
    Promise.all([
      api.get("/me", { as: session }),
      api.get("/me/identities", { as: session }),
      api.get("/server"),
    ]),
  );
  const signedIn = sessions.useValue().some(({ token }) => token === session.token);
  const cancel = () => done(false);
  // It is drawn outside the page, so nothing else would close it when the page or the player goes.
  useEffect(() => {
    if (!signedIn) cancel();
    addEventListener("hashchange", cancel);
    return () => removeEventListener("hashchange", cancel);
  }, [signedIn]);
  useEffect(() => {
    const channel = new BroadcastChannel(CONFIRMATIONS);
    channel.onmessage = ({ data }) => data === session.player.id && done(true);
    return () => channel.close();
  }, []);
  return html`
    <${Dialog} title=${t("Confirm that it is you")} onClose=${cancel}>
      ${whenLoaded(loaded, ([{ has_password, username }, { results }, { providers, features }]) => {
        // Google does not say when it last checked the person, so its accounts take a code.
        const linked = providers.filter(({ id }) => results.some(({ provider }) => provider === id));
        const checking = linked.filter(
          ({ id, issuer }) => id !== "google" && !issuer.includes("accounts.google.com"),
        );
        const mailed = features.includes("reset_mail") && linked.length > 0;
        const known = results.some(({ email_verified }) => email_verified);
        return html`
          ${has_password && html`<${ByPassword} session=${session} done=${done} username=${username} />`}
          <div class="stack provider-confirm">
            ${checking.map(
              // In another tab, so that this one can go on with what it was asked to do.
              ({ id, name }) => html`
                <a class="button" target="_blank" href="#/sign-in/${id}?confirm=${session.player.id}">
                  ${t("Confirm with {name}", { name })}
                </a>`,
            )}
            ${!has_password && html`<${ByCode} session=${session} done=${done} mailed=${mailed} known=${known} />`}
          </div>`;
      })}
    <//>`;
}

/** @param {Asking & { mailed: boolean, known: boolean }} props Whether codes are mailed, and an address is known. */
function ByCode({ session, done, mailed, known }) {
  const [sent, setSent] = useState(false);
  const send = () => api.post("/me/confirm/code", { as: session }).then(() => setSent(true));

  /** @param {Record<string, string>} values */
  const confirm = ({ code }) =>
    api.post("/me/confirm", { as: session, body: { code } }).then(() => done(true));

  const hint = t("Whoever runs this server can give you one. Tell them your account’s id: {id}", {
    id: session.player.id,
  });
  return html`
    ${mailed && !known && html`<p>${t("Your linked account has not given a verified address for a code. Signing out and in again may bring one.")}</p>`}
    ${mailed && known && html`<${ActionButton} action=${send}>${t("Send me a code")}<//>`}
    <p role="status">${sent && t("A code is on its way to the address of your linked account.")}</p>
    <${Form} submit=${t("Confirm")} onSubmit=${confirm}>
      <${Field} label=${t("Code")} name="code" required autocomplete="one-time-code" hint=${hint} />
    <//>`;
}

/** @param {Asking & { username: string }} props */
function ByPassword({ session, done, username }) {
  /** @param {Record<string, string>} values */
  async function confirm({ password }) {
    await api.post("/me/confirm", { as: session, body: { password } });
    done(true);
  }

  useEffect(() => {
    /** @type {HTMLElement | null} */ (document.querySelector("dialog [name=password]"))?.focus();
  }, []);
  return html`
    <${Form} submit=${t("Confirm")} onSubmit=${confirm}>
      <p class="list-wraps">${fill(t("Signed in as {username}"), { username: html`<b>${username}</b>` })}</p>
      <${Field} label=${t("Your password")} name="password" type="password" required
        autocomplete="current-password" />
    <//>`;
}
