"""A few games, really played, and the copying of them under new ids."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

from django.db import connection

from accounts.models import Player
from benchmarks.scale import bulk
from benchmarks.scale.people import Room
from games import decks
from games.engine import bots
from games.engine import table as engine
from games.leaderboards.models import Result, Standing, Tally
from games.lobby import seating
from games.models import Game, LogEntry, Seat
from games.play.recorder import Recorder

# The kind, the number of seats and the options.
SHAPES: tuple[tuple[str, int, dict[str, Any]], ...] = (
    ("memory", 2, {"pairs": 6}),
    ("quick", 2, {}),
    ("war", 2, {"round_limit": 10}),
    ("memory", 1, {"pairs": 6}),
)
OF_EACH_SHAPE = 8
MOVES_OF_UNFINISHED = 4
LEVEL = "medium"
TABLES = {"pool_games": Game, "pool_seats": Seat, "pool_log": LogEntry}


class Original(NamedTuple):
    id: str
    seat_count: int
    # None while it is being played.
    result: Result | None


class Copy(NamedTuple):
    at: datetime
    id: str
    original: Original
    player_ids: Sequence[str]
    has_log: bool
    room: Room | None = None


@contextmanager
def played(player_ids: Sequence[str], chance: Random) -> Iterator[list[Original]]:
    """Two players play the originals, which then move to temporary tables. One is left unfinished.

    Every result and standing is deleted.
    """
    players = [Player.objects.get(pk=each) for each in player_ids]
    originals = [
        _play(kind, players[:seats], options, chance) for kind, seats, options in SHAPES * OF_EACH_SHAPE
    ]
    originals.append(_play("memory", players, {}, chance, MOVES_OF_UNFINISHED))
    for table, model in TABLES.items():
        bulk.run(f"CREATE TEMPORARY TABLE {table} AS SELECT * FROM {model._meta.db_table}")
    ids = [original.id for original in originals]
    Game.objects.filter(pk__in=ids).delete()
    for stored in (Result, Standing, Tally):
        stored.objects.all().delete()
    time = Game._meta.get_field("created_at").db_type(connection)
    bulk.run(
        f"CREATE TEMPORARY TABLE copies (id text, original_id text, at {time}, has_log boolean,"
        " school_id text, class_id text, player_0 text, player_1 text)"
    )
    yield originals
    for table in (*TABLES, "copies"):
        bulk.run(f"DROP TABLE {table}")


def store(copies: Sequence[Copy]) -> None:
    bulk.insert(
        "copies", "id, original_id, at, has_log, school_id, class_id, player_0, player_1", map(_row, copies)
    )
    bulk.insert_copies(
        Game,
        "copies CROSS JOIN pool_games original WHERE original.id = original_id",
        id="copies.id",
        creator_id="player_0",
        school_id="copies.school_id",
        school_class_id="class_id",
        ended_at="CASE WHEN ended_at IS NOT NULL THEN at END",
        **dict.fromkeys(("created_at", "started_at", "active_at"), "at"),
    )
    bulk.insert_copies(
        Seat,
        "copies CROSS JOIN pool_seats original WHERE game_id = original_id",
        game_id="copies.id",
        game_created_at="copies.at",
        player_id="CASE number WHEN 0 THEN player_0 ELSE player_1 END",
    )
    bulk.insert_copies(
        LogEntry,
        "copies CROSS JOIN pool_log original WHERE game_id = original_id AND has_log"
        ' ORDER BY copies.at, copies.id, "index"',
        game_id="copies.id",
        at="copies.at",
    )
    bulk.run("TRUNCATE copies" if connection.vendor == "postgresql" else "DELETE FROM copies")


def _row(copy: Copy) -> tuple[Any, ...]:
    school_id, class_id = copy.room[:2] if copy.room else (None, None)
    first, last = copy.player_ids[0], copy.player_ids[-1]
    return copy.id, copy.original.id, bulk.moment(copy.at), copy.has_log, school_id, class_id, first, last


def _play(
    kind: str, players: list[Player], options: dict[str, Any], chance: Random, moves: int | None = None
) -> Original:
    seats = [Seat(type=Seat.Type.PLAYER, player=player) for player in players]
    game = seating.draft(players[0], kind, decks.box(), options, seats)
    # Given to `draft`, a seed would leave the game unranked.
    game.seed = chance.randbytes(16).hex()
    recorder = Recorder(seating.open_game(game))
    memories: list[Any] = [None] * len(seats)
    events = game.log.get(type=LogEntry.Type.START).events
    while not game.table.result and len(recorder.entries) != moves:
        memories = [
            bots.remember(game.setup, seat, LEVEL, memory, events, game.table.turn)
            for seat, memory in enumerate(memories)
        ]
        seat = engine.to_move(game.setup, game.table)[0]
        move = bots.choose(game.setup, game.table, seat, LEVEL, memories[seat])
        recorder.play(engine.Action("move", seat, game.table.turn, move))
        events = recorder.entries[-1].events
    recorder.save()
    return Original(game.id, len(seats), Result.objects.get(game_id=game.id) if game.is_over else None)
