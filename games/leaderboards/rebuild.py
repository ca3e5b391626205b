"""Working out every standing again from the stored results, while games go on.

The results are replayed into a scratch file. Players are then corrected a batch at a time, each batch in a
short pause during which no game is counted.
"""

import json
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager

from django.db import transaction
from django.db.models import Max

from accounts.models import Player
from games.leaderboards import pages, scoring, standings
from games.leaderboards.boards import today
from games.leaderboards.models import Result, Standing, Tally
from games.leaderboards.scoring import Mark, Marks

RESULTS_AT_ONCE = 2000
PLAYERS_AT_ONCE = 200


class Replay:
    """Everyone's marks after the results up to `last_id`, kept on disk so that memory stays bounded."""

    def __init__(self, file: sqlite3.Connection) -> None:
        self.today = today()
        self.last_id = 0
        self.count = 0
        self._file = file
        self._file.execute("CREATE TABLE marks (player TEXT PRIMARY KEY, boards TEXT)")

    def advance(self, up_to: int) -> set[str]:
        """Replay one batch of results, and return their players."""
        waiting = Result.objects.filter(pk__gt=self.last_id, pk__lte=up_to).order_by("pk")
        results = list(waiting[:RESULTS_AT_ONCE])
        marks = self.marks({player_id for result in results for player_id in result.player_ids})
        for result in results:
            scoring.apply(result, marks, self.today)
        rows = ((player_id, json.dumps(own)) for player_id, own in marks.items())
        self._file.executemany("REPLACE INTO marks VALUES (?, ?)", rows)
        self.last_id = results[-1].pk if results else up_to
        self.count += len(results)
        return set(marks)

    def marks(self, player_ids: Collection[str]) -> Marks:
        marks: Marks = {player_id: {} for player_id in player_ids}
        for player_id, own in marks.items():
            for [boards] in self._file.execute("SELECT boards FROM marks WHERE player = ?", [player_id]):
                own.update((key, Mark(*mark)) for key, mark in json.loads(boards).items())
        return marks


def rebuild() -> int:
    """Works out every standing again, and counts the results replayed. Stopping it halfway does no harm."""
    standings.drop_past_periods()
    # With no name, SQLite makes a temporary file and deletes it on closing.
    with closing(sqlite3.connect("")) as file:
        replay = Replay(file)
        _catch_up(replay)
        players = Player.objects.order_by("pk").values_list("pk", flat=True)
        last = ""
        while batch := list(players.filter(pk__gt=last)[:PLAYERS_AT_ONCE]):
            _correct(replay, set(batch))
            last = batch[-1]
    keys = Standing.objects.values_list("board").union(Tally.objects.values_list("board"))
    for [key] in list(keys):
        with _pause():
            pages.recount(key)
    return replay.count


def _catch_up(replay: Replay) -> None:
    """Replay outside any pause, until so few results are left that a pause can take them."""
    while True:
        # At any other moment, a result with a lower id than the newest could still be uncommitted.
        with _pause():
            newest = _newest_id()
        if newest - replay.last_id <= PLAYERS_AT_ONCE:
            return
        while replay.last_id < newest:
            replay.advance(newest)


def _correct(replay: Replay, player_ids: set[str]) -> None:
    """Replaces these players' stored standings with the replayed ones."""
    with _pause():
        # Whoever has played since the last pause may have been rated against a wrong standing.
        newest = _newest_id()
        while replay.last_id < newest:
            player_ids |= replay.advance(newest)
        with standings.changing(player_ids) as marks:
            marks.update(replay.marks(player_ids))


def _newest_id() -> int:
    return int(Result.objects.aggregate(newest=Max("pk", default=0))["newest"])


@contextmanager
def _pause() -> Iterator[None]:
    """Opens a transaction during which no game is counted."""
    with transaction.atomic():
        standings.lock_everyone()
        began = time.monotonic()
        yield
    # On SQLite every other writer has been waiting, so they get as long to catch up.
    time.sleep(time.monotonic() - began)
