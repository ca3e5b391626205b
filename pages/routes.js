// The address of every page, and the module that draws it.

/** @import { Routes } from "./core/types" */

import { settings } from "./core/api.js";
import { askToConfirm } from "./ui/confirmation.js";

// Any page's request may lead to this dialog.
settings.confirm = askToConfirm;

/** Where games are started and played. @type {Routes} */
export const PLAY = {
  "/": () => import("./play/home.js"),
  "/new/:kind": () => import("./play/new-game.js"),
  "/join": () => import("./play/join.js"),
  "/join/:code": () => import("./play/join.js"),
  "/games/:id": () => import("./play/table/page.js"),
  "/class": () => import("./play/pupils/class-page.js"),
  "/class/:code": () => import("./play/pupils/class-page.js"),
  "/card": () => import("./play/pupils/card-page.js"),
  "/card/:secret": () => import("./play/pupils/card-page.js"),
};

/** Where an adult reads of classes and pupils, or anyone of their progress. @type {Routes} */
export const TEACHING = {
  "/desk": () => import("./for-teachers/home/page.js"),
  "/classes/:id": () => import("./for-teachers/pupils/class-list.js"),
  "/classes/:id/import": () => import("./for-teachers/roster/class-import.js"),
  "/classes/:id/cards": () => import("./for-teachers/cards/page.js"),
  "/classes/:id/lesson": () => import("./for-teachers/lesson/page.js"),
  "/classes/:id/assignments": () => import("./for-teachers/assignments/page.js"),
  "/classes/:id/home": () => import("./for-teachers/cards/letters.js"),
  "/classes/:id/settings": () => import("./for-teachers/settings/page.js"),
  "/pupils/:id": () => import("./for-teachers/pupils/page.js"),
  "/schools/:id": () => import("./for-teachers/school/overview.js"),
  "/schools/:id/import": () => import("./for-teachers/roster/school-import.js"),
  "/schools/:id/staff": () => import("./for-teachers/school/staff.js"),
  "/schools/:id/inactive": () => import("./for-teachers/school/inactive.js"),
  "/schools/:id/links": () => import("./for-teachers/school/links.js"),
  "/schools/:id/keys": () => import("./for-teachers/school/keys.js"),
  "/schools/:id/log": () => import("./for-teachers/school/log.js"),
  "/schools/:id/settings": () => import("./for-teachers/school/settings.js"),
  "/classes/:id/progress": () => import("./progress/class.js"),
  "/pupils/:id/progress": () => import("./progress/pupil.js"),
  "/pupils/:id/report": () => import("./progress/report.js"),
  "/children/:child_id/progress": () => import("./progress/child.js"),
  "/linked/:linked_id/progress": () => import("./progress/child.js"),
  "/pupils/:pupil_id/certificates/:target": () => import("./progress/certificate.js"),
  "/children/:child_id/certificates/:target": () => import("./progress/certificate.js"),
  "/linked/:linked_id/certificates/:target": () => import("./progress/certificate.js"),
  "/progress": () => import("./progress/own.js"),
};

/** @type {Routes} */
export const ROUTES = {
  ...PLAY,
  ...TEACHING,
  "/practice": () => import("./practice/page.js"),
  "/sign-in": () => import("./account/sign-in.js"),
  "/sign-in/:provider": () => import("./account/provider-return.js"),
  "/guest-games": () => import("./account/guest-games.js"),
  "/account": () => import("./account/account.js"),
  "/letter": () => import("./account/letter.js"),
  "/letter/:code": () => import("./account/letter.js"),
  "/children/:id/games": () => import("./safety/child.js"),
  "/blocks": () => import("./safety/blocks.js"),
  "/games": () => import("./history/my-games.js"),
  "/games/:id/replay": () => import("./history/replay/replay.js"),
  "/watch/:code": () => import("./history/replay/replay.js"),
  "/leaderboards": () => import("./leaderboards/public-board.js"),
  "/classes/:id/leaderboard": () => import("./leaderboards/class-board.js"),
  "/decks": () => import("./decks/decks.js"),
  "/decks/:id": () => import("./decks/editor.js"),
};
