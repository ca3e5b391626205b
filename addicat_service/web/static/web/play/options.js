// A new game's options, folded away where they are out of a child's way.

/** @import { Schema } from "../core/types" */

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { lengthOptions } from "../core/length.js";
import { useLoad } from "../core/loading.js";
import { currentSession } from "../core/sessions.js";
import { Check, Field } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { LengthField } from "../ui/length-field.js";

const PAIRS = Array.from({ length: 18 }, (_, index) => index + 2);

/**
 * @param {string} kind
 * @param {Record<string, string>} values The form's fields.
 * @returns {Schema<"NewGame">}
 */
export function optionsFor(kind, values) {
  const options = {
    pairs: Number(values.pairs) || undefined,
    ...lengthOptions(values.round_limit),
    either_pile: "either_pile" in values || undefined,
  };
  return { [kind]: options, ask_totals: "ask_totals" in values || undefined };
}

/** @param {{ kind: string, deckId?: string, isPupil: boolean }} props */
export function Options({ kind, deckId, isPupil }) {
  const deck = useLoad(async () =>
    deckId && currentSession() ? api.get("/decks/{deck_id}", { deck_id: deckId }) : undefined,
  ).data;
  const pairs = html`
    <${Field} as="select" name="pairs" label=${t("Pairs", "Paires")}>
      <option value="">${t("Usual (up to 8)", "Normal (jusqu’à 8)")}</option>
      ${PAIRS.map((number) => html`<option>${number}</option>`)}
    <//>`;
  const either = html`
    <${Check} name="either_pile"
      label=${t("A card that fits one pile may go on either", "Une carte qui convient peut aller sur les deux tas")} />`;
  return html`
    ${deck && html`<p class="note"><${Icon} name="cards" /><bdi>${deck.name}</bdi></p>`}
    <details class="play-options">
      <summary>Options</summary>
      <div class="stack">
        ${{ memory: pairs, war: html`<${LengthField} />`, quick: either }[kind]}
        ${
          !isPupil &&
          html`
            <${Check} name="ask_totals" label=${t("Ask for totals now and then", "Demander un total de temps en temps")} />
            <a href="#/decks">${t("Play with another deck", "Jouer avec un autre paquet")}</a>`
        }
      </div>
    </details>`;
}
