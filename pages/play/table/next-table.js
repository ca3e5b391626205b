// Handing a shared tablet to the pupil who sits at another of the teacher's tables.

import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { labelFor } from "../../core/names.js";
import { Icon } from "../../ui/icon.js";
import { useNextTable } from "../pupils/teachers-table.js";
import { absentees, goneAway } from "./words.js";

/** @param {{ table: { id: string, seated: Schema<"Session">[] }, primary?: boolean }} props */
export function NextTable({ table, primary = true }) {
  return html`
    <a class="button big ${primary ? "primary" : ""}" href="#/games/${table.id}">
      <${Icon} name="next" /><bdi>${labelFor(t("Your turn"), table.seated)}</bdi>
    </a>`;
}

/**
 * Offers the tablet to a pupil of another table. It lies over a board that waits for someone who is away, so
 * that an absent partner holds up only one pupil.
 * @param {{ game: Schema<"Game"> }} props
 */
export function Meanwhile({ game }) {
  const next = useNextTable(game);
  const gone = absentees(game).filter(({ seat }) => game.to_move.includes(seat));
  if (!next || gone.length === 0) return null;
  return html`
    <section class="panel stack play-centred play-absence" aria-label=${goneAway(gone)}>
      <h2>${goneAway(gone)}</h2>
      <${NextTable} table=${next} />
    </section>`;
}
