"""Rates are counted for each player, and guesses for each account and address."""

from dataclasses import replace

import pytest

from addicat_service.api.core import rates
from addicat_service.api.games import lobby
from tests.caller import PASSWORD, Caller
from tests.database import everything_stored

WRONG = {"code": "AAAAAAAAA"}


@pytest.fixture(autouse=True)
def seconds(settings, monkeypatch):
    """Turns the limits on, with empty buckets whose clock moves only when the test says so."""
    settings.ADDICAT_RATE_LIMITS = True
    passed = [0.0]
    monkeypatch.setattr(rates, "buckets", rates.Buckets())
    monkeypatch.setattr(rates, "monotonic", lambda: passed[0])
    return passed


def statuses(caller, count, method="GET", path="/decks/none", body=None, **options):
    return [caller.send(method, path, body, **options).status_code for _ in range(count)]


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_player_has_a_burst_of_300_and_then_20_a_second(seconds, ann, ben):
    assert statuses(ann, 301) == [404] * 300 + [429]
    assert ann.send("GET", "/me")["Retry-After"] == "1"
    assert statuses(ben, 1) == [404]
    seconds[0] += 1
    assert statuses(ann, 21) == [404] * 20 + [429]


def test_more_tokens_give_a_player_no_more_requests(anyone, settings):
    settings.ADDICAT_RATE_BURST = 2
    first = Caller.account("ann")
    second = Caller.of(anyone.post("/tokens", {"username": "ann", "password": PASSWORD}))
    assert statuses(first, 2) + statuses(second, 1) == [404, 404, 429]


@pytest.mark.slow
@pytest.mark.sqlite
def test_one_address_can_sign_up_a_thousand_at_once_and_no_more(anyone):
    here = {"REMOTE_ADDR": "2001:db8::1"}
    assert set(statuses(anyone, 1000, "POST", "/players", {}, **here)) == {201}
    assert statuses(anyone, 1, "POST", "/players", {}, REMOTE_ADDR="2001:db8::2") == [429]
    assert statuses(anyone, 1, "POST", "/players", {}, REMOTE_ADDR="2001:db8:1::1") == [201]


@pytest.mark.parametrize("username", ["ann", "nobody"])
def test_ten_wrong_passwords_close_one_username_for_a_quarter_of_an_hour(wait, anyone, username):
    Caller.account("ann")
    Caller.account("ben")
    assert statuses(anyone, 11, "POST", "/tokens", {"username": username, "password": "guess"}) == [
        401
    ] * 10 + [429]
    right = {"username": username.upper(), "password": PASSWORD}
    assert 890 < int(anyone.send("POST", "/tokens", right)["Retry-After"]) <= 900
    assert anyone.post("/tokens", right | {"username": "ben"})["token"]
    wait(minutes=15)
    assert statuses(anyone, 2, "POST", "/tokens", right) == [201 if username == "ann" else 401] * 2


def test_signing_in_forgives_earlier_slips(anyone):
    Caller.account("ann")
    for _ in range(2):
        assert set(statuses(anyone, 9, "POST", "/tokens", {"username": "ann", "password": "slip"})) == {401}
        anyone.post("/tokens", {"username": "ann", "password": PASSWORD})


def test_a_player_who_guesses_codes_does_not_shut_out_the_others_at_that_address(ann, ben, cleo):
    assert statuses(ann, 31, "POST", "/games/join", WRONG) == [404] * 30 + [429]
    assert ben.join(cleo.create("war"))["status"] == "playing"
    assert "127.0.0.1" not in everything_stored()


def test_fresh_guests_do_not_give_an_address_more_guesses(db, monkeypatch):
    monkeypatch.setattr(lobby, "CODES_OF_ADDRESS", replace(lobby.CODES_OF_ADDRESS, most=3))
    assert [statuses(Caller.guest(), 1, "POST", "/games/join", WRONG)[0] for _ in range(4)] == [
        404,
        404,
        404,
        429,
    ]
    assert statuses(Caller.guest(), 1, "POST", "/games/join", WRONG, REMOTE_ADDR="192.0.2.7") == [404]
