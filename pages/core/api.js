// Calls the API, with routes, arguments and replies typed from openapi.yaml:
//   api.post("/games/{game_id}/moves", { game_id, body: move })

/** @import { Item, Method, Reply, Rest, Route, Schema } from "./types" */

import { language } from "./language.js";
import { offline, Problem, problemOf } from "./problem.js";
import { currentSession, forget } from "./sessions.js";
import { within } from "./time-limit.js";

export { Problem };

/**
 * @typedef {object} Options
 * @property {Record<string, unknown>} [query]
 * @property {unknown} [body]
 * @property {Schema<"Session">} [as]
 * @property {AbortSignal} [signal]
 */

/** How long a whole reply may take. */
const REPLY_MS = 15_000;
/** How long a file may take. The server may work on a class list or an export before it says anything. */
const FILE_MS = 90_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 20;

/** The keys of requests whose reply never came whole, so that trying again makes nothing twice. */
const unanswered = /** @type {Map<string, string>} */ (new Map());

/**
 * Sends a request and returns the raw response, or throws a `Problem`. It has no time limit, so a stream must
 * bring its own `signal`.
 * @param {Method} method
 * @param {string} route
 * @param {Options & { key?: string } & Record<string, unknown>} [options] Also the route's ids, by name.
 */
export async function send(method, route, options = {}) {
  const { body, as = currentSession(), signal, key } = options;
  const headers = new Headers({ "Accept-Language": language.get() });
  if (as) headers.set("Authorization", `Bearer ${as.token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (isJson(body)) headers.set("Content-Type", "application/json");
  const content = isJson(body) ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body);
  const request = { method: method.toUpperCase(), headers, body: content, signal };
  const response = await fetch(urlOf(route, options), request).catch(cutOff);
  if (response.ok) {
    // The API sends no web pages, so this one is a filter's, and the request is still unanswered.
    if (response.headers.get("Content-Type")?.startsWith("text/html")) throw offline();
    return response;
  }
  const problem = problemOf(response.status, await response.text().catch(cutOff));
  if (as && ["invalid_token", "token_expired"].includes(problem.code)) forget(as.token);
  throw problem;
}

/** @param {unknown} body */
function isJson(body) {
  return body !== undefined && !(body instanceof Blob);
}

/**
 * @param {string} route
 * @param {Options & Record<string, unknown>} options
 */
function urlOf(route, options) {
  const path = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(options[name])));
  const url = new URL(`/api/v1${path}`, location.origin);
  for (const [name, value] of Object.entries(options.query ?? {})) {
    if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
  }
  return url;
}

/**
 * Rethrows a failed fetch or read as the "offline" problem, unless the caller aborted it.
 * @param {unknown} error
 * @returns {never}
 */
export function cutOff(error) {
  throw error instanceof DOMException && error.name === "AbortError" ? error : offline();
}

/** How many milliseconds a request may take. @param {Options} options */
function timeFor({ body, query }) {
  if (body instanceof Blob) return FILE_MS + body.size / SLOWEST_UPLOAD_BYTES_PER_MS;
  // A poll asks the server to hold its reply back for `wait` seconds.
  return REPLY_MS + 1000 * Number(query?.wait ?? 0);
}

/**
 * Sends a request and reads its reply, within a time limit.
 * @param {Method} method
 * @param {string} route
 * @param {Options & Record<string, unknown>} [options]
 * @returns {Promise<any>}
 */
async function exchange(method, route, options = {}) {
  const { body, as = currentSession() } = options;
  const request = `${method} ${as?.token} ${urlOf(route, options)} ${JSON.stringify(body)}`;
  const key = method === "post" && isJson(body) ? keyFor(request) : undefined;
  try {
    const reply = await within(timeFor(options), options.signal, async (signal) => {
      const response = await send(method, route, { ...options, key, signal });
      return response
        .text()
        .then((text) => (text ? JSON.parse(text) : undefined))
        .catch(cutOff);
    });
    unanswered.delete(request);
    return reply;
  } catch (error) {
    if (error instanceof Problem && !error.passing) unanswered.delete(request);
    throw error;
  }
}

/**
 * Makes a request. If the server wants a confirmation first, asks the person for one and makes it again.
 * @template T
 * @param {(options: any) => Promise<T>} request
 * @param {Options} [options]
 */
async function confirming(request, options = {}) {
  const { as = currentSession() } = options;
  try {
    return await request(options);
  } catch (error) {
    if (!(as && error instanceof Problem && error.code === "confirmation_required")) throw error;
    const { askToConfirm } = await import("../ui/confirmation.js").catch(cutOff);
    if (!(await askToConfirm(as))) throw error;
    return request({ ...options, as });
  }
}

/**
 * The request's idempotency key, which stays the same until the server has answered it.
 * @param {string} request
 */
function keyFor(request) {
  const key = unanswered.get(request) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered.set(request, key);
  return key;
}

/**
 * @template {Method} M
 * @param {M} method
 * @returns {<R extends Route<M>>(route: R, ...rest: Rest<M, R>) => Promise<Reply<M, R>>}
 */
function caller(method) {
  return (route, ...[options]) =>
    confirming((given) => exchange(method, route, given), /** @type {any} */ (options));
}

export const api = {
  get: caller("get"),
  post: caller("post"),
  put: caller("put"),
  patch: caller("patch"),
  delete: caller("delete"),
};

/**
 * The query that fetches a list's next page. Only that much of `next` is used, since behind a proxy its host
 * may not be the one that the browser knows.
 * @param {string} next
 * @returns {any}
 */
export function queryOf(next) {
  return Object.fromEntries(new URL(next).searchParams);
}

/**
 * Fetches every page of a list, and returns all the items.
 * @template {Route<"get">} R
 * @param {R} route
 * @param {Rest<"get", R>} rest
 * @returns {Promise<Item<R>[]>}
 */
export async function everything(route, ...[options]) {
  const given = /** @type {Options | undefined} */ (options);
  const items = [];
  for (let query = given?.query; ; ) {
    const page = await exchange("get", route, { ...given, query });
    items.push(...page.results);
    if (!page.next) return items;
    query = queryOf(page.next);
  }
}

/**
 * Saves a route's reply as a file, under the name that the server gives it. It may take any time, as long as
 * it keeps coming.
 * @template {Route<"get">} R
 * @param {R} route
 * @param {Rest<"get", R>} rest
 */
export function download(route, ...[options]) {
  return confirming((given) => save(route, given), /** @type {any} */ (options));
}

/** @param {string} route @param {Options & Record<string, unknown>} options */
async function save(route, options) {
  const link = document.createElement("a");
  await within(FILE_MS, options.signal, async (signal, renew) => {
    const { headers, body } = await send("get", route, { ...options, signal });
    const reader = body?.getReader();
    const parts = [];
    for (;;) {
      const part = (await reader?.read().catch(cutOff))?.value;
      if (!part) break;
      parts.push(part);
      renew();
    }
    link.download = headers.get("Content-Disposition")?.match(/filename="([^"]+)"/)?.[1] ?? "addicat";
    link.href = URL.createObjectURL(new Blob(parts, { type: headers.get("Content-Type") ?? "" }));
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
