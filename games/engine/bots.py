"""Plays for bots. Only this module sees the table and the seed: a strategy gets what its seat can see."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.engine import table as engine
from games.engine.calls import Call
from games.engine.cards import value_of
from games.engine.chance import generator, pick
from games.engine.kinds import GAME_TYPES, Sight
from games.engine.rules import Event, Move, OutOfTurn, Setup

LEVELS = ("easy", "medium", "hard")
# The chance of missing the first try, and then the second.
MISSES = {"easy": (0.25, 0.1), "medium": (0.12, 0.05), "hard": (0.04, 0.0)}


def remember(setup: Setup, seat: int, level: str, memory: Any, events: Sequence[Event], turn: int) -> Any:
    """Returns a bot's memory after the deal or an action. `turn` is the turn that follows it."""
    strategy = GAME_TYPES[setup.kind].strategy
    if strategy is None:
        return memory
    return strategy.remember(seat, level, memory, events, generator(setup.seed, "bot_memory", turn, seat))


def choose(setup: Setup, table: engine.Table, seat: int, level: str, memory: Any) -> Move:
    """Picks a bot's move, without its seat and turn. Raises OutOfTurn if the seat is not due."""
    moves = engine.legal_moves(setup, table, seat)
    if not moves:
        raise OutOfTurn("not_your_turn" if table.result is None else "game_over")
    for move in moves:
        del move["seat"], move["turn"]
    if len(moves) == 1:
        return moves[0]
    chance = generator(setup.seed, "bot_move", table.turn, seat)
    for call in engine.pending_calls(table):
        if call.seat == seat:
            return _call_total(call, level, chance)
    strategy = GAME_TYPES[setup.kind].strategy
    if strategy is None:
        return pick(chance, moves)
    sight = Sight(seat, engine.view(setup, table, [seat]), moves, setup.options)
    return strategy.choose(sight, level, memory, chance)


def pause_ms(kind: str) -> int:
    """Returns how long a client should wait before it shows a bot's move, so that a child can follow."""
    strategy = GAME_TYPES[kind].strategy
    return 0 if strategy is None else strategy.pause_ms


def _call_total(call: Call, level: str, chance: Random) -> Move:
    """Makes a bot's call. A miss is one too few, or two at the second try, as when a child loses count."""
    total = value_of(call.card)
    if chance.random() < MISSES[level][call.misses]:
        slip = call.misses + 1
        total += -slip if total >= slip else slip
    return {"type": "call", "total": total}
