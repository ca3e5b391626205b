// The pages' client of the API, with routes, arguments and replies typed from openapi.yaml:
//   api.post("/games/{game_id}/moves", { game_id, body: move })

/** @import { Rest, Route, Settings } from "./types" */

import { createClient, Problem } from "../../clients/javascript/src/index.js";
import { language, t } from "./language.js";
import { deviceChildren, forget, keptGuest, sessions } from "./sessions.js";
import { stored } from "./stored.js";

export { Problem, queryOf, randomId, sleep } from "../../clients/javascript/src/index.js";

/** The answers that wait to be sent. Only the client writes it. */
export const outbox = stored("outbox", /** @type {unknown[]} */ ([]));

/** @type {Record<string, ReturnType<typeof stored<any>>>} */
const STORES = { "addicat.sessions": sessions, "addicat.outbox": outbox };

/** What the client is told. `confirm` needs a dialog, so it is set from outside core/. @type {Settings} */
export const settings = {
  url: location.origin,
  storage: {
    getItem: (key) => JSON.stringify(STORES[key].get()),
    setItem: (key, text) => STORES[key].set(JSON.parse(text)),
  },
  patience: 0,
  language: language.get,
  explain,
  onTokenEnded: ({ token }) => forget(token),
  resting: () => [keptGuest.get(), ...deviceChildren()],
};

export const api = createClient(settings);
export const { everything } = api;

/** Words a failure that the API did not write. @param {number} status */
function explain(status) {
  if (status === 0) return t("The server cannot be reached. Check the connection, and try again.");
  if (status === 413) {
    return t(
      "The file is too large for this server. Send a smaller one, or ask whoever runs the server to raise its proxy's limit.",
    );
  }
  return status >= 500
    ? t("The server is stopped or too busy to answer (error {status}). Try again in a moment.", { status })
    : t(
        "A proxy or a web filter blocked the request (error {status}). If this goes on, tell whoever runs the network.",
        { status },
      );
}

/** The problem for a server that cannot be reached. */
export function offline() {
  return new Problem({ status: 0, code: "offline", detail: explain(0) });
}

/** A refusal of the pages' own, which is shown as the server's are. @param {string} detail */
export function refusal(detail) {
  return new Problem({ status: 400, code: "invalid", detail });
}

/** Ignores a request that failed or was aborted, and rethrows any other error. @param {Error} error */
export function passOver(error) {
  if (!(error instanceof Problem || error.name === "AbortError")) throw error;
}

/**
 * Saves a route's reply as a file, under the name that the server gives it.
 * @type {<R extends Route<"get">>(route: R, ...rest: Rest<"get", R>) => Promise<void>}
 */
export async function download(route, ...rest) {
  const { name, blob } = await /** @type {Function} */ (api.file)(route, ...rest);
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
