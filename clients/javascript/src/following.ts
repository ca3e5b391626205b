// Keeps up with a game or an inbox, by stream or long poll, through dropped and silent connections.

import { createParser } from "eventsource-parser";
import { onAbort, Problem, pauseAfter, type Requests, sleep } from "./requests.js";
import type { Options, Schema } from "./types.js";

const FIRST_LINE_MS = 4000;
/** The silence that counts as a lost connection. Heartbeats come every 12 seconds, and a poll waits less. */
const SILENCE_MS = 15_000;
const POLL_SECONDS = 10;
const HELD_BACK_MS = 5 * 60_000;

type Wish = Omit<Options, "patience"> & { onHeartbeat?: () => void };

export interface Source<T> {
  stream?: string;
  /** A route, or the app's own requests. */
  poll: string | ((wait: number, signal: AbortSignal) => Promise<T>);
  /** Where to go on from. */
  query(polling: boolean): Record<string, unknown>;
  /** Says whether the message was news. */
  take(message: T, tell: (outcome: unknown) => void): boolean;
  over?: boolean;
}

export function createFollowing({ call, send, within, whose, cutOff }: Requests, streams: boolean) {
  /** Until when polls replace streams. Some school networks hold a reply back until it is complete. */
  let pollUntil = streams ? 0 : Number.POSITIVE_INFINITY;
  let active = !globalThis.document?.hidden;
  const watchers = new Set<() => void>();

  /** Says whether the app is on screen. If not, it holds no connection, and its players show as away. */
  function setActive(now: boolean) {
    if (now === active) return;
    active = now;
    for (const watcher of [...watchers]) watcher();
  }

  /** A signal for the time until the app is shown or hidden, or `signal` aborts. */
  function spell(signal?: AbortSignal) {
    const ending = new AbortController();
    const end = () => ending.abort();
    watchers.add(end);
    const leave = onAbort(signal, end);
    onAbort(ending.signal, () => watchers.delete(end) && leave());
    return ending;
  }

  /** Waits until the app is on screen. Returns false if `signal` has aborted. */
  async function inSight(signal?: AbortSignal) {
    while (!active && !signal?.aborted) await new Promise<void>((go) => onAbort(spell(signal).signal, go));
    return !signal?.aborted;
  }

  async function follow<T>(source: Source<T>, { onLink, onHeartbeat, signal: cancel, ...given }: Wish) {
    given.as = await whose(given);
    const failures: unknown[] = [];
    let watch: AbortController;

    function take(message: T) {
      // An app's handler is not waited for, but its failure ends the following.
      const fail = (error: unknown) => failures.push(error) && watch.abort();
      return !watch.signal.aborted && source.take(message, (outcome) => Promise.resolve(outcome).catch(fail));
    }

    async function poll(wait: number) {
      const query = { ...source.query(true), wait };
      const ask = (signal: AbortSignal) =>
        typeof source.poll === "string"
          ? call("get", source.poll, { ...given, query, signal, patience: 0 })
          : source.poll(wait, signal);
      const message = await within(SILENCE_MS, watch.signal, (signal) =>
        ask(signal).catch((error) => (signal.aborted ? cutOff() : Promise.reject(error))),
      );
      onLink?.(true);
      return take(message);
    }

    /** Reads a stream until it closes or falls silent, and says whether to go on without a pause. */
    async function listen(stream: string) {
      let heard = false;
      const closed = await within(FIRST_LINE_MS, watch.signal, async (signal, renew) => {
        try {
          const response = await send("get", stream, { ...given, query: source.query(false), signal });
          source.over = response.status === 204;
          const reader = response.body?.getReader();
          if (!reader) return source.over;
          const decoder = new TextDecoder();
          const parser = createParser({
            onEvent: ({ data }) => take(JSON.parse(data)),
            onComment: (comment) => comment || onHeartbeat?.(),
          });
          for (;;) {
            const { done, value } = await reader.read().catch(cutOff);
            if (done) return true;
            heard = true;
            renew(SILENCE_MS);
            onLink?.(true);
            parser.feed(decoder.decode(value, { stream: true }));
            if (source.over) return true;
          }
        } catch (error) {
          if (watch.signal.aborted || !signal.aborted) throw error;
          return false;
        }
      });
      if (closed) return false;
      if (heard) onLink?.(false);
      else {
        // A network that is down gives no first line either, so only a poll that works blames the stream.
        await poll(0);
        pollUntil = Date.now() + HELD_BACK_MS;
      }
      return true;
    }

    for (let wait = 0; !source.over && !failures.length && (await inSight(cancel)); ) {
      watch = spell(cancel);
      try {
        const began = Date.now();
        // A server that cannot wait answers a poll at once with nothing new, and must not be asked in a rush.
        const hurry =
          source.stream && began >= pollUntil
            ? await listen(source.stream)
            : (await poll(wait)) || !wait || Date.now() - began > 1000;
        wait = POLL_SECONDS;
        if (!hurry && !source.over) await sleep(pauseAfter(), watch.signal);
      } catch (error) {
        wait = 0;
        if (watch.signal.aborted) continue;
        if (!(error instanceof Problem && (error.passing || error.status === 409))) throw error;
        onLink?.(false);
        await sleep(pauseAfter(error), watch.signal);
      } finally {
        watch.abort();
      }
    }
    if (failures.length) throw failures[0];
  }

  /** Passes on each event after `after`, once and in order, until the game ends or `signal` aborts. */
  function followGame(
    wish: Wish & { game_id: string; after?: number; onUpdate: (update: Schema<"GameUpdate">) => unknown },
  ) {
    let { after = 0, onUpdate, ...rest } = wish;
    const source: Source<Schema<"GameUpdate">> = {
      stream: "/games/{game_id}/stream",
      poll: "/games/{game_id}/events",
      query: () => ({ after }),
      take({ game, events: all }, tell) {
        const events = all.filter(({ seq }) => seq > after);
        after = events[events.length - 1]?.seq ?? after;
        source.over = !!game.ended_at && after >= game.last_event;
        tell(onUpdate({ game, events }));
        return events.length > 0;
      },
    };
    return follow(source, rest);
  }

  /** Passes on the inbox, and then each new version of it, until `signal` aborts. */
  function followInbox({ onInbox, ...rest }: Wish & { onInbox: (inbox: Schema<"Inbox">) => unknown }) {
    let version: Schema<"Inbox">["version"] | undefined;
    const source: Source<Schema<"Inbox">> = {
      stream: "/me/inbox/stream",
      poll: "/me/inbox",
      query: (polling) => (polling ? { version } : {}),
      take(inbox, tell) {
        if (inbox.version === version) return false;
        version = inbox.version;
        tell(onInbox(inbox));
        return true;
      },
    };
    return follow(source, rest);
  }

  /** Repeats a long poll of the app's own. The first after a break has no `wait`. `take` says if it was news. */
  function followPolls<T>({ poll, take, ...rest }: Wish & Pick<Source<T>, "poll" | "take">) {
    return follow({ poll, take, query: () => ({}) }, rest);
  }

  globalThis.document?.addEventListener("visibilitychange", () => setActive(!document.hidden));
  return { api: { followGame, followInbox, followPolls, setActive, inSight }, watchers };
}
