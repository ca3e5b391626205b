// Keeps what the players have tapped until it can be sent, so that no animation or slow reply loses a tap.

/** @import { Wish } from "../../boards/types" */
/** @import { Link } from "./link.js" */

import { gameType } from "../../core/games.js";

const DOUBLE_TAP_MS = 500;

export class Taps {
  /** @type {Wish[]} Taps on the board, oldest first. */
  #wishes = [];
  /** @type {Map<number, { wish: Wish, attempt: number }>} Each seat's answer to its call. */
  #answers = new Map();
  /** @type {Map<number, number>} The last turn for which each seat has sent a move. */
  #sent = new Map();
  /** @type {Map<string, number>} When each thing on the board was last tapped. */
  #tappedAt = new Map();
  /** @type {string | undefined} With fixed places, the one whose move has been sent and is not yet seen. */
  #awaited;

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.type = gameType(link.game.kind);
  }

  /** The legal moves of the seats that have none on its way. */
  get moves() {
    return this.link.game.legal_moves.filter(({ seat }) => !this.#hasSent(seat));
  }

  /**
   * Finds the legal move that a tap stands for.
   * @param {Wish} wish
   */
  moveFor(wish) {
    const { targetOf } = this.type;
    return this.moves.find(
      (move) => move.type === wish.type && move.seat === wish.seat && targetOf(move) === targetOf(wish),
    );
  }

  /** @param {Wish} wish */
  add(wish) {
    const { targetOf } = this.type;
    const target = targetOf(wish);
    const doubled = performance.now() - (this.#tappedAt.get(target) ?? -Infinity) < DOUBLE_TAP_MS;
    const impatient = target === this.#awaited;
    if (doubled || impatient || this.#wishes.some((other) => targetOf(other) === target)) return;
    this.#tappedAt.set(target, performance.now());
    this.#wishes.push(wish);
  }

  /**
   * @param {Wish} wish
   * @param {number} attempt
   */
  addAnswer(wish, attempt) {
    this.#answers.set(wish.seat, { wish, attempt });
  }

  /** Forgets the taps on the board, once the turn that they were meant for has gone. */
  forget() {
    this.#wishes = [];
  }

  /** Sends the taps that are legal, and drops those that are not. A seat's next tap waits for its last. */
  sendWishes() {
    if (![...this.#sent.values()].includes(this.link.game.turn)) this.#awaited = undefined;
    this.#wishes = this.#wishes.filter((wish) => {
      if (this.#hasSent(wish.seat)) return true;
      const move = this.moveFor(wish);
      if (move) this.#send(move);
      return false;
    });
  }

  /** Sends the answers to calls. A second try waits here until the other seats have made their first. */
  sendAnswers() {
    const { pending_calls = [], turn } = this.link.game;
    for (const [seat, { wish, attempt }] of this.#answers) {
      const wanted = pending_calls.some((call) => call.seat === seat && call.attempt === attempt);
      if (wanted && !this.moves.some((move) => move.seat === seat)) continue;
      this.#answers.delete(seat);
      if (wanted) this.#send(/** @type {Schema<"Move">} */ ({ ...wish, turn }));
    }
  }

  /** @param {number} seat */
  #hasSent(seat) {
    return this.#sent.get(seat) === this.link.game.turn;
  }

  /** @param {Schema<"Move">} move */
  #send(move) {
    this.#sent.set(move.seat, move.turn);
    this.#awaited = this.type.fixedPlaces ? this.type.targetOf(move) : undefined;
    this.link.move(move);
  }
}
