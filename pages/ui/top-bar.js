// The bar above every page: home, who is signed in, the language, and the way out.

import { useState } from "preact/hooks";
import catPicture from "../art/cat.svg";
import { html } from "../core/html.js";
import { LANGUAGES, language, t } from "../core/language.js";
import { playerName } from "../core/names.js";
import { go } from "../core/router.js";
import { isHandedOver, sessions } from "../core/sessions.js";
import { signOut } from "../core/signing.js";
import { Dialog } from "./dialog.js";
import { Icon } from "./icon.js";

export function TopBar() {
  const players = sessions.useValue().map((session) => session.player);
  const child = players.find(isHandedOver);
  const [asking, setAsking] = useState(false);

  /** @param {string} [playerId] By default, everyone. */
  function leave(playerId) {
    go("/");
    signOut(playerId);
  }

  const each = players.map((player) => {
    const name = playerName(player);
    return html`
      <button type="button" class="quiet who" aria-label=${t("Sign {name} out", { name })}
        onClick=${() => leave(player.id)}><bdi>${name}</bdi><${Icon} name="leave" /></button>`;
  });

  return html`
    <header class="top-bar no-print ${players.length > 1 ? "shared" : ""} ${players.length > 0 ? "named" : ""}">
      <a class="brand" href="#/"><img src=${catPicture} alt="" width="44" height="40" /><span>Addi Cat's</span></a>
      ${players.length > 1 && each}
      ${players.length === 1 && html`<span class="who"><${Icon} name="person" /><bdi>${playerName(players[0])}</bdi></span>`}
      <${LanguageChoice} />
      ${
        players.some((player) => player.type !== "guest") &&
        html`<button type="button" onClick=${() => (child ? setAsking(true) : leave())}><${Icon} name="leave" /><span>${t("Sign out")}</span></button>`
      }
    </header>
    ${asking && child && html`<${AskGrownUp} name=${playerName(child)} onClose=${() => setAsking(false)} />`}`;
}

/**
 * Only their parent signs a child out, since a device with nobody on it has no controls.
 * @param {{ name: string, onClose: () => void }} props
 */
function AskGrownUp({ name, onClose }) {
  return html`
    <${Dialog} title=${t("Ask a grown-up")} onClose=${onClose}>
      <div class="stack">
        <p class="list-wraps">${t("To sign {name} out, their parent must sign in.", { name })}</p>
        <div class="row">
          <button type="button" class="primary" onClick=${onClose}><${Icon} name="play" />${t("Keep playing")}</button>
          <a class="button" href="#/sign-in?next=sign-out" onClick=${onClose}><${Icon} name="lock" />${t("I am the parent")}</a>
        </div>
      </div>
    <//>`;
}

function LanguageChoice() {
  return html`
    <span class="language-menu">
      <${Icon} name="globe" />
      <select class="language" aria-label=${t("Language")} value=${language.get()}
        onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => language.set(event.currentTarget.value)}>
        ${Object.entries(LANGUAGES).map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
      </select>
    </span>`;
}
