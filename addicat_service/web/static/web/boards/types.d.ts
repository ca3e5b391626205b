// What every board is given.

import type { Schema } from "../core/types";

/** A move as it is tapped, perhaps a moment before its turn has come. */
export type Wish = Omit<Schema<"Move">, "turn">;

export type BoardProps = {
  /** A Game, a Frame or a Deal. */
  state: Schema<"Deal"> & { events?: Schema<"GameEvent">[]; pending_calls?: Schema<"PendingCall">[] };
  seats: Schema<"Seat">[];
  toMove?: number[];
  /** Shows the face-down cards that `state` carries. */
  reveal?: boolean;
  legalMoves?: Schema<"Move">[];
  /** Told of every tap, even on what is not yet in `legalMoves`. Without it, the board is read-only. */
  onMove?: (wish: Wish) => void;
  /** What has just happened, to be shown in motion. By default, a frame's last event. */
  event?: Schema<"GameEvent">;
  /** In Beggar-my-neighbour: how many rounds there are to be. */
  rounds?: number;
  /** In the quick game: the one seat whose hand is open, and nearest. */
  viewer?: number;
  /** In the quick game: a card was put where it does not fit. */
  onMisfit?: (card: Schema<"Card">, top: Schema<"Card">) => void;
};

export type KindProps<Name extends "MemoryBoard" | "WarBoard" | "QuickBoard"> = BoardProps & {
  board: Schema<Name>;
  toMove: number[];
  legalMoves: Schema<"Move">[];
};
