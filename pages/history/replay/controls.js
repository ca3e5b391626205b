// A replay's buttons, slider and keys.

import { useLayoutEffect } from "preact/hooks";
import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { Check } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

/**
 * @typedef {object} Transport
 * @property {number} index
 * @property {number} last
 * @property {boolean} playing
 * @property {number} speed
 * @property {boolean} reveal
 * @property {(index: number) => void} seek
 * @property {() => void} togglePlaying
 * @property {(speed: number) => void} setSpeed
 * @property {() => void} toggleReveal
 */

/** @param {Transport & { children?: ComponentChildren }} props */
export function Controls(props) {
  const { index, last, playing, speed, reveal, seek, togglePlaying, setSpeed, toggleReveal } = props;
  useKeys(props);

  /** @param {string} name @param {string} key @param {string} icon @param {() => void} action */
  const button = (name, key, icon, action, look = "") => html`
    <button type="button" class="round ${look}" aria-label=${name} title="${name} (${key})" onClick=${action}>
      <${Icon} name=${icon} />
    </button>`;

  return html`
    <div class="replay-controls">
      <div class="row replay-buttons">
        ${button(t("Step back"), "←", "back", () => seek(index - 1))}
        ${button(playing ? t("Pause") : tc("replay control", "Play"), tc("key of a keyboard", "Space"), playing ? "pause" : "play", togglePlaying, "primary")}
        ${button(t("Step forward"), "→", "next", () => seek(index + 1))}
      </div>
      <div class="replay-slider">
        <input type="range" min="0" max=${last} value=${index} aria-label=${t("Step")}
          onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => seek(event.currentTarget.valueAsNumber)} />
        <span style=${{ minWidth: `${String(last).length * 2 + 2}ch` }}>${index} / ${last}</span>
      </div>
      <select aria-label=${t("Speed")} value=${speed}
        onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => setSpeed(Number(event.currentTarget.value))}>
        ${SPEEDS.map((each) => html`<option value=${each}>×${each === 0.5 ? "½" : each}</option>`)}
      </select>
      ${props.children}
      <${Check} label=${t("Show hidden cards")} checked=${reveal} onChange=${toggleReveal} />
    </div>`;
}

/** @param {Transport} transport */
function useKeys({ index, last, seek, togglePlaying }) {
  useLayoutEffect(() => {
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": togglePlaying,
      ArrowLeft: () => seek(index - 1),
      ArrowRight: () => seek(index + 1),
      Home: () => seek(0),
      End: () => seek(last),
    };

    /** @param {KeyboardEvent} event */
    function pressed(event) {
      // A control keeps the keys that it has a use for.
      const owners =
        event.key === " " ? "dialog, select, button, [type=checkbox]" : "dialog, select, [type=range]";
      const taken = event.target instanceof Element && event.target.closest(owners);
      if (taken || event.altKey || event.ctrlKey || event.metaKey || !(event.key in actions)) return;
      event.preventDefault();
      actions[event.key]();
    }

    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}
