"""Runs calls, which give two tries at a card's total, and makes the hint that follows a miss."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Generic, NamedTuple, TypeVar

from games.engine.cards import parse_card, show_card, value_of
from games.engine.rules import Event, IllegalMove, Move, Options, Rules, Setup, State, Step
from games.engine.states import replaced

TRIES = 2
USUAL_HIGHEST = 20
HIGHEST_ACCEPTED = 9999
CALL_FIELDS: dict[str, tuple[str, ...]] = {"call": ("total",), "pass": ()}


class Call(NamedTuple):
    seat: int
    card: str
    misses: int = 0


class Act(NamedTuple):
    """A seat's move or resignation while it is played out. Each step adds what happens to `events`."""

    setup: Setup
    turn: int
    seat: int
    events: list[Event]
    late: bool = False


@dataclass(frozen=True)
class Calling(Generic[State]):
    """The state of a game with calls: the state of the same game without them, and the calls still owed."""

    game: State
    # The highest total that the legal moves offer.
    highest: int
    # For each seat, the last round or turn of play in which the clock acted for it.
    late: tuple[int | None, ...]
    # A right call leaves at once. A failed one stays until the last seat has called.
    calls: tuple[Call, ...]

    @property
    def pending(self) -> list[Call]:
        return [call for call in self.calls if call.misses < TRIES]

    @property
    def due(self) -> list[Call]:
        """Lists the calls that this turn waits for. Every first try comes before any second."""
        fewest = min((call.misses for call in self.pending), default=0)
        return [call for call in self.calls if call.misses == fewest]

    def call_of(self, seat: int) -> Call:
        return next(call for call in self.calls if call.seat == seat)

    def dump(self) -> dict[str, Any]:
        own = {name: _as_lists(value) for name, value in vars(self).items() if name != "game"}
        return self.game.dump() | own


S = TypeVar("S", bound=Calling[Any])


class WithCalls(Rules[S]):
    """Adds calls to the rules in `base`. A subclass provides `choose`, `conclude`, `period` and `resign`."""

    version = 2
    base: Rules[Any]
    # Whether the time that a call takes is the time that the adding took.
    times_the_adding = True

    def __init__(self) -> None:
        base = self.base
        self.kind, self.defaults, self.move_events = base.kind, base.defaults, base.move_events
        self.min_seats, self.max_seats = base.min_seats, base.max_seats
        self.move_fields = base.move_fields | CALL_FIELDS

    def settle_options(self, cards: Sequence[str], seat_count: int, asked: Options) -> dict[str, Any]:
        return self.base.settle_options(cards, seat_count, asked)

    def deal(self, setup: Setup, cards: Sequence[str]) -> tuple[S, list[Event]]:
        game, events = self.base.deal(setup, cards)
        highest = max(USUAL_HIGHEST, *map(value_of, cards))
        return self.state_type(game, highest, (None,) * setup.seat_count, ()), events

    def to_move(self, state: S) -> tuple[int, ...]:
        return tuple([call.seat for call in state.due]) if state.calls else self.base.to_move(state.game)

    def in_play(self, state: S) -> tuple[int, ...]:
        return self.base.in_play(state.game)

    def legal_moves(self, setup: Setup, state: S, seat: int) -> list[dict[str, Any]]:
        if not state.calls:
            return self.base.legal_moves(setup, state.game, seat)
        return [*({"type": "call", "total": total} for total in range(state.highest + 1)), {"type": "pass"}]

    def play(self, setup: Setup, state: S, turn: int, seat: int, move: Move) -> Step[S]:
        expected = CALL_FIELDS if state.calls else self.base.move_fields
        if move["type"] not in expected:
            raise IllegalMove("wrong_move_type", expected=", ".join(expected))
        if not state.calls:
            return self.choose(Act(setup, turn, seat, []), state, move)
        call = state.call_of(seat)
        event = _called(call, move.get("total"))
        after = None if event["correct"] else call._replace(misses=call.misses + 1)
        return self.update_call(Act(setup, turn, seat, [event]), state, after)

    def late_move(self, setup: Setup, state: S, turn: int, seat: int) -> Move:
        return {"type": "pass"} if state.calls else super().late_move(setup, state, turn, seat)

    def play_late(self, setup: Setup, state: S, turn: int, seat: int, move: Move) -> Step[S]:
        state = replace(state, late=replaced(state.late, seat, self.period(state)))
        act = Act(setup, turn, seat, [], late=True)
        if not state.calls:
            return self.choose(act, state, move)
        return self.update_call(act, state, _timed_out(act, state.call_of(seat)))

    def counts_timeout(self, state: S, seat: int) -> bool:
        return state.late[seat] != self.period(state)

    def halt(self, state: S) -> tuple[S, list[Event]]:
        game, events = self.base.halt(state.game)
        return replace(state, game=game, calls=()), events

    def outcome(self, state: S) -> str | None:
        return self.base.outcome(state.game)

    def scores(self, setup: Setup, state: S) -> tuple[int, ...]:
        return self.base.scores(setup, state.game)

    def merits(self, setup: Setup, state: S) -> Sequence[tuple[int, ...]]:
        return self.base.merits(setup, state.game)

    def view(self, setup: Setup, state: S, seats: Collection[int]) -> dict[str, Any]:
        return self.with_called_card(state, self.base.view(setup, state.game, seats))

    def reveal(self, setup: Setup, state: S) -> dict[str, Any]:
        return self.with_called_card(state, self.base.reveal(setup, state.game))

    def load(self, data: Mapping[str, Any]) -> S:
        own = {field.name: _as_tuples(data[field.name]) for field in fields(self.state_type)[1:]}
        own["calls"] = tuple([Call(*call) for call in own["calls"]])
        return self.state_type(self.base.load(data), **own)

    def open_calls(self, act: Act, state: S, cards: Mapping[int, str], late: Collection[int] = ()) -> Step[S]:
        """Has each seat call its card, if that is an addition. The calls of `late` seats fail at once."""
        calls = [Call(seat, card) for seat, card in cards.items() if "addends" in show_card(card)]
        calls = [_timed_out(act, call) if call.seat in late else call for call in calls]
        return Step(self._go_on(act, replace(state, calls=tuple(calls))), act.events)

    def update_call(self, act: Act, state: S, after: Call | None) -> Step[S]:
        """Replaces the seat's call, or drops it. The turn is decided if it waited for no other seat."""
        decided = all(call.seat == act.seat for call in state.due)
        calls = [after if call.seat == act.seat else call for call in state.calls]
        return Step(self._go_on(act, replace(state, calls=tuple(filter(None, calls)))), act.events, decided)

    def _go_on(self, act: Act, state: S) -> S:
        if state.pending:
            return state
        return self.conclude(act, replace(state, calls=()), failed=[call.seat for call in state.calls])

    def with_called_card(self, state: S, board: dict[str, Any]) -> dict[str, Any]:
        """Adds the card being called to the board, where the rules without calls do not show it."""
        return board

    def is_evidence(self, state: S, seat: int) -> bool:
        """Says whether the seat's first try would show what the player knows."""
        return True

    @abstractmethod
    def choose(self, act: Act, state: S, move: Move) -> Step[S]:
        """Plays a move that is not a call, and uses `open_calls` for the cards that it shows."""

    @abstractmethod
    def conclude(self, act: Act, state: S, failed: Collection[int]) -> S:
        """Finishes the move that `choose` began, once every call is made."""

    @abstractmethod
    def period(self, state: S) -> int:
        """Returns the number of this round or turn of play. A seat's timeouts within one count once."""


def _called(call: Call, total: int | None) -> Event:
    return {
        "type": "total_called",
        "seat": call.seat,
        "card": show_card(call.card),
        "attempt": call.misses + 1,
        **({} if total is None else {"total": total}),
        "correct": total == value_of(call.card),
    }


def _timed_out(act: Act, call: Call) -> Call:
    act.events.append(_called(call, None) | {"timeout": True})
    return call._replace(misses=TRIES)


def _as_lists(value: Any) -> Any:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value


def _as_tuples(value: Any) -> Any:
    return tuple([_as_tuples(item) for item in value]) if isinstance(value, list) else value


FRAME = 10
HALF_FRAME = 5


class Hint(NamedTuple):
    strategy: str
    # The counters in the two groups at each step, starting with the card as it is written.
    steps: tuple[tuple[int, int], ...]


def hint_for(label: str) -> Hint:
    """Chooses an addition's hint. It has no steps if an addend is 0, or does not fit a ten frame."""
    written = parse_card(label).addends
    assert written
    low, high = sorted(written)
    if low == 0 or high > FRAME:
        return Hint("count_on", ())
    strategy, moved = _strategy(low, high)
    # Children start from the larger number.
    steps = [written, (high, low), *((high + count, low - count) for count in moved)]
    return Hint(strategy, tuple(dict.fromkeys(steps)))


def _strategy(low: int, high: int) -> tuple[str, list[int]]:
    """Returns the strategy, and how many counters have joined the larger group after each step."""
    if low == high:
        return "double", [FRAME - high] if high > HALF_FRAME else []
    if high == FRAME:
        return "ten_and_some", []
    if low > 2 and high - low == 1:
        return "near_double", [low - 1]
    if low > 2 and low + high > FRAME:
        return "make_ten", [FRAME - high]
    return "count_on", list(range(1, low))
