"""Asking a playmate to a game or a rematch, and every answer to it."""

import pytest
from playwright.sync_api import expect

from tests.web.players import PASSWORD, flip, sign_up, table_of
from tests.web.pupils import signed_in

OFFER = "Ann wants to play again!"


def invite(visitor, name):
    visitor.open("/new/war")
    visitor.choose("Ask a friend")
    visitor.page.get_by_role("checkbox", name=name).check()
    visitor.inspect("playmates")
    visitor.button("Play").click()
    expect(visitor.page.get_by_role("listitem").filter(has_text=name)).to_contain_text("has not answered yet")


def finished(server):
    """A game that Ann and Ben have played, with each one's session and client."""
    path, players = table_of(server, 2, kind="war")
    players[1][1].post(f"{path}/resign")
    return path, *players


def test_an_invitation_is_withdrawn_then_accepted(visit, server, room):
    lea, sam = (visit("/", sessions=[signed_in(server, room.cards[name])]) for name in ("Léa", "Sam"))
    invitation = sam.page.get_by_role("region", name="Léa wants to play with you!")
    invite(lea, "Sam")
    expect(lea.page.locator(".play-code")).to_have_count(0)
    lea.inspect("invitation-sent")
    expect(invitation).to_contain_text("Beggar-my-neighbour")
    sam.inspect("invitation")
    lea.button("Stop waiting").click()
    expect(invitation).to_have_count(0)
    lea.page.get_by_role("heading", name="Let’s play!").wait_for()

    invite(lea, "Sam")
    sam.button("Yes!").click()
    for visitor in (lea, sam):
        visitor.button("Turn a card").wait_for()
    assert lea.page.url == sam.page.url


def test_the_inviter_hears_of_a_decline_and_cannot_ask_again_that_day(visit, server, room):
    lea, sam = (visit("/", sessions=[signed_in(server, room.cards[name])]) for name in ("Léa", "Sam"))
    invite(lea, "Sam")
    sam.button("Not now").click()
    expect(sam.page.get_by_text("wants to play")).to_have_count(0)
    lea.page.get_by_text("Sam cannot play just now.").wait_for()
    expect(lea.page.locator(".play-code")).to_be_visible()
    lea.inspect("invitation-declined")

    lea.expect_failure("409")
    lea.open("/new/war")
    lea.choose("Ask a friend")
    lea.page.get_by_role("checkbox", name="Sam").check()
    lea.button("Play").click()
    expect(lea.page.get_by_role("alert")).to_be_visible()


def test_an_offer_to_play_again_goes_when_the_friend_stops_waiting_or_starts_with_robots(visit, server):
    path, (_, ann), (session, _) = finished(server)
    ben = visit(path, sessions=[session])
    for way_out, body in (("resign", None), ("start", {"bots": ["easy"]})):
        rematch = ann.post(f"{path}/rematch", expect=None).json()
        ben.page.get_by_text(OFFER).wait_for()
        ann.post(f"/games/{rematch['id']}/{way_out}", body)
        expect(ben.page.get_by_text("wants to play")).to_have_count(0)
    ben.button("Play again").click()
    expect(ben.page.get_by_role("listitem").filter(has_text="Ann")).to_contain_text("has not answered yet")


def test_whoever_asked_to_play_again_hears_that_it_is_declined(visit, server):
    path, (anns, _), (bens, _) = finished(server)
    ann, ben = visit(path, sessions=[anns]), visit(path, sessions=[bens])
    ann.button("Play again").click()
    ben.page.get_by_text(OFFER).wait_for()
    ben.inspect("rematch-offered")
    ben.button("Not now").click()
    expect(ben.page.get_by_text("wants to play")).to_have_count(0)
    ann.page.get_by_text("Not everyone can play again just now.").wait_for()
    ann.inspect("rematch-declined")


def test_a_strangers_offer_to_play_again_shows_and_goes_though_it_reaches_no_inbox(visit, site):
    server = site.serve()
    (_, ann), (session, ben) = sign_up(server), sign_up(server)
    for client in (ann, ben):
        game = client.post("/games/match", {"kind": "war", "seat_count": 2}, expect=None).json()
    path = f"/games/{game['id']}"
    flip(ann, path)
    ben.post(f"{path}/resign")
    offer = visit(path, at=server, sessions=[session]).page.get_by_text("wants to play again!")
    rematch = ann.post(f"{path}/rematch", expect=None).json()
    offer.wait_for()
    ann.post(f"/games/{rematch['id']}/resign")
    expect(offer).to_have_count(0)


@pytest.mark.parametrize("strangers", [False, True])
def test_whoever_was_told_not_now_sees_the_others_later_offer(visit, site, strangers):
    server = site.serve()
    if strangers:
        (anns, first), (bens, second) = sign_up(server), sign_up(server)
        for client in (first, second):
            game = client.post("/games/match", {"kind": "war", "seat_count": 2}, expect=None).json()
        path = f"/games/{game['id']}"
        flip(first, path)
        second.post(f"{path}/resign")
    else:
        path, (anns, _), (bens, _) = finished(server)
    ann, ben = (visit(path, at=server, sessions=[session]) for session in (anns, bens))
    ann.button("Play again").click()
    ann.page.locator(".play-waiting").wait_for()
    ben.button("Not now").click()
    ann.page.get_by_text("Not everyone can play again just now.").wait_for()
    ann.page.reload()
    expect(ben.page.get_by_text("wants to play")).to_have_count(0)
    ben.button("Play again").click()
    ann.page.get_by_text("wants to play again!").wait_for()
    ann.button("Play again").click()
    for visitor in (ann, ben):
        visitor.button("Turn a card").wait_for()
    assert ann.page.url == ben.page.url


def test_a_sibling_can_ask_again_after_not_now(visit, server):
    _, parent = sign_up(server, username="web.siblings", password=PASSWORD)
    children = [
        parent.post("/me/children", {"display_name": name}, expect=201).json() for name in ("Mia", "Sam")
    ]
    mia, sam = (
        visit("/", sessions=[parent.post(f"/me/children/{child['id']}/tokens", expect=201).json()])
        for child in children
    )
    invite(mia, "Sam")
    sam.button("Not now").click()
    mia.page.get_by_text("Sam cannot play just now.").wait_for()
    invite(mia, "Sam")
    sam.button("Yes!").click()
    expect(mia.button("Turn a card")).to_be_visible()
