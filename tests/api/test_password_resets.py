"""Resetting a password, by e-mail or through an operator."""

import re
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from accounts import mail, owner_codes, players, resets
from accounts.models import Player
from tests.caller import PASSWORD, Caller
from tests.database import everything_stored

NEW = "five plus five"


@pytest.fixture
def ask(anyone, settings, mailoutbox):
    settings.EMAIL_HOST = "localhost"

    def ask(username, **options):
        """Asks for a reset, and gives the codes mailed so far."""
        anyone.post("/password-resets", {"username": username}, status=202, **options)
        mail.outbox.submit(lambda: None).result()
        return [re.search(r"\w{9}-\w{9}", sent.body)[0] for sent in mailoutbox]

    return ask


def verified(username, email):
    account = Caller.account(username, email=email)
    account.post("/me/email/verify", {"code": owner_codes.issue(Player.objects.get(pk=account.id), email)})
    return account


@pytest.fixture
def account(db):
    return verified("ann", "ann@example.org")


def refused(caller, code):
    return caller.errors("POST", "/password-resets/confirm", {"code": code, "password": NEW}) == {
        "code": "wrong_code"
    }


def test_the_mail_comes_in_spanish_with_a_code_that_works(anyone, account, ask, mailoutbox):
    [code] = ask("ann", headers={"Accept-Language": "es-MX"})
    assert mailoutbox[0].subject == "Su contraseña de Addi Cat's"
    assert mailoutbox[0].body.startswith("Para elegir una contraseña nueva para ann, escriba este código")
    assert anyone.post("/password-resets/confirm", {"code": code, "password": NEW})["token"]


def test_a_mailed_code_sets_the_password_once_and_signs_other_devices_out(anyone, account, ask, mailoutbox):
    [code] = ask("ANN", headers={"Accept-Language": "fr"})
    assert (mailoutbox[0].to, mailoutbox[0].subject) == (["ann@example.org"], "Votre mot de passe Addi Cat's")
    assert code[:9].lower() not in everything_stored()
    session = anyone.post("/password-resets/confirm", {"code": f" {code.lower()} ", "password": NEW})
    assert Caller.of(session).get("/me")["id"] == account.id
    assert account.refusal("GET", "/me") == (401, "invalid_token")
    assert anyone.post("/tokens", {"username": "ann", "password": NEW})["token"]
    assert refused(anyone, code)


def test_the_reply_is_the_same_when_no_mail_can_go(account, ask, settings):
    Caller.account("ben")
    Caller.account("cat", email="mistyped@example.org")
    assert ask("ben") == ask("cat") == ask("nobody") == []
    settings.EMAIL_HOST = ""
    assert ask("ann") == []


def test_a_code_dies_after_an_hour_or_with_a_newer_code_or_address(wait, anyone, account, ask):
    ask("ann")
    older, newer = ask("ann")
    assert refused(anyone, older)
    wait(hours=1)
    assert refused(anyone, newer)
    latest = ask("ann")[-1]
    account.patch("/me", {"email": "elsewhere@example.org"})
    assert refused(anyone, latest)
    assert len(ask("ann")) == 3


@pytest.mark.parametrize("mailed", [True, False])
def test_a_reset_ends_every_way_in_that_an_intruder_left(anyone, account, ask, issuer, settings, mailed):
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider()]
    school = account.post("/schools", {"name": "Hill"})["id"]
    invitation = account.post(f"/schools/{school}/invitations", {"role": "admin"})["code"]
    account.put("/me/identities/google", issuer.proof(anyone, sub="intruder"))
    account.patch("/me", {"protected": False})
    row = Player.objects.get(pk=account.id)
    spare = owner_codes.issue(row, owner_codes.CONFIRMING)

    code = ask("ann")[0] if mailed else resets.new_reset_code(row, timedelta(days=1))
    owner = Caller.of(anyone.post("/password-resets/confirm", {"code": code, "password": NEW}))

    body = {"provider": "google", "may_create": False, **issuer.proof(anyone, sub="intruder")}
    assert anyone.refusal("POST", "/tokens/oidc", body) == (404, "unknown_identity")
    assert Caller.account("eve").refusal("POST", "/schools/join", {"code": invitation}) == (
        404,
        "unknown_code",
    )
    assert owner.errors("POST", "/me/confirm", {"code": spare}) == {"code": "wrong_code"}
    # Someone who needed the operator may not hold the address.
    assert owner.get("/me").items() >= {"protected": True, "email_verified": mailed}.items()


def test_an_account_is_not_flooded_with_mail(account, ask, settings):
    settings.ADDICAT_RATE_LIMITS = True
    assert [len(ask("ann")) for _ in range(5)] == [1, 2, 3, 3, 3]


def test_an_operator_can_give_a_code(anyone, account, capsys):
    call_command("reset_password", "Ann")
    body = {"code": capsys.readouterr().out, "password": NEW}
    assert anyone.post("/password-resets/confirm", body)["player"]["id"] == account.id
    with pytest.raises(CommandError, match="No player has the username"):
        call_command("reset_password", "nobody")


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/tokens", {"username": "ann", "password": PASSWORD}, 401),
        ("PUT", "/me/credentials", {"current_password": PASSWORD, "password": "taken back"}, 400),
    ],
)
def test_the_old_password_fails_if_it_is_reset_while_being_checked(
    anyone, account, ask, monkeypatch, method, path, body, status
):
    [code] = ask("ann")
    check = players.check_password

    def check_during_a_reset(*given):
        monkeypatch.setattr(players, "check_password", check)
        anyone.post("/password-resets/confirm", {"code": code, "password": NEW})
        return check(*given)

    monkeypatch.setattr(players, "check_password", check_during_a_reset)
    account.call(method, path, body, status=status)
    assert anyone.post("/tokens", {"username": "ann", "password": NEW})["player"]["id"] == account.id


def test_each_account_of_an_address_gets_its_username_and_a_code(anyone, account, ask, mailoutbox):
    teacher = verified("ms.stone", "Ann@Example.org")
    Caller.guest(email="ann@example.org")
    verified("ben", "ben@example.org")
    assert anyone.errors("POST", "/password-resets", {}) == {"username": "required"}
    anyone.post("/password-resets", {"email": "nobody@example.org"}, status=202)
    anyone.post("/password-resets", {"email": "ANN@example.org", "username": "ann"}, status=202)

    codes = ask("nobody")
    named = {
        re.search(r"for (\S+),", sent.body)[1]: code for sent, code in zip(mailoutbox, codes, strict=True)
    }
    assert (len(codes), sorted(named)) == (2, ["ann", "ms.stone"])
    session = anyone.post("/password-resets/confirm", {"code": named["ms.stone"], "password": NEW})
    assert session["player"]["id"] == teacher.id
    assert account.get("/me")["username"] == "ann"


def test_later_accounts_neither_flood_an_address_nor_crowd_its_owner_out(anyone, account, ask, mailoutbox):
    for number in range(12):
        Caller.account(f"eve{number}", email="ann@example.org")
    anyone.post("/password-resets", {"email": "ann@example.org"})
    assert len(ask("nobody")) == 1
    assert "for ann," in mailoutbox[0].body


@pytest.mark.sqlite
def test_an_address_is_found_by_its_index(db):
    assert "players_by_email" in resets._accounts_at("ann@example.org").explain()
