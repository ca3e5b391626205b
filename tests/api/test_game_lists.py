"""A page of a player's games costs the same however many they have."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from games.models import Game, Seat
from games.progress.models import Practice


def add_old_games(player, count):
    """Copies of a finished game of the player's, a minute apart, and their ids, newest first."""
    game_id = player.create()["id"]
    player.post(f"/games/{game_id}/resign")
    game = Game.objects.filter(pk=game_id).values()[0] | {"join_code": None}
    seat = Seat.objects.filter(game=game_id).values()[0] | {"id": None}
    times = {f"{game_id[:9]}{age}": game["created_at"] - timedelta(minutes=age) for age in range(1, count)}
    Game.objects.bulk_create(Game(**game | {"id": key, "created_at": at}) for key, at in times.items())
    Seat.objects.bulk_create(
        Seat(**seat | {"game_id": key, "game_created_at": at}) for key, at in times.items()
    )
    return [game_id, *times]


def work_of(request):
    """The rows that PostgreSQL reads for a request's queries, or the steps that SQLite takes, in tens."""
    queries = []

    def note(execute, sql, params, *rest):
        if sql.startswith("SELECT") and ("games_" in sql or "progress_practice" in sql):
            queries.append((sql, params))
        return execute(sql, params, *rest)

    def rows_read(node):
        own = node["Actual Loops"] * (node["Actual Rows"] + node.get("Rows Removed by Filter", 0))
        return own + sum(map(rows_read, node.get("Plans", [])))

    with connection.execute_wrapper(note):
        request()
    assert queries
    work = []
    with connection.cursor() as cursor:
        for sql, params in queries:
            if connection.vendor == "postgresql":
                cursor.execute(f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}", params)
                work.append(rows_read(cursor.fetchone()[0][0]["Plan"]))
            else:
                connection.connection.set_progress_handler(lambda: work.append(1), 10)
                cursor.execute(sql, params).fetchall()
                connection.connection.set_progress_handler(None, 0)
    return sum(work)


def test_a_first_page_and_a_late_one_read_few_of_a_thousand_games(ann):
    made = add_old_games(ann, 1000)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE games_game, games_seat")
    late = ann.get(ann.get("/games?limit=200")["next"])["next"].replace("limit=200", "limit=3")

    assert [game["id"] for game in ann.get(late)["results"]] == made[400:403]
    assert work_of(lambda: ann.get("/games?limit=3")) < 200
    assert work_of(lambda: ann.get(late)) < 200


def test_a_game_is_listed_by_when_it_was_made_and_not_when_it_was_joined(ann, ben):
    older = ben.create("war")
    newer = ann.create()
    ann.join(older)
    assert [game["id"] for game in ann.pages("/games?limit=1")] == [newer["id"], older["id"]]
    assert {seat.game_created_at - seat.game.created_at for seat in Seat.objects.all()} == {timedelta(0)}


def test_the_upgrade_puts_stored_games_in_order(ann):
    made = add_old_games(ann, 20)
    Seat.objects.update(game_created_at=Game.objects.first().created_at)
    upgrade = import_module("games.migrations.0008_seats_in_order")
    upgrade.copy_times(apps, SimpleNamespace(connection=connection))
    assert [game["id"] for game in ann.pages("/games?limit=7")] == made


@pytest.mark.parametrize(
    "route", ["{room}/assignments?limit=1", "{room}/games", "/schools/{school}/share-links"]
)
def test_a_teachers_lists_read_few_of_a_pupils_old_games_and_practices(school, route):
    pupil = school.pupil("Samira")
    old, _ = (school.teacher.post(f"{school.path}/assignments", {"kind": "memory"})["id"] for _ in range(2))
    Game.objects.filter(pk__in=add_old_games(pupil, 900)).update(
        school=school.id,
        school_class=school.room["id"],
        assignment_id=old,
        status="finished",
        ended_at=timezone.now(),
    )
    Practice.objects.bulk_create(
        Practice(player_id=pupil.id, length=10, questions=[], assignment_id=old) for _ in range(900)
    )
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE games_game, games_seat, games_sharelink, progress_practice")

    assert work_of(lambda: school.admin.get(route.format(room=school.path, school=school.id))) < 90
