// What one event does to the game on screen. The server's game is always ahead of what a child has seen.

/** @import { Schema } from "../../core/types" */

/** @typedef {Schema<"Game">} Game */
/** @typedef {Schema<"GameEvent">} Event */

const HAND_SIZE = 12;

/**
 * The least time between an event and the one before it, in milliseconds.
 * @type {Record<string, number>}
 */
const GAPS = {
  pair_found: 700,
  pair_missed: 300,
  card_hidden: 600,
  card_staked: 300,
  card_shown: 250,
  battle_started: 700,
  pot_taken: 1000,
  pot_carried: 1000,
  card_placed: 400,
  card_refused: 900,
  card_drawn: 700,
  turn_missed: 400,
  seat_skipped: 900,
  stock_turned: 700,
  stocks_reshuffled: 700,
  game_ended: 1400,
};

// Several seats call in each round of Beggar-my-neighbour, and a child's own verdict waits behind theirs.
const SHARED_CALL_MS = 400;
const CALL_HEARD_MS = 900;

/**
 * @param {Game} game
 * @param {Event} event
 * @param {Event} [previous]
 */
export function gapBefore({ seats, war }, { type, seat = 0, pause_ms = 0 }, previous) {
  if (type === "total_called" && seats[seat].yours) return 0;
  if (type === "total_called") return war ? SHARED_CALL_MS : Math.max(pause_ms, CALL_HEARD_MS);
  if (type === "card_hidden" && previous?.type === type) return 0;
  const afterCall = previous?.type === "total_called" && !seats[previous.seat ?? 0].yours && !war;
  return Math.max(pause_ms, GAPS[type] ?? 0, afterCall ? CALL_HEARD_MS : 0);
}

/**
 * A game as it was dealt, worked back from a later view of it in which the caller has not yet moved.
 * @param {Game} later
 * @param {Event[]} events
 * @returns {Game}
 */
export function asDealt(later, events) {
  const game = { ...structuredClone(later), status: "playing", to_move: [] };
  if (game.memory) {
    game.memory.table = game.memory.table.map(({ position }) => ({ position, face: "down" }));
    for (const seat of game.seats) seat.score = 0;
  }
  for (const [number, pile] of game.quick?.piles.entries() ?? []) {
    pile.top =
      events.find((event) => event.type === "stock_turned" && event.pile === number)?.card ?? pile.top;
  }
  if (game.quick) game.quick.offered_pile = undefined;
  for (const hand of game.quick?.hands ?? []) hand.count = game.seats[hand.seat].score = HAND_SIZE;
  return game;
}

/**
 * @param {Game} before
 * @param {Event} event
 */
export function after(before, event) {
  const game = structuredClone(before);
  if (event.type === "seat_resigned") game.seats[event.seat ?? 0].resigned = true;
  if (["seat_away", "seat_back"].includes(event.type))
    game.seats[event.seat ?? 0].away = event.type === "seat_away";
  if (game.memory) inMemory(game, game.memory, event);
  if (game.war) inWar(game, game.war, event);
  if (game.quick) inQuick(game, game.quick, event);
  return game;
}

/**
 * @param {Game} game
 * @param {Schema<"MemoryBoard">} board
 * @param {Event} event
 */
function inMemory({ seats }, { table }, { type, seat = 0, card, position = 0, positions = [] }) {
  if (type === "card_turned") table[position] = { position, face: "up", card };
  if (type === "card_hidden") table[position] = { position, face: "down" };
  if (type === "pair_found") {
    const face = seats.length === 1 ? "matched" : "taken";
    for (const found of positions) Object.assign(table[found], { face, seat });
    seats[seat].score = (seats[seat].score ?? 0) + 1;
  }
}

/**
 * @param {Game} game
 * @param {Schema<"WarBoard">} board
 * @param {Event} event
 */
function inWar(game, board, { type, seat = 0, card, count = 0 }) {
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
  if (["battle_started", "pot_taken", "pot_carried"].includes(type)) board.battle = type === "battle_started";
  if (type === "battle_started") for (const each of board.piles) each.ready = false;
  if (type === "pot_taken" || type === "cards_returned") {
    pile.count += count;
    board.pot = type === "pot_taken" ? 0 : board.pot - count;
  }
  game.seats[seat].score = pile.count;
}

/**
 * @param {Game} game
 * @param {Schema<"QuickBoard">} board
 * @param {Event} event
 */
function inQuick({ seats }, board, { type, seat = 0, card, pile = 0 }) {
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
}
