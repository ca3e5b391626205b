"""The scale benchmark's loader leaves what real play would have left."""

from collections import Counter

import pytest
from django.core.management import call_command
from django.db import connection, transaction

from accounts import tokens
from accounts.models import Player
from accounts.schools.models import SchoolClass
from benchmarks.scale import loader, pool, timetable
from games.leaderboards.models import Result, Standing, Tally
from games.models import Game, Seat
from tests.caller import Caller

PLAYERS, GAMES, LESSON_GAMES = 20, 200, 120


@pytest.fixture
def load(db, monkeypatch):
    monkeypatch.setattr(pool, "OF_EACH_SHAPE", 1)
    monkeypatch.setattr(loader, "GAMES_AT_ONCE", 70)
    return lambda seed=1: loader.load(PLAYERS, GAMES, classes=1, seed=seed)


def caller(player):
    return Caller(tokens.issue(player).secret)


def derived():
    tallies = Counter()
    for board, closes_on, score, players in Tally.objects.values_list(
        "board", "closes_on", "score", "players"
    ):
        tallies[board, closes_on, score] += players
    standings = Standing.objects.values_list("player", "board", "closes_on", "shown", "score", "mu", "sigma")
    return set(standings), tallies


def test_standings_and_tallies_are_what_a_rebuild_from_nothing_gives(load):
    load()
    loaded = derived()
    assert all(loaded)
    for model in (Standing, Tally):
        model.objects.all().delete()
    call_command("rebuild_standings")
    assert derived() == loaded


def test_every_finished_game_has_a_result_that_agrees_with_its_seats(load):
    load()
    places = {}
    for game_id, *place in Seat.objects.filter(game__status="finished").values_list("game", "player", "rank"):
        places.setdefault(game_id, []).append(place)
    assert len(places) == GAMES + LESSON_GAMES
    assert dict(Result.objects.values_list("game_id", "places")) == places


def test_the_api_shows_the_games_the_boards_and_the_class(load):
    load()
    regular = caller(Player.objects.earliest("created_at"))
    games = regular.get("/games?limit=200")["results"]
    assert len(games) == timetable.GAMES_OF_REGULAR
    assert {game["kind"] for game in games} == {"memory", "quick", "war"}
    assert regular.get(f"/games/{games[0]['id']}")["result"] == games[0]["result"]
    for metric in ("wins", "rating"):
        assert len(regular.get(f"/leaderboards/memory?metric={metric}")["results"]) == PLAYERS
    room = SchoolClass.objects.get()
    assert len(caller(room.teachers.get().player).get(f"/classes/{room.id}/progress")["pupils"]) == 24


def test_a_logged_game_has_its_events_and_an_unfinished_one_plays_on(load):
    load()
    logged = Game.objects.filter(status="finished", log__index=0).earliest("created_at")
    events = caller(logged.creator).get(f"/games/{logged.id}/events?after={logged.last_event - 1}")
    assert [event["type"] for event in events["events"]] == ["game_ended"]
    game = Game.objects.filter(status="playing").earliest("pk")
    players = [caller(seat.player) for seat in game.seats]
    [(mover, moves)] = [
        (one, moves) for one in players if (moves := one.get(f"/games/{game.id}")["legal_moves"])
    ]
    assert mover.post(f"/games/{game.id}/moves", moves[0])["game"]["last_event"] > game.last_event


def test_the_seed_decides_the_results(load):
    def results(seed):
        with transaction.atomic():
            load(seed)
            found = list(Result.objects.order_by("pk").values_list("game_id", "kind", "places", "turns"))
            transaction.set_rollback(True)
        return found

    assert results(1) == results(1) != results(2)


def test_every_index_and_constraint_is_put_back(load):
    def schema():
        with connection.cursor() as cursor:
            tables = connection.introspection.table_names(cursor)
            return {table: connection.introspection.get_constraints(cursor, table) for table in tables}

    before = schema()
    load()
    assert schema() == before


def test_a_database_that_holds_a_player_is_refused_and_left_as_it_was(load):
    Caller.guest()
    with pytest.raises(loader.NotEmpty, match="already holds players"):
        load()
    assert (Player.objects.count(), Game.objects.count()) == (1, 0)
