// A pupil signs in: the class's code, which the device remembers, then their name, then their pictures.

import { useEffect, useState } from "preact/hooks";
import { useSentence } from "../../calls/voice.js";
import { api, Problem } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { go } from "../../core/router.js";
import { sessions } from "../../core/sessions.js";
import { signIn, tabletId } from "../../core/signing.js";
import { stored } from "../../core/stored.js";
import { Icon } from "../../ui/icon.js";
import { Empty, Page, whenLoaded } from "../../ui/page.js";
import { CodeForm } from "../code-form.js";
import { Pictures } from "./pictures.js";

const classCode = stored("class", "");

/**
 * The page on which a pupil signs in. With `?beside=1`, the pupil joins those already at the tablet. `?next=`
 * is where to go afterwards.
 * @param {PageProps} props
 */
export default function ClassPage({ params, query }) {
  const [code, setCode] = useState(params.code ?? classCode.get());
  const [dead, setDead] = useState(false);

  /** @param {boolean} isDead */
  function askForCode(isDead) {
    // Every try at a dead code counts against the school's address.
    if (isDead && classCode.get() === code) classCode.set("");
    setDead(isDead);
    setCode("");
  }

  const gone = t("That class code does not work now. Ask your teacher for the new one.");
  useSentence(dead && !code ? gone : "");
  if (code) return html`<${Names} key=${code} code=${code} query=${query} askForCode=${askForCode} />`;

  /** @param {string} class_code */
  async function check(class_code) {
    await api.get("/class-codes/{class_code}", { class_code });
    setCode(class_code);
  }

  return html`
    <${Page} title=${t("Your class")} back="/" width="narrow">
      ${dead && html`<p class="note" role="status"><${Icon} name="school" />${gone}</p>`}
      <${CodeForm} page="class" label=${t("Class code")} submit=${t("Next")}
        code=${dead ? classCode.get() : ""} onCode=${check} />
    <//>`;
}

/** @param {{ code: string, query: URLSearchParams, askForCode: (isDead: boolean) => void }} props */
function Names({ code, query, askForCode }) {
  const [pupil, setPupil] = useState(/** @type {Schema<"PupilName"> | undefined} */ (undefined));
  const beside = query.has("beside");
  const present = beside ? sessions.get().map(({ player }) => player.id) : [];
  const load = useLoad(async () => {
    const names = await api.get("/class-codes/{class_code}", { class_code: code });
    classCode.set(code);
    return names;
  });
  const dead = load.problem?.code === "unknown_code";
  useEffect(() => {
    if (dead) askForCode(true);
  }, [dead]);

  /** @param {string[]} pictures */
  async function enter(pictures) {
    const body = { class_code: code, pupil_id: pupil?.id, pictures, tablet_id: tabletId() };
    try {
      const session = await api.post("/pupil-tokens", { body });
      go(query.get("next") ?? "/", { replace: true });
      signIn(session, { beside });
    } catch (error) {
      if (!(error instanceof Problem && error.code === "unknown_code")) throw error;
      // The code has died, or the pupil has left the class, since the names were drawn.
      await load.reload();
      setPupil(undefined);
    }
  }

  const title = pupil ? t("Hello, {name}!", { name: pupil.name }) : t("Find your name");
  useSentence(load.data && !dead ? title : "");

  if (dead) return null;
  if (pupil) {
    const other = html`
      <button type="button" onClick=${() => setPupil(undefined)}>
        <${Icon} name="back" />${t("Not me")}
      </button>`;
    return html`
      <${Page} title=${title} width="narrow" actions=${other}>
        <${Pictures} onChosen=${enter} />
      <//>`;
  }
  const other = html`<button type="button" onClick=${() => askForCode(false)}>${t("Another class")}</button>`;
  return html`
    <${Page} title=${title} back="/" actions=${other}>
      ${whenLoaded(load, ({ class_name, pupils }) => {
        const buttons = pupils
          .filter(({ id }) => !present.includes(id))
          .map(
            (one) => html`
              <button type="button" class="big" onClick=${() => setPupil(one)}><bdi>${one.name}</bdi></button>`,
          );
        const nobody = html`<${Empty}><p>${t("No names here yet.")}</p><//>`;
        return html`
          <h2><${Icon} name="school" /> <bdi>${class_name}</bdi></h2>
          ${buttons.length > 0 ? html`<div class="play-names">${buttons}</div>` : nobody}`;
      })}
    <//>`;
}
