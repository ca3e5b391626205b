// Lucky dip: its board, its option, and how its events are shown and told.

import picture from "../art/paw.svg";
import { Card } from "../boards/card.js";
import { SeatTag } from "../boards/seat.js";
import { Slot } from "../boards/slot.js";
import { Spread } from "../boards/spread.js";
import { html } from "../core/html.js";
import { t, tn } from "../core/language.js";
import { LISTS } from "../core/lists.js";
import { Field } from "../ui/form.js";

export default {
  picture,
  tint: "#ffe0ee",
  mark: { icon: "eye", color: "var(--plum)", background: "var(--plum-pale)" },
  rule: () => t("Take this card, or try your luck."),
  ruleSign: [{ label: "5" }, "/", { label: "?" }],
  task: () => t("Tap a card."),

  Options: DipsField,
  optionsFrom: ({ dips }) => ({ dips: Number(dips) || undefined }),
  describeOptions: ({ dips }) => tn("{count} dip", "{count} dips", dips),

  Board: LuckyBoard,
  targetOf: ({ seat, depth }) => `${seat} ${depth}`,
  simultaneous: false,
  fixedPlaces: false,
  hidesClock: () => false,
  misfit: null,

  events: {
    top_turned: { gapMs: 500, dropsTaps: true },
    card_picked: {
      move: true,
      turnsCard: true,
      motion: (stage, { seat, depth }) => stage.sendCopy(`depth-${depth}`, `seat-${seat}`),
      story: ({ who, card }) => t("{who} dips for {card}.", { who, card }),
    },
    points_won: { gapMs: 500, news: ({ name, event }) => ({ words: `${name} +${event.points}` }) },
  },
  apply({ seats }, board, { type, seat, card, points }) {
    if (type === "top_turned") board.top = card;
    if (type === "points_won") seats[seat].score += points;
  },
  // The first seat starts, and it is never a bot's.
  undoOpening() {},
  keepShown() {},
  addView() {},
  news: () => undefined,

  handOf: () => [],
  showsTotal: () => false,

  score: (score) => tn("{count} point", "{count} points", score),
  endings: () => ({ completed: t("That was the last dip.") }),
  unranked: () => ({}),
};

function LuckyBoard({ board, seats, toMove, legalMoves, onMove, reveal }) {
  const names = [t("Take {card}", { card: board.top?.label }), t("Try your luck")];
  const slots = [board.top, board.hidden?.[0]].map(
    (card, depth) => html`
      <${Slot} data-spot="depth-${depth}" label=${names[depth]} ready=${legalMoves.some(({ type }) => type === "take")}
        onPress=${onMove && (() => onMove({ type: "take", seat: toMove[0], depth }))}>
        ${board.top && html`<${Card} card=${card} faceUp=${depth === 0} peek=${reveal} />`}
      <//>`,
  );
  return html`
    <div class="board-seats">
      ${seats.map((seat) => html`<${SeatTag} seat=${seat} due=${toMove.includes(seat.seat)} />`)}
    </div>
    <${Spread} count=${2}>${slots}<//>`;
}

function DipsField() {
  const { ranges, defaults } = LISTS.kinds.lucky;
  return html`<${Field} type="number" name="dips" label=${t("Dips")} placeholder=${defaults.dips} ...${ranges.dips} />`;
}
