// Plays a game's events out one by one, at a child's pace, and stops for questions and failed calls.

/** @import { Wish } from "../../boards/types" */
/** @import { Answer } from "../../calls/call.js" */
/** @import { OwnCall } from "./callers.js" */
/** @import { Schema } from "../../core/types" */
/** @import { Question } from "./quiz.js" */

import { api } from "../../core/api.js";
import { sleep } from "../../core/patience.js";
import { Callers } from "./callers.js";
import { Link } from "./link.js";
import { Quiz } from "./quiz.js";
import { after, asDealt, gapBefore } from "./steps.js";
import { grants, Taps } from "./taps.js";
import { findGame } from "./views.js";

const TURN_TAKING = ["card_turned", "card_offered", "card_placed"];
const MOVES = [...TURN_TAKING, "seat_ready"];
// Seats flip and call at the same moment, and come and go at any, so showing one of these must hold nobody up.
const SIDE_BY_SIDE = ["seat_ready", "total_called", "seat_away", "seat_back"];
const CLOCKS_MOVES = [...MOVES, "turn_missed", "seat_resigned"];
const PLAYED_OUT = ["completed", "round_limit", "turn_limit", "stalemate"];
// Longer than any run of bots' moves. Only a table that was left alone falls so far behind.
const LONGEST_BACKLOG = 190;
const SECONDS_FOR_A_QUESTION = 20;
const CARD_LANDS_MS = 600;

/** @param {string} game_id */
export async function loadShow(game_id) {
  const { game, as } = await findGame(game_id);
  const show = new Show(new Link(game, as));
  if (game.status === "playing" && !game.war && game.last_event < LONGEST_BACKLOG) {
    const { events } = await api.get("/games/{game_id}/events", { game_id, as });
    show.opening = events.filter(({ seq }) => seq <= game.last_event);
  }
  return show;
}

export class Show {
  quiz = new Quiz();
  callers = new Callers(() => this.#play());
  /** @type {Schema<"GameEvent">[]} The game's events when the page opened, if they were few. */
  opening = [];
  /** @type {Schema<"GameEvent">[]} The last card shown, and what has happened since. */
  recent = [];
  /** @type {(Question & { done: () => void }) | undefined} */
  question;
  onChange = () => {};
  #playing = true;
  #shownAt = 0;

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.taps = new Taps(link);
    /** @type {Schema<"Game"> | undefined} What is on screen. */
    this.game = undefined;
    this.seq = link.game.last_event;
  }

  async start() {
    const { link, opening } = this;
    await link.open();
    this.game = link.game;
    // A bot that starts has moved before the page opens, so its moves are shown from the deal.
    const moves = opening.filter(({ type }) => MOVES.includes(type));
    const seats = link.game.seats;
    if (moves.length > 0 && moves.every(({ seat = 0 }) => seats[seat].type === "bot")) {
      for (const event of opening) link.events.set(event.seq, event);
      this.game = asDealt(link.game, opening);
      this.seq = opening.find(({ type }) => type === "game_started")?.seq ?? this.seq;
    }
    this.#shownAt = performance.now();
    this.#playing = false;
    link.onChange = () => this.#play();
    this.#play();
  }

  /** The moves that would answer what the players see. */
  get legalMoves() {
    return this.#settled ? this.taps.moves : [];
  }

  /** The calls of the cards on screen that have not been heard yet. */
  get pendingCalls() {
    const calls = [];
    for (const event of this.#unshown) {
      if (!event || !SIDE_BY_SIDE.includes(event.type)) return calls;
      const { seat = 0, card, attempt = 1 } = event;
      if (card) calls.push({ seat, card, attempt });
    }
    return [...calls, ...(this.link.game.pending_calls ?? [])];
  }

  /** @param {Wish} wish */
  tap(wish) {
    if (!this.game || this.question || this.callers.failed.length > 0) return;
    // A pile is tapped for the next round only once this round's cards have been seen.
    const seen = this.#unshown.every((event) => event && event.type !== "card_shown");
    const inTurn = this.game.war
      ? seen && this.taps.moves.some((move) => grants(move, wish))
      : this.game.to_move.includes(wish.seat) && this.game.seats[wish.seat].yours;
    if (inTurn) this.taps.add(wish);
    this.#update();
  }

  /**
   * @param {OwnCall} call
   * @param {Answer} answer
   */
  answer(call, answer) {
    const type = answer.total === undefined ? "pass" : "call";
    this.taps.addAnswer({ type, seat: call.seat, ...answer }, call.attempt);
    this.callers.noteAnswered(call);
    this.#update();
  }

  requestQuestion() {
    this.quiz.requested = !this.quiz.requested;
    this.#play();
  }

  /** The events that the screen is behind by. One that has not arrived yet is undefined. */
  get #unshown() {
    const { events, game } = this.link;
    return Array.from({ length: game.last_event - this.seq }, (_, index) => events.get(this.seq + 1 + index));
  }

  /** Whether every card that the server has shown is on screen. */
  get #abreast() {
    return this.#unshown.every((event) => event && SIDE_BY_SIDE.includes(event.type));
  }

  get #settled() {
    if (this.question || this.callers.failed.length > 0) return false;
    if (!this.#playing && this.#unshown.length === 0) return true;
    return !!this.game?.war && this.game.turn === this.link.game.turn && this.#abreast;
  }

  /** Sends what can be sent, gives a pad to each seat that has to call, and redraws. */
  #update() {
    const { seats, pending_calls = [] } = this.link.game;
    this.taps.sendAnswers();
    if (this.#settled) this.taps.sendWishes();
    for (const { seat } of seats.filter(({ yours }) => yours)) {
      if (this.#unshown.some((event) => !event || (event.type === "total_called" && event.seat === seat)))
        continue;
      const pending = pending_calls.find((call) => call.seat === seat);
      if (!pending) this.callers.drop(seat);
      else if (this.#abreast) this.callers.ask(pending);
    }
    this.onChange();
  }

  /** Nothing may hold the table once the bell has rung, or a clock has run out. */
  #release() {
    const { result, ended_at } = this.link.game;
    const cutShort = !!ended_at && !PLAYED_OUT.includes(result?.reason ?? "");
    /** @param {number} [seat] */
    const late = (seat) =>
      this.#unshown.some(
        (event) => event?.timeout && event.seat === seat && CLOCKS_MOVES.includes(event.type),
      );
    if (this.#stopped || late(this.question?.seat)) this.question?.done();
    for (const seat of this.callers.failed) if (cutShort || late(seat)) this.callers.calls.delete(seat);
  }

  async #play() {
    this.#release();
    this.#update();
    if (this.#playing) return;
    this.#playing = true;
    const { link } = this;
    do {
      for (let event = this.#next(); event && !link.closed; event = this.#next())
        await this.#showEvent(event);
      if (this.seq !== link.game.last_event) break;
      this.#catchUp();
      if (this.#hasTime()) await this.#ask(this.quiz.aboutHand(link.game));
    } while (this.#next() && !link.closed);
    this.#playing = false;
    this.#update();
  }

  /** The event to show now. What follows from a failed call waits until its total has been tapped. */
  #next() {
    const { events, game } = this.link;
    if (game.last_event - this.seq > LONGEST_BACKLOG) {
      this.seq = game.last_event;
      this.game = game;
      this.taps.forget();
    }
    for (const seq of events.keys()) if (seq <= this.seq) events.delete(seq);
    const [event] = this.#unshown;
    return this.callers.failed.length === 0 || event?.type === "total_called" ? event : undefined;
  }

  /** @param {Schema<"GameEvent">} event */
  async #showEvent(event) {
    let game = this.game ?? this.link.game;
    if (game.status === "playing") {
      const mover =
        !game.war && (event.pause_ms || TURN_TAKING.includes(event.type))
          ? this.#nextMover(event)
          : undefined;
      if (mover !== undefined && !game.to_move.includes(mover)) this.taps.forget();
      if (mover !== undefined) this.game = game = { ...game, to_move: [mover] };
      this.onChange();
      await sleep(this.#shownAt + gapBefore(game, event, this.recent.at(-1)) - performance.now());
    }
    const dealing = event.type === "game_started";
    this.game = dealing ? asDealt(this.link.game, [...this.link.events.values()]) : after(game, event);
    this.recent = event.card && event.type !== "total_called" ? [event] : [...this.recent, event];
    this.seq = event.seq;
    this.#shownAt = performance.now();
    if (event.type === "total_called" && game.seats[event.seat ?? 0].yours) this.callers.noteCalled(event);
    if (event.timeout || event.type === "stock_turned" || this.callers.failed.length > 0) this.taps.forget();
    this.#release();
    this.#update();
    if (this.#hasTime()) await this.#ask(this.quiz.aboutEvent(this.game, event));
  }

  /**
   * A move in Memory begins by hiding the last two cards, in events that name no seat.
   * @param {Schema<"GameEvent">} event
   */
  #nextMover(event) {
    return event.seat ?? this.#unshown.find((later) => later && TURN_TAKING.includes(later.type))?.seat;
  }

  #catchUp() {
    const game = structuredClone(this.link.game);
    // The server remembers the last card of a seat that went out rounds ago.
    if (game.war && this.game?.war) {
      for (const pile of game.war.piles) pile.card = this.game.war.piles[pile.seat].card;
    }
    this.game = game;
    this.onChange();
  }

  get #stopped() {
    const { status, result } = this.link.game;
    return status === "abandoned" || result?.reason === "stopped";
  }

  #hasTime() {
    const { turn_deadline } = this.link.game;
    return !turn_deadline || this.link.secondsUntil(turn_deadline) > SECONDS_FOR_A_QUESTION;
  }

  /** @param {Question} [question] */
  async #ask(question) {
    if (!question) return;
    this.taps.forget();
    await sleep(CARD_LANDS_MS);
    if (this.#stopped) return;
    await new Promise((done) => {
      this.question = { ...question, done: () => done(undefined) };
      this.onChange();
    });
    this.question = undefined;
    this.quiz.noteDone(question);
    this.#shownAt = performance.now();
  }
}
