// Importing a list that names its own classes.

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { Page } from "../../ui/page.js";
import { staffOnly } from "../staff-only.js";
import { RosterImport } from "./import.js";

export default staffOnly(({ params }) => {
  const school = useLoad(() => api.get("/schools/{school_id}", { school_id: params.id }));
  const how = t("Use a list with a column for the class. Classes that are not here yet will be made.");
  return html`
    <${Page} title=${t("Import classes")} back="/desk" width="wide">
      <p>${how}</p>
      <${RosterImport} schoolId=${params.id} maySync=${school.data?.role === "admin"} />
    <//>`;
});
