// The first page: practice, the games to pick from, and what else there is for whoever is signed in.

/** @import { Schema } from "../core/types" */

import { Turns } from "../account/turns.js";
import { api } from "../core/api.js";
import { html } from "../core/html.js";
import { useInboxes } from "../core/inbox.js";
import { t } from "../core/language.js";
import { KINDS } from "../core/lists.js";
import { useLoad } from "../core/loading.js";
import { kindName, labelFor } from "../core/names.js";
import { sessions } from "../core/sessions.js";
import { OfflineNote, PracticeDoor } from "../practice/door.js";
import { kept, reached } from "../practice/offline.js";
import { NextCat } from "../progress/album.js";
import { Icon } from "../ui/icon.js";
import { pictureOf, tintOf } from "../ui/kind-mark.js";
import { OperatorLinks } from "../ui/operator-links.js";
import { Page, ProblemNote } from "../ui/page.js";
import { Invitations } from "./invitations.js";
import { Assignments } from "./pupils/assignments.js";
import { Awaited, useCurrentGames, YourTurn } from "./unfinished.js";

export default function Home() {
  const here = sessions.useValue();
  const me = here.at(0)?.player;
  const shared = here.length > 1;
  const isPupil = me?.type === "pupil";
  const online = reached.useValue();
  const ready = kept.useValue();
  const profile = useLoad(async () => (isPupil && online ? api.get("/me") : undefined), [online]);
  const inboxes = useInboxes();
  const unfinished = useCurrentGames();

  const doors = here.map((as) => html`<${PracticeDoor} as=${as} named=${shared} />`);
  if (!online && here.some(({ player }) => ready[player.id]))
    return html`
      <${Page} title=${t("Let’s play!")}>
        <${Turns} />
        <${OfflineNote} text=${t("No connection. Games must wait, but you can practise!")} />
        <div class="practice-doors">${doors}</div>
      <//>`;

  const tiles = KINDS.map(
    (kind) => html`
      <a class="button play-tile" style=${tintOf(kind)} href="#/new/${kind}">
        <img src=${pictureOf(kind)} alt="" width="240" height="180" /><span>${kindName(kind)}</span>
      </a>`,
  );
  const label = t("Carry on");
  const carryOn = unfinished.map(
    ({ id, seated }) => html`
      <a key=${id} class="button big primary" href="#/games/${id}">
        <${Icon} name="play" />${shared ? labelFor(label, seated) : label}
      </a>`,
  );
  return html`
    <${Page} title=${t("Let’s play!")} actions=${carryOn.length > 0 && carryOn}>
      <${ProblemNote} problem=${profile.problem} retry=${() => location.reload()} />
      <${Turns} />
      ${inboxes.length < here.length && html`<${Awaited} />`}
      <${Invitations} />
      <${YourTurn} />
      ${
        isPupil &&
        inboxes.map(
          ({ as, inbox }) =>
            html`<${Assignments} key=${as.token} owner=${as} version=${inbox.version} named=${shared} />`,
        )
      }
      <div class="practice-doors">
        ${me ? doors : html`<${PracticeDoor} />`}
        ${here.map((as) => html`<${NextCat} key=${as.token} as=${as} named=${shared} />`)}
      </div>
      <div class="play-tiles">${tiles}</div>
      ${
        !me?.at_home &&
        html`<div class="play-doors">
          <a class="button big" href="#/join"><${Icon} name="people" />${t("Join a friend")}</a>
          <a class="button big" href="#/class${isPupil ? "?beside=1" : ""}">
            <${Icon} name=${isPupil ? "plus" : "school"} />
            ${isPupil ? t("Share this tablet") : t("I have a class code")}
          </a>
        </div>`
      }
      <nav class="row play-more" aria-label=${t("More")}>
        ${links(here, profile.data).map(
          ([address, icon, name]) =>
            html`<a class="button quiet" href="#${address}"><${Icon} name=${icon} />${name}</a>`,
        )}
      </nav>
      <${OperatorLinks} />
    <//>`;
}

/**
 * @param {Schema<"Session">[]} here
 * @param {Schema<"Profile">} [profile]
 * @returns {string[][]} Each link's address, icon and name.
 */
function links(here, profile) {
  const me = here.at(0)?.player;
  const own = [
    ["/games", "clock", t("My games")],
    ["/progress", "grid", t("My progress")],
  ];
  if (me?.at_home) return own;
  if (me?.type === "pupil") {
    const classes = profile?.schools.flatMap((school) => school.classes ?? []) ?? [];
    const boards = classes.filter((one) => one.show_leaderboard);
    const named = [
      ["/games", "clock", labelFor(t("Games"), [here[0]])],
      ...here.map((one) => [`/progress?player=${one.player.id}`, "grid", labelFor(t("Progress"), [one])]),
    ];
    return [
      ...(here.length > 1 ? named : own),
      ...boards.map(({ id, name }) => [`/classes/${id}/leaderboard`, "trophy", name]),
    ];
  }
  const leaderboards = ["/leaderboards", "trophy", t("Leaderboards")];
  if (me?.type === "child") return [...own, leaderboards];
  return [
    ...(me ? own : []),
    leaderboards,
    ["/decks", "cards", t("Decks")],
    ...(me ? [["/account", "person", t("Account")]] : []),
    ...(me?.type === "account" ? [] : [["/sign-in", "lock", t("Sign in")]]),
    ["/desk", "school", t("Teacher’s desk")],
  ];
}
