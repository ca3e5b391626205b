// The "End the lesson" button, which stops every table and can sign the class out.

import { useState } from "preact/hooks";
import { api } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t, tn } from "../../core/language.js";
import { DialogButton } from "../../ui/dialog.js";
import { Check, Form } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { NextStep } from "../guidance.js";

/** @param {{ classId: string, playing: boolean, onEnded: () => Promise<void> }} props */
export function EndLesson({ classId, playing, onEnded }) {
  const title = t("End the lesson");
  const draw = () => html`<${Ending} classId=${classId} onEnded=${onEnded} />`;
  return html`
    <${DialogButton} class=${playing ? "primary" : undefined} title=${title} draw=${draw}>
      <${Icon} name="clock" />${title}
    <//>`;
}

/** @param {{ classId: string, onEnded: () => Promise<void> }} props */
function Ending({ classId: class_id, onEnded }) {
  const [ended, setEnded] = useState(/** @type {Schema<"Game">[] | undefined} */ (undefined));

  /** @param {Record<string, string>} values */
  async function submit({ sign_out }) {
    const { results } = await api.post("/classes/{class_id}/games/stop", { class_id });
    if (sign_out) await api.post("/classes/{class_id}/sign-out", { class_id });
    await onEnded();
    setEnded(results);
  }

  if (ended) {
    const unplayed = ended.filter(({ status }) => status === "abandoned").length;
    const calledOff = tn(
      "{count} table was called off, as nobody had played.",
      "{count} tables were called off, as nobody had played.",
      unplayed,
    );
    return html`
      <${NextStep} to="/classes/${class_id}/progress" label=${t("See their progress")}>
        ${t("The lesson is over.")} ${unplayed > 0 && calledOff}
      <//>`;
  }
  const effect = t(
    "Every table ends with its present score, and counts for the pupils who played. A table at which nobody has played is called off.",
  );
  return html`
    <${Form} submit=${t("Stop the games")} onSubmit=${submit}>
      <p>${effect}</p>
      <${Check} name="sign_out"
        label=${t("Also sign the class out, for shared tablets")} />
    <//>`;
}
