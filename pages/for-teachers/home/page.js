// A teacher's home page, `/desk`. It welcomes a visitor, sets up a first class, or lists the classes.

import { VerifyEmail } from "../../account/verify-email.js";
import catPicture from "../../art/cat.svg";
import { everything } from "../../core/api.js";
import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { useLoad } from "../../core/loading.js";
import { useMe } from "../../core/sessions.js";
import { DialogButton } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { Page, whenLoaded } from "../../ui/page.js";
import { Steps } from "../guidance.js";
import { classesOf } from "../lists.js";
import { SchoolClasses } from "./classes.js";
import { JoinSchool, NewSchool } from "./setting-up.js";

/** @param {PageProps} props */
export default function DeskPage({ query }) {
  const invitation = query.get("invitation");
  const title = t("Teacher’s desk");
  if (useMe()?.type !== "account") {
    return html`<${Page} title=${title} back="/"><${Welcome} invited=${!!invitation} /><//>`;
  }
  if (invitation) {
    return html`
      <${Page} title=${t("Join your school")} back="/desk" width="narrow">
        <div class="panel"><${JoinSchool} code=${invitation} /></div>
      <//>`;
  }
  const links = html`
    <a class="button quiet" href="#/decks">${t("My decks")}</a>
    <a class="button quiet" href="#/account">${t("My account")}</a>`;
  const changed = t("Your access to a school or a class has ended. This is what you have now.");
  return html`
    <${Page} title=${title} back="/" actions=${links}>
      ${query.has("changed") && html`<p class="note" role="status">${changed}</p>`}
      <${VerifyEmail} />
      <${Desk} />
    <//>`;
}

function Desk() {
  const load = useLoad(async () => {
    const schools = await everything("/schools");
    return Promise.all(schools.map(async (school) => ({ school, classes: await classesOf(school.id) })));
  });
  const join = t("Join a school");
  const another = t("Add a school");
  return whenLoaded(load, (posts) =>
    posts.length === 0
      ? html`<${FirstVisit} />`
      : html`
        ${posts.map((post) => html`<${SchoolClasses} key=${post.school.id} ...${post} />`)}
        <div class="row">
          <${DialogButton} class="quiet" title=${join} draw=${() => html`<${JoinSchool} />`}>${join}<//>
          <${DialogButton} class="quiet" title=${another} draw=${() => html`<${NewSchool} />`}>${another}<//>
        </div>`,
  );
}

function FirstVisit() {
  const invited = t("If a colleague has set your school up, ask them for an invitation.");
  return html`
    <${Steps} at=${1} />
    <div class="teacher-columns">
      <section class="panel stack"><h2>${t("Set up your class")}</h2><${NewSchool} /></section>
      <section class="panel stack">
        <h2>${t("Is your school already here?")}</h2>
        <p class="soft">${invited}</p>
        <${JoinSchool} />
      </section>
    </div>`;
}

/** @param {{ invited: boolean }} props */
function Welcome({ invited }) {
  const signIn = `#/sign-in?${new URLSearchParams({ next: location.hash.slice(1) })}`;
  const promises = [
    ["upload", t("Bring your class list"), t("Drop in the file that you already have, or paste the names.")],
    [
      "print",
      tc("step for a teacher", "Print the cards"),
      t("Pupils sign in with three pictures or a QR code. They need no password."),
    ],
    ["grid", t("See who needs help"), t("As they play, each pupil’s grid of addition facts fills in.")],
  ];
  const headline = invited
    ? t("A colleague has invited you to their school")
    : t("From your class list to a whole class playing");
  return html`
    <section class="teacher-hero">
      <img src=${catPicture} alt="" width="176" height="160" />
      <div class="stack">
        <h2>${headline}</h2>
        <div class="row">
          <a class="button primary big" href="${signIn}&new=1">${t("Create an account")}</a>
          <a class="button big" href=${signIn}>${t("Sign in")}</a>
        </div>
      </div>
    </section>
    <ul class="tiles">
      ${promises.map(
        ([icon, title, text]) => html`
          <li class="panel teacher-tile">
            <span class="teacher-disc"><${Icon} name=${icon} /></span><h3>${title}</h3><p class="soft">${text}</p>
          </li>`,
      )}
    </ul>`;
}
