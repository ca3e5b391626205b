// When to ask for a total, and of which card.

import { boardIn, eventType, gameType } from "../../core/games.js";

/** @typedef {{ seat: number, event: number, card: Schema<"Card"> }} Question */

// At most one question a minute for each seat: 10 to 20 in a lesson's play.
const QUIET_MS = 55_000;
const DEALT_HAND = 0;

export class Quiz {
  /** A player has asked for a question, and gets the next that there is. */
  requested = false;
  /** @type {Set<string>} The cards whose totals the table has been told, which prove nothing if asked. */
  told = new Set();
  /** @type {Map<number, number>} */
  #lastAsked = new Map();

  /**
   * Picks the question for a card that has just been turned, before the game says what it is worth.
   * @param {Schema<"Game">} game
   * @param {Schema<"GameEvent">} event
   */
  aboutEvent(game, event) {
    const { seq, seat = 0, card, timeout } = event;
    if (!eventType(game.kind, event).turnsCard || !card || timeout) return undefined;
    if (gameType(game.kind).showsTotal(boardIn(game.kind, game))) return undefined;
    return this.#ask(game, { seat, event: seq, card });
  }

  /**
   * Picks the question for a card of a seat's hand, as its turn begins.
   * @param {Schema<"Game">} game
   */
  aboutHand(game) {
    const [seat] = game.to_move;
    const board = boardIn(game.kind, game);
    const card = board
      ? gameType(game.kind)
          .handOf(board, seat)
          .find((held) => this.#isFair(held))
      : undefined;
    return card && this.#ask(game, { seat, event: DEALT_HAND, card });
  }

  /** @param {Question} question */
  noteDone({ seat, card }) {
    this.told.add(card.label);
    this.#lastAsked.set(seat, performance.now());
  }

  /**
   * @param {Schema<"Game">} game
   * @param {Question} question
   */
  #ask(game, question) {
    const rested = performance.now() - (this.#lastAsked.get(question.seat) ?? -QUIET_MS) >= QUIET_MS;
    const wanted = this.requested || (game.ask_totals && rested);
    if (!wanted || !game.seats[question.seat].yours || !this.#isFair(question.card)) return undefined;
    this.requested = false;
    return question;
  }

  /** @param {Schema<"Card">} card */
  #isFair(card) {
    return !!card.addends && !this.told.has(card.label);
  }
}
