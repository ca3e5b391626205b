// Memory: its board, its options, and how its events are shown and told.

/** @import { KindProps } from "../boards/types" */
/** @import { GameType, OptionsProps } from "./types" */

import { useState } from "preact/hooks";
import picture from "../art/memory.svg";
import { Bubble, callOf } from "../boards/bubble.js";
import { Card } from "../boards/card.js";
import { Avatar, SeatTag } from "../boards/seat.js";
import { Slot } from "../boards/slot.js";
import { Spread } from "../boards/spread.js";
import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { LISTS, numbersIn } from "../core/lists.js";
import { Field } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

const PAIRS_FOR_A_CLASS = [4, 6, 8, 12];

/** @type {GameType<Schema<"MemoryBoard">>} */
export default {
  picture,
  tint: "#e2d6fb",
  mark: { icon: "grid", color: "var(--teal-dark)", background: "var(--teal-pale)" },
  rule: () => t("Find two cards that make the same."),
  ruleSign: [{ label: "1+1" }, "=", { label: "2" }, { icon: "star" }],
  task: ({ table }) =>
    table.filter(({ face }) => face === "up").length === 1 ? t("Tap another card.") : t("Tap a card."),

  Options: PairsField,
  optionsFrom: ({ pairs }) => ({ pairs: Number(pairs) || undefined }),
  describeOptions: ({ pairs }) => (pairs ? pairCount(pairs) : undefined),

  Board: MemoryBoard,
  // A place is the same whoever's turn it has become.
  targetOf: ({ position }) => `${position}`,
  simultaneous: false,
  fixedPlaces: true,
  hidesClock: () => false,
  misfit: null,

  events: {
    card_turned: {
      move: true,
      turnsCard: true,
      story: ({ who, card }) => t("{who} turns over {card}.", { who, card }),
    },
    card_hidden: { gapMs: 600, together: true },
    pair_found: {
      gapMs: 700,
      motion(stage, { seat, positions = [] }) {
        for (const position of positions) stage.sendCopy(`place-${position}`, `seat-${seat}`);
      },
      news({ seat, name, you, event, board }) {
        const { first, second } = turnedCards(event, board);
        const finder = you ? t("You found a pair!") : t("{name} found a pair.", { name });
        return {
          words: `${finder} ${t("{first} is the same as {second}.", { first, second })}`,
          sign: [seat, { icon: "star" }, { label: first }, "=", { label: second }],
        };
      },
      story: ({ event, board }) => t("{first} and {second} make a pair!", turnedCards(event, board)),
    },
    // After a failed call, the cards may well be the same.
    pair_missed: {
      gapMs: 300,
      news: ({ seat, callFailed }) =>
        callFailed
          ? { words: t("The turn is over."), sign: [seat, { icon: "pause" }] }
          : { words: t("Not the same."), sign: [{ label: "" }, "≠", { label: "" }] },
      story: ({ event, events, board }) =>
        events.some(({ type, correct }) => type === "total_called" && !correct)
          ? t("The turn is over.")
          : t("{first} and {second} are not a pair.", turnedCards(event, board)),
    },
  },
  apply({ seats }, { table }, { type, seat = 0, card, position = 0, positions = [] }) {
    if (type === "card_turned") table[position] = { position, face: "up", card };
    if (type === "card_hidden") table[position] = { position, face: "down" };
    if (type === "pair_found") {
      const face = seats.length === 1 ? "matched" : "taken";
      for (const found of positions) Object.assign(table[found], { face, seat });
      seats[seat].score = (seats[seat].score ?? 0) + 1;
    }
  },
  undoOpening({ seats }, board) {
    board.table = board.table.map(({ position }) => ({ position, face: "down" }));
    for (const seat of seats) seat.score = 0;
  },
  keepShown() {},
  addView() {},
  news: () => undefined,

  handOf: () => [],
  showsTotal: ({ table }) => table.some((place) => place.face === "up" && !place.card?.addends),

  score: (score, { turns }, { seats }) =>
    seats.length > 1
      ? pairCount(score)
      : `${pairCount(score)}, ${tn("{count} turn", "{count} turns", turns)}`,
  endings: () => ({ completed: t("All the pairs were found.") }),
  unranked: () => ({}),
};

/** @param {KindProps<Schema<"MemoryBoard">>} props */
function MemoryBoard({ board, seats, toMove, reveal, legalMoves, onMove, state }) {
  const calls = seats.map((seat) => callOf(state, seat));
  const places = board.table.map(({ position, face, card, seat = 0 }) => {
    const move = legalMoves.find((legal) => legal.position === position);
    const found = face === "matched" || face === "taken";
    const shows =
      face === "down" ? "" : `: ${found ? t("{card}, found", { card: card?.label }) : card?.label}`;
    return html`
      <${Slot} key=${position} data-spot="place-${position}" look=${found ? "found" : ""} ready=${!!move}
        label="${t("Card {number}", { number: position + 1 })}${shows}" onPress=${onMove && (() => onMove({ type: "flip", seat: toMove[0], position }))}>
        <${Card} card=${card} faceUp=${face !== "down"} peek=${reveal} />
        ${face === "up" && html`<${Bubble} call=${calls.find((call) => call?.card.label === card?.label)} />`}
        ${face === "matched" && html`<span class="board-mark"><${Icon} name="check" /></span>`}
        ${face === "taken" && seats[seat] && html`<span class="board-mark"><${Avatar} seat=${seats[seat]} /></span>`}
      <//>`;
  });
  return html`
    <div class="board-seats">
      ${seats.map((seat) => html`<${SeatTag} seat=${seat} due=${toMove.includes(seat.seat)} />`)}
    </div>
    <${Spread} count=${places.length}>${places}<//>`;
}

/**
 * The choice of how many pairs to deal. It offers only what the chosen cards can give. Its value is empty for
 * the usual number, which the server settles.
 * @param {OptionsProps} props
 */
function PairsField({ family, deck, teacher }) {
  const [chosen, setChosen] = useState(0);
  const { ranges, defaults, family_decks } = LISTS.kinds.memory;
  const { max } = ranges.pairs;
  const numbers = teacher ? PAIRS_FOR_A_CLASS : numbersIn(ranges.pairs);
  // Each pair needs a total of its own.
  const own = LISTS.families[family]?.totals ?? max;
  const most = deck ? Math.min(max, pairsIn(deck)) : max;
  const usual = Math.min((family_decks[family]?.defaults ?? defaults).pairs ?? most, most);
  const offered = [...new Set([...numbers, usual, most])].filter((number) => number <= most);
  const pairs = offered.includes(chosen) ? chosen : usual;
  const padded = t("This family gives {own} of the {pairs} pairs. The others have totals nearby.", {
    own,
    pairs,
  });
  /** @param {number} number */
  const valueFor = (number) => (number === usual ? "" : `${number}`);
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const choose = (event) => setChosen(Number(event.currentTarget.value));
  return html`
    <${Field} as="select" name="pairs" label=${t("Pairs")} hint=${pairs > own ? padded : undefined}
      value=${valueFor(pairs)} onChange=${choose}>
      ${offered
        .sort((one, other) => one - other)
        .map(
          (number) =>
            html`<option key=${number} value=${valueFor(number)}>${number === usual ? t("{number} (usual)", { number }) : number}</option>`,
        )}
    <//>`;
}

/** Counts the totals that have both an addition and a sum card. @param {Schema<"Deck">} deck */
function pairsIn({ cards }) {
  const labels = new Set(cards.map(({ label }) => label));
  const paired = cards.filter(({ label, value }) => label.includes("+") && labels.has(`${value}`));
  return new Set(paired.map(({ value }) => value)).size;
}

/** @param {number} pairs */
function pairCount(pairs) {
  return tn("{count} pair", "{count} pairs", pairs);
}

/**
 * Finds the labels of the cards that a turn showed.
 * @param {Schema<"GameEvent">} event
 * @param {Schema<"MemoryBoard">} board
 */
function turnedCards({ positions = [] }, { table }) {
  const [first, second] = positions.map((position) => table[position].card?.label);
  return { first, second };
}
