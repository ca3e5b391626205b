// What each module of this folder exports by default. No trait is optional, so none is left out unawares.

import type { FunctionComponent } from "preact";
import type { KindProps, SignPart, Stage, Wish } from "../boards/types";
import type { Schema } from "../core/types";

type Game = Schema<"Game">;
type Event = Schema<"GameEvent">;
type Card = Schema<"Card">;
type Options = Schema<"GameOptions">;

/** One game, as the pages need to know it. `Board` is the schema's type for its board. */
export type GameType<Board> = {
  /** A drawing imported from art/, and the colour behind it. */
  picture: string;
  tint: string;
  /** The small picture in lists, with an icon of ui/icon.js. */
  mark: { icon: string; color: string; background: string };
  /** The rules in one short sentence, for a child. */
  rule(): string;
  /** The same, without words. */
  ruleSign: SignPart[];
  /** Says what to tap, to a child whose turn it is. */
  task(board: Board): string;

  /** The form's fields for the game's options. */
  Options: FunctionComponent<OptionsProps>;
  /** Turns the values of those fields into the API's options. */
  optionsFrom(values: Record<string, string>): Options;
  /** Names an assignment's options, other than a time limit, in a few words. */
  describeOptions(options: Options): string | undefined;

  /** Draws the board, for play and for replays. */
  Board: FunctionComponent<KindProps<Board>>;
  /** Names the thing on the board that a move taps. Two moves of one type and seat must not share a name. */
  targetOf(wish: Wish): string;
  /** Whether all seats move at the same moment, rather than in turn. */
  simultaneous: boolean;
  /** Whether a card that was played stays where it is, so that it keeps the focus and ignores more taps. */
  fixedPlaces: boolean;
  /** Whether the table leaves out the countdown to the game's time limit. */
  hidesClock(options: Options): boolean;
  /** Explains a card that may not be played. It is null if the board offers only cards that may. */
  misfit: {
    /** Finds the card that an event refuses. */
    after(game: Game, board: Board, event: Event): Misfit | undefined;
    /** Shows and says why. With `called`, the card's total has just been called rightly. */
    View: FunctionComponent<Misfit & { called: boolean }>;
  } | null;

  /** The game's own events, by type. */
  events: Record<string, EventType<Board> | undefined>;
  /** Changes the game on screen as an event did. It is told of the events that all games share, too. */
  apply(game: Game, board: Board, event: Event): void;
  /** Changes a game back to its deal. Only bots have moved since, and `events` is all that has happened. */
  undoOpening(game: Game, board: Board, events: Event[]): void;
  /** Copies to the server's board anything that must stay as it is on screen, once the screen catches up. */
  keepShown(board: Board, shown: Board): void;
  /** Adds to a board what another player at the same device can see of it. */
  addView(board: Board, other: Board): void;
  /** What still holds, to be told when the latest events have no news. */
  news(board: Board): News | undefined;

  /** The cards of a seat's hand, whose totals may be asked in a game without calls. */
  handOf(board: Board, seat: number): Card[];
  /** Whether the board may show the total of the card just turned, which is then not asked. */
  showsTotal(board: Board): boolean;

  /** Puts a seat's final score in words. */
  score(score: number, board: Board, game: Game): string;
  /** A sentence for `completed`, and for each other reason for which the game's own rules end it. */
  endings(): { completed: string } & Record<string, string>;
  /** For each option that unranks a game, a sentence that says so. */
  unranked(): Record<string, string>;
};

export type OptionsProps = {
  /** The chosen source of cards, which may be a fact family. */
  family: string;
  deck?: Schema<"Deck">;
  /** Which of a teacher's forms this is. A player's own has none. */
  teacher?: "lesson" | "assignment";
};

/** A card that does not fit, and the face-up cards that it had to match. */
export type Misfit = { card: Card; tops: Card[] };

/** A short sentence, which is shown above the board and said aloud, and the same without words. */
export type News = { words: string; sign?: SignPart[] };

/** `you` is set if the event's seat is the only one at this device. */
export type Told<Board> = {
  seat: Schema<"Seat">;
  name?: string;
  you: boolean;
  event: Event;
  game: Game;
  board: Board;
  /** Whether a call has failed since the last card. */
  callFailed: boolean;
};

/** How one type of event is shown. With nothing set, it is shown at once and in silence. */
export type EventType<Board> = {
  /** The least time since the event before. */
  gapMs?: number;
  /** Several in a row are shown at once. */
  together?: true;
  /** It is a seat's move, or the turn that the clock took from a seat. */
  move?: true;
  missedTurn?: true;
  /** It turns up a seat's `card`, whose total may then be asked. */
  turnsCard?: true;
  /** It changes what can be played, so taps made before it are dropped. */
  dropsTaps?: true;
  /** Moves cards across the board. `before` is the board at the previous event. */
  motion?(stage: Stage, event: Event, before?: Board): void;
  news?(told: Told<Board>): News | undefined;
  /** A sentence in a replay. `events` and `board` are those of its frame. */
  story?(told: { who?: string; card?: string; event: Event; events: Event[]; board: Board }): string;
};
