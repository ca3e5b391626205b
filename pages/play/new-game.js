// Setting a game up. The choices start at values that suit, so that Play is the only tap needed.

import { useState } from "preact/hooks";
import { api } from "../core/api.js";
import { gameType } from "../core/games.js";
import { html } from "../core/html.js";
import { t } from "../core/language.js";
import { timeLimit } from "../core/length.js";
import { KINDS, LISTS } from "../core/lists.js";
import { useLoad } from "../core/loading.js";
import { kindName } from "../core/names.js";
import { go } from "../core/router.js";
import { sessions } from "../core/sessions.js";
import { Form } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { pictureOf, tintOf } from "../ui/kind-mark.js";
import { Page } from "../ui/page.js";
import { useCallsChoice, withCalls } from "./calls-choice.js";
import { Company, seatsFor } from "./company.js";
import { Folded, Options, optionsFor } from "./options.js";
import { usePlaymates } from "./playmates.js";
import { findStrangers, makeGame } from "./starting.js";

/**
 * The page that sets a game up. It takes `?deck=` or `?assignment=`.
 * @param {PageProps} props
 */
export default function NewGame({ params, query }) {
  const kind = KINDS.find((known) => known === params.kind);
  if (kind) return html`<${Setup} kind=${kind} query=${query} />`;
  go("/", { replace: true });
  return null;
}

/** @param {{ kind: Schema<"Kind">, query: URLSearchParams }} props */
function Setup({ kind, query }) {
  const [first, ...beside] = sessions.useValue();
  const type = first?.player.type ?? "guest";
  const atHome = first?.player.at_home;
  const companions = beside.slice(0, LISTS.kinds[kind].max_seats - 1);
  const playsAlone = LISTS.kinds[kind].min_seats === 1;
  const assignment_id = query.get("assignment") ?? undefined;
  const deck_id = query.get("deck") ?? undefined;
  const child = useLoad(async () => (type === "child" ? api.get("/me") : undefined)).data;
  const meetsStrangers = child
    ? child.listed && child.plays_with !== "family"
    : ["guest", "account"].includes(type);
  const calls = useCallsChoice();
  const playmates = usePlaymates(companions.length === 0 && !atHome ? first : undefined);
  const [company, setCompany] = useState({
    mode: companions.length > 0 ? "tablet" : playsAlone ? "alone" : "bots",
    others: 1,
    invited: /** @type {string[]} */ ([]),
    level: /** @type {"easy" | "medium" | "hard"} */ ("easy"),
  });

  const open = [
    playsAlone && "alone",
    "bots",
    !atHome && "tablet",
    type === "pupil" && "family",
    playmates.length > 0 && "invite",
    !atHome && "friend",
    meetsStrangers && !deck_id && "anyone",
  ].filter(Boolean);
  // Any other game would be the first pupil's, whoever held the tablet.
  const modes = companions.length > 0 ? ["tablet"] : open;
  const pupilsShare = company.mode === "tablet" && type === "pupil";
  const addPupil = `/class?beside=1&next=${encodeURIComponent(location.hash.slice(1))}`;

  /** @param {Record<string, string>} values */
  function play(values) {
    if (company.mode === "anyone") return findStrangers(kind, company.others + 1, calls.wanted);
    if (pupilsShare && companions.length === 0) return go(addPupil);
    /** @type {Schema<"NewGame">} */
    const what = assignment_id ? { assignment_id } : { kind, deck_id, ...optionsFor(kind, values) };
    // An assignment has calls or not as its teacher set it, whatever the class's usual choice.
    const wantsCalls = assignment_id ? withCalls : calls.wanted;
    if (pupilsShare) return makeGame({ ...what, seat_count: companions.length + 1 }, wantsCalls, companions);
    return makeGame({ ...what, ...seatsFor(company, values) }, wantsCalls);
  }

  return html`
    <${Page} title=${kindName(kind)} back="/">
      <div class="play-setup">
        <div class="play-rule" style=${tintOf(kind)}>
          <img src=${pictureOf(kind)} alt="" width="240" height="180" />
          <p>${gameType(kind).rule()}</p>
        </div>
        <${Form} submit=${html`<${Icon} name="play" />${t("Play")}`} onSubmit=${play}>
          <${Company} ...${{ kind, modes, company, playmates }} onChange=${setCompany}
            pupils=${pupilsShare && [first, ...companions]} addPupil=${addPupil}
            named=${["guest", "account"].includes(type)} />
          ${
            !assignment_id &&
            company.mode !== "anyone" &&
            html`<${Options} kind=${kind} deckId=${deck_id} isPupil=${type === "pupil"} calls=${calls} />`
          }
          ${company.mode === "anyone" && html`<p class="note"><${Icon} name="clock" />${onlineClocks(kind)}</p>`}
          ${company.mode === "anyone" && calls.control && html`<${Folded} callsOff=${!calls.on}>${calls.control}<//>`}
        <//>
      </div>
    <//>`;
}

/**
 * Warns of the clocks of a game with strangers, which is played with the usual options.
 * @param {string} kind
 */
function onlineClocks(kind) {
  const limit = timeLimit(LISTS.kinds[kind].defaults);
  return limit
    ? t("You have a minute for each turn, and the game lasts {limit}.", { limit })
    : t("You have a minute for each turn.");
}
