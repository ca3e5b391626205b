// Beggar-my-neighbour: its board, its options, and how its events are shown and told.

/** @import { KindProps } from "../boards/types" */
/** @import { GameType, News, OptionsProps, Told } from "./types" */

import { useState } from "preact/hooks";
import picture from "../art/war.svg";
import { Bubble, callOf } from "../boards/bubble.js";
import { Card } from "../boards/card.js";
import { SeatTag } from "../boards/seat.js";
import { Slot } from "../boards/slot.js";
import { Spread } from "../boards/spread.js";
import { html } from "../core/html.js";
import { fill, t, tn } from "../core/language.js";
import { LONGEST_SECONDS, timeLimit } from "../core/length.js";
import { LISTS } from "../core/lists.js";
import { cardCount } from "../core/names.js";
import { Field } from "../ui/form.js";
import { Icon } from "../ui/icon.js";

const ROUNDS = [5, 10, 20, 40];
const USUAL_ROUNDS = "20";

/** @type {GameType<Schema<"WarBoard">>} */
export default {
  picture,
  tint: "#ffdfb3",
  mark: { icon: "cards", color: "var(--orange-dark)", background: "var(--orange-pale)" },
  rule: () => t("The highest card wins them all."),
  ruleSign: [{ icon: "star" }, { label: "9" }, ">", { label: "2" }],
  task: () => t("Tap your pile."),

  Options: LengthField,
  // A game by rounds must wait for its players, so the usual time limit is lifted.
  optionsFrom: ({ round_limit }) =>
    round_limit ? { round_limit: Number(round_limit), time_limit_seconds: LONGEST_SECONDS } : {},
  describeOptions: ({ round_limit }) => (round_limit ? roundCount(round_limit) : undefined),

  Board: WarBoard,
  targetOf: ({ seat }) => `${seat}`,
  simultaneous: true,
  fixedPlaces: false,
  hidesClock: ({ round_limit }) => !!round_limit,
  misfit: null,

  events: {
    seat_ready: {
      move: true,
      story: ({ who, events }) =>
        events.some(({ type }) => type === "card_shown") ? "" : t("{who} is ready.", { who }),
    },
    card_staked: { gapMs: 300, motion: (stage, { seat }) => stage.sendCopy(`pile-${seat}`, "pot") },
    card_shown: {
      gapMs: 250,
      turnsCard: true,
      motion: (stage, { seat }) => stage.arrive(`shown-${seat}`, `pile-${seat}`),
      story: ({ who, card }) => t("{who} shows {card}.", { who, card }),
    },
    battle_started: { gapMs: 700, news: battleNews, story: () => t("A tie: battle!") },
    pot_taken: {
      gapMs: 1000,
      motion: (stage, { seat }) => stage.sendCopies("shown-", `pile-${seat}`),
      news: roundNews,
      story: ({ who, event }) =>
        tn("{who} takes {count} card.", "{who} takes {count} cards.", event.count ?? 0, { who }),
    },
    pot_carried: {
      gapMs: 1000,
      news: ({ callFailed }) => ({
        words: callFailed ? t("The top total was missed, so the cards stay.") : t("The cards stay."),
        sign: [{ icon: "cards" }, { icon: "pause" }],
      }),
      story: () => t("The cards stay on the table for the next round."),
    },
    seat_out: {
      gapMs: 900,
      news: ({ seat, name }) => ({
        words: t("{who} has no cards left.", { who: name }),
        sign: [seat, { label: "" }, { icon: "close" }],
      }),
      story: ({ who }) => t("{who} has no cards left.", { who }),
    },
    cards_returned: {
      story: ({ who, event }) =>
        tn("{who} takes back {count} card.", "{who} takes back {count} cards.", event.count ?? 0, { who }),
    },
  },
  apply(game, board, { type, seat = 0, card, count = 0 }) {
    const pile = board.piles[seat];
    if (type === "seat_ready") {
      pile.ready = true;
      game.to_move = game.to_move.filter((due) => due !== seat);
    }
    if (type === "card_shown" || type === "card_staked") {
      if (board.pot === 0) for (const each of board.piles) each.card = undefined;
      Object.assign(pile, { card, ready: false, count: pile.count - 1 });
      board.pot += 1;
    }
    if (type === "total_called") game.to_move = game.to_move.filter((due) => due !== seat);
    if (["battle_started", "pot_taken", "pot_carried"].includes(type))
      board.battle = type === "battle_started";
    if (type === "battle_started") for (const each of board.piles) each.ready = false;
    if (type === "pot_taken" || type === "cards_returned") {
      pile.count += count;
      board.pot = type === "pot_taken" ? 0 : board.pot - count;
    }
    game.seats[seat].score = pile.count;
  },
  // No card is shown until a person has flipped too.
  undoOpening() {},
  // The server remembers the last card of a seat that went out rounds ago.
  keepShown(board, shown) {
    for (const pile of board.piles) pile.card = shown.piles[pile.seat].card;
  },
  addView() {},
  news: ({ battle }) => (battle ? battleNews() : undefined),

  handOf: () => [],
  showsTotal: () => false,

  score: cardCount,
  endings: () => ({
    completed: t("Only one player had cards left."),
    round_limit: t("That was the last round."),
  }),
  unranked: () => ({}),
};

/** @returns {News} */
function battleNews() {
  return { words: t("Equal. Battle!"), sign: [{ label: "" }, "=", { label: "" }, { icon: "battle" }] };
}

/**
 * Tells who has won a round, and with what. Totals that nobody has called are not given away.
 * @param {Told<Schema<"WarBoard">>} told
 * @returns {News}
 */
function roundNews({ seat, name, you, game, board: { piles } }) {
  const winner = you ? t("You win the cards!") : t("{name} wins the cards.", { name });
  const sign = [seat, { icon: "star" }];
  const best = piles[seat.seat].card;
  const [next] = piles
    .flatMap((pile) => (pile.seat !== seat.seat && pile.card ? [pile.card] : []))
    .sort((one, other) => other.value - one.value);
  // After a battle, a higher card may still lie before a seat that took no part in it.
  if (!best || !next || best.value <= next.value) return { words: winner, sign };
  const [high, low] = [best, next].map(({ label, value }) => (game.calls ? `${value}` : label));
  return {
    words: `${winner} ${t("{high} beats {low}.", { high, low })}`,
    sign: [...sign, { label: high }, ">", { label: low }],
  };
}

/**
 * Draws each seat's pile, with the last card that it showed.
 * @param {KindProps<Schema<"WarBoard">>} props
 */
function WarBoard({ board, seats, toMove, reveal, legalMoves, onMove, event, state, options }) {
  const rounds = options?.round_limit;
  const taker = (state.events ?? [event]).findLast((one) => one?.type === "pot_taken")?.seat;
  const places = board.piles.map(({ seat, count, ready, card, cards }) => {
    const move = legalMoves.find((legal) => legal.seat === seat && legal.type === "flip");
    const press = onMove && seats[seat].yours ? () => onMove({ type: "flip", seat }) : undefined;
    const label = t("Turn a card for {name}", { name: seats[seat].name });
    return html`
      <div key=${seat} class="board-war-place">
        <${SeatTag} seat=${seats[seat]} due=${toMove.includes(seat)} />
        <${Slot} data-spot="pile-${seat}" label=${label} ready=${!!move} onPress=${press}
          look="${count > 1 ? "stack-of-cards" : ""} ${move ? "inviting" : ""}">
          ${count > 0 && html`<${Card} card=${cards?.[0]} faceUp=${false} peek=${reveal} />`}
          ${ready && html`<span class="board-mark" role="img" aria-label=${t("ready")}><${Icon} name="check" /></span>`}
        <//>
        <div class="board-slot ${seat === taker ? "winning" : ""}">
          <div data-spot="shown-${seat}">${card && html`<${Card} card=${card} />`}</div>
          ${card && html`<${Bubble} call=${callOf(state, seats[seat])} />`}
          ${seat === taker && html`<span class="board-mark"><${Icon} name="star" /></span>`}
        </div>
      </div>`;
  });
  return html`
    <p class="board-pot" data-spot="pot">
      <span>${fill(t("Round {number}"), { number: html`<b>${board.round}</b>` })}${rounds && ` / ${rounds}`}</span>
      <span><${Icon} name="cards" /> ${t("To win")} <b>${board.pot}</b></span>
    </p>
    <${Spread} count=${places.length} shape=${1.04} look="board-war-places">${places}<//>`;
}

/**
 * The choice of a number of rounds or of the clock, since playing the game out would take thousands of rounds.
 * @param {OptionsProps} props
 */
function LengthField({ teacher }) {
  const [rounds, setRounds] = useState(teacher === "lesson" ? "" : USUAL_ROUNDS);
  const hint = rounds
    ? t("No clock: the game can be finished another day.")
    : t("The clock runs on, even while a player is away.");
  return html`
    <${Field} as="select" name="round_limit" label=${t("Length")} hint=${hint} value=${rounds}
      onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => setRounds(event.currentTarget.value)}>
      ${ROUNDS.map((number) => html`<option value=${number}>${roundCount(number)}</option>`)}
      <option value="">${timeLimit(LISTS.kinds.war.defaults)}</option>
    <//>`;
}

/** @param {number} rounds */
function roundCount(rounds) {
  return tn("{count} round", "{count} rounds", rounds);
}
