"""Which players are at their games, and which are away.

A request only notes its seat in this process's memory, so presence costs a move nothing. Every few seconds
`check` stores what was noted, and marks away the seats that no process has heard from.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Game, LogEntry, Seat
from games.play import storage
from games.play.recorder import Recorder

AWAY_AFTER = timedelta(seconds=24)
# A seat that is heard from all the time is stored this often.
STORE_EVERY = timedelta(seconds=8)
# A game waits longer to log an absence after this many comings and goings in a row for each other player.
FLAPS, FLAPPING_AWAY_AFTER = 6, timedelta(minutes=5)
# How long a game waits for players who are all away before the others may leave it.
DESERTED_AFTER = timedelta(minutes=1)
AT_A_TIME = 500
# Under a server that never calls `check`, the notes are dropped at this many.
MOST_NOTED = 100_000

# By seat id: when it was last heard from, if that is not yet stored, and when it was last stored.
_heard: dict[int, datetime] = {}
_stored: dict[int, datetime] = {}


def hear(seat: Seat) -> None:
    """Notes in memory that a seat's player has just been heard from."""
    if len(_heard) >= MOST_NOTED:
        _heard.clear()
    _heard[seat.pk] = timezone.now()


@transaction.atomic
def come_back(game_id: str, seat_id: int) -> None:
    game = storage.fetch(game_id, lock=True)
    if game and not game.is_over:
        recorder = Recorder(game)
        recorder.mark_presence([seat for seat in game.seats if seat.pk == seat_id and seat.is_away], True)
        recorder.save()


def check(waiting_seat_ids: Iterable[int] = ()) -> None:
    """Store who was heard from, those with a poll or a stream open included, and mark the silent away."""
    now = timezone.now()
    _heard.update(dict.fromkeys(waiting_seat_ids, now))
    for seat_id in [seat_id for seat_id, at in _stored.items() if not now - STORE_EVERY < at <= now]:
        del _stored[seat_id]
    due = {seat_id: _heard.pop(seat_id) for seat_id in list(_heard) if seat_id not in _stored}
    _stored.update(dict.fromkeys(due, now))
    _store(due)

    silent = Seat.objects.filter(present=True, heard_at__lte=now - AWAY_AFTER).order_by()
    found = list(silent.values_list("pk", "game", "game__status")[: 10 * AT_A_TIME])
    for some in _batches([seat_id for seat_id, _, status in found if status not in Game.UNFINISHED]):
        with transaction.atomic():
            Seat.objects.filter(pk__in=some).update(present=False)
    games = list({game_id for _, game_id, status in found if status in Game.UNFINISHED})
    # In any order, so that workers do not all queue for the same game.
    for game_id in random.sample(games, min(len(games), AT_A_TIME)):
        _mark_away(game_id)


def can_stop_at(game: Game, player_id: str) -> datetime | None:
    """From when a player may abandon a game that waits only for others who are away."""
    if game.turn_seconds or game.school_class_id or not (awaited := game.awaited_absentees):
        return None
    held = [seat.number for seat in game.seats if seat.player_id == player_id]
    if player_id in awaited or awaited != game.awaited or set(held) <= set(game.table.resigned):
        return None
    heard = [seat.heard_at for seat in game.seats if seat.player_id in awaited and seat.heard_at]
    return max(game.active_at or game.created_at, *heard) + DESERTED_AFTER


def _store(heard: Mapping[int, datetime]) -> None:
    by_second = defaultdict(list)
    for seat_id, at in heard.items():
        by_second[at.replace(microsecond=0)].append(seat_id)
    for at, seat_ids in by_second.items():
        for some in _batches(seat_ids):
            # Another process may have marked one away before it learnt of this.
            for game_id, seat_id in storage.store_heard(some, at):
                come_back(game_id, seat_id)


@transaction.atomic
def _mark_away(game_id: str) -> None:
    game = storage.fetch(game_id, lock=True)
    if game is None or game.is_over:
        return
    recorder = Recorder(game)
    flaps = FLAPS * (len(game.player_ids) - 1)
    is_flapping = flaps > 0 and storage.latest_types(game, flaps) == [LogEntry.Type.PRESENCE] * flaps
    since = recorder.now - (FLAPPING_AWAY_AFTER if is_flapping else AWAY_AFTER)
    silent = [seat for seat in game.seats if seat.present and seat.heard_at and seat.heard_at <= since]
    recorder.mark_presence(silent, False)
    recorder.save()


def _batches(seat_ids: list[int]) -> list[list[int]]:
    return [seat_ids[start : start + AT_A_TIME] for start in range(0, len(seat_ids), AT_A_TIME)]
