"""Runs any game by its rules, and adds what all share: turn numbers, resignations, timeouts and endings."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from games.engine.calls import Call, Calling, WithCalls
from games.engine.kinds import rules_for
from games.engine.rules import Event, IllegalMove, Move, OutOfTurn, Result, Rules, Setup, place_seats
from games.engine.states import dump_state, load_state, replaced, without

MOVE_LIMIT = 50_000
TIMEOUTS_TO_RESIGN = 3


class Table(NamedTuple):
    """A game at one moment. `state` is the kind's own, and holds the hidden cards."""

    state: Any
    turn: int
    # For each seat, the moves it has made, and how many of the latest in a row were timeouts.
    moves: tuple[int, ...]
    timeouts: tuple[int, ...]
    resigned: tuple[int, ...] = ()
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class Action:
    """One entry of a game's log. A move needs seat, turn and move; a resignation needs a seat."""

    type: Literal["move", "resign", "stop", "time_up"]
    seat: int | None = None
    turn: int | None = None
    move: Move | None = None
    timeout: bool = False


class Question(NamedTuple):
    """An addition that a player is asked. `timed` says whether the time taken shows their speed."""

    card: str
    timed: bool


# The table after an action, and the events that everyone saw.
Played = tuple[Table, list[Event]]


def deal(setup: Setup, cards: Sequence[str]) -> Played:
    """Starts a game whose options were settled for these cards."""
    rules = _rules(setup)
    state, events = rules.deal(setup, cards)
    zeros = (0,) * setup.seat_count
    started: Event = {"type": "game_started", "seat_count": setup.seat_count}
    return _end_if_over(rules, setup, Table(state, 0, zeros, zeros), [started, *events])


def apply(setup: Setup, table: Table, action: Action) -> Played:
    """Plays an action. Raises OutOfTurn or IllegalMove."""
    if table.result is not None:
        raise OutOfTurn("game_over")
    if action.turn != table.turn and (action.type == "move" or action.turn is not None):
        raise OutOfTurn("stale_turn")
    rules = _rules(setup)
    if action.type == "move" and action.seat is not None and action.move is not None:
        return _move(rules, setup, table, action.seat, action.move, action.timeout)
    if action.type == "resign" and action.seat is not None:
        return _resign(rules, setup, table, action.seat, action.timeout)
    if action.type in ("stop", "time_up"):
        return _end(rules, setup, table, [], "stopped" if action.type == "stop" else "time_limit")
    raise ValueError(f"Incomplete or unknown action: {action!r}")


def timeout_action(setup: Setup, table: Table, seat: int) -> Action:
    """Returns the action that the clock takes for a late seat. Raises OutOfTurn if the seat is not due."""
    if seat not in to_move(setup, table):
        raise OutOfTurn("not_your_turn" if table.result is None else "game_over")
    rules = _rules(setup)
    if _timeouts_if_late(rules, table, seat) >= TIMEOUTS_TO_RESIGN:
        return Action("resign", seat, table.turn, timeout=True)
    move = rules.late_move(setup, table.state, table.turn, seat)
    return Action("move", seat, table.turn, move, timeout=True)


def to_move(setup: Setup, table: Table) -> tuple[int, ...]:
    return _rules(setup).to_move(table.state) if table.result is None else ()


def in_play(setup: Setup, table: Table) -> tuple[int, ...]:
    return _rules(setup).in_play(table.state)


def legal_moves(setup: Setup, table: Table, seat: int) -> list[dict[str, Any]]:
    if seat not in to_move(setup, table):
        return []
    moves = _rules(setup).legal_moves(setup, table.state, seat)
    return [{**move, "seat": seat, "turn": table.turn} for move in moves]


def pending_calls(table: Table) -> list[Call]:
    """Lists the calls still to be made, including second tries that wait for another seat's first."""
    return table.state.pending if isinstance(table.state, Calling) else []


def first_try(setup: Setup, table: Table, seat: int) -> Question | None:
    """Returns the addition that the seat is due to call, if its answer would show what the player knows."""
    rules = _rules(setup)
    call = next((call for call in pending_calls(table) if call.seat == seat and not call.misses), None)
    if call and isinstance(rules, WithCalls) and rules.is_evidence(table.state, seat):
        return Question(call.card, rules.times_the_adding)
    return None


def scores(setup: Setup, table: Table) -> tuple[int, ...]:
    return _rules(setup).scores(setup, table.state)


def view(setup: Setup, table: Table, seats: Collection[int]) -> dict[str, Any]:
    return _rules(setup).view(setup, table.state, seats)


def reveal(setup: Setup, table: Table) -> dict[str, Any]:
    return _rules(setup).reveal(setup, table.state)


def dump(table: Table) -> dict[str, Any]:
    """Returns the table as plain JSON values, hidden cards included."""
    data = {
        "state": table.state.dump(),
        "turn": table.turn,
        "moves": list(table.moves),
        "timeouts": list(table.timeouts),
        "resigned": list(table.resigned),
    }
    return data | {"result": dump_state(table.result)} if table.result else data


def load(setup: Setup, data: Mapping[str, Any]) -> Table:
    state = _rules(setup).load(data["state"])
    moves, timeouts, resigned = tuple(data["moves"]), tuple(data["timeouts"]), tuple(data["resigned"])
    result = load_state(Result, data["result"]) if data.get("result") else None
    return Table(state, data["turn"], moves, timeouts, resigned, result)


def _rules(setup: Setup) -> Rules[Any]:
    return rules_for(setup.kind, setup.version)


def _timeouts_if_late(rules: Rules[Any], table: Table, seat: int) -> int:
    return table.timeouts[seat] + rules.counts_timeout(table.state, seat)


def _move(rules: Rules[Any], setup: Setup, table: Table, seat: int, move: Move, timeout: bool) -> Played:
    if seat not in rules.to_move(table.state):
        raise OutOfTurn("not_your_turn")
    if move.get("type") not in rules.move_fields:
        raise IllegalMove("wrong_move_type", expected=", ".join(rules.move_fields))
    play = rules.play_late if timeout else rules.play
    state, events, decided = play(setup, table.state, table.turn, seat, move)
    if timeout:
        marked = rules.move_events
        events = [event | {"timeout": True} if event["type"] in marked else event for event in events]
    moves = replaced(table.moves, seat, table.moves[seat] + 1)
    timeouts = replaced(table.timeouts, seat, _timeouts_if_late(rules, table, seat) if timeout else 0)
    table = Table(state, table.turn + 1 if decided else table.turn, moves, timeouts, table.resigned)
    return _end_if_over(rules, setup, table, events)


def _resign(rules: Rules[Any], setup: Setup, table: Table, seat: int, timeout: bool) -> Played:
    if seat in table.resigned or not 0 <= seat < setup.seat_count:
        raise OutOfTurn("not_your_turn")
    others = without(rules.in_play(table.state), seat)
    state, events, decided = rules.resign(setup, table.state, table.turn, seat)
    resigned: Event = {"type": "seat_resigned", "seat": seat}
    if timeout:
        resigned["timeout"] = True
    turn = table.turn + 1 if decided else table.turn
    table = table._replace(state=state, turn=turn, resigned=(*table.resigned, seat))
    if len(others) <= 1:
        return _end(rules, setup, table, [resigned, *events], "resignation")
    return _end_if_over(rules, setup, table, [resigned, *events])


def _end_if_over(rules: Rules[Any], setup: Setup, table: Table, events: list[Event]) -> Played:
    if reason := rules.outcome(table.state):
        return _end(rules, setup, table, events, reason)
    # A table that never had a person at it plays on, so that bots can be tried against each other.
    if 0 < len(setup.bots) < setup.seat_count and setup.bots.issuperset(rules.in_play(table.state)):
        return _end(rules, setup, table, events, "only_bots_left")
    if sum(table.moves) >= MOVE_LIMIT:
        return _end(rules, setup, table, events, "move_limit")
    return table, events


def _end(rules: Rules[Any], setup: Setup, table: Table, events: list[Event], reason: str) -> Played:
    state, closing = (table.state, []) if reason == "completed" else rules.halt(table.state)
    result = place_seats(reason, rules.merits(setup, state), table.resigned)
    ended: Event = {"type": "game_ended", "reason": reason, "winners": list(result.winners)}
    return table._replace(state=state, result=result), [*events, *closing, ended]
