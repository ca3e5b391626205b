"""What every game's rules are made of: refusals, events, results, and the methods that `table.py` runs."""

from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from games.engine.chance import generator, pick
from games.engine.states import load_state


class RuleError(Exception):
    """A refusal with a stable code, and the values needed to explain it. These never name a hidden card."""

    def __init__(self, code: str, **params: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.params: dict[str, int | str] = params


class IllegalMove(RuleError):
    """The seat is due to move, but the move breaks a rule."""


class OutOfTurn(RuleError):
    """The action comes at the wrong time: `game_over`, `stale_turn` or `not_your_turn`, in that order."""


class Unplayable(RuleError):
    """The deck cannot serve the game."""


Event = dict[str, Any]

# The events of every game. Registering a game adds its own.
EVENT_TYPES: dict[str, str] = {
    "game_started": "The cards are dealt to `seat_count` seats.",
    "seat_resigned": "`seat` left the game; with `timeout` if the clock resigned it.",
    "game_ended": "The game is over for `reason`, and the seats in `winners` won.",
    "total_called": "`seat` called `total` for `card` at try number `attempt`, and `correct` says whether it "
    "was right. A pass has no total. With `timeout`, the clock passed and the call has failed.",
}


# Registering a game adds any reasons of its own.
REASONS: dict[str, str] = {
    "completed": "The game was played to its end.",
    "time_limit": "The game's time ran out.",
    "move_limit": "The game reached the most moves that any game may have.",
    "resignation": "A resignation left one seat in play, or ended a solo game.",
    "only_bots_left": "Every person resigned or went out, and two or more bots remained.",
    "stopped": "The game was stopped, and its seats placed by their present scores.",
}


class Result(NamedTuple):
    """How a game ended. `ranks` has one entry a seat: 1 is best, and two firsts are followed by rank 3."""

    reason: str
    winners: tuple[int, ...]
    ranks: tuple[int, ...]


def place_seats(reason: str, merits: Sequence[tuple[int, ...]], resigned: Container[int]) -> Result:
    """Ranks seats by merit, with those that resigned last. A solo game is won only by completing it."""
    keys = [(False, ()) if seat in resigned else (True, merit) for seat, merit in enumerate(merits)]
    ranks = tuple(1 + sum(other > key for other in keys) for key in keys)
    if len(ranks) == 1 and reason != "completed":
        return Result(reason, (), ranks)
    return Result(reason, tuple(seat for seat, rank in enumerate(ranks) if rank == 1), ranks)


Move = Mapping[str, Any]
Options = Mapping[str, Any]


class Storable(Protocol):
    def dump(self) -> dict[str, Any]:
        """Returns the state as plain JSON values, which `Rules.load` reads back."""


State = TypeVar("State", bound=Storable)


@dataclass(frozen=True, slots=True)
class Setup:
    """What is fixed when a game starts. The cards are not here: only the deal needs them."""

    kind: str
    version: int
    options: Options
    seed: str
    seat_count: int
    bots: frozenset[int] = frozenset()


class Step(NamedTuple, Generic[State]):
    """What a move or a resignation led to, and whether that settled the pending decision."""

    state: State
    events: list[Event]
    decided: bool = True


class Rules(Protocol[State]):
    """One version of one game. The table asks only seats that are due, and only while the game runs."""

    kind: str
    version: int
    state_type: type[State]
    min_seats: int
    max_seats: int
    defaults: dict[str, Any]
    # Each type of move, with the fields that it has besides its type.
    move_fields: dict[str, tuple[str, ...]]
    # The events that are the mover's own doing, which a timeout marks.
    move_events: tuple[str, ...]

    def settle_options(self, cards: Sequence[str], seat_count: int, asked: Options) -> dict[str, Any]:
        """Returns the options that the game will run with. Raises Unplayable if the deck cannot serve it."""
        return self.defaults | {name: value for name, value in asked.items() if value is not None}

    def check_contest(self, cards: Sequence[str], seat_count: int) -> None:
        """Raises Unplayable if the cards, though they can be dealt, leave nothing to play for."""
        return

    def deal(self, setup: Setup, cards: Sequence[str]) -> tuple[State, list[Event]]: ...

    def to_move(self, state: State) -> tuple[int, ...]: ...

    def in_play(self, state: State) -> tuple[int, ...]:
        """Lists the seats that have neither resigned nor gone out."""

    def legal_moves(self, setup: Setup, state: State, seat: int) -> list[dict[str, Any]]: ...

    def play(self, setup: Setup, state: State, turn: int, seat: int, move: Move) -> Step[State]:
        """Plays a move of a seat that is due. Raises IllegalMove if it breaks a rule."""

    def late_move(self, setup: Setup, state: State, turn: int, seat: int) -> Move:
        """Picks the move that the clock makes for a late seat."""
        return pick(generator(setup.seed, "timeout", turn, seat), self.legal_moves(setup, state, seat))

    def play_late(self, setup: Setup, state: State, turn: int, seat: int, move: Move) -> Step[State]:
        """Plays the move that `late_move` gave."""
        return self.play(setup, state, turn, seat, move)

    def counts_timeout(self, state: State, seat: int) -> bool:
        """Says whether a timeout now would bring the seat nearer to being resigned."""
        return True

    def resign(self, setup: Setup, state: State, turn: int, seat: int) -> Step[State]: ...

    def halt(self, state: State) -> tuple[State, list[Event]]:
        """Makes the scores final in a game that was not played to its end."""
        return state, []

    def outcome(self, state: State) -> str | None:
        """Returns the reason for which the game's own rules have ended it, if they have."""

    def scores(self, setup: Setup, state: State) -> tuple[int, ...]: ...

    def merits(self, setup: Setup, state: State) -> Sequence[tuple[int, ...]]:
        """Returns a key for each seat, by which they are ranked. The greater key ranks higher."""

    def view(self, setup: Setup, state: State, seats: Collection[int]) -> dict[str, Any]:
        """Returns the board as the holder of these seats may see it. Nothing else hides cards."""

    def reveal(self, setup: Setup, state: State) -> dict[str, Any]:
        """Returns the board with every card visible."""

    def load(self, data: Mapping[str, Any]) -> State:
        """Reads back a state that `dump_state` wrote."""
        return load_state(self.state_type, data)
