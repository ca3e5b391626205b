// The time left for a turn or a game.

import { useEffect, useState } from "preact/hooks";
import { html } from "../../core/html.js";
import { t } from "../../core/language.js";
import { Icon } from "../../ui/icon.js";

/** @param {{ secondsLeft: () => number, calm?: boolean }} props A calm one does not turn red at its end. */
export function Clock({ secondsLeft, calm }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const ticking = setInterval(() => redraw({}), 250);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.max(0, Math.ceil(secondsLeft()));
  return html`
    <span class="play-clock ${seconds <= 10 && !calm ? "late" : ""}" role="timer" aria-label=${t("Time left")}>
      <${Icon} name="clock" />${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}
    </span>`;
}
