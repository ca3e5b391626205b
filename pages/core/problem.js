// What a request throws when it is refused, or gets no reply.

/** @import { Schema } from "./types" */

import { t } from "./language.js";

/** A refusal, whose `message` is fit to show. Its `code` is "offline" when the server cannot be reached. */
export class Problem extends Error {
  /** @param {Schema<"Problem">} document */
  constructor({ status, code, detail, errors = [] }) {
    // The API's own summary of a request that is not valid names its fields, which mean nothing on a page.
    super(code === "invalid" && errors.length > 0 ? errors[0].detail : detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  /** Whether the same request may well work in a moment. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** The problem for a server that cannot be reached. */
export function offline() {
  const detail = t("The server cannot be reached. Check the connection, and try again.");
  return new Problem({ status: 0, title: "", code: "offline", detail });
}

/**
 * The problem that a failed reply stands for, whether the API wrote it or a proxy or a filter did.
 * @param {number} status
 * @param {string} body
 */
export function problemOf(status, body) {
  try {
    const document = JSON.parse(body);
    if (document.code && document.detail) return new Problem(document);
  } catch {
    // It is not the API's.
  }
  if (status === 413) {
    const detail = t(
      "The file is too large for this server. Send a smaller one, or ask whoever runs the server to raise its proxy's limit.",
    );
    return new Problem({ status, title: "", code: "body_too_large", detail });
  }
  const detail =
    status >= 500
      ? t("The server is stopped or too busy to answer (error {status}). Try again in a moment.", { status })
      : t(
          "A proxy or a web filter blocked the request (error {status}). If this goes on, tell whoever runs the network.",
          { status },
        );
  // The API has not answered, so the request is kept and tried again, as if the connection were lost.
  return new Problem({ status: 0, title: "", code: "offline", detail });
}
