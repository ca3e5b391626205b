"""Seats that go away and come back, a way out for the player who stays, and games that nobody won."""

import pytest

from games.models import Game
from games.play import presence
from games.replays import verification
from tests.caller import play_out, seated

pytestmark = pytest.mark.usefixtures("wait")


@pytest.fixture
def pass_time(wait):
    """Winds the clock on as a server would live it, while these callers keep looking at the game."""

    def run(seconds, game=None, *lookers):
        for _ in range(seconds // 3):
            for caller in lookers:
                caller.see(game)
            presence.check()
            wait(seconds=3)
        presence.check()

    return run


def comings_and_goings(caller, game):
    return [
        (each["type"], each["seat"])
        for each in caller.events(game)
        if each["type"] in ("seat_away", "seat_back")
    ]


def test_a_silent_seat_is_away_within_thirty_seconds_and_back_at_its_next_request(pass_time, ann, ben):
    game = seated([ann, ben], "war")
    pass_time(21, game, ann)
    assert "away" not in ann.see(game)["seats"][1]
    pass_time(6, game, ann)
    away = ann.see(game)
    assert [seat.get("away") for seat in away["seats"]] == [None, True]
    assert [away[name] for name in ("turn", "war", "updated_at")] == [
        game[name] for name in ("turn", "war", "updated_at")
    ]

    update = ben.move(game, {"type": "flip", "seat": 1, "turn": 0})

    assert "away" not in update["game"]["seats"][1]
    assert comings_and_goings(ann, game) == [("seat_away", 1), ("seat_back", 1)]


def test_a_player_who_only_moves_or_only_waits_is_never_away(wait, ann, ben):
    game = seated([ann, ben], "war")
    waiting = Game.objects.get().seats[1].pk
    flip = game["legal_moves"][0]
    for _ in range(6):
        ann.move(game, flip)
        for _ in range(6):
            wait(seconds=3)
            presence.check([waiting])
    assert comings_and_goings(ann, game) == []


def test_a_table_with_one_device_logs_nothing_and_reaches_the_inbox(pass_time, ann):
    game = ann.create("war", local_players=["Sam"])
    assert ann.get("/me/inbox")["your_turn"] == []
    pass_time(27)
    (summary,) = ann.get("/me/inbox")["your_turn"]
    assert (summary["game_id"], [seat["away"] for seat in summary["seats"]]) == (game["id"], [True, True])
    assert ann.see(game)["last_event"] == game["last_event"]
    assert ann.get("/me/inbox")["your_turn"] == []


def test_presence_adds_no_frame_and_the_next_frame_carries_it(pass_time, ann, ben):
    quiet, game = (seated([ann, ben], "war", seed="s", war={"round_limit": 3}) for _ in range(2))
    while quiet["status"] == "playing":
        quiet = play_out(quiet, ann, ben, moves=1)
    while game["status"] == "playing":
        pass_time(27, game, ann)
        game = play_out(game, ann, ben, moves=1)
    path = f"/games/{game['id']}/replay"

    frames = ann.pages(f"{path}/frames")

    plain = ann.pages(f"/games/{quiet['id']}/replay/frames")
    assert [(frame["index"], frame["war"]) for frame in frames] == [
        (frame["index"], frame["war"]) for frame in plain
    ]
    assert ann.get(path)["frame_count"] == len(frames)
    assert [event for frame in frames for event in frame["events"]] == ann.events(game)[2:]
    assert frames[1]["events"][0]["type"] == "seat_away"
    assert ann.pages(f"{path}/frames?limit=1") == frames
    assert verification.first_difference(game["id"]) is None


def test_a_connection_that_flaps_adds_few_events_and_keeps_no_idle_game_alive(wait, pass_time, ann, ben):
    game = seated([ann, ben], "quick")
    for _ in range(10):
        pass_time(30, game, ann)
        ben.see(game)
    assert len(comings_and_goings(ann, game)) == 6
    wait(days=29, hours=23)
    pass_time(6)
    assert ann.see(game)["seats"][1]["away"] is True
    wait(hours=1)
    assert ann.see(game)["status"] == "abandoned"


def test_the_child_who_stays_can_leave_after_a_minute_and_nobody_loses(pass_time, ann, ben):
    game = seated([ann, ben], "war")
    ann.move(game)
    stop = f"/games/{game['id']}/stop"
    pass_time(57, game, ann)
    assert [name in ann.see(game) for name in ("can_stop_at", "can_stop")] == [True, False]
    assert ann.refusal("POST", stop) == (403, "cannot_stop")
    pass_time(3, game, ann)
    assert ann.see(game)["can_stop"] is True
    assert ben.refusal("POST", stop) == (403, "cannot_stop")

    stopped = ann.post(stop)

    assert (stopped["status"], "result" in stopped, ann.post(stop)) == ("abandoned", False, stopped)
    assert ann.events(game)[-1]["reason"] == "deserted"
    assert [kind["games"] for caller in (ann, ben) for kind in caller.get("/me/stats")["kinds"]] == [0] * 6
    assert verification.first_difference(game["id"]) is None


def test_a_friend_who_comes_back_in_time_closes_the_way_out(pass_time, ann, ben):
    game = seated([ann, ben], "war")
    ann.move(game)
    pass_time(63, game, ann)
    ben.see(game)
    assert ann.refusal("POST", f"/games/{game['id']}/stop") == (403, "cannot_stop")


def test_there_is_no_way_out_on_ones_own_turn_with_a_clock_or_at_a_teachers_table(
    pass_time, ann, ben, school
):
    pupil, _ = school.pupil("Ali"), school.pupil("Zoé")
    table = school.teacher.post(f"{school.path}/games", {"kind": "war"})["results"][0]
    own_turn, clocked = seated([ann, ben], "war"), seated([ann, ben], "war", turn_seconds=600)
    pupil.move(table)
    ann.move(clocked)
    pass_time(90)
    for caller, game in (ann, own_turn), (ann, clocked), (pupil, table):
        assert any(seat.get("away") for seat in caller.see(game)["seats"])
        assert caller.refusal("POST", f"/games/{game['id']}/stop") == (403, "cannot_stop")


@pytest.mark.parametrize("ending", ["stop", "time limit", "timeouts"])
def test_a_game_cut_short_before_each_person_moved_is_nobodys_win(wait, ann, ben, ending):
    if ending == "stop":
        game = ann.post(f"/games/{ann.create('war', bots=['easy'])['id']}/stop")
    else:
        game = seated([ann, ben], "war", turn_seconds=100 if ending == "timeouts" else None)
        while game["status"] == "playing":
            game = ann.move(game)["game"] if game["legal_moves"] else game
            wait(seconds=101)
            game = ann.see(game)

    assert (0 in game["result"]["winners"], game["unplayed"], game["ranked"]) == (True, True, False)
    assert sum(kind["wins"] for kind in ann.get("/me/stats")["kinds"]) == 0
    assert ann.get("/me/progress")["weeks"][0]["wins"] == 0
    assert verification.first_difference(game["id"]) is None


def test_a_stopped_game_in_which_everyone_moved_is_still_a_win(ann):
    game = ann.create("war", local_players=["Sam"], seed="s")
    play_out(game, ann, moves=2)
    stopped = ann.post(f"/games/{game['id']}/stop")
    wins = sum(kind["wins"] for kind in ann.get("/me/stats")["kinds"])
    assert ("unplayed" in stopped, wins) == (False, 0 in stopped["result"]["winners"])
