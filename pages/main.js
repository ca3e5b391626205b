// Starts the pages: finds the one that the address names, and draws it.

/** @import { Routes } from "./core/types" */

import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAliasesInLanguage } from "./core/aliases.js";
import { Problem } from "./core/api.js";
import { startClearingBelongings } from "./core/belongings.js";
import { loadGames } from "./core/games.js";
import { html } from "./core/html.js";
import { useInboxFollowing } from "./core/inbox.js";
import { language, t } from "./core/language.js";
import { useLoad } from "./core/loading.js";
import { match, useAddress } from "./core/router.js";
import { sessions, useMe } from "./core/sessions.js";
import { startSpareKeys } from "./core/spare-keys.js";
import { useOwnTimeZone } from "./core/time-zone.js";
import { useLeavingOnLostAccess } from "./for-teachers/losing-access.js";
import { isSignInPage, useLeaving } from "./play/pupils/leaving.js";
import { useTeachersTable } from "./play/pupils/teachers-table.js";
import { startKeepingReady } from "./practice/offline.js";
import { PLAY, ROUTES, TEACHING } from "./routes.js";
import { Empty, Page, ProblemNote } from "./ui/page.js";
import { startDroppingStrayTaps } from "./ui/second-tap.js";

/**
 * The pages on which an account's inbox is followed: where it plays, and where it may read of a school's
 * pupils.
 */
const WITH_INBOX = [
  ...Object.keys({ ...PLAY, ...TEACHING }),
  "/games/:id/replay",
  "/classes/:id/leaderboard",
];

const LOADING_MS = 30_000;

function App() {
  const { path, query, visit } = useAddress();
  const reader = readerOf(query.get("player"));
  useLayoutEffect(() => language.follow(reader?.language), [reader?.id, reader?.language]);
  useOwnTimeZone();
  useAliasesInLanguage();
  useLeaving(path);
  const type = useMe()?.type;
  const followed = type === "account" ? WITH_INBOX : Object.keys(PLAY);
  // A teacher may seat a pupil who is on any page.
  useInboxFollowing(type === "pupil" || followed.some((pattern) => match(pattern, path)));
  useLeavingOnLostAccess();
  // A page is drawn afresh for another player, so that nothing of the last one stays on a shared screen.
  const here = sessions.useValue().map(({ player }) => player.id);
  // But a sign-in goes on when the last pupil's token is found to have ended.
  const key = isSignInPage(path) ? visit : `${visit} ${path} ${here}`;
  for (const [pattern, load] of Object.entries(ROUTES)) {
    const params = match(pattern, path);
    if (params) return html`<${Lazy} key=${key} path=${path} load=${load} props=${{ params, query }} />`;
  }
  return html`<${Lazy} key=${key} path=${path} load=${async () => ({ default: NoSuchPage })} />`;
}

/** The player whom a page speaks to: the one that its address names, or else the first. @param {string | null} [id] */
function readerOf(id) {
  const players = sessions.get().map(({ player }) => player);
  return players.find((player) => player.id === id) ?? players.at(0);
}

function NoSuchPage() {
  return html`
    <${Page} title=${t("No such page")} back="/">
      <${Empty}><p>${t("The cat has looked everywhere.")}</p><//>
    <//>`;
}

/**
 * Fetches a page's module and those of the games, and draws the page.
 * @param {{ path: string, load: Routes[string], props?: object }} props
 */
function Lazy({ path, load, props }) {
  // Another language redraws the page in place, so its forms keep what was typed.
  document.documentElement.lang = language.useValue();
  useTeachersTable(path);
  const { data, problem } = useLoad(() => {
    scrollTo(0, 0);
    return new Promise((loaded, failed) => {
      setTimeout(failed, LOADING_MS, new Error(`The modules of ${path} are overdue.`));
      Promise.all([load(), loadGames()]).then(([page]) => loaded(page), failed);
    }).catch((error) => {
      console.error(error);
      const detail = t("This page could not be loaded.");
      throw new Problem({ status: 0, code: "offline", detail });
    });
  });
  if (data) return html`<${data.default} ...${props} />`;
  return problem && html`<${Failed} problem=${problem} />`;
}

/**
 * The page shown when no other can be. It retries by a reload, since a browser remembers a module that failed.
 * @param {{ problem: Problem }} props
 */
function Failed({ problem }) {
  return html`<${Page} title="Addi Cat's"><${ProblemNote} problem=${problem} retry=${() => location.reload()} /><//>`;
}

/** Draws the pages once their language is loaded and it is known who is at this device. */
async function start() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  language.follow(readerOf()?.language);
  await language.load();
  try {
    await startSpareKeys();
  } catch (problem) {
    render(html`<${Failed} problem=${problem} />`, root);
    return;
  }
  startClearingBelongings();
  startKeepingReady();
  startDroppingStrayTaps();
  render(html`<${App} />`, root);
}

start();
