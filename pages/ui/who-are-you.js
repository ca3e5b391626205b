// What a page shows in place of itself while nobody is signed in.

import { useEffect } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { keptGuest, useMe } from "../core/sessions.js";
import { ensureSession, signIn } from "../core/signing.js";
import { ActionButton } from "./form.js";
import { Empty, Page } from "./page.js";

/**
 * The ways to sign in, for a page that pupils and adults both open.
 * @param {{ orGuest?: boolean }} props
 */
export function WhoAreYou({ orGuest }) {
  const back = new URLSearchParams({ next: location.hash.slice(1) });
  const ask = orGuest ? t("Who is looking?") : t("Sign in to see this page.");
  return html`
    <${Empty}>
      <p>${ask}</p>
      ${orGuest && html`<${ActionButton} class="primary" action=${ensureSession}>${t("Carry on as a guest")}<//>`}
      <a class="button ${orGuest ? "" : "primary"}" href="#/class">${t("I am a pupil")}</a>
      <a class="button" href="#/sign-in?${back}">${t("I am a teacher or a parent")}</a>
    <//>`;
}

/**
 * Makes a page that shows the ways to sign in, until someone has. It makes a guest only when asked to.
 * @param {() => string} title
 * @param {import("preact").FunctionComponent<PageProps>} Content
 */
export function forPlayers(title, Content) {
  return (/** @type {PageProps} */ props) => {
    const me = useMe();
    const kept = keptGuest.get();
    useEffect(() => {
      if (!me && kept) signIn(kept);
    }, []);
    if (me) return html`<${Content} ...${props} />`;
    return !kept && html`<${Page} title=${title()} back="/"><${WhoAreYou} orGuest /><//>`;
  };
}
