"""Keeping each player's standings in step with their results, and with whether they are shown.

PostgreSQL's advisory locks need no row, so they also cover a player's first game. A transaction on SQLite
already holds the whole database.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.db import connection, transaction
from django.db.models import Count, F, Q

from accounts.models import Player
from accounts.plain_sql import Columns, among, run
from games.engine.kinds import KINDS
from games.leaderboards import pages, scoring
from games.leaderboards.boards import Board, today
from games.leaderboards.models import Result, Standing, Tally
from games.leaderboards.scoring import Mark, Marks
from games.models import Seat

EVERYONE = "addicat standings"
DROPPED_AT_ONCE = 500
RESULT, STANDING = Columns(Result, but=["id"]), Columns(Standing, but=["id"])
REPLACING = "ON CONFLICT (player_id, board) DO UPDATE SET " + ", ".join(
    f"{name} = excluded.{name}" for name in ("shown", *Mark._fields)
)


def _lock_players(player_ids: Iterable[str]) -> None:
    """Locks standings in order of player id, so two games that share players cannot wait for each other."""
    if connection.vendor == "postgresql":
        run("SELECT pg_advisory_xact_lock_shared(hashtextextended(%s, 0))", [EVERYONE])
        run(
            "SELECT pg_advisory_xact_lock(hashtextextended(id, 0)) FROM unnest(%s::text[]) AS id",
            [sorted(player_ids)],
        )


def lock_everyone() -> None:
    """Locks all standings: it waits for the games that are being counted, and holds back the next."""
    if connection.vendor == "postgresql":
        run("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [EVERYONE])


@transaction.atomic(savepoint=False)
def count(result: Result) -> None:
    """Store a result and move its players, unless its game has been counted.

    Their standings stay locked until the commit, so the transaction must not go on to lock another game.
    """
    _lock_players(result.player_ids)
    if not run("SELECT 1 FROM leaderboards_result WHERE game_id = %s", [result.game_id]):
        RESULT.insert([result])
        with changing(result.player_ids) as marks:
            scoring.apply(result, marks, today())


def hand_over(player: Player, heir: Player) -> None:
    """Gives one player's standings to another. It is stored among the results, so a rebuild does the same."""
    places = [[player.id, 0], [heir.id, 0]]
    count(Result(game_id=player.id, kind=scoring.HANDOVER, day=today(), places=places))


@transaction.atomic(savepoint=False)
def player_changed(*players: Player) -> None:
    """Show or hide players. Call it last in the transaction that saves `listed`, `barred` or `erased_at`."""
    player_ids = [player.id for player in players]
    _lock_players(player_ids)
    with changing(player_ids):
        pass


@contextmanager
def changing(player_ids: Collection[str]) -> Iterator[Marks]:
    """Yields the marks of players whom the caller has locked, and then stores what has changed.

    It also stores whether each player is shown.
    """
    among_them, ids = among(player_ids)
    standings = "SELECT player_id, board, shown, score, mu, sigma FROM leaderboards_standing"
    rows = run(f"{standings} WHERE player_id {among_them}", [ids])
    stored = {(player_id, board): (Mark(*mark), bool(shown)) for player_id, board, shown, *mark in rows}
    marks: Marks = {player_id: {} for player_id in player_ids}
    for (player_id, board), (mark, _) in stored.items():
        marks[player_id][board] = mark
    yield marks
    players = "SELECT id FROM accounts_player WHERE listed AND NOT barred AND erased_at IS NULL"
    to_show = {player_id for (player_id,) in run(f"{players} AND id {among_them}", [ids])}
    wanted = {
        (player_id, board): (mark, player_id in to_show)
        for player_id, own in marks.items()
        for board, mark in own.items()
    }
    _store(stored, wanted)


def of_player(player: Player) -> list[dict[str, Any]]:
    """The player's value on each current board, whether or not they are shown."""
    rows = Standing.objects.filter(player=player).exclude(closes_on__lte=today())
    return [_describe(key, score) for key, score in sorted(rows.values_list("board", "score"))]


def totals_of(player: Player) -> list[dict[str, Any]]:
    """Counts finished games and wins of every kind, ranked or not. Local players' seats are left out."""
    totals = {
        "games": Count("pk"),
        "wins": Count("pk", filter=Q(won=True)),
        "ranked_games": Count("pk", filter=Q(game__unranked_reason="")),
    }
    seats = player.seats.filter(type=Seat.Type.PLAYER, rank__isnull=False, idle=False).order_by()
    counted = {row["kind"]: row for row in seats.values(kind=F("game__kind")).annotate(**totals)}
    return [counted.get(kind) or {"kind": kind, **dict.fromkeys(totals, 0)} for kind in KINDS]


def drop_past_periods(day: date | None = None) -> None:
    """Delete the boards whose period is over, in short transactions that wait for no row."""
    for model in (Standing, Tally):
        past = model.objects.filter(closes_on__lte=day or today())
        while past.exists():
            with transaction.atomic():
                free = past.select_for_update(skip_locked=True).values_list("pk", flat=True)
                dropped, _ = model.objects.filter(pk__in=list(free[:DROPPED_AT_ONCE])).delete()
            if not dropped:
                break


# A mark and whether it is shown, by player id and board key.
_Rows = dict[tuple[str, str], tuple[Mark, bool]]


def _store(stored: _Rows, wanted: _Rows) -> None:
    for player_id, board in stored.keys() - wanted.keys():
        Standing.objects.filter(player=player_id, board=board).delete()
    changed = []
    for (player_id, board), (mark, shown) in sorted(wanted.items() - stored.items()):
        place = {"player_id": player_id, "board": board, "closes_on": Board.from_key(board).closes_on}
        changed.append(Standing(**place, **mark._asdict(), shown=shown))
    STANDING.insert(changed, REPLACING)
    changes = _tally(wanted)
    changes.subtract(_tally(stored))
    pages.add_to_tallies(changes)


def _tally(rows: _Rows) -> pages.Changes:
    return Counter((board, mark.score) for (_, board), (mark, shown) in rows.items() if shown)


def _describe(key: str, score: int) -> dict[str, Any]:
    board = Board.from_key(key)
    row = board._asdict() | {"value": board.value(score)}
    row["period_start"] = row.pop("start") and str(board.start)
    return {name: value for name, value in row.items() if value is not None}
