// What a page shows in place of itself while nobody is signed in.

/** @import { ComponentChildren } from "preact" */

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
 * Draws its children if anyone is signed in, and otherwise the ways to sign in. It makes a guest only when
 * asked to.
 * @param {{ title: string, children: ComponentChildren }} props
 */
export function ForPlayers({ title, children }) {
  const me = useMe();
  const kept = keptGuest.get();
  useEffect(() => {
    if (!me && kept) signIn(kept);
  }, []);
  if (me) return children;
  return !kept && html`<${Page} title=${title} back="/"><${WhoAreYou} orGuest /><//>`;
}
