// Makes requests: each has a time limit, is tried again while that is safe, and fails with a `Problem`.
// biome-ignore-all lint/suspicious/noExplicitAny: a reply gets its type from its route, in `api`.

import createFetcher from "openapi-fetch";
import type { Code, Item, Method, Options, Reply, Rest, Route, Schema, Session, Settings } from "./types.js";

const REPLY_MS = 15_000;
/** The server may work on a class list or an export before it says anything. */
const FILE_MS = 90_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 20;
/** Posts that send a mail, or make or spend a secret. If the reply is lost, only the person repeats one. */
const ONCE = /\/(codes?|verify|confirm|oidc|password-resets|invitations|reset-pictures)$/;

type Given = Options & { query?: Record<string, unknown>; body?: unknown; key?: string };
type Work<T> = (signal: AbortSignal, renew: (milliseconds?: number) => void) => Promise<T>;

const tokenOf = (as: Options["as"]) => (typeof as === "string" ? as : as?.token);
const sessionOf = (as: Options["as"]) => (typeof as === "string" ? undefined : as);

/** A refusal, whose `message` is fit to show. Its `code` is "offline" when the API has not answered. */
export class Problem extends Error {
  status: number;
  code: Code;
  detail: string;
  errors: Schema<"FieldError">[];
  doubts?: Schema<"RosterDoubt">[];
  /** The seconds for which the server asked to be left alone. */
  retryAfter = 0;

  constructor({
    status,
    code,
    detail,
    errors = [],
    doubts,
  }: Omit<Schema<"Problem">, "title" | "code"> & { code: string }) {
    // The summary of a request that is not valid names its fields, which mean nothing on a screen.
    super(code === "invalid" && errors.length > 0 ? errors[0].detail : detail);
    this.status = status;
    this.code = code as Code;
    this.detail = detail;
    this.errors = errors;
    this.doubts = doubts;
  }

  /** Whether the same request may well work in a moment. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** Calls `listener` once `signal` has aborted. Returns a function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void) {
  if (signal?.aborted) listener();
  signal?.addEventListener("abort", listener);
  return () => signal?.removeEventListener("abort", listener);
}

/** Waits, unless `signal` aborts first. */
export async function sleep(milliseconds: number, signal?: AbortSignal) {
  let leave = () => {};
  await new Promise<void>((wake) => {
    const timer = setTimeout(wake, milliseconds);
    leave = onAbort(signal, () => wake(clearTimeout(timer)));
  });
  leave();
}

/** The pause before another try. It is partly random, so that a class does not come back all at once. */
export const pauseAfter = (problem?: Problem) => 1000 * ((problem?.retryAfter || 1) + Math.random());

/** React Native has no `crypto`. */
export const randomId = () =>
  (globalThis.crypto?.getRandomValues(new Uint32Array(4)) ?? [Math.random(), Math.random()]).join("-");

/** The query of a list's next page. The rest of `next` may be wrong behind a proxy. */
export function queryOf<Query = Record<string, string>>(next: string): Query {
  const pairs = next.split("?")[1].replace(/\+/g, " ").split("&");
  return Object.fromEntries(pairs.map((pair) => pair.split("=").map(decodeURIComponent)));
}

export function createRequests(
  settings: Settings,
  players: { list(): Promise<Session[]>; remove(session: Session): Promise<void> },
) {
  const url = settings.url.replace(/\/$/, "");
  const fetcher = createFetcher<any>({
    baseUrl: `${url}/api/v1`,
    querySerializer: { array: { style: "form", explode: false } },
  });
  /** The keys of requests whose reply never came whole, so that trying again makes nothing twice. */
  const unanswered = new Map<string, string>();
  const confirmations = new Map<string, Promise<boolean>>();
  let checkedAt = 0;

  function unreached(status = 0) {
    const detail =
      settings.explain?.(status) ?? `The server cannot be reached${status ? ` (${status})` : ""}.`;
    return new Problem(
      status === 413 ? { status, code: "body_too_large", detail } : { status: 0, code: "offline", detail },
    );
  }

  function cutOff(): never {
    throw unreached();
  }

  /** Runs `work` within a time limit, which `renew` starts again. */
  async function within<T>(milliseconds: number, cancel: AbortSignal | undefined, work: Work<T>) {
    const attempt = new AbortController();
    const leave = onAbort(cancel, () => attempt.abort());
    let timer: ReturnType<typeof setTimeout> | undefined;
    function renew(allowed = milliseconds) {
      clearTimeout(timer);
      timer = setTimeout(() => dropDeadConnections(attempt), allowed);
    }
    renew();
    try {
      return await work(attempt.signal, renew);
    } catch (error) {
      throw cancel?.aborted
        ? Object.assign(new Error("The request was aborted."), { name: "AbortError" })
        : error;
    } finally {
      clearTimeout(timer);
      leave();
    }
  }

  /** A browser that has lost one connection has often lost all six, and each would swallow a try. */
  function dropDeadConnections(late: AbortController) {
    late.abort();
    if (!globalThis.document || Math.abs(Date.now() - checkedAt) < 1500) return;
    checkedAt = Date.now();
    const check = new AbortController();
    for (let count = 0; count < 6; count++) {
      fetch(`${url}/healthz`, { cache: "no-store", signal: check.signal }).catch(() => {});
    }
    setTimeout(() => check.abort(), 1500);
  }

  /** Sends a request once, and returns the response unread. */
  async function send(method: Method, route: string, { as, body, key, query, signal, ...path }: Given) {
    const session = sessionOf(as);
    const isFile = body instanceof Blob;
    const { response, error } = (await fetcher
      .request(
        method as never,
        route as never,
        {
          params: { path, query },
          body,
          bodySerializer: isFile ? () => body : undefined,
          headers: {
            "Accept-Language": settings.language?.() ?? session?.player.language,
            Authorization: as ? `Bearer ${tokenOf(as)}` : undefined,
            "Idempotency-Key": key,
            "Content-Type": isFile ? null : undefined,
          },
          parseAs: "stream",
          fetch: (request: Request) => fetch(request, { signal }),
        } as never,
      )
      .catch(cutOff)) as { response: Response; error?: Schema<"Problem"> };
    // The API sends no web pages, so such a reply is a filter's.
    if (response.ok)
      return response.headers.get("Content-Type")?.startsWith("text/html") ? cutOff() : response;
    const problem = error?.code && error.detail ? new Problem(error) : unreached(response.status);
    problem.retryAfter = Number(response.headers.get("Retry-After")) || 0;
    if (session && (problem.code === "invalid_token" || problem.code === "token_expired")) {
      settings.onTokenEnded?.(session);
      await players.remove(session);
    }
    throw problem;
  }

  function confirmed(as?: Session | null) {
    if (!as) return false;
    const answer =
      confirmations.get(as.token) ?? settings.confirm?.(as).finally(() => confirmations.delete(as.token));
    if (answer) confirmations.set(as.token, answer);
    return answer;
  }

  const whose = async ({ as }: Options) => (as === undefined ? ((await players.list())[0] ?? null) : as);

  /** Makes a request and reads its reply, until it is answered or refused, or patience runs out. */
  async function call(method: Method, route: string, given: Given = {}, read = readJson): Promise<any> {
    const { patience = settings.patience ?? 30_000, onLink, signal, ...rest } = given;
    const began = Date.now();
    const givesUp = (pause: number) =>
      typeof patience === "number" ? Date.now() + pause > began + patience : patience.aborted;
    const as = await whose(given);
    const request = JSON.stringify([route, { ...rest, as: tokenOf(as) }]);
    const size = given.body instanceof Blob ? given.body.size : undefined;
    const key = method === "post" && size === undefined ? (unanswered.get(request) ?? randomId()) : undefined;
    if (key) unanswered.set(request, key);
    const limit =
      size === undefined && read === readJson
        ? REPLY_MS
        : FILE_MS + (size ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS;
    for (let asked = false, lost = false; ; ) {
      try {
        const reply = await within(
          limit + 1000 * Number(given.query?.wait ?? 0),
          signal,
          async (signal, renew) =>
            read(await send(method, route, { ...rest, as, key, signal }), renew).catch(cutOff),
        );
        if (key) unanswered.delete(request);
        onLink?.(true);
        return reply;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (error.passing) {
          onLink?.(false);
          lost ||= error.status !== 429;
          const pause = pauseAfter(error);
          if (givesUp(pause) || (lost && method === "post" && ONCE.test(route))) throw error;
          await sleep(pause, signal);
        } else if (!asked && error.code === "confirmation_required" && (await confirmed(sessionOf(as))))
          asked = true;
        else if (lost && method === "delete" && error.status === 404) return;
        else {
          if (key) unanswered.delete(request);
          throw error;
        }
      }
    }
  }

  function caller<M extends Method>(method: M) {
    return <R extends Route<M>>(route: R, ...[options]: Rest<M, R>): Promise<Reply<M, R>> =>
      call(method, route, options as Given);
  }

  async function* pages(route: string, options: Given = {}): AsyncGenerator<any> {
    const given = { ...options, as: await whose(options) };
    for (;;) {
      const { results, next } = await call("get", route, given);
      yield* results;
      if (!next) return;
      given.query = queryOf(next);
    }
  }

  const api = {
    get: caller("get"),
    post: caller("post"),
    put: caller("put"),
    patch: caller("patch"),
    delete: caller("delete"),
    within,
    /** Every item of a list. Each page is fetched when it is reached. */
    each: <R extends Route<"get">>(route: R, ...[options]: Rest<"get", R>): AsyncGenerator<Item<R>> =>
      pages(route, options as Given),
    async everything<R extends Route<"get">>(route: R, ...[options]: Rest<"get", R>): Promise<Item<R>[]> {
      const items = [];
      for await (const item of pages(route, options as Given)) items.push(item);
      return items;
    },
    /** A reply as a file. It may take any time, as long as it keeps coming. */
    file: <R extends Route<"get">>(
      route: R,
      ...[options]: Rest<"get", R>
    ): Promise<{ name: string; blob: Blob }> => call("get", route, options as Given, readFile),
  };
  return { api, call, pages, send, within, whose, cutOff };
}

export type Requests = ReturnType<typeof createRequests>;

async function readJson(response: Response, _renew: () => void): Promise<unknown> {
  const text = await response.text();
  return text ? JSON.parse(text) : undefined;
}

async function readFile(response: Response, renew: () => void) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="([^"]+)"/)?.[1] ?? "addicat";
  const reader = response.body?.getReader();
  if (!reader) return { name, blob: await response.blob() };
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    renew();
  }
  return { name, blob: new Blob(parts, { type: response.headers.get("Content-Type") ?? "" }) };
}
