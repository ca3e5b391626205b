"""Blocks and `plays_with` keep players apart by every way into a game, and a parent reads a child's games."""

import io

import pytest
from django.core.management import call_command

from addicat_service.privacy import housekeeping
from games.models import Block
from games.replays import verification
from games.safety import blocks
from tests.api.meetings import QUICK, played, playmates, sitting
from tests.caller import Caller, play_out, seated

UNKNOWN = (404, "unknown_code")


@pytest.fixture
def parent(db):
    return Caller.account("parent", display_name="Pat")


def joining(caller, game):
    return caller.refusal("POST", "/games/join", {"code": game["join_code"]})


def test_a_block_closes_every_way_into_a_game_in_both_directions_until_it_is_removed(ann, ben, cleo):
    old = played(ann, ben, cleo)
    made = ann.put(f"/me/blocks/{ben.id}")
    ben.patch("/me", {"display_name": "A message"})
    assert ann.pages("/me/blocks") == [made] == [ann.put(f"/me/blocks/{ben.id}")]
    assert (made["name"], ben.pages("/me/blocks")) == (ben.player["alias"], [])
    for one, other in [(ann, ben), (ben, ann)]:
        unknown = one.post("/games/join", {"code": "222222222"}, status=404)
        hosted, joined = other.create("war"), other.join(cleo.create("war", seat_count=3))
        kept, full = cleo.create("war", seat_count=3, invited_ids=[other.id]), cleo.create("war")
        other.join(full)
        for game in (hosted, joined, kept, full):
            assert one.post("/games/join", {"code": game["join_code"]}, status=404) == unknown
        assert playmates(one) == {cleo.id}
        assert one.refusal("POST", "/games", QUICK | {"invited_ids": [other.id]}) == (404, "not_found")
    assert cleo.refusal("POST", "/games", {"kind": "war", "invited_ids": [ann.id, ben.id]})[0] == 404
    for caller, code in [(ann, "blocked_by_you"), (ben, "declined_today"), (cleo, "declined_today")]:
        assert caller.refusal("POST", f"/games/{old['id']}/rematch") == (409, code)
    for _ in range(2):
        ann.delete(f"/me/blocks/{ben.id}", status=204)
    assert ben.join(ann.create("war"))["status"] == "playing"


def test_blocked_players_fill_separate_public_games(ann, ben, cleo):
    assert ann.put(f"/me/blocks/{ben.id}")["name"] == ben.player["alias"]
    first, second = ann.post("/games/match", QUICK), ben.post("/games/match", QUICK)
    assert first["id"] != second["id"]
    ann.delete(f"/me/blocks/{ben.id}")
    assert ben.post("/games/match", QUICK)["id"] == second["id"]
    assert [caller.post("/games/match", QUICK)["id"] for caller in (cleo, Caller.guest())] == [
        first["id"],
        second["id"],
    ]


def test_a_block_parts_two_who_are_already_waiting_together(ann, ben, cleo):
    old = played(ann, ben)
    rematch = ben.post(f"/games/{old['id']}/rematch")
    hers, his = ann.create("war", seat_count=3), ben.create("war", seat_count=3)
    ben.join(hers), ann.join(his)
    invitation, others = ben.create("war", invited_ids=[ann.id]), ann.create("war", seat_count=3)
    cleo.join(others)
    for caller in (ann, ben):
        public = caller.post("/games/match", {"kind": "war", "seat_count": 3})
    ann.put(f"/me/blocks/{ben.id}")
    assert (ben.see(rematch)["status"], "rematch_id" in ann.see(old)) == ("abandoned", False)
    assert (sitting(ann, hers), sitting(ben, his)) == ([ann.id, None, None], [ben.id, None, None])
    assert (sitting(ben, invitation), ann.get("/me/inbox")["invitations"]) == ([ben.id, None], [])
    assert (sitting(ben, public), sitting(ann, others)) == ([None, ben.id, None], [ann.id, cleo.id, None])


@pytest.mark.parametrize("blocker", [0, 1], ids=["parent", "child"])
@pytest.mark.parametrize("blocked", [0, 1], ids=["parent", "child"])
def test_a_block_covers_both_families(parent, ann, blocker, blocked):
    ours, theirs = ([head, head.child(listed=True)] for head in (parent, Caller.account("other")))
    ours[blocker].put(f"/me/blocks/{theirs[blocked].id}")
    ours.append(parent.child(listed=True))
    for one in ours:
        for other in theirs:
            assert joining(one, other.create("war")) == joining(other, one.create("war")) == UNKNOWN
    assert ours[2].post("/games/match", QUICK)["id"] != theirs[1].post("/games/match", QUICK)["id"]
    assert seated([*ours, ann], "war")["status"] == "playing"


def test_erasing_the_child_whom_a_block_named_lifts_nothing(parent):
    other = Caller.account("other")
    tom = other.child("Tom")
    parent.put(f"/me/blocks/{tom.id}")
    other.delete(f"/me/children/{tom.id}")
    for one in other, other.child("Tom"):
        assert joining(one, parent.create("war")) == UNKNOWN
    assert [block["player_id"] for block in parent.pages("/me/blocks")] == [other.id]


def test_a_parents_block_clears_the_childs_waiting_game_of_the_other_and_keeps_the_parent_in_it(parent, ann):
    sam = parent.child("Sam")
    game = sam.create("war", seat_count=4)
    parent.join(game), ann.join(game)
    parent.put(f"/me/blocks/{ann.id}")
    assert sitting(sam, game) == [sam.id, parent.id, None, None]


def well_begun(*callers, **body):
    """A game with enough moves that a resignation would count on the leaderboards."""
    game = seated(callers, "war", **body)
    for _ in range(6):
        for caller in callers:
            for move in caller.see(game)["legal_moves"]:
                caller.move(game, move)
    return game


def assert_ended_with_no_loss(game, *callers):
    for caller in callers:
        seen = caller.see(game)
        assert (seen["status"], "result" in seen, seen["legal_moves"]) == ("abandoned", False, [])
        assert caller.events(game)[-1]["reason"] == "interrupted"
        assert "current_game_id" not in caller.get("/me/inbox")
        assert sum(kind["games"] for kind in caller.get("/me/stats")["kinds"]) == 0
        frames = caller.pages(f"/games/{game['id']}/replay/frames")
        assert frames[-1]["events"][-1]["type"] == "game_ended"
    assert verification.first_difference(game["id"]) is None


@pytest.mark.parametrize("how", ["child blocks", "parent blocks", "blocked for the child", "family only"])
def test_a_childs_begun_game_ends_with_no_loss(parent, ann, ben, how):
    sam = parent.child("Sam")
    game, alone, at_home = well_begun(ann, sam, ben), sam.create(), seated([parent, sam], "war")
    assert sam.see(game)["ranked"]
    caller, method, path, body = {
        "child blocks": (sam, "PUT", f"/me/blocks/{ann.id}", None),
        "parent blocks": (parent, "PUT", f"/me/blocks/{ann.id}", None),
        "blocked for the child": (parent, "PUT", f"/me/children/{sam.id}/blocks/{ann.id}", None),
        "family only": (parent, "PATCH", f"/me/children/{sam.id}", {"plays_with": "family"}),
    }[how]
    for _ in range(2):
        caller.call(method, path, body)
    assert_ended_with_no_loss(game, ann, ben)
    assert {each["id"] for each in sam.pages("/games?status=playing")} == {alone["id"], at_home["id"]}


def test_a_guests_block_ends_an_unranked_game_with_no_loss(ann, ben):
    game = well_begun(ann, ben, seed="1")
    ann.put(f"/me/blocks/{ben.id}")
    assert_ended_with_no_loss(game, ann, ben)


@pytest.mark.parametrize("who", ["guest", "account", "account for its child"])
def test_blocking_in_ones_own_ranked_game_resigns_it(parent, ann, ben, who):
    blocker = ann if who == "guest" else parent
    game = well_begun(blocker, ben)
    owner = f"/me/children/{parent.child().id}" if who == "account for its child" else "/me"
    blocker.put(f"{owner}/blocks/{ben.id}")
    seen = ben.see(game)
    assert (seen["ranked"], seen["result"]) == (True, {"reason": "resignation", "winners": [1]})
    assert verification.first_difference(game["id"]) is None
    boards = [each.get("/me/stats") for each in (blocker, ben)]
    call_command("rebuild_standings", stdout=io.StringIO())
    assert [each.get("/me/stats") for each in (blocker, ben)] == boards


def test_the_others_play_on_once_a_blocker_has_resigned(ann, ben, cleo):
    game = well_begun(ann, ben, cleo)
    ann.put(f"/me/blocks/{ben.id}"), ben.put(f"/me/blocks/{ann.id}")
    seen = cleo.see(game)
    assert (seen["status"], [seat.get("resigned") for seat in seen["seats"]]) == (
        "playing",
        [True, None, None],
    )


def test_a_childs_block_neither_undoes_nor_loses_the_parents_ranked_game(parent, ann):
    game = well_begun(parent, ann)
    parent.child().put(f"/me/blocks/{ann.id}")
    housekeeping.tidy()
    assert ann.see(game)["status"] == "playing"


def test_tidying_ends_a_game_that_a_stored_block_left_running(parent, ann, ben, cleo):
    sam = parent.child()
    game, others = seated([ann, sam], "war"), seated([ben, cleo], "war")
    Block.objects.create(player_id=parent.id, blocked_id=ann.id)
    housekeeping.tidy()
    assert_ended_with_no_loss(game, ann, sam)
    assert ben.see(others)["status"] == "playing"


@pytest.mark.parametrize("change", [{"listed": False}, {"plays_with": "family"}], ids=str)
def test_a_child_who_may_no_longer_meet_strangers_leaves_every_public_game(parent, ann, ben, change):
    sam = parent.child(listed=True)
    old = [each.post("/games/match", QUICK) for each in (sam, ben)][1]
    ben.post(f"/games/{old['id']}/resign")
    rematch = sam.post(f"/games/{old['id']}/rematch")
    begun = [each.post("/games/match", QUICK) for each in (sam, ann)][1]
    waiting = sam.post("/games/match", {"kind": "war"})
    parent.patch(f"/me/children/{sam.id}", change)
    assert_ended_with_no_loss(begun, ann)
    assert sam.pages("/games?statuses=waiting,playing") == []
    assert ben.see(rematch)["status"] == "abandoned"
    assert ann.post("/games/match", {"kind": "war"})["id"] != waiting["id"]
    assert sam.refusal("POST", f"/games/{old['id']}/rematch") == (403, "managed_account")


def test_a_guest_who_becomes_a_child_leaves_a_game_with_someone_whom_the_parent_blocked(parent, ann, ben):
    game = seated([ann, ben], "war")
    parent.put(f"/me/blocks/{ben.id}")
    parent.post("/me/children", {"guest_token": ann.token})
    assert_ended_with_no_loss(game, ann, ben)


def test_a_child_blocks_and_only_the_parent_unblocks_and_no_typed_name_crosses(parent, ann):
    sam = parent.child("Sam")
    played(ann, sam)
    assert sam.put(f"/me/blocks/{ann.id}")["name"] == ann.player["alias"]
    assert ann.put(f"/me/blocks/{sam.id}")["name"] == sam.player["alias"]
    assert sam.refusal("DELETE", f"/me/blocks/{ann.id}") == (403, "managed_account")
    path = f"/me/children/{sam.id}/blocks"
    assert parent.pages(path) == sam.pages("/me/blocks") == [parent.put(f"{path}/{ann.id}")]
    parent.delete(f"{path}/{ann.id}", status=204)
    assert (sam.pages("/me/blocks"), parent.pages("/me/blocks")) == ([], [])


def test_who_cannot_be_blocked_and_how_many_can(parent, ann, ben, school, monkeypatch):
    sam = parent.child("Sam")
    for other_id in (sam.id, parent.id, parent.child("Lea").id):
        assert sam.refusal("PUT", f"/me/blocks/{other_id}") == (409, "own_family")
    for other_id in ("nobody", school.pupil("Al").id):
        assert ann.refusal("PUT", f"/me/blocks/{other_id}") == (404, "not_found")
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 1)
    assert sam.put(f"/me/blocks/{ann.id}") == sam.put(f"/me/blocks/{ann.id}")
    assert sam.refusal("PUT", f"/me/blocks/{ben.id}") == (409, "too_many_blocks")


def test_a_child_kept_to_family_meets_nobody_else(parent):
    sam, lea = parent.child("Sam", listed=True), parent.child("Lea")
    tom = Caller.account("other").child("Tom", listed=True)
    assert (sam.get("/me")["plays_with"], "plays_with" in parent.get("/me")) == ("friends", False)
    old = played(sam, tom)
    invitation, hosted = tom.create("war", invited_ids=[sam.id]), sam.create("war", seat_count=4)
    tom.join(hosted), lea.join(hosted)
    assert parent.patch(f"/me/children/{sam.id}", {"plays_with": "family"})["plays_with"] == "family"

    assert (sitting(tom, invitation), sitting(sam, hosted)) == ([tom.id, None], [sam.id, None, lea.id, None])
    assert (playmates(sam), sam.id in playmates(tom)) == ({parent.id, lea.id}, False)
    assert joining(tom, hosted) == (404, "unknown_code")
    assert joining(sam, tom.create("war")) == (403, "managed_account")
    assert joining(sam, tom.join(lea.create("war", seat_count=3))) == (403, "managed_account")
    assert sam.refusal("POST", f"/games/{old['id']}/rematch") == (403, "managed_account")
    assert tom.refusal("POST", f"/games/{old['id']}/rematch") == (409, "declined_today")
    assert (
        sam.post(f"/games/{parent.create('war', invited_ids=[sam.id])['id']}/accept")["status"] == "playing"
    )

    assert sam.refusal("POST", "/games/match", QUICK) == (403, "managed_account")
    assert parent.child("Sam", plays_with="family").get("/me")["plays_with"] == "family"


def test_a_parent_reads_a_childs_games_with_no_hidden_card_and_cannot_act_in_them(parent, ann):
    sam = parent.child("Sam")
    game = seated([ann, sam], "quick")
    path = f"/games/{game['id']}"
    [listed] = parent.pages(f"/me/children/{sam.id}/games")
    for seen in (listed, parent.see(game), parent.get(f"{path}/events")["game"]):
        assert (seen["id"], seen["legal_moves"]) == (game["id"], [])
        assert not any("cards" in hand for hand in seen["quick"]["hands"])
    assert parent.refusal("GET", f"{path}/replay") == (409, "game_not_over")
    assert [parent.refusal("POST", f"{path}/{act}")[0] for act in ("stop", "resign", "start")] == [404] * 3
    move = (game["legal_moves"] or sam.see(game)["legal_moves"])[0]
    assert parent.refusal("POST", f"{path}/moves", move) == (403, "not_your_seat")
    play_out(game, ann, sam, moves=2)
    ann.post(f"{path}/resign")
    assert parent.get(f"{path}/replay")["frame_count"] == len(parent.pages(f"{path}/replay/frames")) == 4
    assert parent.pages(f"/me/children/{sam.id}/games?status=playing") == parent.pages("/games") == []
    for outsider in (parent.child("Lea"), Caller.account("other")):
        assert outsider.refusal("GET", f"{path}/replay") == (404, "not_found")
