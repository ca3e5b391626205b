// The frame of a school's pages. A teacher has fewer tabs than a school admin.

/** @import { ComponentType } from "preact" */

import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { Empty, Page, whenLoaded } from "../../ui/page.js";
import { staffOnly } from "../staff-only.js";
import { Tabs } from "../tabs.js";

/** @typedef {{ school: Schema<"School">, reload: () => Promise<void> }} SchoolProps */

/**
 * Makes the page of one tab.
 * @param {string} tab
 * @param {ComponentType<SchoolProps>} Content
 */
export function schoolPage(tab, Content) {
  return staffOnly(({ params }) => html`<${Frame} id=${params.id} tab=${tab} Content=${Content} />`);
}

/** @param {{ id: string, tab: string, Content: ComponentType<SchoolProps> }} props */
function Frame({ id, tab, Content }) {
  const load = useLoad(() => api.get("/schools/{school_id}", { school_id: id }));
  const tabs = {
    progress: t("Progress"),
    staff: t("Staff"),
    inactive: t("Inactive pupils"),
    ...(load.data?.role === "admin" && {
      links: t("Shared replays"),
      keys: t("Keys"),
      log: t("Audit log"),
      settings: t("Settings and data"),
    }),
  };
  const refusal = t("This page is for the school’s admins.");
  return html`
    <${Page} title=${load.data?.name ?? t("School")} back="/desk">
      ${whenLoaded(
        load,
        (school) => html`
          <${Tabs} base="/schools/${id}" tabs=${tabs} current=${tab} />
          ${tab in tabs ? html`<${Content} school=${school} reload=${load.reload} />` : html`<${Empty}><p>${refusal}</p><//>`}`,
      )}
    <//>`;
}
