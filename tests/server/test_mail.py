"""Reset mail, sent by a real server to a real SMTP server."""

from email import message_from_bytes

import pytest

from addicat_service import environment
from tests.rigs.waiting import wait_until

pytestmark = pytest.mark.sqlite


@pytest.mark.filterwarnings("ignore:Session.login_data")
def test_a_login_that_is_no_address_is_not_the_sender_and_refusals_are_logged_by_code(site, postbox):
    login = {"ADDICAT_EMAIL_HOST_USER": "apikey", "ADDICAT_EMAIL_HOST_PASSWORD": "hunter2"}
    server = site.serve(env=postbox.env | login)
    account = {"username": "ann", "password": "five plus five", "email": "ann@example.org"}
    ann = server.client(server.client().post("/players", account, expect=201).json()["token"])
    ann.post("/me/email/code", expect=202)
    ann.post("/me/email/verify", {"code": postbox.take_code()})
    assert "Set ADDICAT_EMAIL_FROM" in server.output

    server.client().post("/password-resets", {"username": "ann"}, expect=202)
    [sent] = wait_until(lambda: postbox.mails, "the mail")
    assert sent.mail_from == message_from_bytes(sent.content)["From"] == "addicat@localhost"

    for postbox.refused, logged in [
        ("login", "SMTP 535 5.7.8. Check ADDICAT_EMAIL_HOST_USER"),
        ("sender", "SMTP 553 5.7.1. Check ADDICAT_EMAIL_FROM"),
        ("recipient", "SMTP 550 5.1.1"),
    ]:
        server.client().post("/password-resets", {"username": "ann"}, expect=202)
        wait_until(lambda logged=logged: logged in server.output, logged)
    assert "ann@example.org" not in server.output
    assert "hunter2" not in server.output


@pytest.mark.parametrize(
    ("chosen", "sender"),
    [("", "office@example.org"), ("School <no-reply@example.org>", "School <no-reply@example.org>")],
)
def test_a_login_that_is_an_address_is_the_sender_unless_one_is_chosen(monkeypatch, chosen, sender):
    monkeypatch.setenv("ADDICAT_EMAIL_HOST_USER", "office@example.org")
    monkeypatch.setenv("ADDICAT_EMAIL_FROM", chosen)

    assert environment.mail_sender() == sender
