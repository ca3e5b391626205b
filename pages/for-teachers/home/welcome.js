// What the teachers' home page shows to someone who is not signed in.

import catPicture from "../../art/cat.svg";
import { html } from "../../core/html.js";
import { t, tc } from "../../core/language.js";
import { Icon } from "../../ui/icon.js";

/** @param {{ invited: boolean }} props */
export function Welcome({ invited }) {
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
