"""Reads a board in pages of ranked rows, best first, with ties in order of player id.

Ranks come from the tallies, which this module keeps: how many shown players have each score.
"""

from collections import Counter
from typing import NamedTuple

from django.db import connection
from django.db.models import BooleanField, Count, Q, QuerySet, Sum
from django.db.models.expressions import RawSQL

from accounts.models import Player
from accounts.plain_sql import Columns, among, run
from games.leaderboards.boards import Board
from games.leaderboards.models import Standing, Tally

TALLY = Columns(Tally, but=["id"])

# By board key and score.
Changes = Counter[tuple[str, int]]
# A score and a player id: a place in a board's order.
Position = tuple[int, str]
# The same, and the player's alias.
_Found = tuple[int, str, str]


class Row(NamedTuple):
    rank: int
    player_id: str
    name: str
    value: int


class Page(NamedTuple):
    rows: list[Row]
    # Where the next page goes on from, if there is one.
    last: Position | None


def after(board: Board, position: Position | None, limit: int) -> Page:
    """The page that follows a position, or the top one."""
    rows = _beside(board, ">", position) if position else _shown(board)
    return _page(board, _read(rows, limit + 1), limit)


def around(board: Board, player: Player, limit: int) -> Page:
    """A page with the player as near its middle as can be, or the top one if they are not on the board."""
    own = Standing.objects.filter(board=board.key, shown=True, player=player)
    score = own.values_list("score", flat=True).first()
    if score is None:
        return after(board, None, limit)
    position = (score, player.id)
    below = _read(_beside(board, ">=", position), limit + 1)
    room = max((limit - 1) // 2, limit - len(below))
    above = _read(_beside(board, "<", position).reverse(), room)
    return _page(board, above[::-1] + below, limit)


def add_to_tallies(changes: Changes) -> None:
    """Adds changes to the tallies, merging them into any rows that are not locked.

    Nearly every game moves someone to or from "one win today". A row that another game holds is left for a
    later merge, so no game ever waits here.
    """
    totals = {place: change for place, change in changes.items() if change}
    if not totals:
        return
    (in_boards, boards), (in_scores, scores) = (among(set(part)) for part in zip(*totals, strict=True))
    near = f"board {in_boards} AND score {in_scores}"
    free = f"SELECT id, board, score, players FROM leaderboards_tally WHERE {near}"
    locking = " FOR UPDATE SKIP LOCKED" if connection.vendor == "postgresql" else ""
    merged = []
    for pk, board, score, players in run(free + locking, [boards, scores]):
        if (board, score) in totals:
            totals[board, score] += players
            merged.append(pk)
    if merged:
        listed, ids = among(merged)
        run(f"DELETE FROM leaderboards_tally WHERE id {listed}", [ids])
    tallies = [
        Tally(board=board, closes_on=Board.from_key(board).closes_on, score=score, players=players)
        for (board, score), players in totals.items()
    ]
    TALLY.insert([tally for tally in tallies if tally.players])


def recount(key: str) -> None:
    """Make a board's tallies afresh. The caller has locked everyone."""
    Tally.objects.filter(board=key).delete()
    counts = Standing.objects.filter(board=key, shown=True).values_list("score").annotate(players=Count("*"))
    add_to_tallies(Counter({(key, score): players for score, players in counts}))


def _shown(board: Board) -> QuerySet[Standing]:
    return Standing.objects.filter(board=board.key, shown=True).order_by("score", "player_id")


def _beside(board: Board, comparison: str, position: Position) -> QuerySet[Standing]:
    # Both databases seek straight to a row value. With OR, they would walk through all who are tied.
    return _shown(board).filter(RawSQL(f"(score, player_id) {comparison} (%s, %s)", position, BooleanField()))


def _read(rows: QuerySet[Standing], limit: int) -> list[_Found]:
    return list(rows.values_list("score", "player_id", "player__alias")[:limit])


def _page(board: Board, found: list[_Found], limit: int) -> Page:
    if not found:
        return Page([], None)
    first_score = found[0][0]
    sums = Tally.objects.filter(board=board.key, score__lte=first_score).aggregate(
        ahead=Sum("players", filter=Q(score__lt=first_score), default=0),
        level=Sum("players", filter=Q(score=first_score), default=0),
    )
    ahead, level = sums["ahead"], sums["level"]
    # Only the first score can have players on earlier pages.
    earlier = max(0, level - sum(score == first_score for score, _, _ in found))
    ranks = {first_score: ahead + 1}
    rows = [
        Row(ranks.setdefault(score, place), player_id, alias, board.value(score))
        for place, (score, player_id, alias) in enumerate(found[:limit], ahead + earlier + 1)
    ]
    return Page(rows, found[limit - 1][:2] if len(found) > limit else None)
