// Importing a list that names its own classes.

import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { Page } from "../../ui/page.js";
import { staffOnly } from "../staff-only.js";
import { RosterImport } from "./import.js";

export default staffOnly(({ params }) => {
  const how = t("Use a list with a column for the class. Classes that are not here yet will be made.");
  return html`
    <${Page} title=${t("Import classes")} back="/desk" width="wide">
      <p>${how}</p>
      <${RosterImport} schoolId=${params.id} />
    <//>`;
});
