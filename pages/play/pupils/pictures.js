// A pupil taps their three pictures, in order.

import { useEffect, useState } from "preact/hooks";
import { useSpeech } from "../../calls/voice.js";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useAction, useWordedLoad } from "../../core/loading.js";
import { Icon } from "../../ui/icon.js";
import { whenLoaded } from "../../ui/page.js";

const PLACES = [0, 1, 2];
const DOUBLE_TAP_MS = 500;
const ALL = "all";

/** @param {{ onChosen: (pictures: string[]) => Promise<void> }} props */
export function Pictures({ onChosen }) {
  const load = useWordedLoad(() => api.get("/pictures"));
  const [chosen, setChosen] = useState(/** @type {string[]} */ ([]));
  const { busy, problem, run } = useAction();
  // A double tap counts once. At first all rest, since a second tap on a name would land on a picture.
  const [resting, setResting] = useState(ALL);
  useEffect(() => {
    const timer = setTimeout(setResting, DOUBLE_TAP_MS, "");
    return () => clearTimeout(timer);
  }, [resting]);
  /** @param {string} id */
  const rests = (id) => resting === ALL || resting === id;

  /** @param {string} id */
  function tap(id) {
    if (busy || rests(id)) return;
    setResting(id);
    const next = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
    setChosen(next);
    if (next.length === PLACES.length) run(() => onChosen(next).finally(() => setChosen([])));
  }

  const refused = problem && chosen.length === 0;
  const words = refused ? problem.message : t("Tap your 3 pictures.");
  useSpeech(chosen.length === 0 && !busy ? words : "");

  return whenLoaded(load, ({ results }) => {
    // Behind a proxy, the host that the server names may not be the one that the browser knows.
    const drawings = new Map(results.map(({ id, svg_url }) => [id, new URL(svg_url).pathname]));
    /** @param {string} id */
    const drawing = (id) => html`<img src=${drawings.get(id)} alt="" />`;
    return html`
      <div class="play-chosen" aria-hidden="true">
        ${PLACES.map((place) => html`<span>${chosen[place] ? drawing(chosen[place]) : place + 1}</span>`)}
      </div>
      <p class="note play-hint ${refused ? "refused" : ""}" role="status">
        ${refused && html`<${Icon} name=${problem.code === "wrong_pictures" ? "again" : "lock"} />`}
        ${words}
      </p>
      <div class="play-pictures">
        ${results.map(
          ({ id, name }) => html`
            <button type="button" aria-label=${name} aria-pressed=${chosen.includes(id)}
              aria-disabled=${rests(id)} onClick=${() => tap(id)}>
              ${drawing(id)}
            </button>`,
        )}
      </div>`;
  });
}
