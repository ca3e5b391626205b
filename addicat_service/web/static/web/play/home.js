// The first page: practice, three games to pick from, and what else there is for whoever is signed in.

/** @import { Schema } from "../core/types" */

import { useState } from "preact/hooks";
import { api, everything } from "../core/api.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { useLoad } from "../core/loading.js";
import { KINDS, kindName, labelFor } from "../core/names.js";
import { sessions } from "../core/sessions.js";
import { PracticeDoor } from "../practice/door.js";
import { Icon } from "../ui/icon.js";
import { Page, ProblemNote } from "../ui/page.js";
import { currentGames } from "./current-games.js";
import { usePolling } from "./polling.js";
import { Assignments } from "./pupils/assignments.js";

export default function Home() {
  const here = sessions.useValue();
  const me = here.at(0)?.player;
  const shared = here.length > 1;
  const isPupil = me?.type === "pupil";
  const profile = useLoad(async () => me && api.get("/me"));
  const assignments = useLoad(async () => (isPupil ? Promise.all(here.map(assignmentsOf)) : []));
  const [unfinished, setUnfinished] = useState(/** @type {Awaited<ReturnType<typeof currentGames>>} */ ([]));
  usePolling(!!me, async (signal) => setUnfinished(await currentGames(signal)));

  const tiles = KINDS.map(
    (kind) => html`
      <a class="button play-tile play-tint-${kind}" href="#/new/${kind}">
        <img src="/static/web/art/${kind}.svg" alt="" width="240" height="180" /><span>${kindName(kind)}</span>
      </a>`,
  );
  const label = t("Carry on", "Continuer");
  const carryOn = unfinished.map(
    ({ id, seated }) => html`
      <a key=${id} class="button big primary" href="#/games/${id}">
        <${Icon} name="play" />${shared ? labelFor(label, seated) : label}
      </a>`,
  );
  return html`
    <${Page} title=${t("Let’s play!", "On joue !")} actions=${carryOn.length > 0 && carryOn}>
      <${ProblemNote} problem=${profile.problem ?? assignments.problem} retry=${() => location.reload()} />
      ${assignments.data?.map((set, index) => html`<${Assignments} assignments=${set} owner=${here[index]} named=${shared} />`)}
      <div class="practice-doors">
        ${me ? here.map((as) => html`<${PracticeDoor} as=${as} named=${shared} />`) : html`<${PracticeDoor} />`}
      </div>
      <div class="play-tiles">${tiles}</div>
      <div class="play-doors">
        <a class="button big" href="#/join"><${Icon} name="people" />${t("Join a friend", "Rejoindre un ami")}</a>
        <a class="button big" href="#/class${isPupil ? "?beside=1" : ""}">
          <${Icon} name=${isPupil ? "plus" : "school"} />
          ${isPupil ? t("Share this tablet", "Partager la tablette") : t("I have a class code", "J’ai un code de classe")}
        </a>
      </div>
      <nav class="row play-more" aria-label=${t("More", "Plus")}>
        ${links(here, profile.data).map(
          ([address, icon, name]) =>
            html`<a class="button quiet" href="#${address}"><${Icon} name=${icon} />${name}</a>`,
        )}
      </nav>
    <//>`;
}

/**
 * On a shared tablet the games are the first pupil's, but each pupil practises alone.
 * @param {Schema<"Session">} as
 * @param {number} index
 */
async function assignmentsOf(as, index) {
  const all = await everything("/me/assignments", { as, query: { practice: true } });
  return all.filter(({ kind }) => index === 0 || kind === "practice");
}

/**
 * @param {Schema<"Session">[]} here
 * @param {Schema<"Profile">} [profile]
 * @returns {string[][]} Each link's address, icon and name.
 */
function links(here, profile) {
  const me = here.at(0)?.player;
  const own = [
    ["/games", "clock", t("My games", "Mes parties")],
    ["/progress", "grid", t("My progress", "Mes progrès")],
  ];
  if (me?.type === "pupil") {
    const classes = profile?.schools.flatMap((school) => school.classes ?? []) ?? [];
    const boards = classes.filter((one) => one.show_leaderboard);
    const named = [
      ["/games", "clock", labelFor(t("Games", "Parties"), [here[0]])],
      ...here.map((one) => [
        `/progress?player=${one.player.id}`,
        "grid",
        labelFor(t("Progress", "Progrès"), [one]),
      ]),
    ];
    return [
      ...(here.length > 1 ? named : own),
      ...boards.map(({ id, name }) => [`/classes/${id}/leaderboard`, "trophy", name]),
    ];
  }
  const leaderboards = ["/leaderboards", "trophy", t("Leaderboards", "Classements")];
  if (me?.type === "child") return [...own, leaderboards];
  return [
    ...(me ? own : []),
    leaderboards,
    ["/decks", "cards", t("Decks", "Paquets")],
    me
      ? ["/account", "person", t("Account", "Compte")]
      : ["/sign-in", "person", t("Sign in", "Se connecter")],
    ["/desk", "school", t("Teacher’s desk", "Espace enseignant")],
  ];
}
