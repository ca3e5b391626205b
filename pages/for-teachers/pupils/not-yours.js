// What a pupil's page says to staff who may not see that pupil, as after a link in an archived class.

import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { Empty, Page } from "../../ui/page.js";

/** @param {{ back: string }} props */
export function NotYourPupil({ back }) {
  const why = t(
    "This pupil is not in one of your classes. They may have gone on to a colleague’s, or been erased. An archived class keeps its own progress and games.",
  );
  return html`<${Page} title=${t("Pupil")} back=${back}><${Empty}><p>${why}</p><//><//>`;
}
