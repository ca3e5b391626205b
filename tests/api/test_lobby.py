"""Public matching, early starts and rematches."""

from games.models import Game
from tests.caller import Caller, play_out, seated

QUICK = {"kind": "quick"}
THREE = {"kind": "war", "seat_count": 3}


def start(caller, game, **options):
    return caller.post(f"/games/{game['id']}/start", **options)


def rematch(caller, game, **options):
    return caller.post(f"/games/{game['id']}/rematch", **options)


def test_strangers_are_matched_under_aliases_with_a_turn_clock(ann, ben, cleo):
    waiting = ann.post("/games/match", QUICK)
    assert (waiting["status"], waiting["public"], "join_code" in waiting) == ("waiting", True, False)
    assert ann.post("/games/match", QUICK)["id"] == waiting["id"]
    assert cleo.post("/games/match", THREE)["id"] != waiting["id"]
    game = ben.post("/games/match", QUICK)
    assert (game["id"], game["status"], game["turn_seconds"], game["ranked"]) == (
        waiting["id"],
        "playing",
        60,
        True,
    )
    assert [seat["name"] for seat in game["seats"]] == [ann.player["alias"], ben.player["alias"]]
    assert cleo.post("/games/match", QUICK)["id"] != game["id"]


def test_a_key_makes_matching_safe_to_repeat_after_the_start(ann, ben):
    key = {"Idempotency-Key": "k"}
    ann.post("/games/match", QUICK)
    assert (
        ben.post("/games/match", QUICK, headers=key)["id"]
        == ben.post("/games/match", QUICK, headers=key)["id"]
    )
    assert Game.objects.count() == 1


def test_matching_needs_a_table_that_the_game_has(ann):
    assert ann.errors("POST", "/games/match", QUICK | {"seat_count": 3}) == {
        "seat_count": "seats_out_of_range"
    }
    assert ann.errors("POST", "/games/match", {"kind": "memory", "seat_count": 1}) == {
        "seat_count": "out_of_range"
    }


def test_a_silent_players_seat_is_freed_and_a_polling_players_is_kept(wait, ann, ben, cleo):
    game = ann.post("/games/match", THREE)
    ben.post("/games/match", THREE)
    for _ in range(3):
        wait(seconds=40)
        ben.events(game)
    assert ann.refusal("GET", f"/games/{game['id']}") == (404, "not_found")
    assert ben.see(game)["can_start"] is True
    seats = cleo.post("/games/match", THREE)["seats"]
    assert [seat.get("player_id") for seat in seats] == [cleo.id, ben.id, None]


def test_nobody_is_matched_with_a_player_who_has_gone(wait, ann, ben):
    left = ann.post("/games/match", QUICK)
    wait(seconds=61)
    game = ben.post("/games/match", QUICK)
    assert (game["status"], game["id"] != left["id"]) == ("waiting", True)
    assert ben.post(f"/games/{game['id']}/resign")["status"] == "abandoned"


def test_an_early_start_seats_bots_and_drops_the_other_open_seats(ann, ben, cleo):
    game = ann.create("war", seat_count=6)
    ben.join(game)
    cleo.join(game)
    ben.post(f"/games/{game['id']}/resign")
    assert cleo.refusal("POST", f"/games/{game['id']}/start") == (403, "not_creator")
    started = start(ann, game, body={"bots": ["hard", "easy"]})
    sitting = [seat.get("level") or seat["player_id"] for seat in started["seats"]]
    assert sitting == [ann.id, "hard", cleo.id, "easy"]
    assert (started["status"], started["unranked_reason"]) == ("playing", "bots")
    assert start(ann, game)["last_event"] == started["last_event"]
    assert ben.refusal("POST", "/games/join", {"code": game["join_code"]}) == (409, "game_full")


def test_seats_close_up_when_an_open_one_between_them_is_dropped(ann, ben, cleo):
    game = ann.create(seat_count=4, memory={"pairs": 2})
    ben.join(game)
    cleo.join(game)
    ben.post(f"/games/{game['id']}/resign")
    assert {seat["seat"]: seat["player_id"] for seat in start(ann, game)["seats"]} == {0: ann.id, 1: cleo.id}
    assert play_out(ann.see(game), ann, cleo)["ranked"] is True


def test_a_refused_early_start_changes_nothing(ann):
    game = ann.create("quick")
    assert ann.refusal("POST", f"/games/{game['id']}/start") == (409, "too_few_players")
    assert ann.errors("POST", f"/games/{game['id']}/start", {"bots": ["easy"] * 2}) == {
        "bots": "too_many_bots"
    }
    assert ann.see(game)["seats"] == game["seats"]


def test_a_rematch_keeps_seats_and_options_and_draws_a_fresh_seed(ann, ben):
    old = seated([ann, ben], memory={"pairs": 2}, seed="lesson", turn_seconds=90)
    assert ben.refusal("POST", f"/games/{old['id']}/rematch") == (409, "game_not_over")
    play_out(old, ann, ben)
    new = rematch(ben, old)
    assert [seat["type"] for seat in new["seats"]] == ["open", "player"]
    assert "join_code" not in new
    assert ann.see(old)["rematch_id"] == new["id"] == rematch(ben, old)["id"]
    new = rematch(ann, old)
    assert [seat["player_id"] for seat in new["seats"]] == [ann.id, ben.id]
    assert (new["status"], new["options"], new["turn_seconds"], new["ranked"]) == (
        "playing",
        {"pairs": 2},
        90,
        True,
    )
    assert Game.objects.get(pk=new["id"]).seed != "lesson"
    assert Game.objects.count() == 2


def test_a_rematch_brings_back_bots_local_players_and_a_deleted_decks_cards(ann):
    deck = ann.post("/decks", {"name": "Small", "cards": ["3+4", "7", "4+4", "8"]})
    # With some seeds the bot starts, and finds both pairs at once.
    old = ann.create(deck_id=deck["id"], local_players=["Sam"], bots=["easy"], seed="our-street")
    ann.post(f"/games/{old['id']}/resign")
    ann.delete(f"/decks/{deck['id']}")
    new = rematch(ann, old)
    assert [(seat["type"], seat["name"]) for seat in new["seats"]] == [
        (seat["type"], seat["name"]) for seat in old["seats"]
    ]
    assert (new["unranked_reason"], len(new["memory"]["table"])) == ("custom_deck", 4)


def test_strangers_stay_strangers_in_a_rematch(ann, ben):
    ann.post("/games/match", QUICK)
    old = ben.post("/games/match", QUICK)
    ben.post(f"/games/{old['id']}/resign")
    rematch(ann, old)
    assert [seat["name"] for seat in rematch(ben, old)["seats"]] == [ann.player["alias"], ben.player["alias"]]


def test_a_rematch_that_is_started_with_a_bot_is_withdrawn_from_a_latecomer(ann, ben):
    old = seated([ann, ben], "quick")
    ben.post(f"/games/{old['id']}/resign")
    with_bot = start(ann, rematch(ann, old), body={"bots": ["easy"]})
    assert ("rematch_id" in ben.see(old), ben.get("/me/inbox")["invitations"]) == (False, [])
    assert ben.refusal("POST", f"/games/{with_bot['id']}/accept") == (404, "not_found")
    assert rematch(ben, old)["id"] == rematch(ann, old)["id"] != with_bot["id"]


def test_a_child_who_is_no_longer_listed_gets_no_rematch_with_a_stranger(ann):
    parent = Caller.account("parent")
    path = f"/me/children/{parent.post('/me/children', {'listed': True})['id']}"
    child = Caller.of(parent.post(f"{path}/tokens"))
    ann.post("/games/match", QUICK)
    old = child.post("/games/match", QUICK)
    ann.post(f"/games/{old['id']}/resign")
    parent.patch(path, {"listed": False})
    assert child.refusal("POST", f"/games/{old['id']}/rematch") == (403, "managed_account")
    assert ann.refusal("POST", f"/games/{old['id']}/rematch") == (409, "declined_today")
