"""Turn clocks, time limits and expiry, settled by a request or by the sweeper."""

from datetime import datetime, timedelta

import pytest

from accounts import tokens
from accounts.models import Player, Token
from addicat_service.models import IdempotencyKey
from addicat_service.privacy import housekeeping
from games.models import Game
from games.play import clocks
from tests.caller import Caller, seated


def seconds_left(game, deadline):
    return round(
        (datetime.fromisoformat(game[deadline]) - datetime.fromisoformat(game["server_time"])).total_seconds()
    )


def stored(game):
    return Game.objects.get(pk=game["id"])


def test_there_is_no_turn_clock_unless_it_is_asked_for(wait, ann):
    game = ann.create()
    wait(days=29)
    assert ann.see(game) == game
    assert "server_time" not in game


def test_the_clock_moves_for_a_late_seat_once_however_long_the_server_was_down(wait, ann):
    game = ann.create(turn_seconds=30)
    assert seconds_left(game, "turn_deadline") == 30
    wait(hours=5)
    late = ann.see(game)
    assert (late["turn"], seconds_left(late, "turn_deadline")) == (1, 30)
    assert ann.events(game)[-1]["timeout"] is True


def test_a_turn_that_the_clock_played_is_stale_and_stays_played(wait, ann, ben):
    game = seated([ann, ben], "war", turn_seconds=10)
    ben.move(game)
    wait(seconds=11)
    assert ann.refusal("POST", f"/games/{game['id']}/moves", game["legal_moves"][0]) == (409, "stale_turn")
    assert stored(game).table.timeouts == (1, 0)


def test_the_third_timeout_in_a_row_resigns_the_seat(wait, ann, ben):
    game = seated([ann, ben], "war", turn_seconds=10)
    for _ in range(3):
        ben.move(game)
        wait(seconds=11)
        clocks.settle_overdue()
    assert stored(game).status == "finished"
    assert ben.see(game)["result"] == {"reason": "resignation", "winners": [1]}
    assert ben.pages(f"/games/{game['id']}/replay/frames")[-1]["events"][0]["timeout"] is True


def test_nobody_wins_a_game_of_war_that_both_players_have_left(wait, ann, ben):
    game = seated([ann, ben], "war", turn_seconds=10)
    for _ in range(3):
        wait(seconds=11)
        clocks.settle_overdue()
    left = ann.see(game)
    assert (left["status"], left["ranked"], "result" in left) == ("abandoned", False, False)


def test_a_bots_pauses_are_not_taken_from_the_players_turn(wait, ann):
    game = ann.create("quick", bots=["easy"], turn_seconds=10, seed="pace")
    reply = ann.move(game)
    paused = sum(event.get("pause_ms", 0) for event in reply["events"]) / 1000
    assert paused > 0
    assert seconds_left(reply["game"], "turn_deadline") == pytest.approx(10 + paused, abs=0.6)


def test_wars_time_limit_gives_the_game_to_the_biggest_pile(wait, ann, ben):
    game = seated([ann, ben], "war", seed="no tie")
    assert seconds_left(game, "ends_at") == 1800
    ann.move(game)
    scores = [seat["score"] for seat in ben.move(game)["game"]["seats"]]
    wait(seconds=1790)
    clocks.settle_overdue()
    assert stored(game).status == "playing"
    wait(seconds=11)
    clocks.settle_overdue()
    assert stored(game).status == "finished"
    assert sorted(scores) == [58, 60]
    assert ann.see(game)["result"] == {"reason": "time_limit", "winners": [scores.index(60)]}


def test_a_waiting_game_expires_after_a_day_even_in_a_list(wait, ann, ben):
    game = ann.create("quick")
    assert seconds_left(game, "expires_at") == 86400
    wait(days=1)
    assert [found["status"] for found in ann.pages("/games")] == ["abandoned"]
    assert ann.events(game)[-1]["reason"] == "expired"
    assert ben.refusal("POST", "/games/join", {"code": game["join_code"]}) == (409, "game_over")


def test_an_idle_game_is_abandoned_thirty_days_after_its_last_move_and_still_replays(wait, ann):
    game = ann.create()
    wait(days=20)
    ann.move(game)
    wait(days=29)
    assert ann.see(game)["status"] == "playing"
    wait(days=1)
    left = ann.see(game)
    assert (left["status"], left["legal_moves"], left["ranked"]) == ("abandoned", [], False)
    assert [frame["events"][-1]["type"] for frame in ann.pages(f"/games/{game['id']}/replay/frames")] == [
        "game_started",
        "card_turned",
        "game_ended",
    ]


def test_the_three_spans_are_settings(wait, settings, ann):
    running = ann.create()
    settings.ADDICAT_WAITING_DAYS, settings.ADDICAT_IDLE_GAME_DAYS = 3, 40
    settings.ADDICAT_IDLE_GUEST_DAYS = 50
    waiting = ann.create("war")
    wait(days=2)
    assert ann.see(waiting)["status"] == "waiting"
    wait(days=37)
    assert [ann.see(game)["status"] for game in (waiting, running)] == ["abandoned", "playing"]
    wait(days=51)
    housekeeping.tidy()
    assert ann.refusal("GET", "/me") == (401, "invalid_token")


def test_only_guests_who_stay_away_for_a_year_are_erased(wait, ann, ben):
    account = Caller.account("cleo")
    wait(days=300)
    ben.get("/me")
    wait(days=66)
    housekeeping.tidy()
    assert [caller.send("GET", "/me").status_code for caller in (ann, ben, account)] == [401, 200, 200]


def test_expired_tokens_and_keys_are_dropped(wait, ann):
    tokens.issue(Player.objects.get(), timedelta(hours=1))
    ann.post("/games", {"kind": "memory"}, headers={"Idempotency-Key": "a"})
    housekeeping.tidy()
    assert (Token.objects.count(), IdempotencyKey.objects.count()) == (2, 1)
    wait(days=7, hours=2)
    housekeeping.tidy()
    assert (Token.objects.count(), IdempotencyKey.objects.count()) == (1, 0)


def test_a_damaged_game_does_not_hold_up_the_sweeper(wait, ann, caplog):
    damaged, sound = ann.create(turn_seconds=10), ann.create(turn_seconds=20)
    Game.objects.filter(pk=damaged["id"]).update(state={})
    wait(seconds=21)
    clocks.settle_overdue()
    clocks.settle_overdue()
    assert stored(sound).table.turn == 1
    assert caplog.text.count(f"Game {damaged['id']} could not be settled") == 1


def test_a_timeout_stands_when_a_rematch_is_refused(wait, ann):
    game = ann.create(turn_seconds=10)
    wait(seconds=11)
    assert ann.refusal("POST", f"/games/{game['id']}/rematch") == (409, "game_not_over")
    assert stored(game).table.turn == 1


def test_a_freed_seat_stays_free_when_a_match_with_a_key_is_refused(wait, ann, ben, monkeypatch):
    game = ann.post("/games/match", {"kind": "quick"})
    wait(seconds=61)
    monkeypatch.setattr("games.lobby.seating.MAX_UNFINISHED_GAMES", 0)
    refusal = ben.refusal("POST", "/games/match", {"kind": "quick"}, headers={"Idempotency-Key": "k"})
    assert (refusal, stored(game).status) == ((409, "too_many_games"), "abandoned")
