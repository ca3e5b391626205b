// Importing a list into a class that may already have pupils.

import { html } from "../../core/html.js";
import { classPage } from "../class-page.js";
import { RosterImport } from "./import.js";

export default classPage(
  "pupils",
  ({ schoolClass: home }) => html`<${RosterImport} schoolId=${home.school_id} home=${home} />`,
);
