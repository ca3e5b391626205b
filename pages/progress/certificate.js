// A certificate to print, for a pupil or a child who has reached a target.

import { html } from "../core/html.js";
import { language, t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { staffOnly } from "../for-teachers/staff-only.js";
import { useBodyClass } from "../ui/body-class.js";
import { Page, whenLoaded } from "../ui/page.js";
import { PrintButton } from "./as-of.js";
import { Cat } from "./cats.js";
import { learnersAddress, loadLearner } from "./child.js";

export default staffOnly(Sheet);

/** @param {PageProps} props */
function Sheet({ params: { target, ...learner } }) {
  useBodyClass("with-report");
  const load = useLoad(async () => {
    const [name, { awards, time_zone }] = await loadLearner(learner);
    return { name, timeZone: time_zone, award: awards.find(({ code }) => code === `target_${target}`) };
  });
  return html`
    <${Page} title=${t("Certificate")} back="${learnersAddress()}/progress"
      actions=${load.data?.award && html`<${PrintButton} class="primary" />`}>
      ${whenLoaded(load, ({ name, timeZone, award }) =>
        award
          ? html`
            <article class="album-certificate">
              <p>Addi Cat's · ${t("Certificate")}</p>
              <${Cat} code=${award.code} />
              <h2><bdi>${name}</bdi></h2>
              <p>${t("knows every addition with a total up to {target}.", { target })}</p>
              <p>${new Date(award.earned_at).toLocaleDateString(language.get(), { dateStyle: "long", timeZone })}</p>
              <small>${t("Signature")}</small>
            </article>`
          : html`<p class="note">${t("This target has not been reached yet.")}</p>`,
      )}
    <//>`;
}
