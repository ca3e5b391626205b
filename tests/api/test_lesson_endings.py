"""Who is credited when a class's tables end, and how they end with their class."""

from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from accounts.schools.models import SchoolClass
from addicat_service.privacy import housekeeping
from games.models import Game, Seat
from games.replays import verification


class Lesson:
    """Ada and Bo have both moved. Cy has moved and Di has not. Ed and Flo have touched nothing."""

    def __init__(self, school, **seating):
        self.school = school
        self.pupils = [school.pupil(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
        self.task = school.teacher.post(f"{school.path}/assignments", {"kind": "war", "games": 1})
        body = {"assignment_id": self.task["id"], "pupil_ids": [pupil.id for pupil in self.pupils], **seating}
        self.games = school.teacher.post(f"{school.path}/games", body)["results"]
        for index, pupil in enumerate(self.pupils[:3]):
            pupil.move(self.games[index // 2])

    def ring(self):
        return self.school.teacher.post(f"{self.school.path}/games/stop")["results"]

    def endings(self):
        return [Game.objects.get(pk=game["id"]).end_reason for game in self.games]

    def credit(self, count):
        """Each pupil's `games` or `wins`, once their totals, their progress and the class's board agree."""
        teacher, path = self.school.teacher, self.school.path
        board = {
            row["player_id"]: row["value"] for row in teacher.pages(f"{path}/leaderboard?metric={count}")
        }
        totals = [sum(kind[count] for kind in pupil.get("/me/stats")["kinds"]) for pupil in self.pupils]
        weeks = [sum(week[count] for week in pupil.get("/me/progress")["weeks"]) for pupil in self.pupils]
        assert totals == weeks == [board[pupil.id] for pupil in self.pupils]
        return totals

    def done(self):
        return self.school.teacher.get(f"/assignments/{self.task['id']}")["done_count"]


@pytest.fixture
def lesson(wait, school):
    return Lesson(school)


def test_the_bell_calls_off_an_untouched_table_and_credits_only_those_who_moved(school, lesson):
    first, *_ = stopped = lesson.ring()
    assert [game["status"] for game in stopped] == ["finished", "finished", "abandoned"]
    assert (lesson.credit("games"), lesson.done()) == ([1, 1, 1, 0, 0, 0], 3)
    assert lesson.credit("wins") == [seat in first["result"]["winners"] for seat in (0, 1)] + [0] * 4
    assert school.teacher.get(f"{school.path}/progress")["games_played"] == 2
    assert [verification.first_difference(game["id"]) for game in stopped] == [None] * 3


def test_an_absent_pupil_does_not_win_when_their_partner_gives_up(lesson):
    game = lesson.pupils[2].post(f"/games/{lesson.games[1]['id']}/resign")
    assert (game["result"]["winners"], game["unplayed"]) == ([1], True)
    assert lesson.credit("wins") == [0] * 6
    assert sum(kind["games"] for kind in lesson.pupils[3].get("/me/stats")["kinds"]) == 0
    assert verification.first_difference(game["id"]) is None


def test_a_turn_clocks_moves_earn_an_absent_pupil_nothing(wait, school):
    lesson = Lesson(school, turn_seconds=60)
    wait(seconds=61)
    lesson.ring()
    assert (lesson.credit("games"), lesson.done()) == ([1, 1, 1, 0, 0, 0], 3)


def test_stopping_one_untouched_table_credits_nobody(school, lesson):
    school.teacher.post(f"/games/{lesson.games[2]['id']}/stop")
    assert (lesson.credit("games"), lesson.done()) == ([0] * 6, 0)


def test_an_upgrade_takes_back_what_stored_games_gave_to_pupils_who_never_moved(school, lesson):
    lesson.pupils[2].post(f"/games/{lesson.games[1]['id']}/resign")
    for game in lesson.games[::2]:
        school.teacher.post(f"/games/{game['id']}/stop")
    right = list(Seat.objects.order_by("pk").values_list("idle", "won"))
    Seat.objects.update(idle=False)
    Seat.objects.filter(player=lesson.pupils[3].id).update(won=True)
    Game.objects.filter(pk=lesson.games[1]["id"]).update(unplayed=False)

    import_module("games.migrations.0006_earlier_idle_seats").mark_idle_seats(apps, None)
    assert list(Seat.objects.order_by("pk").values_list("idle", "won")) == right
    assert [idle for idle, _ in right] == [False] * 3 + [True] * 3
    assert verification.first_difference(lesson.games[1]["id"]) is None


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PATCH", "", {"archived": True}),
        ("DELETE", "", None),
        ("POST", "/move-up", {"name": "Year 3", "archive": True}),
        ("POST", "/move-up", {"name": "Year 3"}),
    ],
)
@pytest.mark.slow
def test_a_classs_tables_end_with_it_as_at_the_bell_and_stay_in_its_records(
    school, lesson, method, route, body
):
    own = lesson.pupils[0].create()
    school.teacher.call(method, school.path + route, body)
    assert lesson.endings() == ["stopped", "stopped", "cancelled"]
    assert Game.objects.get(pk=own["id"]).status == "playing"
    if method != "DELETE":
        board = school.teacher.pages(f"{school.path}/leaderboard?metric=games")
        assert sorted(row["value"] for row in board) == [0, 0, 0, 1, 1, 1]


def test_a_change_of_settings_and_a_repeated_move_up_end_no_table(wait, school):
    move_up = {
        "path": f"{school.path}/move-up",
        "body": {"name": "Y3"},
        "headers": {"Idempotency-Key": "July"},
    }
    school.teacher.post(**move_up)
    wait(minutes=1)
    lesson = Lesson(school)
    school.teacher.post(**move_up)
    school.teacher.patch(school.path, {"name": "Robins", "archived": False})
    assert lesson.endings() == [""] * 3


@pytest.mark.parametrize("fate", ["archived", "deleted", "due for purging"])
@pytest.mark.slow
def test_tidying_ends_the_tables_that_outlived_their_class(school, lesson, ann, fate):
    other = school.add_class("Year 4")
    gus = school.pupil("Gus", room=other)
    [table] = school.teacher.post(f"/classes/{other['id']}/games", {"kind": "war"})["results"]
    others = [table["id"], gus.create()["id"], ann.create()["id"]]
    stored = SchoolClass.objects.filter(pk=school.room["id"])
    if fate == "deleted":
        stored.delete()
    else:
        stored.update(archived_at=timezone.now().replace(year=2026 if fate == "archived" else 2000))
    housekeeping.tidy()
    assert lesson.endings() == ["stopped", "stopped", "cancelled"]
    assert stored.exists() == (fate == "archived")
    assert [game.status for game in Game.objects.filter(pk__in=others)] == ["playing"] * 3


@pytest.mark.parametrize("how", ["withdrawn", "erased"])
def test_a_pupils_removal_ends_their_table_and_the_partner_keeps_the_credit(school, how):
    ada, bo, cy, di = (school.pupil(name) for name in ("Ada", "Bo", "Cy", "Di"))
    task = school.teacher.post(f"{school.path}/assignments", {"kind": "war"})
    seating = {"assignment_id": task["id"], "tables": [[ada.id, bo.id], [cy.id, di.id]]}
    theirs, others = school.teacher.post(f"{school.path}/games", seating)["results"]
    ada.move(theirs)
    school.teacher.delete(f"{school.path if how == 'withdrawn' else ''}/pupils/{bo.id}")
    assert (ada.see(theirs)["status"], cy.see(others)["status"]) == ("finished", "playing")
    assert ada.pages("/me/assignments")[0]["games_done"] == 1
