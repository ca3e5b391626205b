// A player's own progress, in words fit for a six-year-old.

import { useEffect } from "preact/hooks";
import catPicture from "../art/cat.svg";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { labelFor } from "../core/names.js";
import { go } from "../core/router.js";
import { sessions } from "../core/sessions.js";
import { practiceLink } from "../practice/door.js";
import { Icon } from "../ui/icon.js";
import { Page, whenLoaded } from "../ui/page.js";
import { Album } from "./album.js";
import { Knowledge } from "./knowledge.js";
import { RunOfDays } from "./run-of-days.js";
import { known } from "./states.js";

/**
 * On a shared tablet, `?player=` says whose.
 * @param {PageProps} props
 */
export default function OwnProgress({ query }) {
  const here = sessions.useValue();
  const me = here.find(({ player }) => player.id === query.get("player")) ?? here.at(0);
  useEffect(() => {
    if (!me) go("/", { replace: true });
  }, [me]);
  return me && html`<${Grid} as=${me} shared=${here.length > 1} />`;
}

/** @param {{ as: Schema<"Session">, shared: boolean }} props */
function Grid({ as, shared }) {
  const load = useLoad(() => api.get("/me/progress", { as }));
  const title = shared ? labelFor(t("Progress"), [as]) : t("My progress");
  return html`
    <${Page} title=${title} back="/" width="wide">
      ${whenLoaded(
        load,
        (progress) => html`
          <div class="panel progress-cheer">
            <img src=${catPicture} alt="" width="88" height="80" />
            <p>${cheer(progress)}</p>
            <${RunOfDays} progress=${progress} />
            <a class="button primary big" href=${practiceLink(as)}><${Icon} name="play" />${t("Practise")}</a>
          </div>
          <${Album} progress=${progress} />
          <${Knowledge} progress=${progress} reader="child" />`,
      )}
    <//>`;
}

/** @param {Schema<"PlayerProgress">} progress */
function cheer({ states, correct }) {
  const sums = known(states);
  if (sums) return tn("You know {count} sum!", "You know {count} sums!", sums);
  if (correct) return tn("{count} right answer already!", "{count} right answers already!", correct);
  return t("Practise and play to fill your grid!");
}
