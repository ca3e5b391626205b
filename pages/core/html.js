// The template tag that every component uses. It builds elements, never markup, so users' text stays text.

import htm from "htm";
import { h } from "preact";

export const html =
  /** @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode} */ (
    htm.bind(h)
  );
