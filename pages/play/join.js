// Joining a friend's game by its code.

import { useSpeech } from "../calls/voice.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { labelFor } from "../core/names.js";
import { sessions } from "../core/sessions.js";
import { Icon } from "../ui/icon.js";
import { Empty, Page } from "../ui/page.js";
import { useCallsChoice, useCallsOffer } from "./calls-choice.js";
import { CodeForm } from "./code-form.js";
import { Folded } from "./options.js";
import { joinGame } from "./starting.js";

/** @param {PageProps} props */
export default function Join({ params }) {
  const calls = useCallsChoice();
  const { attempt, offer } = useCallsOffer(calls.wanted);
  /** @param {string} code */
  const join = (code) => attempt((wantsCalls) => joinGame(code, wantsCalls));
  const here = sessions.useValue();
  const atHome = here[0]?.player.at_home ? t("At home, you can play with a robot or with your family.") : "";
  useSpeech(atHome);
  if (atHome)
    return html`
      <${Page} title=${t("Join a friend")} back="/" width="narrow">
        <${Empty}>
          <p>${atHome}</p>
          <a class="button big primary" href="#/"><${Icon} name="play" />${t("Let’s play!")}</a>
        <//>
      <//>`;
  const submit = t("Join");
  const next = encodeURIComponent(location.hash.slice(1));
  return html`
    <${Page} title=${t("Join a friend")} back="/" width="narrow">
      <${CodeForm} page="join" label=${t("Game code")}
        submit=${here.length > 1 ? labelFor(submit, [here[0]]) : submit}
        code=${params.code} onCode=${join}>
        ${calls.control && html`<${Folded} callsOff=${!calls.on}>${calls.control}<//>`}
      <//>
      ${offer}
      ${
        here[0]?.player.type !== "pupil" &&
        html`
          <a class="button quiet" href="#/class?next=${next}">
            ${t("At school? Sign in first")}
          </a>`
      }
    <//>`;
}
