// Keeps up with something on the server, by stream or long poll, through dropped and silent connections.

import { cutOff, Problem } from "./api.js";
import { isPassing, pauseBeforeRetry } from "./patience.js";
import { within } from "./time-limit.js";

const FIRST_LINE_MS = 4000;
/** The silence that counts as a lost connection. Heartbeats come every 12 seconds, and a poll waits less. */
const SILENCE_MS = 15_000;
const POLL_SECONDS = 10;
const HELD_BACK_MS = 5 * 60_000;

/**
 * The time until which polls replace streams. Some school networks hold a reply back until it is complete,
 * and only polls get through them.
 */
let pollUntil = 0;

/**
 * @template T
 * @typedef {object} Source
 * @property {(signal: AbortSignal) => Promise<Response>} [stream] Without one, it is always polled.
 * @property {(wait: number, signal: AbortSignal) => Promise<T>} poll The first after a break has no `wait`.
 * @property {(message: T) => boolean} take Says whether the message was news.
 * @property {() => boolean} [isOver]
 * @property {() => void} [onHeartbeat]
 * @property {(online: boolean) => void} [onLink]
 */

/**
 * Passes a source's messages to its `take` until it is over or `signal` aborts, and throws if the server
 * refuses. A hidden tab holds no connection, since a browser has only six for all its tabs.
 * @template T
 * @param {Source<T>} source
 * @param {AbortSignal} signal
 */
export async function follow(source, signal) {
  while (!source.isOver?.() && (await inSight(signal))) {
    const watch = new AbortController();
    const stop = () => watch.abort();
    signal.addEventListener("abort", stop);
    document.addEventListener("visibilitychange", stop);
    try {
      await keepUp(source, watch.signal);
    } finally {
      signal.removeEventListener("abort", stop);
      document.removeEventListener("visibilitychange", stop);
    }
  }
}

/** Waits until the tab is shown. Returns false if `signal` has aborted. @param {AbortSignal} signal */
export async function inSight(signal) {
  while (document.hidden && !signal.aborted) {
    await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
  }
  return !signal.aborted;
}

/**
 * Streams or polls a source, and connects again after each break.
 * @template T
 * @param {Source<T>} source
 * @param {AbortSignal} signal
 */
async function keepUp(source, signal) {
  let wait = 0;
  while (!source.isOver?.() && !signal.aborted) {
    let hurry = false;
    try {
      if (source.stream && Date.now() >= pollUntil) hurry = await listen(source, source.stream, signal);
      else {
        const began = Date.now();
        // A server that cannot wait answers at once with nothing new, and must not be asked in a rush.
        hurry = (await poll(source, wait, signal)) || wait === 0 || Date.now() - began > 1000;
        wait = POLL_SECONDS;
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!isPassing(error) && !(error instanceof Problem && error.status === 409)) throw error;
      source.onLink?.(false);
      wait = 0;
    }
    if (!hurry && !source.isOver?.() && !signal.aborted) await pauseBeforeRetry();
  }
}

/**
 * @template T
 * @param {Source<T>} source
 * @param {number} wait
 * @param {AbortSignal} signal
 */
async function poll(source, wait, signal) {
  const message = await within(SILENCE_MS, signal, (signal) => source.poll(wait, signal));
  signal.throwIfAborted();
  source.onLink?.(true);
  return source.take(message);
}

/**
 * Reads a stream until it closes or falls silent, and says whether to go on without a pause.
 * @template T
 * @param {Source<T>} source
 * @param {NonNullable<Source<T>["stream"]>} open
 * @param {AbortSignal} cancel
 */
async function listen(source, open, cancel) {
  let heard = false;
  const closed = await within(FIRST_LINE_MS, cancel, async (signal, renew) => {
    try {
      for await (const line of linesOf(await open(signal))) {
        heard = true;
        renew(SILENCE_MS);
        source.onLink?.(true);
        if (line === ":") source.onHeartbeat?.();
        if (line.startsWith("data: ")) source.take(JSON.parse(line.slice("data: ".length)));
      }
      return true;
    } catch (error) {
      if (cancel.aborted || !signal.aborted) throw error;
      return false;
    }
  });
  if (closed) return false;
  if (heard) source.onLink?.(false);
  else {
    // A network that is down gives no first line either, so only a poll that works blames the stream.
    await poll(source, 0, cancel);
    pollUntil = Date.now() + HELD_BACK_MS;
  }
  return true;
}

/** @param {Response} response */
async function* linesOf({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    const chunk = (await reader?.read().catch(cutOff))?.value;
    if (!chunk) return;
    const lines = (unread + chunk).split("\n");
    unread = lines.pop() ?? "";
    yield* lines;
  }
}
