"""A clock that jumps ends nothing for good until it is trusted, and `addicat tidy` says what it did."""

from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from accounts.models import Player
from accounts.schools.models import Invitation, Pupil, SchoolClass
from addicat_service.privacy import clock_watch, housekeeping
from games.models import Game
from games.play import clocks
from tests.caller import Caller

ALL, NONE = [1, 1, 1, 1, 1], [0, 0, 0, 0, 0]


def leave_things(school):
    """A guest with a game, an archived class with a pupil, and an invitation. Gives a count of each."""
    guest = Caller.guest()
    game = guest.create()
    old = school.add_class("Last year")
    school.add_pupil("Leaver", room=old)
    school.teacher.patch(f"/classes/{old['id']}", {"archived": True})
    school.admin.post(f"/schools/{school.id}/invitations", {"role": "teacher"})
    kept = [
        Player.objects.filter(pk=guest.id, erased_at=None),
        Game.objects.filter(pk=game["id"], status="playing"),
        SchoolClass.objects.filter(pk=old["id"]),
        Pupil.objects.all(),
        Invitation.objects.all(),
    ]

    def count():
        clocks.settle_overdue()
        housekeeping.tidy()
        clocks.settle_overdue()
        return [rows.count() for rows in kept]

    return count


def run(wait, hours, workers=1):
    for _ in range(hours):
        wait(hours=1)
        for _ in range(workers):
            clock_watch.look(3600)


def tidy(*options):
    out, err = StringIO(), StringIO()
    call_command("tidy", *options, stdout=out, stderr=err)
    return out.getvalue().splitlines(), err.getvalue()


@pytest.fixture
def kept(wait, school):
    count = leave_things(school)
    clock_watch.begin()
    return count


def test_a_hold_lasts_for_a_day_of_running_however_it_is_spread(wait, kept):
    wait(days=400)
    for _ in range(4):
        assert kept() == ALL
        run(wait, hours=5, workers=3)
        wait(hours=19)
    assert kept() == ALL
    run(wait, hours=3)
    assert kept() == ALL
    run(wait, hours=1)
    assert kept() == NONE


def test_another_jump_starts_the_day_again(wait, kept):
    wait(days=60)
    assert kept() == ALL
    run(wait, hours=23)
    wait(days=400)
    assert kept() == ALL
    run(wait, hours=23)
    assert kept() == ALL


def test_a_database_that_was_never_watched_is_held_from_its_last_use(wait, school):
    kept = leave_things(school)
    wait(days=400)
    lines, warning = tidy()
    assert lines == ["Overdue games checked: 1"]
    assert "from 2026-03-04 09:00 UTC to 2027-04-08 09:00 UTC" in warning
    assert "`addicat tidy --trust-clock`" in warning
    assert kept() == ALL

    assert tidy("--trust-clock") == (
        [
            "Overdue games checked: 1",
            "Expired records deleted: 2",
            "Idle guests erased: 1",
            "Inactive pupils erased: 1",
            "Archived classes deleted: 1",
        ],
        "",
    )
    assert kept() == NONE
    assert tidy() == (["Nothing was due."], "")


def test_a_weekly_job_is_never_held_and_does_every_batch(wait, kept, settings, monkeypatch, ann, ben):
    settings.ADDICAT_IDLE_GUEST_DAYS = 10
    monkeypatch.setattr(housekeeping, "GUESTS_AT_A_TIME", 1)
    wait(days=7, hours=1, minutes=5)
    assert tidy()[1] == ""
    wait(days=7)
    lines, warning = tidy()
    assert ("Idle guests erased: 3" in lines, warning) == (True, "")


def test_a_game_is_played_on_through_a_jump_and_back(wait, ann):
    game = ann.create()
    clock_watch.begin()
    wait(days=400)
    assert ann.see(game)["status"] == "playing"  # Before any server has looked at the clock.
    ann.move(ann.see(game))
    before = Game.objects.get().played_seconds
    wait(days=-400)
    ann.move(ann.see(game))
    assert Game.objects.get().played_seconds == before


@pytest.mark.parametrize("days", [400, -400])
def test_what_was_stamped_by_a_wrong_clock_is_kept_for_its_proper_time(wait, school, days):
    clock_watch.begin()
    wait(days=days)
    clock_watch.look()
    kept = leave_things(school)
    wait(days=-days)
    assert clock_watch.look().held_at is None
    assert kept()[:4] == ALL[:4]
    wait(days=366)
    clock_watch.look(trust=True)
    assert kept()[:4] == NONE[:4]


def test_a_flat_battery_at_every_start_changes_no_date(wait, kept):
    dates = SchoolClass.objects.order_by("pk").values_list("archived_at")
    before = list(dates.all())
    for days in (-9000, 9000, -9000, 4000, -4000, 9000):
        wait(days=days)
        assert kept() == ALL
    assert list(dates.all()) == before


def test_lock_outs_and_turn_clocks_go_back_with_the_clock(wait, anyone, ann, settings):
    Caller.account("cleo")
    clock_watch.begin()
    wait(days=400)
    clock_watch.look()
    game = ann.create(turn_seconds=60)
    settings.ADDICAT_RATE_LIMITS = True
    guess = {"username": "cleo", "password": "not her password"}
    assert [anyone.send("POST", "/tokens", guess).status_code for _ in range(11)][-1] == 429
    wait(days=-400)
    clock_watch.look()
    assert ann.see(game)["turn"] == game["turn"]
    wait(minutes=16)
    assert anyone.send("POST", "/tokens", guess).status_code == 401
    assert ann.see(game)["turn"] == game["turn"] + 1


def test_negative_time_that_is_already_stored_counts_as_none(wait, ann):
    ann.post(f"/games/{ann.create('war', bots=['easy'])['id']}/resign")
    Game.objects.update(played_seconds=-600)
    assert ann.get("/me/progress")["weeks"][-1]["minutes"] == 0


def test_a_worker_counts_its_running_time_and_logs_the_hold_and_its_end(wait, kept, monkeypatch, caplog):
    ticks = [0]
    monkeypatch.setattr(clock_watch, "time", SimpleNamespace(monotonic=lambda: ticks[0]))
    monkeypatch.setattr(clock_watch, "HOLD_SECONDS", 180)
    watcher = clock_watch.Watcher()
    watcher.tick()
    wait(days=400)
    watcher.tick()
    for _ in range(3):
        assert kept() == ALL
        ticks[0] += 60
        wait(seconds=60)
        watcher.tick()
    assert kept() == NONE
    assert [message[:25] for message in caplog.messages] == [
        "Erasure is held: the cloc",
        "Erasure is no longer held",
    ]
