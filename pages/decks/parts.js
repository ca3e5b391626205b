// What is shown of a deck, whether or not it can be changed: its cards, and the games that it can serve.

import { html } from "../core/html.js";
import { t, tc } from "../core/language.js";
import { kindName } from "../core/names.js";
import { Icon } from "../ui/icon.js";
import { KindMark } from "../ui/kind-mark.js";
import { tally } from "./labels.js";

/**
 * Whether a player may make and change decks.
 * @param {Schema<"Player">} [player] Children and pupils can type no text, and so have no decks.
 */
export function mayEdit(player) {
  return player?.type === "guest" || player?.type === "account";
}

/** @param {{ cards: string[], onRemove?: (label: string) => void }} props */
export function Tray({ cards, onRemove }) {
  return html`
    <ul class="deck-tray" aria-label=${t("Cards in the deck")}>
      ${[...tally(cards)].map(([label, copies]) => {
        const look = label.includes("+") ? "deck-card" : "deck-card deck-sum";
        const times = copies > 1 ? ` ×${copies}` : "";
        const face = html`${label}${times && html`<sup>×${copies}</sup>`}`;
        if (!onRemove) return html`<li key=${label} class=${look}>${face}</li>`;
        return html`
          <li key=${label}>
            <button type="button" class=${look} aria-label=${t("Remove {card}", { card: label + times })}
              onClick=${() => onRemove(label)}>
              ${face}
            </button>
          </li>`;
      })}
    </ul>`;
}

/** @param {{ deck: Schema<"Deck"> }} props */
export function Uses({ deck }) {
  return html`
    <ul class="list-rows" aria-label=${tc("kinds of game", "Games")}>
      ${deck.games.map(
        ({ kind, playable, detail }) => html`
          <li>
            <${KindMark} kind=${kind} />
            <div class="list-row-text ${playable ? "short" : ""}"><b>${kindName(kind)}</b>${detail && html`<small>${detail}</small>`}</div>
            ${
              playable &&
              html`<a class="button" href="#/new/${kind}?deck=${deck.id}"><${Icon} name="play" />${t("Play")}</a>`
            }
          </li>`,
      )}
    </ul>`;
}
