"""The pages ask for a confirmation and then go on, and ask for an address to be verified."""

from playwright.sync_api import expect

from tests.rigs.issuer import settings_for
from tests.web.players import PASSWORD, confirm_as_owner
from tests.web.teachers import confirm, new_class


def test_a_download_a_form_and_a_dialog_each_ask_for_the_password_and_go_on(visit, server):
    room = new_class(server)

    def unconfirmed(address):
        body = {"username": room.session["player"]["username"], "password": PASSWORD}
        visitor = visit(address, sessions=[server.client().post("/tokens", body, 201).json()])
        visitor.expect_failure("403")
        return visitor

    visitor = unconfirmed(f"{room.school}/settings")
    visitor.button("Export").click()
    with visitor.page.expect_download():
        confirm_as_owner(visitor, PASSWORD)

    visitor = unconfirmed(f"{room.school}/settings")
    visitor.page.get_by_label("Retention").fill("90")
    visitor.button("Save").click()
    confirm_as_owner(visitor, PASSWORD)
    visitor.page.get_by_text("Saved").wait_for()
    assert room.api.get(room.school).json()["retention_days"] == 90

    visitor = unconfirmed(f"{room.path}/settings")
    visitor.button("Delete class").click()
    confirm(visitor, "Delete class")
    confirm_as_owner(visitor, PASSWORD)
    visitor.link("School", exact=True).wait_for()
    room.api.get(room.path, expect=404)


def test_a_google_account_confirms_by_mail_and_is_asked_to_verify_its_address(site, issuer, postbox, visit):
    server = site.serve(env=settings_for("google", issuer.url) | postbox.env)
    proof = issuer.proof(server.client(), email="zoe@example.org", email_verified=True)
    session = server.client().post("/tokens/oidc", {"provider": "google", **proof}, 201).json()
    visitor = visit("/account", at=server, sessions=[session])
    page = visitor.page
    visitor.expect_failure("403")
    page.get_by_label("E-mail").fill("home@example.org")
    visitor.button("Save").click()
    visitor.button("Send me a code").click()
    expect(visitor.link("Confirm with")).to_have_count(0)
    page.get_by_label("Code").fill(postbox.take_code())
    visitor.inspect("confirm-by-code")
    visitor.button("Confirm", exact=True).click()
    expect(page.get_by_role("heading", name="Verify your e-mail address")).to_be_visible()

    visitor.link("Teacher’s desk").click()
    page.get_by_text("Set up your class").wait_for()
    visitor.button("Send me a code").click()
    page.get_by_label("Code", exact=True).fill(postbox.take_code())
    visitor.inspect("verify-email")
    visitor.button("Verify").click()
    expect(page.get_by_text("Your address is verified.")).to_be_visible()
    assert server.client(session["token"]).get("/me").json()["email_verified"] is True
