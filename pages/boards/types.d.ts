// What every board is given.

import type { Schema } from "../core/types";
import type { Misfit } from "../games/types";

/** A move as it is tapped, perhaps a moment before its turn has come. */
export type Wish = Omit<Schema<"Move">, "turn">;

/** A symbol, an icon of ui/icon.js, a seat's picture or a small card. */
export type SignPart = string | { icon: string } | Schema<"Seat"> | { label?: string };

export type BoardProps = {
  kind: string;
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
  /** The game's options. A replay gives none. */
  options?: Schema<"GameOptions">;
  /** The seat at this device that is, or was last, due. Its hand is the one to show. */
  viewer?: number;
  /** Told of a card that was put where it does not fit. */
  onMisfit?: (misfit: Misfit) => void;
};

/** Moves cards between the elements of a board, which it finds by their `data-spot`. */
export type Stage = {
  /** Slides what is now at `to` into its place. */
  arrive(to: string, from: string): void;
  /** Sends a copy of the card at `from`, which fades as it goes. */
  sendCopy(from: string, to: string): void;
  /** The same, from every spot whose name starts with `prefix`. */
  sendCopies(prefix: string, to: string): void;
};

/** What one game's own board is given. */
export type KindProps<Board> = Omit<BoardProps, "kind"> & {
  board: Board;
  toMove: number[];
  legalMoves: Schema<"Move">[];
};
