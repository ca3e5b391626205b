"""Fills an empty database, in one transaction.

The games are copies of a few that the engine played, and the API lists and shows them all. They fall short
of real ones in these ways:

- Only one finished game in 50 has its log. The others have no events, fail `addicat verify`, and give a 500
  when asked for their replay.
- Each begins and ends at one moment, and none has a bot, a join code or an assignment.
- A pupil's answers name the pupil's own games, but not cards that those games showed.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from random import Random

import orjson
from django.db import transaction
from django.utils import timezone
from tqdm import tqdm

from accounts.models import Player
from benchmarks.scale import bulk, evidence, people, pool, timetable
from benchmarks.scale.pool import Copy
from games.leaderboards import pages, scoring
from games.leaderboards.boards import Board, today
from games.leaderboards.models import Result, Standing
from games.leaderboards.scoring import Marks
from games.models import Game, LogEntry, Seat
from games.progress.models import Answer

GAMES_AT_ONCE = 10_000


class NotEmpty(Exception):
    pass


@transaction.atomic
def load(players: int, games: int, classes: int, seed: int) -> None:
    """`players` guests finish `games` games. The classes' teachers, pupils and games come on top."""
    if Player.objects.exists():
        raise NotEmpty(
            "The database already holds players. Set ADDICAT_DATA_DIR or DATABASE_URL to a new one."
        )
    chance, now, day = Random(seed), timezone.now(), today()
    with tqdm(total=games, desc="Players", unit=" games", unit_scale=True, disable=None) as bar:
        guests = people.add_guests(players, now, chance)
        rooms = people.add_classes(classes, chance)
        marks: Marks = defaultdict(dict)
        # A generator of its own gives every size the same pool, and the same class.
        with (
            pool.played(guests[:2], Random(seed)) as originals,
            bulk.indexing_afterwards(Game, Seat, LogEntry, Answer, Standing),
        ):
            lessons = list(timetable.of_classes(rooms, originals, now, chance))
            copies = [*timetable.of_guests(games, guests, originals, now, chance), *lessons]
            copies.sort(key=lambda copy: copy.at)
            bar.reset(len(copies))
            bar.set_description("Games")
            for first in range(0, len(copies), GAMES_AT_ONCE):
                batch = copies[first : first + GAMES_AT_ONCE]
                pool.store(batch)
                store_results(batch, marks, day)
                bar.update(len(batch))
            bar.set_description("Answers, standings and indexes")
            evidence.add(rooms, lessons, Random(seed))
            boards = store_standings(marks, shown=set(guests))
        for key in boards:
            pages.recount(key)


def store_results(copies: Sequence[Copy], marks: Marks, day: date) -> None:
    rows = []
    for copy in copies:
        if original := copy.original.result:
            places = [[each, rank] for each, (_, rank) in zip(copy.player_ids, original.places, strict=True)]
            kind, ended, pairs, turns = original.kind, copy.at.date(), original.pairs, original.turns
            scoring.apply(Result(None, copy.id, kind, ended, places, pairs, turns), marks, day)
            rows.append((copy.id, kind, str(ended), orjson.dumps(places).decode(), pairs, turns))
    bulk.insert(Result._meta.db_table, "game_id, kind, day, places, pairs, turns", rows)


def store_standings(marks: Marks, shown: set[str]) -> list[str]:
    """Returns the boards' keys."""
    keys = sorted({key for own in marks.values() for key in own})
    closing = {key: str(day) for key in keys if (day := Board.from_key(key).closes_on)}
    bulk.insert(
        Standing._meta.db_table,
        "player_id, board, closes_on, shown, score, mu, sigma",
        (
            (player_id, key, closing.get(key), player_id in shown, *mark)
            for player_id, own in marks.items()
            for key, mark in own.items()
        ),
    )
    return keys
