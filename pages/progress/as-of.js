// A report's controls. The last day that it covers is kept in the address, and in links to other reports.

import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { showDate, t } from "../core/language.js";
import { noteInAddress } from "../core/router.js";
import { ActionButton } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

/** @typedef {ReturnType<typeof useAsOf>} AsOf */

/** @param {URLSearchParams} query */
export function useAsOf(query) {
  const [day, setDay] = useState(query.get("as_of") || undefined);
  return {
    day,

    /** Whether the day is before today. @param {string} timeZone The report's. */
    isPast: (timeZone) => !!day && day < new Date().toLocaleDateString("sv", { timeZone }),

    /** @param {string} [next] Nothing means today. */
    set(next) {
      setDay(next || undefined);
      noteInAddress(next ? { as_of: next } : {});
    },

    /** @param {string} path @param {Record<string, string>} [more] */
    link(path, more = {}) {
      const search = String(new URLSearchParams(day ? { ...more, as_of: day } : more));
      return search ? `#${path}?${search}` : `#${path}`;
    },
  };
}

/** @param {{ asOf: AsOf, shown?: string }} props `shown` is the day of the report on screen. */
export function AsOfField({ asOf, shown }) {
  /**
   * Takes the day once it is valid. A year that is still being typed is below `min`.
   * @param {{ currentTarget: HTMLInputElement }} event
   */
  const changed = ({ currentTarget: input }) => input.value && input.validity.valid && asOf.set(input.value);
  return html`
    <div class="row no-print">
      <label class="row">
        ${t("As of")}
        <input type="date" min="2000-01-01" max="2999-12-31" value=${asOf.day ?? shown} onChange=${changed} />
      </label>
      ${asOf.day && html`<button type="button" onClick=${() => asOf.set()}>${t("Today")}</button>`}
    </div>
    ${shown && html`<p class="progress-on-paper">${t("Progress as of {date}", { date: showDate(shown) })}</p>`}`;
}

/** @param {{ class?: string }} props */
export function PrintButton({ class: look }) {
  return html`
    <button type="button" class=${look} onClick=${() => print()}><${Icon} name="print" />${t("Print")}</button>`;
}

/** @param {{ save: (format: "csv" | "xlsx") => Promise<unknown> }} props */
export function Downloads({ save }) {
  return html`
    <${ActionButton} translate=${false} action=${() => save("xlsx")}><${Icon} name="download" />Excel<//>
    <${ActionButton} translate=${false} action=${() => save("csv")}><${Icon} name="download" />CSV<//>`;
}
