// Plays a game's events out one by one, at a child's pace, and stops for questions, failed calls and misfits.

/** @import { Wish } from "../../boards/types" */
/** @import { Answer } from "../../calls/call.js" */
/** @import { OwnCall } from "./callers.js" */
/** @import { Misfit } from "../../games/types" */
/** @import { Question } from "./quiz.js" */

import { quiet } from "../../calls/voice.js";
import { api, sleep } from "../../core/api.js";
import { boardIn, eventType, gameType } from "../../core/games.js";
import { Callers, hasFailed } from "./callers.js";
import { Link } from "./link.js";
import { Quiz } from "./quiz.js";
import { after, asDealt, gapBefore } from "./steps.js";
import { Taps } from "./taps.js";
import { findGame } from "./views.js";

// These can come at any moment, so showing one must hold nobody up. Nor must a move, where all move at once.
const SIDE_BY_SIDE = ["total_called", "seat_away", "seat_back"];
// Longer than any run of bots' moves. Only a table that was left alone falls so far behind.
const LONGEST_BACKLOG = 190;
const SECONDS_FOR_A_QUESTION = 20;
const CARD_LANDS_MS = 600;

/** @param {string} game_id */
export async function loadShow(game_id) {
  const { game, as } = await findGame(game_id);
  const show = new Show(new Link(game, as));
  if (game.status === "playing" && !gameType(game.kind).simultaneous && game.last_event < LONGEST_BACKLOG) {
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
  /** @type {(Misfit & { seat: number }) | undefined} A card that does not fit, until its player has seen why. */
  misfit;
  /** @type {number | undefined} The seat here whose card or call went wrong, until the next move. */
  #stumbled;
  onChange = () => {};
  #playing = true;
  #shownAt = 0;

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.type = gameType(link.game.kind);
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
    const moves = opening.filter((event) => this.#typeOf(event).move);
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
      if (!event || !this.#sideBySide(event)) return calls;
      const { seat = 0, card, attempt = 1 } = event;
      if (card) calls.push({ seat, card, attempt });
    }
    return [...calls, ...(this.link.game.pending_calls ?? [])];
  }

  /** The seat whose hand is about to replace that of a child who has lost their turn, and may not know it. */
  get handover() {
    const { game } = this;
    const seat = game?.seats[game.to_move[0]];
    if (!game || !seat?.yours || (this.#stumbled ?? seat.seat) === seat.seat) return undefined;
    return this.type.handOf(boardIn(game.kind, game), seat.seat).length > 0 ? seat : undefined;
  }

  takeOver() {
    this.#stumbled = undefined;
    this.#update();
  }

  /**
   * @param {Misfit} misfit
   * @param {number} seat
   */
  explain(misfit, seat) {
    for (const { label } of [misfit.card, ...misfit.tops]) this.quiz.told.add(label);
    this.misfit = { ...misfit, seat };
    this.taps.forget();
    this.onChange();
  }

  closeMisfit() {
    this.misfit = undefined;
    this.#shownAt = performance.now();
    this.#play();
  }

  /** @param {Wish} wish */
  tap(wish) {
    if (!this.game || this.question || this.#held || this.handover) return;
    // Where all move at once, a tap counts for the next round only once this round's cards have been seen.
    const seen = this.#unshown.every((event) => event && !this.#typeOf(event).turnsCard);
    const inTurn = this.type.simultaneous
      ? seen && this.taps.moveFor(wish)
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

  /** @param {Schema<"GameEvent">} event */
  #typeOf(event) {
    return eventType(this.link.game.kind, event);
  }

  /** @param {Schema<"GameEvent">} event */
  #sideBySide(event) {
    return SIDE_BY_SIDE.includes(event.type) || (this.type.simultaneous && this.#typeOf(event).move);
  }

  /** @param {Schema<"GameEvent">} event */
  #endsTurn(event) {
    const { move, missedTurn } = this.#typeOf(event);
    return move || missedTurn || event.type === "seat_resigned";
  }

  /** The events that the screen is behind by. One that has not arrived yet is undefined. */
  get #unshown() {
    const { events, game } = this.link;
    return Array.from({ length: game.last_event - this.seq }, (_, index) => events.get(this.seq + 1 + index));
  }

  /** Whether every card that the server has shown is on screen. */
  get #abreast() {
    return this.#unshown.every((event) => event && this.#sideBySide(event));
  }

  /** Whether a child has yet to take in a failed call or a misfit. */
  get #held() {
    return this.callers.failed.length > 0 || !!this.misfit;
  }

  get #settled() {
    if (this.question || this.#held) return false;
    if (!this.#playing && this.#unshown.length === 0) return true;
    return this.type.simultaneous && this.game?.turn === this.link.game.turn && this.#abreast;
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

  /** Closes a question, a misfit or a failed call once the game has been cut short, or its seat's clock has run out. */
  #release() {
    const { result, ended_at } = this.link.game;
    const cutShort = !!ended_at && !((result?.reason ?? "") in this.type.endings());
    /** @param {number} [seat] */
    const late = (seat) =>
      this.#unshown.some((event) => event?.timeout && event.seat === seat && this.#endsTurn(event));
    if (this.#stopped || late(this.question?.seat)) this.question?.done();
    if (cutShort || late(this.misfit?.seat)) this.misfit = undefined;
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
      if (this.seq !== link.game.last_event || this.misfit) break;
      this.#catchUp();
      if (this.#hasTime()) await this.#ask(this.quiz.aboutHand(link.game));
    } while (this.#next() && !link.closed);
    this.#playing = false;
    this.#update();
  }

  /** Returns the event to show now. What follows from a failed call or a misfit waits for the child. */
  #next() {
    const { events, game } = this.link;
    if (game.last_event - this.seq > LONGEST_BACKLOG) {
      this.seq = game.last_event;
      this.game = game;
      this.taps.forget();
    }
    for (const seq of events.keys()) if (seq <= this.seq) events.delete(seq);
    const [event] = this.#unshown;
    return !this.#held || event?.type === "total_called" ? event : undefined;
  }

  /** @param {Schema<"GameEvent">} event */
  async #showEvent(event) {
    let game = this.game ?? this.link.game;
    if (game.status === "playing") {
      const mover =
        !this.type.simultaneous && (event.pause_ms || this.#typeOf(event).move)
          ? this.#nextMover(event)
          : undefined;
      if (mover !== undefined && !game.to_move.includes(mover)) this.taps.forget();
      if (mover !== undefined) this.game = game = { ...game, to_move: [mover] };
      this.onChange();
      await sleep(this.#shownAt + gapBefore(game, event, this.recent.at(-1)) - performance.now());
      // What is said keeps step with what is shown, but holds up neither a child's own tap nor their clock.
      const tapped = this.#typeOf(event).move && game.seats[event.seat ?? 0].yours;
      if (!tapped && !this.#sideBySide(event) && this.#hasTime()) await quiet();
    }
    const dealing = event.type === "game_started";
    this.game = dealing ? asDealt(this.link.game, [...this.link.events.values()]) : after(game, event);
    this.recent = event.card && event.type !== "total_called" ? [event] : [...this.recent, event];
    this.seq = event.seq;
    this.#shownAt = performance.now();
    if (this.#typeOf(event).move) this.#stumbled = undefined;
    if (game.seats[event.seat ?? -1]?.yours) this.#noteOwn(event);
    if (event.timeout || this.#typeOf(event).dropsTaps || this.#held) this.taps.forget();
    this.#release();
    this.#update();
    if (this.#hasTime()) await this.#ask(this.quiz.aboutEvent(this.game, event));
  }

  /** @param {Schema<"GameEvent">} event Of a seat at this device. */
  #noteOwn(event) {
    const { type, seq, seat = 0 } = event;
    const misfit = this.#misfitIn(event);
    if (misfit) this.explain(misfit, seat);
    if (misfit || hasFailed(event)) this.#stumbled = seat;
    if (type !== "total_called") return;
    // Praise for the total would be taken for praise of a card that is about to be refused.
    if (this.#misfitIn(this.link.events.get(seq + 1))) this.callers.drop(seat);
    else this.callers.noteCalled(event);
  }

  /** @param {Schema<"GameEvent">} [event] */
  #misfitIn(event) {
    const { game } = this;
    return game && event && this.type.misfit?.after(game, boardIn(game.kind, game), event);
  }

  /**
   * Finds whose move an event belongs to. A move may begin with events that name no seat.
   * @param {Schema<"GameEvent">} event
   */
  #nextMover(event) {
    return event.seat ?? this.#unshown.find((later) => later && this.#typeOf(later).move)?.seat;
  }

  #catchUp() {
    const game = structuredClone(this.link.game);
    const [board, shown] = [game, this.game ?? {}].map((each) => boardIn(game.kind, each));
    if (board && shown) this.type.keepShown(board, shown);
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
