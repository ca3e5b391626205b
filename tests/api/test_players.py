"""Signing up, in and out; the profile and credentials."""

from datetime import timedelta

import pytest

from accounts import tokens
from accounts.models import Player, Token
from tests.caller import PASSWORD, Caller, seated

pytestmark = pytest.mark.django_db


def test_an_empty_body_makes_a_guest_with_an_alias(anyone):
    session = anyone.post("/players", {}, status=201)
    me = Caller.of(session).get("/me")
    assert (me["id"], me["type"], me["listed"]) == (session["player"]["id"], "guest", True)
    assert me["alias"]
    assert not {"display_name", "username", "email", "current_game_id"} & set(me)


def test_an_account_signs_in_whatever_the_case_and_unicode_form_of_its_username(anyone):
    zoe = Caller.account("Zo\u00e9")
    session = anyone.post("/tokens", {"username": " ZOE\u0301 ", "password": PASSWORD})
    assert Caller.of(session).get("/me")["id"] == zoe.id
    assert anyone.refusal("POST", "/players", {"username": "ZOÉ", "password": PASSWORD}) == (
        409,
        "username_taken",
    )


def test_a_sign_up_is_safe_to_repeat_for_an_hour(anyone, wait):
    body = {"username": "ann", "password": PASSWORD}
    first, second = (anyone.post("/players", body, status=201) for _ in range(2))
    assert Caller.of(first).get("/me")["id"] == Caller.of(second).get("/me")["id"] == Player.objects.get().id
    wait(hours=2)
    assert anyone.refusal("POST", "/players", body) == (409, "username_taken")


def test_repeated_sign_ups_are_under_the_limit_on_wrong_passwords(anyone, settings):
    body = {"username": "ann", "password": PASSWORD}
    anyone.post("/players", body)
    settings.ADDICAT_RATE_LIMITS = True
    for _ in range(10):
        assert anyone.refusal("POST", "/players", body | {"password": "not this one"})[1] == "username_taken"
    for path in "/players", "/tokens":
        assert anyone.refusal("POST", path, body) == (429, "rate_limited")


@pytest.mark.parametrize("attempt", [{"username": "ann"}, {"username": "nobody", "password": PASSWORD}])
def test_a_wrong_password_and_an_unknown_username_look_the_same(anyone, attempt):
    Caller.account("ann")
    assert anyone.refusal("POST", "/tokens", {"password": "not this one"} | attempt) == (
        401,
        "invalid_credentials",
    )


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ({"username": "ann"}, {"password": "required"}),
        ({"password": PASSWORD}, {"username": "required"}),
        (
            {"username": "a n n", "password": "short"},
            {"username": "invalid_username", "password": "too_short"},
        ),
        ({"email": "ann at home"}, {"email": "invalid_email"}),
        ({"display_name": "x" * 61}, {"display_name": "too_long"}),
    ],
)
def test_a_bad_sign_up_names_its_fields_and_makes_nobody(anyone, body, errors):
    assert anyone.errors("POST", "/players", body) == errors
    assert not Player.objects.exists()


def test_neither_a_token_nor_a_password_is_stored_as_sent():
    ann = Caller.account("ann")
    stored = str(list(Token.objects.values()) + list(Player.objects.values()))
    assert ann.id in stored
    assert ann.token not in stored
    assert PASSWORD not in stored


def test_signing_out_revokes_only_that_token(anyone):
    first = Caller.account("ann")
    second = Caller.of(anyone.post("/tokens", {"username": "ann", "password": PASSWORD}))
    first.delete("/tokens/current", status=204)
    assert first.refusal("GET", "/me") == (401, "invalid_token")
    assert second.get("/me")["username"] == "ann"


def test_a_revoked_token_does_not_get_in_the_way_of_signing_in():
    Caller.account("ann")
    assert Caller("revoked").post("/tokens", {"username": "ann", "password": PASSWORD})["token"]


def test_a_token_with_a_lifetime_expires(wait, ann):
    brief = Caller(tokens.issue(Player.objects.get(), timedelta(hours=1)).secret)
    assert brief.get("/me")["id"] == ann.id
    wait(hours=1)
    assert brief.refusal("GET", "/me") == (401, "token_expired")


def test_null_leaves_a_field_alone_and_an_empty_string_clears_it(ann):
    ann.patch("/me", {"email": "ann@example.org", "listed": False})
    ann.patch("/me", {"display_name": "", "email": None, "listed": None})
    me = ann.get("/me")
    assert (me.get("display_name"), me["email"], me["listed"]) == (None, "ann@example.org", False)


def test_a_guest_who_becomes_an_account_keeps_its_games(anyone, ann):
    game = ann.create()
    assert ann.put("/me/credentials", {"username": "ann", "password": PASSWORD})["type"] == "account"
    again = Caller.of(anyone.post("/tokens", {"username": "ann", "password": PASSWORD}))
    assert again.get("/me")["current_game_id"] == game["id"]


def test_a_guest_cannot_take_another_accounts_username(ben):
    Caller.account("ann")
    body = {"username": "ANN", "password": PASSWORD}
    assert ben.refusal("PUT", "/me/credentials", body) == (409, "username_taken")
    assert ben.get("/me")["type"] == "guest"


def test_a_new_password_needs_the_present_one_and_signs_other_devices_out(anyone):
    ann = Caller.account("ann")
    other = Caller.of(anyone.post("/tokens", {"username": "ann", "password": PASSWORD}))
    new = {"password": "five plus five"}
    assert ann.errors("PUT", "/me/credentials", new) == {"current_password": "required"}
    wrong = new | {"current_password": "guess"}
    assert ann.errors("PUT", "/me/credentials", wrong) == {"current_password": "wrong_password"}
    ann.put("/me/credentials", new | {"current_password": PASSWORD})
    assert ann.get("/me")["username"] == "ann"
    assert other.refusal("GET", "/me") == (401, "invalid_token")
    assert anyone.post("/tokens", new | {"username": "ann"})["player"]["id"] == ann.id


def test_the_current_game_is_the_newest_that_the_player_is_still_in(ann, ben, cleo):
    older = ann.create()
    newer = seated([ann, ben, cleo])
    assert ann.get("/me")["current_game_id"] == newer["id"]
    ann.post(f"/games/{newer['id']}/resign")
    assert ann.get("/me")["current_game_id"] == older["id"]
