// The frame of a class's pages: its name, its code and the tabs.

import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { showDate, t, tc } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { Page, whenLoaded } from "../ui/page.js";
import { Code } from "./code.js";
import { PrintAgain } from "./renewed-cards.js";
import { staffOnly } from "./staff-only.js";
import { Tabs } from "./tabs.js";

/** @typedef {{ schoolClass: Schema<"SchoolClass">, query: URLSearchParams, reload: () => Promise<void> }} ClassProps */
/** @typedef {import("preact").ComponentType<ClassProps>} Content */

/**
 * Makes the page of one tab.
 * @param {"pupils" | "lesson" | "assignments" | "progress" | "cards" | "home" | "settings"} tab
 * @param {Content} Content
 */
export function classPage(tab, Content) {
  return staffOnly((props) => html`<${Frame} ...${props} tab=${tab} Content=${Content} />`);
}

/** @param {PageProps & { tab: string, Content: Content }} props */
function Frame({ params: { id: classId }, query, tab, Content }) {
  const load = useLoad(() => api.get("/classes/{class_id}", { class_id: classId }), [classId]);
  const tabs = {
    pupils: t("Pupils"),
    ...(!load.data?.archived && { cards: tc("for signing in", "Cards"), lesson: t("Lesson") }),
    assignments: t("Assignments"),
    progress: t("Progress"),
    ...(!load.data?.archived && { home: t("Parents") }),
    settings: t("Settings"),
  };
  const code =
    load.data &&
    !load.data.archived &&
    html`<p class="teacher-chip">${t("Class code")} <${Code} code=${load.data.code} /></p>`;
  return html`
    <${Page} title=${load.data?.name ?? t("Class")} back="/desk" width="wide" actions=${html`${code}`}>
      ${whenLoaded(
        load,
        (schoolClass) => html`
          <${Tabs} base="/classes/${classId}" tabs=${tabs} current=${tab} />
          ${schoolClass.purge_at && html`<p class="note no-print">${archived(schoolClass.purge_at)}</p>`}
          ${tab !== "cards" && html`<${PrintAgain} classes=${[schoolClass]} />`}
          <${Content} schoolClass=${schoolClass} query=${query} reload=${load.reload} />`,
      )}
    <//>`;
}

/** @param {string} purgeAt */
function archived(purgeAt) {
  return t(
    "This class is archived, and will be deleted on {date}. It shows its records up to its archiving. Settings can restore it.",
    { date: showDate(purgeAt) },
  );
}
