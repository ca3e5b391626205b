"""Simulated pupils at one table, or alone at a practice. They use the same services as real ones."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from random import Random
from typing import Any

from accounts.models import Player
from addicat_service.demo.pupils import Reply, SimulatedPupil
from games.engine import bots
from games.engine import table as engine
from games.engine.cards import value_of
from games.engine.rules import Event
from games.models import Game, Seat
from games.play import storage
from games.progress import answers, practices

# Pupils choose their cards as this bot would.
LEVEL = "medium"
RIGHT_WITH_HINT = 0.85
BETWEEN_QUESTIONS = timedelta(seconds=4)
# Release 0.1.0's, kept importable. Nothing reads it.
ASKED = 0.45


def play_out(game: Game, minds: Mapping[str, SimulatedPupil], chance: Random) -> None:
    pupils = [seat for seat in game.seats if seat.type == Seat.Type.PLAYER]
    memories: dict[int, Any] = dict.fromkeys(seat.number for seat in pupils)

    def watch(events: Sequence[Event]) -> None:
        for seat in pupils:
            memories[seat.number] = bots.remember(
                game.setup, seat.number, LEVEL, memories[seat.number], events, game.table.turn
            )

    watch(storage.events_after(game, 0, game.last_event))
    while not game.is_over:
        seat = game.seats[engine.to_move(game.setup, game.table)[0]]
        assert seat.player
        move, elapsed_ms = (
            bots.choose(game.setup, game.table, seat.number, LEVEL, memories[seat.number]),
            None,
        )
        for call in engine.pending_calls(game.table):
            if call.seat == seat.number:
                total, elapsed_ms = _reply(minds[seat.player.id], call.card, call.misses, chance)
                move = {"type": "call", "total": total}
        game, events = answers.play_move(seat.player, game.id, seat.number, game.table.turn, elapsed_ms, move)
        watch(events)


def practise(pupil: Player, mind: SimulatedPupil, now: datetime, chance: Random) -> None:
    practice = practices.start(pupil, now=now)
    while practice.pending:
        number, asked = practice.pending
        misses = len(asked["tries"])
        total, elapsed_ms = _reply(mind, asked["card"], misses, chance)
        now += timedelta(milliseconds=elapsed_ms) + BETWEEN_QUESTIONS
        practice, _ = practices.answer(pupil, practice.id, number, misses + 1, total, elapsed_ms, now)


def _reply(mind: SimulatedPupil, card: str, misses: int, chance: Random) -> Reply:
    if "+" not in card:
        return Reply(value_of(card), chance.randint(1200, 2000))
    return Reply(value_of(card) + (chance.random() > RIGHT_WITH_HINT), 8000) if misses else mind.answer(card)
