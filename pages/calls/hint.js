// A hint: its sentence, read aloud, and its steps, played on ten frames.

import { useEffect, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { Icon } from "../ui/icon.js";
import { pressable } from "../ui/press.js";
import { TenFrames } from "./ten-frames.js";
import { useSpeech } from "./voice.js";

const STEP_MS = 1500;

/** @param {{ hint: Schema<"Hint"> }} props */
export function Hint({ hint: { detail, steps } }) {
  const [step, setStep] = useState(0);
  const [showings, setShowings] = useState(1);
  useSpeech(detail, showings);
  useEffect(() => {
    if (step + 1 >= steps.length) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [step, showings]);

  function again() {
    setStep(0);
    setShowings(showings + 1);
  }

  return html`
    <div class="call-hint">
      ${
        steps.length > 0 &&
        html`
          <${TenFrames} key=${showings} steps=${steps} step=${step} />
          <b class="call-step">${steps[step].first} + ${steps[step].second}</b>`
      }
      <p role="alert">${detail}</p>
      <button type="button" class="round" aria-label=${t("The hint again")} ...${pressable(again)}>
        <${Icon} name="again" />
      </button>
    </div>`;
}
