// The steps, notes and warnings that guide a teacher through setting up a class.

import { html } from "../core/html.js";
import { fill, t, tc } from "../core/language.js";
import { Icon } from "../ui/icon.js";
import { Empty, Page } from "../ui/page.js";

/** @param {{ at: number }} props The present step, from 1. */
export function Steps({ at }) {
  const names = [
    tc("step for a teacher", "Your class"),
    t("The class list"),
    t("Sign-in cards"),
    tc("step for a teacher", "Play"),
  ];
  return html`
    <ol class="teacher-steps no-print">
      ${names.map(
        (name, index) => html`
          <li aria-current=${index + 1 === at ? "step" : undefined}>
            <span>${index + 1 < at ? html`<${Icon} name="check" />` : index + 1}</span>${name}
          </li>`,
      )}
    </ol>`;
}

/** @param {{ to: string, label: string, children: ComponentChildren }} props */
export function NextStep({ to, label, children }) {
  return html`
    <p class="note teacher-note no-print" role="status">
      <${Icon} name="check" /><span>${children}</span>
      <a class="button primary" href="#${to}">${label}<${Icon} name="next" /></a>
    </p>`;
}

/** @param {{ classId: string }} props */
export function NoPupils({ classId }) {
  return html`
    <${Empty}>
      <p>${t("This class has no pupils yet.")}</p>
      <a class="button primary" href="#/classes/${classId}">${t("Add pupils")}</a>
    <//>`;
}

/** Warns that tablets cannot reach the server, if the page was opened at a loopback address. */
export function ReachWarning() {
  if (!/^(127(\.\d+){3}|0\.0\.0\.0|(.+\.)?localhost|\[::1?\])$/.test(location.hostname)) return null;
  const example = `http://192.168.1.20${location.port && `:${location.port}`}`;
  const advice = t(
    "It works on this computer only. Start the server with {command}, then open this page at the computer’s network address, such as {example}, before you print cards.",
  );
  return html`
    <div class="note teacher-warning no-print">
      <${Icon} name="warning" />
      <p>
        <strong>${t("Tablets cannot reach {host}.", { host: location.host })}</strong>${" "}
        ${fill(advice, { command: html`<code>addicat serve --host 0.0.0.0</code>`, example })}
      </p>
    </div>`;
}

/** @param {{ back: string }} props */
export function NotYourPupil({ back }) {
  const why = t(
    "This pupil is not in one of your classes. They may have gone on to a colleague’s, or been erased. An archived class keeps its own progress and games.",
  );
  return html`<${Page} title=${t("Pupil")} back=${back}><${Empty}><p>${why}</p><//><//>`;
}
