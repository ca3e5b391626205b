// A table's dealings with the server: it gathers events and the newest game, and sends moves and answers.

import { api, Problem } from "../../core/api.js";
import { merged, seatedHere, sessionFor } from "./views.js";

export class Link {
  /** @type {Map<number, Schema<"GameEvent">>} Those not yet shown, by `seq`. */
  events = new Map();
  online = true;
  /** @type {Problem | undefined} */
  problem;
  #closing = new AbortController();
  #clockOffset = 0;

  /**
   * @param {Schema<"Game">} game
   * @param {Schema<"Session">} session Whose view `game` is.
   */
  constructor(game, session) {
    this.game = game;
    this.session = session;
    this.onChange = () => {};
    this.#setClock(game);
  }

  /** Completes the game with the other players' views, and follows it from there. */
  async open() {
    const { id: game_id, last_event: after, ended_at } = this.game;
    await this.#take({ game: this.game, events: [] }, this.session);
    if (ended_at) return;
    api
      .followGame({
        game_id,
        as: this.session,
        after,
        signal: this.#closing.signal,
        onUpdate: (update) => this.#take(update, this.session).catch(this.#fail),
        // The stream speaks for one player. The others at this device would be taken to have gone.
        onHeartbeat: () => this.#viewsBeside(this.game, this.session).catch(this.#fail),
        onLink: this.#noteLink,
      })
      .catch(this.#fail);
  }

  close() {
    this.#closing.abort();
  }

  get closed() {
    return this.#closing.signal.aborted;
  }

  /** @param {string} moment */
  secondsUntil(moment) {
    return (Date.parse(moment) - performance.now() - this.#clockOffset) / 1000;
  }

  /** @param {Schema<"Move">} move */
  async move(move) {
    const as = sessionFor(this.game, move.seat);
    const options = { ...this.#insisting(as), body: move };
    try {
      await this.#take(await api.post("/games/{game_id}/moves", options), as);
    } catch (error) {
      // With a 409, the clock or another device moved first, and the stream will tell of it.
      if (!(error instanceof Problem && error.status === 409)) this.#fail(error);
    }
  }

  /** @param {Schema<"NewAnswer">} body */
  answer(body) {
    return api.post("/games/{game_id}/answers", {
      ...this.#insisting(sessionFor(this.game, body.seat)),
      body,
    });
  }

  /**
   * @param {Schema<"GameUpdate">} update
   * @param {Schema<"Session">} viewer
   */
  async #take({ game, events }, viewer) {
    this.#setClock(game);
    const views = await this.#viewsBeside(game, viewer);
    // If a view is already ahead, so is the stream, whose next update will agree with it.
    const agree = views.every((view) => view.last_event === game.last_event);
    if (agree && game.last_event >= this.game.last_event) this.game = merged([game, ...views]);
    for (const event of events) this.events.set(event.seq, event);
    this.onChange();
  }

  /**
   * Fetches the game as each of the other players at this device sees it.
   * @param {Schema<"Game">} game
   * @param {Schema<"Session">} viewer
   */
  #viewsBeside(game, viewer) {
    const others = seatedHere(game).filter(({ player }) => player.id !== viewer.player.id);
    return Promise.all(others.map((as) => api.get("/games/{game_id}", this.#insisting(as))));
  }

  /** @param {Schema<"Game">} game */
  #setClock({ server_time }) {
    if (server_time) this.#clockOffset = Date.parse(server_time) - performance.now();
  }

  /** The options of a request that is repeated for as long as the table is open. @param {Schema<"Session">} as */
  #insisting(as) {
    return { game_id: this.game.id, as, patience: this.#closing.signal, onLink: this.#noteLink };
  }

  /** @param {boolean} online */
  #noteLink = (online) => {
    if (online === this.online) return;
    this.online = online;
    this.onChange();
  };

  /** @param {unknown} error */
  #fail = (error) => {
    if (this.closed) return;
    if (!(error instanceof Problem)) throw error;
    this.problem = error;
    this.onChange();
  };
}
