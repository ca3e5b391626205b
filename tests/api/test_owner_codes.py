"""Codes that verify an account's address, or confirm its token."""

import re

import pytest
from django.core.management import CommandError, call_command

from accounts import mail
from accounts.models import OwnerCode, Player
from addicat_service.privacy import housekeeping
from tests.caller import PASSWORD, Caller
from tests.database import everything_stored

UNCONFIRMED = (403, "confirmation_required")
WRONG = {"code": "wrong_code"}
VERIFY = "/me/email/verify"


@pytest.fixture
def mailed(db, settings, mailoutbox):
    settings.EMAIL_HOST = "localhost"

    def mailed(caller, path="/me/email/code"):
        """Asks for a code, and gives it as a body."""
        caller.post(path, status=202)
        mail.outbox.submit(lambda: None).result()
        return {"code": re.search(r"^[A-Z\d]{9}$", mailoutbox[-1].body, re.M)[0]}

    return mailed


@pytest.fixture
def pat(db):
    pat = Caller.account("pat", email="pat@example.org")
    pat.confirms = False
    return pat


@pytest.fixture
def with_google(issuer, settings, anyone):
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider()]

    def with_google(**claims):
        proof = issuer.proof(anyone, sub="7", email="zoe@example.org", **claims)
        return Caller.of(anyone.post("/tokens/oidc", {"provider": "google", **proof}))

    return with_google


def test_an_address_is_verified_by_its_code_and_the_accounts_token_until_it_changes(pat, mailed, mailoutbox):
    assert pat.get("/me")["email_verified"] is False
    first, second = mailed(pat), mailed(pat)
    assert mailoutbox[0].to == ["pat@example.org"]
    assert first["code"].lower() not in everything_stored()
    assert Caller.account("eve", email="pat@example.org").errors("POST", VERIFY, first) == WRONG
    assert pat.errors("POST", "/me/confirm", first) == WRONG
    for _ in range(2):
        assert pat.post(VERIFY, {"code": f" {first['code'].lower()} "})["email_verified"] is True

    same = {"email": "pat@example.org"}
    change = {"current_password": PASSWORD, "password": PASSWORD}
    assert pat.patch("/me", same)["email_verified"] is True
    assert pat.put("/me/credentials", change | same)["email_verified"] is True
    pat.post("/me/confirm", {"password": PASSWORD})
    assert pat.patch("/me", {"email": "new@example.org"})["email_verified"] is False
    assert pat.errors("POST", VERIFY, second) == WRONG
    pat.post(VERIFY, mailed(pat))
    assert pat.put("/me/credentials", change | same)["email_verified"] is False


@pytest.mark.parametrize("typed", ["before the upgrade", "as a guest", "while unprotected"])
def test_an_address_that_a_token_alone_could_have_typed_needs_a_confirmation(ann, mailed, typed):
    ann.confirms = False
    address = {"email": "eve@example.org"}
    if typed == "as a guest":
        ann.patch("/me", address)
    ann.put("/me/credentials", {"username": "ann", "password": PASSWORD, "protected": False})
    if typed == "while unprotected":
        ann.patch("/me", address)
    elif typed == "before the upgrade":
        Player.objects.update(**address)
    ann.patch("/me", {"protected": True})
    ann.patch("/me", address)
    assert ann.refusal("POST", "/me/email/code") == UNCONFIRMED
    ann.post("/me/confirm", {"password": PASSWORD})
    assert ann.post(VERIFY, mailed(ann))["email_verified"] is True


def test_a_code_lasts_an_hour_and_is_then_tidied_or_goes_with_its_account(pat, mailed, wait):
    code = mailed(pat)
    wait(hours=1, seconds=1)
    assert pat.errors("POST", VERIFY, code) == WRONG
    mailed(pat)
    housekeeping.tidy()
    assert OwnerCode.objects.count() == 1
    pat.post("/me/confirm", {"password": PASSWORD})
    pat.delete("/me")
    assert OwnerCode.objects.count() == 0


def test_guesses_and_mails_are_limited(pat, mailed, settings):
    others = [Caller.account(name, email="PAT@example.org") for name in ("eve", "mal")]
    settings.ADDICAT_RATE_LIMITS = True
    code = mailed(pat)
    assert [pat.send("POST", "/me/email/code").status_code for _ in range(5)] == [202] * 4 + [429]
    assert [each.send("POST", "/me/email/code").status_code for each in others * 3] == [202] * 5 + [429]
    for path in [VERIFY, "/me/confirm"] * 5:
        assert pat.errors("POST", path, {"code": "AAAAAAAAA"}) == WRONG
    assert pat.refusal("POST", VERIFY, code) == (429, "rate_limited")
    mail.outbox.submit(lambda: None).result()


def test_a_code_that_cannot_be_sent_is_refused_with_the_cause(pat):
    assert pat.refusal("POST", "/me/email/code") == (409, "no_mail_server")
    assert Caller.account("ben").refusal("POST", "/me/email/code") == (409, "no_address")
    assert pat.refusal("POST", "/me/confirm/code") == (409, "no_address")


def test_a_google_account_confirms_by_a_code_to_the_address_that_google_verified(
    with_google, mailed, mailoutbox
):
    assert with_google(email_verified=False).refusal("POST", "/me/confirm/code") == (409, "no_address")
    zoe, other_device = with_google(email_verified=True), with_google(email_verified=True)
    assert zoe.refusal("DELETE", "/me") == UNCONFIRMED
    code = mailed(zoe, "/me/confirm/code")
    assert mailoutbox[0].to == ["zoe@example.org"]
    zoe.post("/me/confirm", code)
    assert other_device.errors("POST", "/me/confirm", code) == WRONG
    assert other_device.refusal("DELETE", "/me") == UNCONFIRMED
    zoe.delete("/me")


def test_with_no_mail_an_operator_gives_the_code(with_google, pat, capsys):
    zoe = with_google(email_verified=True)
    assert zoe.refusal("POST", "/me/confirm/code") == (409, "no_mail_server")
    call_command("confirmation_code", zoe.id)
    code, owner = capsys.readouterr()
    assert "zoe@example.org" in owner
    assert pat.errors("POST", "/me/confirm", {"code": code}) == WRONG
    zoe.post("/me/confirm", {"code": code})
    zoe.delete("/me")
    with pytest.raises(CommandError, match="No account has"):
        call_command("confirmation_code", zoe.id)
