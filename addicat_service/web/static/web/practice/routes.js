// The addresses of these pages.

/** @type {import("../core/types").Routes} */
export default {
  "/practice": () => import("./page.js"),
};
