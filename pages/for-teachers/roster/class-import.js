// Importing a list into a class that may already have pupils.

import { html } from "../../core/html.js";
import { ClassPage } from "../class-page.js";
import { RosterImport } from "./import.js";

/** @param {import("../../core/types").PageProps} props */
export default function ClassImportPage({ params }) {
  /** @param {import("../../core/types").Schema<"SchoolClass">} home */
  const draw = (home) => html`<${RosterImport} schoolId=${home.school_id} home=${home} />`;
  return html`<${ClassPage} classId=${params.id} tab="pupils">${draw}<//>`;
}
