// Choosing a game and its cards, or a practice and its facts, for a lesson or an assignment.

/** @import { Kind } from "../core/lists.js" */

import { useState } from "preact/hooks";
import { everything } from "../core/api.js";
import { gameType } from "../core/games.js";
import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { timeLimit } from "../core/length.js";
import { FAMILIES, KINDS, LISTS } from "../core/lists.js";
import { useLoad } from "../core/loading.js";
import { callsName, familyName, kindName } from "../core/names.js";
import { Choices } from "../ui/form.js";
import { ProblemNote } from "../ui/page.js";
import { Select } from "./fields.js";
import { WHOLE } from "./lists.js";

/** @param {{ kind: Kind, onKind: (kind: Kind) => void, inClass?: boolean }} props */
export function PlanFields({ kind, onKind, inClass }) {
  const decks = useLoad(() => everything("/decks", { query: WHOLE }));
  const own = (decks.data ?? []).filter(
    (deck) => !deck.built_in && deck.games.some((game) => game.kind === kind && game.playable),
  );
  const cards = [
    ["adaptive", t("Suited to each table (adaptive)")],
    ["box", t("The whole box")],
    ...FAMILIES.map((family) => [family, familyName(family)]),
    ...own.map((deck) => [deck.id, t("My deck: {name}", { name: deck.name })]),
  ];
  const [chosen, setChosen] = useState("adaptive");
  const source = cards.some(([value]) => value === chosen) ? chosen : "adaptive";
  const padded = t("This game needs more totals than the family has, so half the cards are other facts.");
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const choose = (event) => setChosen(event.currentTarget.value);
  return html`
    <${Choices} label=${t("Game")} value=${kind} onChange=${onKind}
      choices=${KINDS.map((choice) => [choice, kindName(choice)])} />
    <div class="teacher-fields">
      <${Select} label=${t("Cards to play with")} name="cards" options=${cards} value=${source}
        hint=${LISTS.kinds[kind].family_decks[source]?.half_other_facts ? padded : undefined} onChange=${choose} />
      <${gameType(kind).Options} family=${source} deck=${own.find(({ id }) => id === source)}
        teacher=${inClass ? "lesson" : "assignment"} />
    </div>
    <${ProblemNote} problem=${decks.problem} retry=${decks.reload} />`;
}

/**
 * The API's fields for what `PlanFields` holds.
 * @param {Kind} kind
 * @param {Record<string, string>} values
 */
export function planOf(kind, values) {
  const { cards } = values;
  const family = FAMILIES.find((name) => name === cards);
  const source = family ? { family } : cards === "adaptive" ? { adaptive: true } : { deck_id: cards };
  return { kind, ...source, [kind]: gameType(kind).optionsFrom(values) };
}

export function PracticeFields() {
  const facts = [["", practiceFacts()], ...FAMILIES.map((family) => [family, familyName(family)])];
  const hint = t(
    "About five minutes alone, with a hint after a miss. A pupil’s first practice is a placement.",
  );
  return html`<${Select} label=${t("Facts to practise")} name="family" options=${facts} hint=${hint} />`;
}

/** The API's fields for what `PracticeFields` holds. @param {Record<string, string>} values */
export function practiceOf({ family }) {
  return { practice: true, family: FAMILIES.find((name) => name === family) };
}

/** @param {string} [family] */
function practiceFacts(family) {
  return family ? familyName(family) : t("Chosen for each pupil");
}

/** "3 games", "1 practice". @param {string} kind @param {number} number */
export function countTasks(kind, number) {
  return kind === "practice"
    ? tn("{count} practice", "{count} practices", number)
    : tn("{count} game", "{count} games", number);
}

/** @param {Schema<"Assignment">} assignment */
export function describePlan({ kind, family, adaptive, deck_id, options, calls }) {
  if (kind === "practice") return `${kindName(kind)} · ${practiceFacts(family)}`;
  const deck = deck_id === "box" ? t("The whole box") : t("Own deck");
  const cards = family ? familyName(family) : adaptive ? t("Adaptive") : deck;
  return [
    kindName(kind),
    cards,
    gameType(kind).describeOptions(options),
    timeLimit(options),
    callsName(calls),
  ]
    .filter(Boolean)
    .join(" · ");
}
