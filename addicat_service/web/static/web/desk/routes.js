// The addresses of these pages.

/** @type {import("../core/types").Routes} */
export default {
  "/desk": () => import("./home/page.js"),
  "/classes/:id": () => import("./pupils/class-list.js"),
  "/classes/:id/import": () => import("./roster/class-import.js"),
  "/classes/:id/cards": () => import("./cards/page.js"),
  "/classes/:id/lesson": () => import("./lesson/page.js"),
  "/classes/:id/assignments": () => import("./assignments/page.js"),
  "/classes/:id/settings": () => import("./settings/page.js"),
  "/pupils/:id": () => import("./pupils/page.js"),
  "/schools/:id": () => import("./school/overview.js"),
  "/schools/:id/import": () => import("./roster/school-import.js"),
  "/schools/:id/staff": () => import("./school/staff.js"),
  "/schools/:id/inactive": () => import("./school/inactive.js"),
  "/schools/:id/links": () => import("./school/links.js"),
  "/schools/:id/log": () => import("./school/log.js"),
  "/schools/:id/settings": () => import("./school/settings.js"),
};
