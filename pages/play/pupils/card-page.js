// Where the QR code of a pupil's card leads.

import { useLayoutEffect } from "preact/hooks";
import { useSpeech } from "../../calls/voice.js";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { playerName } from "../../core/names.js";
import { go } from "../../core/router.js";
import { sessions } from "../../core/sessions.js";
import { signIn, tabletId } from "../../core/signing.js";
import { Icon } from "../../ui/icon.js";
import { Empty, Page, whenLoaded } from "../../ui/page.js";

/** @param {PageProps} props */
export default function CardPage({ params }) {
  // The next child must not find the secret by going back.
  useLayoutEffect(() => history.replaceState(null, "", "#/card"), []);
  const load = useLoad(async () => {
    if (!params.secret) return void go("/class", { replace: true });
    const body = { card_secret: params.secret, tablet_id: tabletId() };
    const session = await api.post("/pupil-tokens", { body });
    const others = sessions
      .get()
      .filter(({ player }) => player.type === "pupil" && !player.at_home && player.id !== session.player.id);
    if (others.length === 0) return void enter(session, false);
    return { session, others: others.map(({ player }) => playerName(player)).join(" + ") };
  });

  const refusal =
    load.problem && !load.problem.passing ? t("This card does not work. Ask your teacher.") : "";
  useSpeech(refusal);
  if (refusal) {
    return html`
      <${Page} title=${t("Your card")} back="/" width="narrow">
        <${Empty}>
          <p role="alert">${refusal}</p>
          <a class="button big primary" href="#/class">${t("Use my pictures")}</a>
        <//>
      <//>`;
  }
  const name = load.data && playerName(load.data.session.player);
  return html`
    <${Page} title=${name ? t("Hello, {name}!", { name }) : t("Your card")} width="narrow">
      ${whenLoaded(
        load,
        (found) =>
          found &&
          html`
            <div class="panel stack">
              <button type="button" class="big primary" onClick=${() => enter(found.session, false)}>
                <${Icon} name="person" />${tc("who uses the device", "Just me")}
              </button>
              <button type="button" class="big" onClick=${() => enter(found.session, true)}>
                <${Icon} name="people" />${t("Play with {others}", { others: found.others })}
              </button>
            </div>`,
      )}
    <//>`;
}

/**
 * @param {Schema<"Session">} session
 * @param {boolean} beside
 */
function enter(session, beside) {
  go("/", { replace: true });
  signIn(session, { beside });
}
