// A new game's options, folded away where they are out of a child's way.

import { useState } from "preact/hooks";
import { api } from "../core/api.js";
import { gameType } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { FAMILIES } from "../core/lists.js";
import { useLoad } from "../core/loading.js";
import { callsName, familyName } from "../core/names.js";
import { currentSession } from "../core/sessions.js";
import { Check, Field } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

/**
 * @param {string} kind
 * @param {Record<string, string>} values The form's fields.
 * @returns {Schema<"NewGame">}
 */
export function optionsFor(kind, values) {
  const options = gameType(kind).optionsFrom(values);
  const family = FAMILIES.find((known) => known === values.cards);
  const adaptive = values.cards === "adaptive" || undefined;
  return { [kind]: options, family, adaptive, ask_totals: "ask_totals" in values || undefined };
}

/**
 * @param {object} props
 * @param {string} props.kind
 * @param {string} [props.deckId]
 * @param {boolean} props.isPupil
 * @param {ReturnType<typeof import("./calls-choice.js").useCallsChoice>} props.calls
 */
export function Options({ kind, deckId, isPupil, calls }) {
  const deck = useLoad(async () =>
    deckId && currentSession() ? api.get("/decks/{deck_id}", { deck_id: deckId }) : undefined,
  ).data;
  const [cards, setCards] = useState("");
  const instead = t("Instead, ask for a total now and then");
  return html`
    ${deck && html`<p class="note"><${Icon} name="cards" /><bdi>${deck.name}</bdi></p>`}
    <${Folded} callsOff=${!calls.on}>
      <${gameType(kind).Options} family=${cards} deck=${deck} />
      ${!deckId && html`<${CardsField} onChoose=${setCards} />`}
      ${calls.control}
      ${!isPupil && !calls.on && html`<${Check} name="ask_totals" label=${instead} />`}
      ${!isPupil && html`<a href="#/decks">${t("Play with another deck")}</a>`}
    <//>`;
}

/**
 * The choice of cards. It starts at the box for every game, so that nobody drops off the leaderboards without
 * having chosen to.
 * @param {{ onChoose: (cards: string) => void }} props
 */
function CardsField({ onChoose }) {
  const hint = t("A game with chosen cards does not count for the leaderboards.");
  return html`
    <${Field} as="select" name="cards" label=${t("Cards")} hint=${hint}
      onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => onChoose(event.currentTarget.value)}>
      <option value="">${t("The whole box")}</option>
      <option value="adaptive">${t("The sums I need to practise")}</option>
      <optgroup label=${t("One family")}>
        ${FAMILIES.map((family) => html`<option value=${family}>${familyName(family)}</option>`)}
      </optgroup>
    <//>`;
}

/**
 * Folds the options away. Calls that are off stay off from game to game, so the fold says so.
 * @param {{ callsOff: boolean, children: ComponentChildren }} props
 */
export function Folded({ callsOff, children }) {
  return html`
    <details class="play-options">
      <summary><span>${t("Options")}</span> ${callsOff && html`<span class="badge">${callsName(false)}</span>`}</summary>
      <div class="stack">${children}</div>
    </details>`;
}
