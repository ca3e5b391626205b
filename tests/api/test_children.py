"""A parent's children, and what their own tokens may not do."""

import pytest

from accounts import families
from tests.caller import PASSWORD, Caller, play_out, seated

DECK = {"name": "Small", "cards": ["3+4", "7", "4+4", "8"]}


@pytest.fixture
def parent(db):
    return Caller.account("parent")


@pytest.fixture
def child(parent):
    return parent.child("Sam")


def test_a_child_plays_with_the_parents_deck_and_the_parent_sees_the_totals(parent, child):
    me = child.get("/me")
    assert (me["type"], me["display_name"], me["listed"]) == ("child", "Sam", False)
    assert parent.pages("/me/children") == [me]
    game = child.create(deck_id=parent.post("/decks", DECK)["id"])
    child.post(f"/games/{game['id']}/stop")
    assert parent.get(f"/me/children/{child.id}/stats")["kinds"][0]["games"] == 1
    assert parent.get(f"/me/children/{child.id}/export")["games"][0]["game"]["id"] == game["id"]


def test_a_childs_own_token_cannot_manage_or_type(parent, child):
    deck = parent.post("/decks", DECK)
    game = child.post(f"/games/{child.create()['id']}/stop")
    for method, path, body in [
        ("PATCH", "/me", {"display_name": "Rude"}),
        ("PATCH", "/me", {"listed": True}),
        ("PUT", "/me/credentials", {"username": "sam", "password": PASSWORD}),
        ("DELETE", "/me", None),
        ("POST", "/me/children", {}),
        ("POST", "/decks", DECK),
        ("PATCH", f"/decks/{deck['id']}", {"name": "Rude"}),
        ("DELETE", f"/decks/{deck['id']}", None),
        ("POST", "/games", {"kind": "memory", "seed": "typed"}),
        ("POST", "/games", {"kind": "memory", "local_players": ["Typed"]}),
        ("POST", "/games/match", {"kind": "quick"}),
        ("POST", f"/games/{game['id']}/replay/share", None),
    ]:
        assert child.refusal(method, path, body) == (403, "managed_account"), (method, path)


def test_a_listed_child_may_play_strangers(parent, child):
    parent.patch(f"/me/children/{child.id}", {"listed": True})
    assert child.post("/games/match", {"kind": "quick"})["seats"][0]["name"] == child.player["alias"]


def test_a_parent_signs_a_child_out_or_erases_them(parent, child):
    parent.delete(f"/me/children/{child.id}/tokens", status=204)
    assert child.refusal("GET", "/me") == (401, "invalid_token")
    parent.delete(f"/me/children/{child.id}", status=204)
    assert parent.pages("/me/children") == []


def test_the_number_of_children_is_capped(parent, child, monkeypatch):
    monkeypatch.setattr(families, "MAX_CHILDREN", 1)
    assert parent.refusal("POST", "/me/children", {}) == (409, "too_many_children")


def test_a_parent_sees_and_withdraws_every_link_to_a_childs_games(ben, cleo):
    parent = Caller.account("sharer")
    mia = parent.child("Mia")
    game, others = (play_out(seated([ben, one], memory={"pairs": 2}), ben, one) for one in (mia, cleo))
    share, links = f"/games/{game['id']}/replay/share", f"/me/children/{mia.id}/share-links"
    made, kept = [parent.post(share), ben.post(share)], ben.post(f"/games/{others['id']}/replay/share")
    listed = {(link["game_id"], link["maker_id"]) for link in parent.pages(f"{links}?limit=1")}
    assert listed == {(game["id"], parent.id), (game["id"], ben.id)}

    parent.delete(share)

    assert parent.pages(links) == []
    assert [Caller().send("GET", link["url"]).status_code for link in (*made, kept)] == [404, 404, 200]
