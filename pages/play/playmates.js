// The people whom a player may invite, and choosing among them.

import { Avatar } from "../boards/seat.js";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { Icon } from "../ui/icon.js";

const COATS = 6;

/** @param {Schema<"Session"> | undefined} as Nobody has no playmates. */
export function usePlaymates(as) {
  return useLoad(async () => as && (await api.get("/me/playmates", { as })).results, [as?.token]).data ?? [];
}

/**
 * The choice of whom to invite. With every seat given away, one more choice takes the place of the oldest.
 * @param {{ playmates: Schema<"Playmate">[], chosen: string[], most: number, onChange: (ids: string[]) => void }} props
 */
export function PlaymateChoice({ playmates, chosen, most, onChange }) {
  /** @param {string} id */
  const toggle = (id) =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id].slice(-most));
  return html`
    <fieldset class="choices play-playmates">
      <legend>${t("Who do you want to ask?")}</legend>
      ${playmates.map(({ player_id, name }, index) => {
        const checked = chosen.includes(player_id);
        return html`
          <label key=${player_id}>
            <input type="checkbox" checked=${checked} required=${chosen.length === 0 && index === 0}
              onChange=${() => toggle(player_id)} />
            <span><${Avatar} seat=${{ seat: index % COATS }} /><bdi>${name}</bdi>${checked && html`<${Icon} name="check" />`}</span>
          </label>`;
      })}
    </fieldset>`;
}
