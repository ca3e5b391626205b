// Bundles the pages into the folder that the server reads. With --check, only fails if that folder is stale.
//   node script/bundle.js [--check]

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** What a child needs to play or practise. It arrives with the page, so a game never waits for a file. */
const FIRST = /^(play|practice|games|core|ui)\//;
/** An `import()` of one of the pages' own modules, as opposed to one that names a type. */
const LAZY = /\bimport\(["`](\.[^"`]+\.js)["`]\)(?!\.[A-Z])/g;

const root = fileURLToPath(new URL("..", import.meta.url));
const source = join(root, "pages");
const folder = join(root, "addicat_service/web/bundle");

const paths = readdirSync(source, { recursive: true }).sort();
const read = (path) => readFileSync(join(source, path));
const partOf = (path) => (FIRST.test(path) ? "first" : "later");
/** The bundle's files, by name. */
const files = new Map();

/** Adds a file. Its hash comes first, since git finds a file's earlier versions by the end of its name. */
function add(path, content = read(path)) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();
  files.set(`${hash}-${basename(path)}`, content);
  return `${hash}-${basename(path)}`;
}

/** A module that holds all of one part's lazily imported modules. A blank in a path stands for any name. */
function part(name) {
  const wanted = paths
    .filter((path) => path.endsWith(".js"))
    .flatMap((path) => [...String(read(path)).matchAll(LAZY)].map(([, to]) => posix.join(dirname(path), to)))
    .flatMap((to) => {
      const pattern = new RegExp(`^${to.replace(/\$\{\w+\}/g, "[^/]+")}$`);
      return to.includes("${") ? paths.filter((path) => pattern.test(path)) : to;
    });
  const held = [...new Set(wanted)].filter((path) => partOf(path) === name);
  const alias = (path) => path.replace(/\W/g, "_");
  return `${held.map((path) => `import * as ${alias(path)} from "./${path}";`).join("")}
    export default {${held.map((path) => `"${path}": ${alias(path)}`)}};`;
}

/** Every style sheet, with base.css first. */
function styles() {
  const sheets = new Set(["styles/base.css", ...paths.filter((path) => path.endsWith(".css"))]);
  return [...sheets].map((path) => `@import "./${path}";`).join("");
}

/** Left alone, esbuild makes a file of each `import()` and of all that any two share: over a hundred. */
const twoParts = {
  name: "two-parts",
  setup(on) {
    on.onResolve({ filter: /^part:/ }, ({ path }) => ({ path: path.slice(5), namespace: "part" }));
    on.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      resolveDir: source,
      ...(path === "styles" ? { contents: styles(), loader: "css" } : { contents: part(path) }),
    }));
    on.onLoad({ filter: /\.js$/ }, (file) => {
      const path = relative(source, file.path);
      if (!paths.includes(path)) return;
      const contents = String(read(path)).replace(LAZY, (_, spelt) => {
        const to = posix.join(dirname(path), spelt);
        return `import("part:${partOf(to)}").then((part) => part.default[\`${to}\`])`;
      });
      return { contents };
    });
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: source,
  // Paths go into the hashes, so a linked node_modules must look like a real one.
  preserveSymlinks: true,
  entryPoints: { main: "./main.js", styles: "part:styles" },
  plugins: [twoParts],
  loader: { ".svg": "dataurl", ".woff2": "file" },
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["safari15.4", "ios15.4", "chrome100", "firefox115"],
  charset: "utf8",
  // Names are kept: shortened ones shift with every edit, which git would have to store.
  minifyWhitespace: true,
  minifySyntax: true,
  entryNames: "[hash]-[name]",
  chunkNames: "[hash]-[name]",
  assetNames: "[hash]-[name]",
  outdir: "bundle",
  write: false,
  metafile: true,
}).catch(() => process.exit(1));
for (const { path, contents } of outputFiles) files.set(basename(path), contents);

const built = (end) => [...files.keys()].find((name) => name.endsWith(end));
const importsOf = (name) =>
  metafile.outputs[`bundle/${name}`].imports
    .filter(({ kind }) => kind === "import-statement")
    .flatMap(({ path }) => [...importsOf(basename(path)), basename(path)]);
const scripts = [built("-main.js"), built("-first.js")].flatMap((name) => [...importsOf(name), name]);
const page = {
  scripts: [...new Set(scripts)],
  styles: built("-styles.css"),
  too_old: add("too-old.js"),
  icon: add("art/cat.svg"),
  touch_icon: add("art/icon-180.png"),
  manifest: add(
    "manifest.json",
    String(read("manifest.json")).replace(/art\/[\w.-]+/g, (path) => add(path)),
  ),
};
const fonts = [...files.keys()].filter((name) => name.endsWith(".woff2"));
const first = [...page.scripts, page.styles, page.too_old, page.icon, ...fonts.sort()];
const later = [...files.keys()].filter((name) => !first.includes(name)).sort();
files.set("worker.js", read("worker.js"));
files.set("files.json", `${JSON.stringify({ page, first, later }, null, 2)}\n`);

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = [...new Set(packages)]
  .sort()
  .map((name) => `${name}\n\n${readFileSync(join(root, "node_modules", name, "LICENSE"))}`);
files.set("licences.txt", licences.join(`\n${"=".repeat(80)}\n`));

const found = existsSync(folder) ? readdirSync(folder) : [];
const changed = [...files].filter(
  ([name, content]) =>
    !found.includes(name) || !readFileSync(join(folder, name)).equals(Buffer.from(content)),
);
const dead = found.filter((name) => !files.has(name));
if (!process.argv.includes("--check")) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of changed) writeFileSync(join(folder, name), content);
  for (const name of dead) rmSync(join(folder, name), { force: true });
} else if (changed.length + dead.length > 0) {
  console.error("The pages' bundle is stale. Run: npm run bundle");
  process.exitCode = 1;
}
