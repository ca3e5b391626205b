// The quick game: its board, its option, and how its events are shown and told.

/** @import { KindProps } from "../boards/types" */
/** @import { GameType, Misfit, OptionsProps } from "./types" */

import { useEffect, useRef, useState } from "preact/hooks";
import picture from "../art/quick.svg";
import { Bubble, callOf } from "../boards/bubble.js";
import { Card } from "../boards/card.js";
import { SeatTag } from "../boards/seat.js";
import { Sign } from "../boards/sign.js";
import { Slot } from "../boards/slot.js";
import { Spread } from "../boards/spread.js";
import { useSentence } from "../calls/voice.js";
import { html } from "../core/html.js";
import { listOf, t, tn } from "../core/language.js";
import { Check } from "../ui/form.js";

const HAND_SIZE = 12;
const NO_CHOICE = { index: -1, label: "" };

/** @type {GameType<Schema<"QuickBoard">>} */
export default {
  picture,
  tint: "#bfebe3",
  mark: { icon: "star", color: "var(--plum)", background: "var(--plum-pale)" },
  rule: () => t("Lay a card that makes one more or one less than a pile."),
  ruleSign: [{ label: "4" }, { icon: "left" }, { label: "5" }, { icon: "right" }, { label: "6" }],
  task: () => t("Tap a card, then a pile."),

  Options: EitherPileField,
  optionsFrom: (values) => ({ either_pile: "either_pile" in values || undefined }),
  describeOptions: () => undefined,

  Board: QuickBoard,
  targetOf: ({ seat, card, pile }) => `${seat} ${card} ${pile}`,
  simultaneous: false,
  fixedPlaces: false,
  hidesClock: () => false,
  misfit: {
    after: ({ seats, options }, board, { type, seat = 0, card, pile = 0 }) =>
      type === "card_refused" && seats[seat].yours && card ? misfitOf(card, pile, board, options) : undefined,
    View: MisfitView,
  },

  events: {
    card_offered: {
      move: true,
      motion: (stage, { seat }) => stage.arrive("offered", `hand-${seat}`),
      story: ({ who, card }) => t("{who} picks {card}.", { who, card }),
    },
    card_placed: {
      gapMs: 400,
      move: true,
      // A card that was offered lies on the stock beside its pile.
      motion: (stage, { seat, pile }, before) =>
        stage.arrive(`top-${pile}`, before?.offered_pile === undefined ? `hand-${seat}` : `stock-${pile}`),
      news: ({ seat, name, event: { card } }) => ({
        words: seat.yours ? t("It fits!") : t("{who} lays {card}.", { who: name, card: card?.label }),
        sign: [seat, { label: card?.label }, { icon: "check" }],
      }),
      story: ({ who, card }) => t("{who} lays {card}.", { who, card }),
    },
    card_refused: {
      gapMs: 300,
      // A child at this device is told more, by MisfitView.
      news: ({ seat, event: { card } }) =>
        seat.yours
          ? undefined
          : {
              words: t("{card} does not fit, and goes back.", { card: card?.label }),
              sign: [seat, { label: card?.label }, { icon: "close" }],
            },
      story: ({ card }) => t("{card} does not fit, and goes back.", { card }),
    },
    card_drawn: {
      gapMs: 700,
      motion: (stage, { seat, pile }) => stage.sendCopy(`stock-${pile}`, `hand-${seat}`),
      news: ({ seat, name, you }) => ({
        words: you ? t("Your turn is over, and you take a card.") : t("{name} takes a card.", { name }),
        sign: [seat, "+", { label: "" }],
      }),
      story: ({ who }) => t("{who} draws a card.", { who }),
    },
    turn_missed: { gapMs: 400, missedTurn: true, story: ({ who }) => t("{who} misses the turn.", { who }) },
    seat_skipped: {
      gapMs: 900,
      news: ({ seat, name, you }) => ({
        words: you
          ? t("None of your cards fits, so you miss a turn.")
          : t("{name} has no card that fits, and misses a turn.", { name }),
        sign: [seat, { icon: "block" }],
      }),
      story: ({ who }) => t("{who} cannot play.", { who }),
    },
    stock_turned: {
      gapMs: 700,
      dropsTaps: true,
      motion: (stage, { pile }) => stage.arrive(`top-${pile}`, `stock-${pile}`),
      news: ({ event: { card } }) => ({
        words: t("A new card: {card}.", { card: card?.label }),
        sign: [{ icon: "again" }, { label: card?.label }],
      }),
      story: ({ card }) => t("{card} is turned up.", { card }),
    },
    stocks_reshuffled: { gapMs: 700, story: () => t("The stocks are shuffled.") },
  },
  apply({ seats }, board, { type, seat = 0, card, pile = 0 }) {
    const { piles, hands } = board;
    if (card && (type === "card_placed" || type === "stock_turned")) piles[pile].top = card;
    if (type !== "total_called") board.offered_pile = type === "card_offered" ? pile : undefined;
    if (type === "card_drawn") {
      piles[pile].stock -= 1;
      seats[seat].score = ++hands[seat].count;
    }
    if (type === "card_placed") {
      const hand = hands[seat];
      const laid = hand.cards?.findIndex(({ label }) => label === card?.label);
      hand.cards = hand.cards?.filter((_, index) => index !== laid);
      seats[seat].score = --hand.count;
    }
  },
  undoOpening({ seats }, board, events) {
    for (const [number, pile] of board.piles.entries()) {
      pile.top =
        events.find((event) => event.type === "stock_turned" && event.pile === number)?.card ?? pile.top;
    }
    board.offered_pile = undefined;
    for (const hand of board.hands) hand.count = seats[hand.seat].score = HAND_SIZE;
  },
  keepShown() {},
  addView(board, other) {
    for (const hand of other.hands) if (hand.cards) board.hands[hand.seat] = hand;
  },
  news: () => undefined,

  handOf: ({ hands }, seat) => hands[seat]?.cards ?? [],
  showsTotal: () => false,

  score: (score) => tn("{count} card left", "{count} cards left", score),
  endings: () => ({
    completed: t("A player laid their last card."),
    stalemate: t("Nobody could play any more."),
    turn_limit: t("That was the last turn, so the smaller hand wins."),
  }),
  unranked: () => ({ either_pile: t("This game is not ranked, because cards could go on either pile.") }),
};

/**
 * Draws two hands and two piles. A player picks a card, then a pile.
 * @param {KindProps<Schema<"QuickBoard">>} props
 */
function QuickBoard({ board, seats, toMove, reveal, legalMoves, onMove, onMisfit, viewer, state, options }) {
  const [choice, setChoice] = useState(NO_CHOICE);
  const middle = useRef(/** @type {HTMLElement | null} */ (null));
  const near = viewer ?? 0;
  const labels = board.hands[near].cards?.map(({ label }) => label) ?? [];
  // A card may be picked while the last one is still leaving the hand, which shifts the others.
  const picked = labels[choice.index] === choice.label ? choice.index : labels.indexOf(choice.label);
  const card = board.hands[near].cards?.[picked];
  const due = legalMoves.some((move) => move.seat === near && move.type === "place");
  const call = seats.map((seat) => callOf(state, seat)).find(Boolean);
  const offered = call?.card ?? state.events?.findLast(({ type }) => type === "card_offered")?.card;
  useEffect(() => setChoice(NO_CHOICE), [near]);

  /** @param {number} index */
  function pick(index) {
    setChoice({ index, label: labels[index] ?? "" });
    middle.current?.querySelector("button")?.focus();
  }

  /** @param {number} pile */
  function lay(pile) {
    if (!card) return;
    if (!due) return onMove?.({ type: "place", seat: near, card: card.label, pile });
    const move = legalMoves.find((legal) => legal.card === card.label && legal.pile === pile);
    if (!move) return onMisfit?.(misfitOf(card, pile, board, options));
    setChoice(NO_CHOICE);
    onMove?.(move);
  }

  /** @param {Schema<"QuickHand">} hand */
  function drawHand({ seat, count, cards }) {
    const open = reveal || (viewer === undefined ? toMove.includes(seat) : seat === viewer);
    const playable = onMove && seat === viewer;
    const slots = Array.from({ length: count }, (_, index) => {
      const held = cards?.[index];
      return html`
        <${Slot} key=${index} label=${held?.label ?? t("face down")} ready=${due} aria-pressed=${index === picked}
          onPress=${playable ? () => pick(index) : undefined}>
          <${Card} card=${open ? held : undefined} />
        <//>`;
    });
    return html`
      <div key=${seat} class="board-hand ${viewer !== undefined && seat !== viewer ? "far" : ""} ${playable && count > 0 ? "playable" : ""}"
        role="group" aria-label=${seats[seat].name} data-spot="hand-${seat}">
        <${SeatTag} seat=${seats[seat]} due=${toMove.includes(seat)} />
        <${Spread} count=${count}>${slots}<//>
      </div>`;
  }

  const [left, right] = board.piles.map(({ top, stock, stock_cards }, pile) => [
    html`
      <div class="board-slot board-stock ${stock > 1 ? "stack-of-cards" : ""}" data-spot="stock-${pile}">
        ${stock > 0 && html`<${Card} card=${stock_cards?.[0]} faceUp=${false} peek=${reveal} />`}
        ${
          pile === board.offered_pile &&
          offered &&
          html`<div class="board-offered" data-spot="offered"><${Card} card=${offered} /><${Bubble} call=${call} /></div>`
        }
      </div>`,
    html`
      <${Slot} look=${card && due ? "inviting" : ""} ready=${due && !!card} onPress=${onMove && (() => lay(pile))}
        label=${t("Lay on {label}", { label: top.label })}>
        <span data-spot="top-${pile}"><${Card} card=${top} /></span>
      <//>`,
  ]);
  return html`
    ${drawHand(board.hands[1 - near])}
    <div class="board-piles" ref=${middle}><${Spread} count=${1} shape=${3.2}><div>${left}${right[1]}${right[0]}</div><//></div>
    ${drawHand(board.hands[near])}`;
}

/** @param {OptionsProps} props */
function EitherPileField({ teacher }) {
  if (teacher) return null;
  return html`<${Check} name="either_pile" label=${t("A card that fits one pile may go on either")} />`;
}

/**
 * Finds the face-up cards of which a card had to be a neighbour.
 * @param {Schema<"Card">} card
 * @param {number} pile The pile that it was put on.
 * @param {Schema<"QuickBoard">} board
 * @param {Schema<"GameOptions">} [options]
 * @returns {Misfit}
 */
function misfitOf(card, pile, { piles }, options) {
  return { card, tops: options?.either_pile ? piles.map(({ top }) => top) : [piles[pile].top] };
}

/**
 * Says that a card does not fit, and which totals would.
 * @param {Misfit & { called: boolean }} props
 */
function MisfitView({ card, tops, called }) {
  const fitting = new Set(tops.flatMap(({ value }) => neighboursOf(value)).sort((one, other) => one - other));
  const total = card.value;
  const refusal = called
    ? t("{total} is right, but it does not fit there.", { total })
    : t("{total} does not fit there.", { total });
  const totals = listOf([...fitting].map(String), "disjunction");
  const words = `${refusal} ${t("{totals} would fit.", { totals })}`;
  useSentence(words);
  return html`
    <div class="play-misfit">
      <${Sign} parts=${[{ label: `${total}` }, { icon: "block" }]} />
      ${tops.map((top) => {
        const [more, less] = neighboursOf(top.value).map(
          (value) => html`<span class="play-fits">${value}<${Sign} parts=${[{ icon: "check" }]} /></span>`,
        );
        return html`
          <div class="play-line" aria-hidden="true">
            ${less}<span><${Card} card=${top} />${top.addends && html`<b>= ${top.value}</b>`}</span>${more}
          </div>`;
      })}
      <p role="alert">${words}</p>
    </div>`;
}

/** @param {number} total */
function neighboursOf(total) {
  return total > 0 ? [total + 1, total - 1] : [1];
}
