// Fails if the pages, or the files of another folder, use what the oldest supported browsers lack.
//   node script/browsers/check.js [FOLDER]

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { usesInMarkup } from "./markup.js";
import { scriptReader } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lacking } from "./support.js";

/** What a browser may lack with no harm done. */
const HARMLESS = new Set([
  // Each browser takes the ones that are meant for its kind of device.
  '<meta name="viewport">',
  '<meta name="theme-color">',
  '<link rel="icon">',
  '<link rel="manifest">',
  '<link rel="apple-touch-icon">',
  "cursor: pointer",
  "cursor: default",
  ":-webkit-progress-bar",
  ":-webkit-progress-value",
  ":-moz-progress-bar",
  // A Mac has no touch screen, and so no touch to read.
  "TouchEvent.changedTouches",
  // The printer's own margins and line breaks will do.
  "@page",
  "orphans",
  "widows",
  // The button is offered only where fullscreenEnabled is true.
  "Document.fullscreenEnabled",
  "Document.fullscreenElement",
  "Document.exitFullscreen",
  ":fullscreen",
  // A link is then selected like any other text.
  "user-select: all",
]);

// The source has the types, and the bundle has the npm packages.
const folders = process.argv[2]
  ? [process.argv[2]]
  : ["pages", "clients/javascript/src", "addicat_service/web"];
const paths = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
const readScript = scriptReader(paths.filter((path) => /\.[jt]s$/.test(path)));
const READERS = {
  ".js": readScript,
  ".ts": readScript,
  ".css": (path) => usesInStyles(readFileSync(path, "utf8")),
  ".html": (path) => usesInMarkup(readFileSync(path, "utf8")),
};

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

for (const path of paths) {
  try {
    for (const { line, name, feature, prefixes } of READERS[extname(path)]?.(path) ?? []) {
      const browsers = HARMLESS.has(name) ? [] : lacking(feature, prefixes);
      if (browsers.length > 0) fail(`${path}:${line}: ${name} is not in ${browsers.join(", ")}.`);
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    fail(`${path}:${error.loc.line}: the syntax is too new. ${error.message}`);
  }
}
