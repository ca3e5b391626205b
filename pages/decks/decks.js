// The page that lists the built-in deck ("the box") and a player's own decks.

import { everything } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";
import { useWordedLoad } from "../core/loading.js";
import { cardCount, kindName } from "../core/names.js";
import { useMe } from "../core/sessions.js";
import { Icon } from "../ui/icon.js";
import { Page, whenLoaded } from "../ui/page.js";
import { forPlayers } from "../ui/who-are-you.js";
import { mayEdit } from "./parts.js";

export default forPlayers(() => tc("page title", "Decks"), Decks);

function Decks() {
  const decks = useWordedLoad(() => everything("/decks"));
  const add = html`<a class="button primary" href="#/decks/new"><${Icon} name="plus" />${t("New deck")}</a>`;
  return html`
    <${Page} title=${tc("page title", "Decks")} back="/" actions=${mayEdit(useMe()) && add}>
      ${whenLoaded(decks, (all) => html`<ul class="tiles">${all.map((deck) => html`<${Tile} key=${deck.id} deck=${deck} />`)}</ul>`)}
    <//>`;
}

/** @param {{ deck: Schema<"Deck"> }} props */
function Tile({ deck }) {
  const shown = [0, 0.3, 0.6, 1].map((share) => deck.cards[Math.round(share * (deck.cards.length - 1))]);
  const games = deck.games.filter((game) => game.playable).map((game) => kindName(game.kind));
  return html`
    <li>
      <a class="panel deck-tile" href="#/decks/${deck.id}">
        <div class="deck-fan" aria-hidden="true">
          ${shown.map((card) => html`<span class=${card.addends ? "" : "deck-sum"}>${card.label}</span>`)}
        </div>
        <h2><bdi>${deck.name}</bdi></h2>
        <p>${cardCount(deck.cards.length)} ${deck.built_in && html`<span class="badge">${t("The box")}</span>`}</p>
        <small>${games.join(" · ")}</small>
      </a>
    </li>`;
}
