// Sign-in cards to print and cut out, for the class or, with `?pupil=`, for one pupil.

import catPicture from "../../art/cat.svg";
import { everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { useWordedLoad } from "../../core/loading.js";
import { pupilName } from "../../core/names.js";
import { useBodyClass } from "../../ui/body-class.js";
import { Icon } from "../../ui/icon.js";
import { whenLoaded } from "../../ui/page.js";
import { classPage } from "../class-page.js";
import { Code } from "../code.js";
import { NoPupils, ReachWarning, Steps } from "../guidance.js";
import { WHOLE } from "../lists.js";
import { loadPictures, Pictures } from "../pictures.js";
import { notePrinted } from "../renewed-cards.js";

export default classPage("cards", Cards);

/** @param {{ schoolClass: Schema<"SchoolClass">, query: URLSearchParams }} props */
function Cards({ schoolClass, query }) {
  const { id, name } = schoolClass;
  useBodyClass("with-cards");
  const load = useWordedLoad(() =>
    Promise.all([everything("/classes/{class_id}/cards", { class_id: id, query: WHOLE }), loadPictures()]),
  );
  const how = t(
    "Eight cards a page, on A4 or Letter. A pupil scans the QR code, or picks their name and taps their three pictures.",
  );
  return whenLoaded(load, ([all, pictures]) => {
    if (all.length === 0) return html`<${NoPupils} classId=${id} />`;
    const one = all.find((card) => card.pupil_id === query.get("pupil"));
    function printCards() {
      if (!one) notePrinted(schoolClass);
      print();
    }
    return html`
      ${query.has("first") && html`<${Steps} at=${3} />`}
      <${ReachWarning} />
      <div class="row no-print">
        <button type="button" class="primary" onClick=${printCards}>
          <${Icon} name="print" />${one ? t("Print this card") : t("Print the cards")}
        </button>
        ${
          one
            ? html`<a class="button" href="#/classes/${id}/cards">${t("The whole class")}</a>`
            : html`
              <a class="button" href="#/classes/${id}/lesson">
                ${t("Next: start the lesson")}<${Icon} name="next" />
              </a>`
        }
        <p class="soft teacher-grow">${how}</p>
      </div>
      <div class="teacher-cards">
        ${(one ? [one] : all).map(
          (card) =>
            html`<${SignInCard} key=${card.pupil_id} card=${card} className=${name} pictures=${pictures} />`,
        )}
      </div>`;
  });
}

/** @param {{ card: Schema<"SignInCard">, className: string, pictures: Schema<"Picture">[] }} props */
function SignInCard({ card, className, pictures }) {
  const name = pupilName(card);
  // The list behind the class code may tell namesakes apart by a number alone.
  const listed = /\d$/.test(card.list_name) && card.list_name !== card.first_name && card.list_name;
  return html`
    <article class="teacher-card">
      <header>
        <img src=${catPicture} alt="" />
        <div><h2 class=${name.length > 20 ? "long" : undefined}>${name}</h2><small>${[listed, className].filter(Boolean).join(" · ")}</small></div>
      </header>
      <${Pictures} ids=${card.pictures} all=${pictures} />
      <img class="teacher-qr" src=${card.qr_code} alt=${t("QR code")} />
      <footer><span>${location.host}</span><${Code} code=${card.class_code} /></footer>
    </article>`;
}
