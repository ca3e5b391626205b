"""Playmates, invitations, and rematches that can be declined."""

import json

import pytest

from games.models import Decline
from games.replays import verification
from tests.caller import Caller, seated


def met(*callers):
    """A game by code that is over."""
    game = seated(callers, "war")
    for caller in callers[1:]:
        caller.post(f"/games/{game['id']}/resign")
    return game


def playmates(caller):
    return {each["name"]: each["relation"] for each in caller.get("/me/playmates")["results"]}


def invite(caller, *invited, **body):
    return caller.create("war", invited_ids=[each.id for each in invited], **body)


def refusal(caller, invited):
    return caller.refusal("POST", "/games", {"kind": "war", "invited_ids": [invited.id]})


def invitations(caller):
    return [summary["game_id"] for summary in caller.get("/me/inbox")["invitations"]]


def reply(caller, game, word, body=None):
    return caller.post(f"/games/{game['id']}/{word}", body)


def family(username, *names):
    parent = Caller.account(username, display_name=username.title())
    return parent, *map(parent.child, names)


def test_playmates_are_family_classmates_and_friends_and_never_strangers(school, ann, ben, cleo):
    _, sam, _ = family("mum", "Sam", "Lou")
    ali, _ = school.pupil("Ali"), school.pupil("Zoé")
    school.add_pupil("Other", room=school.add_class("Year 3"))
    met(sam, ann)
    met(ann, ben)
    for caller in ann, cleo:
        caller.post("/games/match", {"kind": "war"})

    friends = {ben.player["alias"]: "friend"}
    assert playmates(sam) == {"Mum": "family", "Lou": "family", ann.player["alias"]: "friend"}
    assert (playmates(ali), playmates(ann), playmates(cleo)) == ({"Zoé": "classmate"}, friends, {})
    assert refusal(ann, cleo) == refusal(ann, ann) == refusal(ali, ann) == (404, "not_found")


def test_an_invitation_keeps_a_seat_that_no_code_opens(ann, ben, cleo):
    met(ann, ben)
    game = invite(ann, ben, seat_count=3, calls=True)
    assert [(seat["type"], seat.get("invited_id")) for seat in game["seats"][1:]] == [
        ("open", ben.id),
        ("open", None),
    ]
    joined = cleo.post("/games/join", {"code": game["join_code"], "calls": True})
    assert ([seat["yours"] for seat in joined["seats"]], "join_code" in joined) == (
        [False, False, True],
        False,
    )
    assert Caller.guest().refusal("POST", "/games/join", {"code": game["join_code"]}) == (409, "game_full")
    assert invitations(ben) == [each["id"] for each in ben.pages("/games?invited=true")] == [game["id"]]

    accepted = reply(ben, game, "accept")

    assert (accepted["status"], accepted["calls"], invitations(ben)) == ("playing", True, [])
    assert reply(ben, game, "accept")["last_event"] == accepted["last_event"]


def test_a_decline_opens_the_seat_and_only_the_decliner_may_ask_again_that_day(wait, ann, ben, cleo):
    met(ann, ben)
    game = invite(ann, ben)
    assert "join_code" not in game

    assert reply(ben, game, "decline")["last_event"] == reply(ben, game, "decline")["last_event"]

    assert (ann.events(game)[-1]["type"], invitations(ben)) == ("invitation_declined", [])
    assert ben.refusal("POST", f"/games/{game['id']}/accept") == (404, "not_found")
    assert cleo.join(ann.see(game))["status"] == "playing"
    assert verification.first_difference(game["id"]) is None
    assert refusal(ann, ben) == (409, "declined_today")
    assert ben.get("/me/export")["declines"][0]["inviter_id"] == ann.id
    invite(ben, ann)
    wait(days=1)
    invite(ann, ben)


def test_a_family_may_always_ask_again(db):
    mum, sam, lou = family("mum", "Sam", "Lou")
    old = met(sam, lou)
    for _ in range(11):
        again = reply(sam, old, "rematch")
        assert invitations(lou) == [again["id"]]
        reply(lou, again, "decline")
    for inviter, invited in [(sam, lou), (mum, sam), (sam, mum)] * 2:
        assert reply(invited, invite(inviter, invited), "decline")["status"] == "waiting"


def test_a_child_is_left_in_peace_by_another_familys_child(db):
    (_, sam), (_, lou) = family("mum", "Sam"), family("dad", "Lou")
    met(sam, lou)
    reply(lou, invite(sam, lou), "decline")
    assert refusal(sam, lou) == (409, "declined_today")


def test_accepting_the_decliners_own_invitation_makes_it_up(ann, ben):
    met(ann, ben)
    reply(ben, invite(ann, ben), "decline")
    reply(ann, invite(ben, ann), "accept")
    assert invite(ann, ben)["status"] == "waiting"


def test_inviting_and_withdrawing_cannot_go_on_all_day(wait, ann, ben):
    met(ann, ben)
    for _ in range(10):
        game = reply(ann, invite(ann, ben), "resign")
    assert refusal(ann, ben) == (409, "too_many_invitations")
    assert ben.refusal("POST", f"/games/{game['id']}/accept") == (409, "game_over")
    assert (reply(ben, game, "decline")["status"], Decline.objects.count()) == ("abandoned", 0)


def test_an_invitation_carries_no_new_words(db):
    ann, ben, cleo = (Caller.account(name, display_name=name) for name in ("Ann", "Ben", "Cleo"))
    met(ann, ben)
    met(ann, cleo)
    ann.patch("/me", {"display_name": "MARK name"})
    game = invite(ann, ben, cleo, local_players=["MARK local"], seat_name="MARK seat", seed="MARK seed")
    cleo.patch("/me", {"display_name": "MARK third"})
    reply(cleo, game, "accept")

    paths = ["/me/inbox", "/me/playmates", "/games?invited=true", f"/games/{game['id']}/events"]
    shown = [*map(ben.get, paths), reply(ben, game, "decline")]

    assert "MARK" not in json.dumps(shown)
    assert shown[0]["invitations"][0]["seats"][0]["name"] == "Ann"


def test_a_friend_can_invite_a_child_only_if_they_are_a_child_too(ann):
    (_, sam), (_, lou) = family("mum", "Sam"), family("dad", "Lou")
    met(sam, lou)
    old = met(sam, ann)
    assert refusal(ann, sam) == (404, "not_found")
    again = reply(ann, old, "rematch")
    assert (invitations(sam), sam.see(old)["rematch_id"]) == ([], again["id"])
    assert [invite(lou, sam)["id"]] == invitations(sam)
    assert [invite(sam, ann)["id"]] == invitations(ann)


def test_a_rematch_is_an_invitation_that_brings_back_local_players(ann, ben):
    old = ann.create("war", local_players=["Sam"], seat_count=3)
    ben.join(old)
    reply(ann, old, "resign")
    again = reply(ben, old, "rematch")
    assert invitations(ann) == [again["id"]]
    assert [seat["name"] for seat in reply(ann, again, "accept")["seats"]] == [
        "Ann",
        "Sam",
        ben.player["alias"],
    ]


def test_a_declined_rematch_is_called_off_and_the_decliner_can_ask_for_another(ann, ben):
    old = met(ann, ben)
    again = reply(ann, old, "rematch")
    assert reply(ben, again, "decline")["status"] == "abandoned"
    assert [each.get("reason") for each in ann.events(again)[-2:]] == [None, "declined"]
    assert ann.refusal("POST", f"/games/{old['id']}/rematch") == (409, "declined_today")
    assert reply(ben, old, "rematch")["id"] == reply(ann, old, "rematch")["id"] != again["id"]


@pytest.mark.parametrize("how", ["left", "expired"])
def test_a_withdrawn_rematch_can_be_asked_for_again_by_either(wait, ann, ben, how):
    old = met(ann, ben)
    first = reply(ann, old, "rematch")
    if how == "left":
        reply(ann, first, "resign")
    else:
        wait(days=2)
    second = reply(ann, old, "rematch")
    assert (second["status"], invitations(ben)) == ("waiting", [second["id"]])
    reply(ann, second, "resign")
    assert ("rematch_id" in ben.see(old), invitations(ben)) == (False, [])
    assert reply(ben, old, "rematch")["status"] == "waiting"


def test_a_public_games_rematch_reaches_no_inbox_and_shows_aliases(ann, ben):
    ann.post("/games/match", {"kind": "war"})
    old = reply(ben, ben.post("/games/match", {"kind": "war"}), "resign")
    again = reply(ann, old, "rematch")
    assert (invitations(ben), ben.pages("/games?invited=true")) == ([], [])
    assert reply(ben, again, "decline")["seats"][0]["name"] == ann.player["alias"]


def test_an_erased_player_is_nobodys_playmate_and_keeps_no_seat(ann, ben, cleo):
    met(ann, ben)
    reply(ann, invite(ben, ann), "decline")
    game = invite(ann, ben)
    ben.delete("/me")
    assert (playmates(ann), Decline.objects.count()) == ({}, 0)
    assert cleo.join(ann.see(game))["status"] == "playing"


def test_a_player_is_invited_once_and_within_the_seats(ann, ben):
    met(ann, ben)
    twice = {"kind": "war", "invited_ids": [ben.id] * 2}
    assert ann.errors("POST", "/games", twice) == {"invited_ids[1]": "invited_twice"}
    crowded = {"kind": "quick", "bots": ["easy"], "invited_ids": [ben.id]}
    assert ann.errors("POST", "/games", crowded) == {"seat_count": "seats_out_of_range"}


def test_games_are_listed_by_turn_statuses_and_ending(wait, ann, ben):
    early = met(ann, ben)
    wait(hours=2)
    late, waiting = met(ann, ben), ann.create("war")
    mine, theirs = seated([ann, ben], "war"), seated([ann, ben], "war")
    ann.move(theirs)

    def listed(query):
        return {game["id"] for game in ann.pages(f"/games?limit=1&{query}")}

    assert listed("your_turn=true") == {mine["id"]}
    assert listed("your_turn=false&status=playing") == {theirs["id"]}
    over_or_waiting = {early["id"], late["id"], waiting["id"]}
    assert (
        listed("statuses=waiting&statuses=finished") == listed("statuses=waiting,finished") == over_or_waiting
    )
    assert listed("status=playing&status=waiting") == {waiting["id"]}
    assert listed("ended_after=2026-03-04T11:00:00+01:00") == {late["id"]}
    assert ann.errors("GET", "/games?statuses=waiting,done") == {"statuses[1]": "invalid_choice"}
