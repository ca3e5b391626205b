// The calls of the seats at this device, from the first try until the verdict has been seen.

/**
 * @typedef {Schema<"PendingCall"> & { id: number, busy?: boolean, verdict?: "right" | "failed" }} OwnCall
 */

const PRAISE_MS = 900;

export class Callers {
  /** @type {Map<number, OwnCall>} By seat, in the order in which they get a pad if there are too few. */
  calls = new Map();
  #lastId = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** The seats that have yet to tap the total of a failed call. */
  get failed() {
    return [...this.calls.values()].filter(({ verdict }) => verdict === "failed").map(({ seat }) => seat);
  }

  /** @param {Schema<"PendingCall">} pending */
  ask(pending) {
    const call = this.#open(pending.seat);
    if (call?.attempt !== pending.attempt)
      this.calls.set(pending.seat, { ...pending, id: call?.id ?? ++this.#lastId });
  }

  /**
   * Closes a seat's open call, for which the game no longer waits.
   * @param {number} seat
   */
  drop(seat) {
    if (this.#open(seat)) this.calls.delete(seat);
  }

  /** @param {OwnCall} call */
  noteAnswered(call) {
    // A second try may be waiting for the first try of a child who needs this very pad.
    if (call.attempt > 1) this.calls.delete(call.seat);
    this.calls.set(call.seat, { ...call, busy: true });
  }

  /** @param {Schema<"GameEvent">} event */
  noteCalled(event) {
    const { seat = 0, card, attempt = 1, correct } = event;
    if (!card || !(correct || hasFailed(event))) return;
    const id = this.#open(seat)?.id ?? ++this.#lastId;
    this.calls.set(seat, { id, seat, card, attempt, verdict: correct ? "right" : "failed" });
    if (correct) setTimeout(() => this.calls.get(seat)?.id === id && this.dismiss(seat), PRAISE_MS);
  }

  /** @param {number} seat */
  dismiss(seat) {
    this.calls.delete(seat);
    this.onChange();
  }

  /** @param {number} seat */
  #open(seat) {
    const call = this.calls.get(seat);
    return call?.verdict ? undefined : call;
  }
}

/** @param {Schema<"GameEvent">} event */
export function hasFailed({ type, attempt, correct, timeout }) {
  return type === "total_called" && !correct && (attempt === 2 || !!timeout);
}
