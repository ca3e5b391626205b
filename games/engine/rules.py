"""The methods that a game's rules must have, so that `table.py` can run it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from games.engine.chance import generator, pick
from games.engine.events import Event

Cards = tuple[str, ...]
Move = Mapping[str, Any]
Options = Mapping[str, Any]


class Storable(Protocol):
    def dump(self) -> dict[str, Any]:
        """Returns the state as plain JSON values, which `Rules.load` reads back."""


State = TypeVar("State", bound=Storable)
T = TypeVar("T")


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
    min_seats: int
    max_seats: int
    defaults: dict[str, Any]
    # Each type of move, with the fields that it has besides its type.
    move_fields: dict[str, tuple[str, ...]]
    # The events that are the mover's own doing, which a timeout marks.
    move_events: tuple[str, ...]

    def settle_options(self, cards: Sequence[str], seat_count: int, asked: Options) -> dict[str, Any]:
        """Returns the options that the game will run with. Raises Unplayable if the deck cannot serve it."""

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

    def outcome(self, state: State) -> str | None:
        """Returns the reason for which the game's own rules have ended it, if they have."""

    def scores(self, setup: Setup, state: State) -> tuple[int, ...]: ...

    def merits(self, setup: Setup, state: State) -> Sequence[tuple[int, ...]]:
        """Returns a key for each seat, by which they are ranked. The greater key ranks higher."""

    def view(self, setup: Setup, state: State, seats: Collection[int]) -> dict[str, Any]:
        """Returns the board as the holder of these seats may see it. Nothing else hides cards."""

    def reveal(self, setup: Setup, state: State) -> dict[str, Any]:
        """Returns the board with every card visible."""

    def load(self, data: Mapping[str, Any]) -> State: ...


def with_defaults(defaults: Options, asked: Options) -> dict[str, Any]:
    return {**defaults, **{name: value for name, value in asked.items() if value is not None}}


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


def pack(piles: Sequence[Cards]) -> list[str]:
    """Turns each pile into one string, which JSON writes and reads faster than lists of labels."""
    return [" ".join(pile) for pile in piles]


def unpack(texts: Sequence[str]) -> tuple[Cards, ...]:
    return tuple([tuple(text.split()) for text in texts])
