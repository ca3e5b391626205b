"""Protected accounts, confirmations, and setting credentials."""

from datetime import timedelta

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher, make_password

from accounts import mail, players, resets, tokens
from accounts.models import Player
from tests.caller import PASSWORD, Caller
from tests.school import School

COMMON = "Password123"
NEW = "five plus five"
CHANGE = {"current_password": PASSWORD, "password": PASSWORD}
UNCONFIRMED = (403, "confirmation_required")
GRAVE = {
    "address": ("PATCH", "/me", {"email": "new@example.org"}),
    "no address": ("PATCH", "/me", {"email": ""}),
    "protection": ("PATCH", "/me", {"protected": False}),
    "address with a password": ("PUT", "/me/credentials", CHANGE | {"email": "new@example.org"}),
    "protection with a password": ("PUT", "/me/credentials", CHANGE | {"protected": False}),
    "oneself": ("DELETE", "/me", None),
    "child": ("DELETE", "/me/children/{child}", None),
    "child's company": ("PATCH", "/me/children/{child}", {"plays_with": "friends"}),
    "child's listing": ("PATCH", "/me/children/{child}", {"listed": True}),
    "a new listed child": ("POST", "/me/children", {"listed": True}),
    "child's block": ("DELETE", "/me/children/{child}/blocks/{stranger}", None),
    "parent's block": ("DELETE", "/me/blocks/{stranger}", None),
    "school": ("DELETE", "/schools/{school}", None),
    "pupil": ("DELETE", "/pupils/{pupil}", None),
    "class": ("DELETE", "/classes/{room}", None),
    "export": ("GET", "/schools/{school}/export", None),
    "retention": ("PATCH", "/schools/{school}", {"retention_days": 364}),
    "inviting an admin": ("POST", "/schools/{school}/invitations", {"role": "admin"}),
    # The teacher could be given a class, and erase its pupils with a password of their own.
    "inviting a teacher": ("POST", "/schools/{school}/invitations", {}),
    "making an admin": ("PATCH", "/schools/{school}/staff/{teacher}", {"role": "admin"}),
    "removing staff": ("DELETE", "/schools/{school}/staff/{teacher}", None),
}


def furnished(name):
    """A default account that has not confirmed, and the ids of its child, its school and what is in it."""
    school = School(name)
    owner = sign_in(f"{name}.head")
    school.admin.patch("/me", {"email": "pat@example.org"})
    school.admin.patch(f"/schools/{school.id}/staff/{school.hire('deputy').id}", {"role": "admin"})
    owner.confirms = False
    return owner, {
        "child": owner.post("/me/children", {"plays_with": "family"})["id"],
        "stranger": Caller.guest().id,
        "school": school.id,
        "room": school.room["id"],
        "pupil": school.add_pupil("Sam")["id"],
        "teacher": school.teacher.id,
    }


def sign_in(username="pat", password=PASSWORD):
    return Caller.of(Caller().post("/tokens", {"username": username, "password": password}))


@pytest.mark.parametrize("change", GRAVE)
def test_a_grave_change_needs_a_fresh_confirmation_unless_the_owner_turned_that_off(db, wait, change):
    method, path, body = GRAVE[change]
    careless, ids = furnished("vale")
    sign_in("vale.head").patch("/me", {"protected": False})
    careless.call(method, path.format(**ids), body)

    pat, ids = furnished("hill")
    request = method, path.format(**ids), body
    assert pat.errors("POST", "/me/confirm", {"password": NEW}) == {"password": "wrong_password"}
    sign_in("hill.head").post("/me/confirm", {"password": PASSWORD})
    assert pat.refusal(*request) == UNCONFIRMED
    pat.post("/me/confirm", {"password": PASSWORD})
    wait(minutes=5)
    assert pat.refusal(*request) == UNCONFIRMED
    pat.post("/me/confirm", {"password": PASSWORD})
    wait(minutes=4)
    pat.call(*request)


def test_other_changes_need_no_confirmation_and_a_guest_cannot_be_protected(ann):
    pat, ids = furnished("hill")
    pat.patch(f"/schools/{ids['school']}", {"name": "Oak", "retention_days": 365})
    pat.patch(f"/schools/{ids['school']}", {"retention_days": 400})
    pat.patch(f"/me/children/{ids['child']}", {"listed": False, "plays_with": "family", "calls": False})
    for _ in range(2):
        assert pat.patch("/me", {"protected": True, "email": "pat@example.org", "listed": False})["protected"]
    assert pat.put("/me/credentials", CHANGE | {"password": NEW})["protected"]
    assert ann.refusal("PATCH", "/me", {"protected": True}) == (403, "account_required")
    assert ann.errors("POST", "/players", {"protected": True}) == {"username": "required"}


def test_no_new_password_may_be_a_common_one(anyone, ann):
    refused = {"password": "common_password"}
    body = {"username": "pat", "password": COMMON, "protected": False}
    assert anyone.errors("POST", "/players", body) == refused
    assert ann.errors("PUT", "/me/credentials", body) == refused
    pat = Caller.account("pat", protected=False)
    Player.objects.filter(pk=pat.id).update(password=make_password(COMMON))
    assert sign_in(password=COMMON).id == pat.id
    assert (
        pat.errors("PUT", "/me/credentials", {"current_password": COMMON, "password": "iloveyou"}) == refused
    )
    code = resets.new_reset_code(Player.objects.get(pk=pat.id), timedelta(hours=1))
    assert anyone.errors("POST", "/password-resets/confirm", {"code": code, "password": COMMON}) == refused
    anyone.post("/password-resets/confirm", {"code": code, "password": NEW})


@pytest.mark.parametrize(
    ("method", "path", "body"), [("POST", "/me/confirm", {}), ("PUT", "/me/credentials", {"username": "pat"})]
)
def test_a_token_gives_no_more_guesses_than_signing_in_does(anyone, settings, method, path, body):
    settings.ADDICAT_RATE_LIMITS = True
    pat = Caller.account("pat")
    statuses = [pat.send(method, path, body | {"password": NEW}).status_code for _ in range(11)]
    assert statuses == [400] * 10 + [429]
    assert anyone.refusal("POST", "/tokens", {"username": "pat", "password": PASSWORD})[0] == 429


def test_a_guest_who_repeats_the_request_gets_the_same_success_and_changes_nothing(ann):
    """Release 0.1.0 gave a 400."""
    body = {"username": "ann", "password": PASSWORD, "email": "ann@example.org"}
    in_flight = tokens.look_up(ann.token)
    first = ann.put("/me/credentials", body | {"device_name": "Phone"})
    assert (first["type"], first["email"], first["protected"]) == ("account", "ann@example.org", True)
    other = sign_in("ann")

    assert ann.put("/me/credentials", body) == first
    players.set_credentials(in_flight, **body)
    assert [each.get("device_name") for each in other.get("/tokens")["results"]] == [None, "Phone"]
    for change in [{"password": NEW}, {"username": "eve"}, {"email": "e@example.org"}, {"protected": False}]:
        assert ann.errors("PUT", "/me/credentials", body | change) == {"current_password": "required"}


def test_a_first_password_needs_a_confirmation_and_no_mail_gets_round_that(anyone, settings, mailoutbox):
    settings.EMAIL_HOST = "localhost"
    account = Player.objects.create(
        type=Player.Type.ACCOUNT, email="pat@example.org", email_status="verified"
    )
    pat = Caller(tokens.issue(account).secret)
    body = {"username": "pat", "password": PASSWORD}
    assert pat.get("/me")["has_password"] is False
    assert pat.errors("POST", "/me/confirm", {"password": PASSWORD}) == {"password": "wrong_password"}
    assert pat.refusal("PUT", "/me/credentials", body) == UNCONFIRMED
    anyone.post("/password-resets", {"email": "pat@example.org"})
    mail.outbox.submit(lambda: None).result()
    assert mailoutbox[0].body.startswith("Your account has no password.")

    tokens.confirm(tokens.look_up(pat.token))
    assert pat.errors("PUT", "/me/credentials", {"password": PASSWORD}) == {"username": "required"}
    assert pat.put("/me/credentials", body)["has_password"] is True
    assert sign_in().id == account.id


def test_a_weaker_hash_is_replaced_at_sign_in_even_by_two_at_once(anyone, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["accounts.players.Hasher"]
    pat = Caller.account("pat")
    weaker = Argon2PasswordHasher()
    weaker.memory_cost, weaker.time_cost, weaker.parallelism = 64, 1, 1
    Player.objects.update(password=weaker.encode(PASSWORD, weaker.salt()))
    anyone.post("/tokens", {"username": "pat", "password": NEW}, status=401)
    assert "$m=64,t=1,p=1$" in Player.objects.get().password
    check = players.check_password

    def check_during_another_sign_in(*given):
        monkeypatch.setattr(players, "check_password", check)
        sign_in()
        return check(*given)

    monkeypatch.setattr(players, "check_password", check_during_another_sign_in)
    sign_in()
    assert "$m=19456,t=2,p=1$" in Player.objects.get().password
    assert len(pat.get("/tokens")["results"]) == 3
