"""What games store, what is deleted with their players, and what seating and exports read."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test.utils import CaptureQueriesContext

from addicat_service.privacy import housekeeping
from games.engine import table as engine
from games.leaderboards import rebuild
from games.leaderboards.models import Result, Standing
from games.lobby import seating
from games.models import CardList, Game, LogEntry, Seat
from games.progress import assignments, tables
from games.progress.models import Answer
from games.replays.verification import first_difference
from tests.api.test_game_lists import add_old_games, work_of
from tests.caller import Caller, play_out, seated

LARGE = {
    "name": "Large",
    "cards": [card for n in range(250) for card in (f"{n % 10}+{n // 25}", str(n % 19))],
}
SMALL = {"name": "Small", "cards": ["3+4", "7", "4+4", "8"]}


def seat(school, **body):
    return school.teacher.post(f"{school.path}/games", {"kind": "war", "table_size": 1, **body})["results"]


def test_games_share_their_cards_and_keep_them_when_the_deck_changes(ann):
    deck = ann.post("/decks", LARGE)["id"]
    first, second = (ann.create(deck_id=deck, seat_count=1)["id"] for _ in range(2))
    assert CardList.objects.count() == 1
    ann.patch(f"/decks/{deck}", SMALL)
    third = ann.create(deck_id=deck, seat_count=1)["id"]
    ann.delete(f"/decks/{deck}")
    housekeeping.tidy()
    for game_id, made in (first, LARGE), (second, LARGE), (third, SMALL):
        assert Game.objects.get(pk=game_id).cards == made["cards"]
        assert first_difference(game_id) is None


@pytest.mark.django_db(transaction=True)
def test_the_upgrade_shares_cards_across_its_batches(monkeypatch):
    ann = Caller.guest()
    deck = ann.post("/decks", SMALL)["id"]
    made = [ann.create(seat_count=1, deck_id=each)["id"] for each in [deck, "box"] * 3]
    before = {game.id: (game.card_list_id, game.cards) for game in Game.objects.all()}
    executor = MigrationExecutor(connection)
    share = next(each for (_, name), each in executor.loader.disk_migrations.items() if "share_cards" in name)
    apps = executor.loader.project_state((share.app_label, share.name)).apps
    share_cards, old = share.operations[0].code, apps.get_model("games", "Game")
    monkeypatch.setitem(share_cards.__globals__, "AT_A_TIME", 4)
    with connection.cursor() as cursor:
        cursor.execute(f"ALTER TABLE games_game ADD cards {old._meta.get_field('cards').db_type(connection)}")
        try:
            blank = CardList.objects.create(digest="", labels=[])
            for game_id, (_, cards) in before.items():
                old.objects.filter(pk=game_id).update(cards=cards, card_list=blank.pk)
            CardList.objects.exclude(pk=blank.pk).delete()
            share_cards(apps, None)
        finally:
            cursor.execute("ALTER TABLE games_game DROP COLUMN cards")
    assert {game.id: (game.card_list_id, game.cards) for game in Game.objects.all()} == before
    assert [first_difference(game_id) for game_id in made] == [None] * 6


@pytest.mark.parametrize("headers", [{}, {"Idempotency-Key": "once"}])
def test_a_class_is_dealt_to_before_any_lock_and_stored_in_few_statements(school, monkeypatch, headers):
    for number in range(20):
        school.add_pupil(f"Pupil {number}")
    depths, deal = set(), engine.deal
    monkeypatch.setattr(
        engine, "deal", lambda *given: depths.add(len(connection.atomic_blocks)) or deal(*given)
    )
    body = {"kind": "war", "table_size": 1, "deck_id": school.teacher.post("/decks", LARGE)["id"]}
    with CaptureQueriesContext(connection) as queries:
        games = school.teacher.post(f"{school.path}/games", body, headers=headers)["results"]
    assert depths == {len(connection.atomic_blocks)}
    assert sum("SAVEPOINT" not in query["sql"] for query in queries) < 3 * 20 + 40
    assert [first_difference(game["id"]) for game in games] == [None] * 20
    assert CardList.objects.count() == 1


def test_a_pupil_who_is_erased_during_the_deal_is_not_seated(school, monkeypatch):
    stays, leaving = school.add_pupil("Mia"), [school.add_pupil("Leo")]
    prepare = tables.prepare

    def prepare_and_erase(*given, **choices):
        start = prepare(*given, **choices)
        if leaving:
            school.admin.delete(f"/pupils/{leaving.pop()['id']}")
        return start

    monkeypatch.setattr(tables, "prepare", prepare_and_erase)
    assert len(seat(school)) == 1
    assert Seat.objects.get(type="player").player_id == stays["id"]


def test_a_game_goes_with_its_last_player_and_ratings_rebuild_the_same(db):
    ann, ben, cleo = map(Caller.account, ["ann", "ben", "cleo"])
    gone, kept = (seated([ben, other], "war") for other in (ann, cleo))
    for game, other in (gone, ann), (kept, cleo):
        play_out(game, ben, other, moves=12)
        other.post(f"/games/{game['id']}/resign")
    Result.objects.all().delete()
    for game, other in (gone, ann), (kept, cleo):
        Result.objects.create(
            game_id=game["id"], kind="quick", day="2026-01-01", places=[[ben.id, 1], [other.id, 2]]
        )
    ann.create(deck_id=ann.post("/decks", SMALL)["id"], seat_count=1)
    ann.delete("/me")
    housekeeping.tidy()
    assert ben.get(f"/games/{gone['id']}/replay")["cards"]
    assert CardList.objects.count() == 1

    ben.delete("/me")
    rebuild.rebuild()
    standings = Standing.objects.order_by("player", "board").values_list("player", "board", "score", "mu")
    before, replay = list(standings.all()), cleo.get(f"/games/{kept['id']}/replay")
    housekeeping.tidy()
    rebuild.rebuild()
    assert set(LogEntry.objects.values_list("game", flat=True)) == {Game.objects.get().id} == {kept["id"]}
    assert list(standings.all()) == before != []
    assert cleo.get(f"/games/{kept['id']}/replay") == replay


def test_a_schools_games_outlive_its_pupils_but_not_the_school(school):
    pupil = school.pupil("Mia")
    [game] = seat(school)
    pupil.move(game)
    school.admin.delete(f"/pupils/{pupil.id}")
    housekeeping.tidy()
    assert school.teacher.see(game)["status"] == "finished"
    school.admin.delete(f"/schools/{school.id}")
    housekeeping.tidy()
    assert [model.objects.count() for model in (Game, Seat, LogEntry, CardList)] == [0] * 4


def test_a_player_starts_only_so_many_games_a_day(wait, ann, ben, settings, monkeypatch):
    settings.ADDICAT_RATE_LIMITS = True
    monkeypatch.setattr(seating, "PLAYERS_GAMES_A_DAY", 2)
    game = ann.create(seat_count=1)
    ann.post(f"/games/{game['id']}/resign")
    wait(hours=1)
    ann.create()
    refused = ann.send("POST", "/games", {"kind": "war"})
    assert (refused.status_code, refused.json()["code"]) == (429, "daily_limit")
    assert int(refused["Retry-After"]) == pytest.approx(23 * 3600, abs=60)
    assert ann.refusal("POST", f"/games/{game['id']}/rematch") == (429, "daily_limit")
    ben.create()
    wait(hours=23)
    ann.create()


def test_a_school_starts_only_so_many_games_a_day(wait, school, settings, monkeypatch):
    mia, _ = school.pupil("Mia"), school.pupil("Leo")
    settings.ADDICAT_RATE_LIMITS = True
    monkeypatch.setattr(seating, "SCHOOLS_GAMES_A_DAY", 3)
    seat(school)
    again = {"kind": "war", "table_size": 1}
    assert school.teacher.refusal("POST", f"{school.path}/games", again) == (429, "daily_limit")
    mia.create()
    assert mia.refusal("POST", "/games", {"kind": "war"}) == (429, "daily_limit")
    wait(days=1)
    assert len(seat(school)) == 2


def test_a_school_sets_only_so_many_assignments_a_day(school, monkeypatch):
    monkeypatch.setattr(assignments, "SCHOOLS_ASSIGNMENTS_A_DAY", 1)
    school.teacher.post(f"{school.path}/assignments", {"kind": "war"})
    other = f"/classes/{school.add_class('Year 3')['id']}/assignments"
    assert school.teacher.refusal("POST", other, {"kind": "war"}) == (429, "daily_limit")


def test_an_export_reads_nobody_elses_games(ann, ben):
    add_old_games(ben, 2000)
    add_old_games(ann, 3)
    connection.cursor().execute("ANALYZE")
    assert work_of(lambda: ann.get("/me/export")) < 500


def test_an_export_finds_its_answers_by_their_player(ann, ben, cleo):
    Answer.objects.bulk_create(
        Answer(player_id=each.id, card="1+1", correct=True) for each in [ann, ben, cleo] * 1000
    )
    with CaptureQueriesContext(connection) as queries:
        assert len(ann.get("/me/export")["other_answers"]) == 1000
    reads = [query["sql"] for query in queries if '"offline_id"' in query["sql"]]
    assert len(reads) == 2
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")  # The table is small enough to read whole.
        for sql in reads:
            cursor.execute(("EXPLAIN " if connection.vendor == "postgresql" else "EXPLAIN QUERY PLAN ") + sql)
            plan = str(cursor.fetchall())
            assert "Index Cond: ((" in plan or "(player_id=?" in plan, plan


def test_a_schools_export_counts_a_classs_games_once_and_after_its_pupils(school):
    school.add_pupil("Mia")

    def counts():
        with CaptureQueriesContext(connection) as queries:
            export = school.admin.get(f"/schools/{school.id}/export")
        assert list(export).index("pupils") < list(export).index("assignments")
        return len(export["assignments"]), sum("stopped_by_staff" in query["sql"] for query in queries)

    school.teacher.post(f"{school.path}/assignments", {"kind": "war"})
    _, for_one = counts()
    for _ in range(4):
        school.teacher.post(f"{school.path}/assignments", {"kind": "war"})
    assert counts() == (5, for_one)
