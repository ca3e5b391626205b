"""Adults' accounts, and a parent's children."""

import json
import re

from playwright.sync_api import expect

from tests.web.players import PASSWORD, confirm_as_owner, sign_in


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.button(button).click()
    return json.loads(download.value.path().read_text())


def test_a_guest_signs_up_keeps_their_games_and_looks_after_a_child(server, visit):
    server.client().post("/players", {"username": "web.taken", "password": PASSWORD}, expect=201)
    guest = server.client().post("/players", {}, expect=201).json()
    game = server.client(guest["token"]).post("/games", {"kind": "memory"}, expect=201).json()
    visitor = visit("/sign-in?new=1", sessions=[guest])
    page, dialog = visitor.page, visitor.page.get_by_role("dialog")
    visitor.expect_failure("409")
    page.get_by_label("I did: keep my games").check()
    page.get_by_label("Username").fill("web.taken")
    page.get_by_label("Password").fill(PASSWORD)
    visitor.button("Create account").click()
    expect(page.get_by_role("alert")).to_contain_text("already has this username")
    visitor.inspect("sign-up")
    page.get_by_label("Username").fill("web.parent")
    visitor.button("Create account").click()

    page.get_by_label("Name", exact=True).fill("<b>Pat")
    page.get_by_label("E-mail").fill("pat@example.org")
    page.get_by_label("Show my alias").uncheck()
    visitor.expect_failure("403")
    visitor.button("Save").click()
    confirm_as_owner(visitor, PASSWORD)
    expect(page.get_by_role("banner")).to_contain_text("<b>Pat")
    export = downloaded(visitor, "Download my data")
    assert [record["game"]["id"] for record in export["games"]] == [game["id"]]
    assert (export["profile"]["email"], export["profile"]["listed"]) == ("pat@example.org", False)

    for name in ("Sam", "W" * 60):
        visitor.button("Add a child").click()
        dialog.get_by_label("First name").fill(name)
        dialog.get_by_role("button", name="Save").click()
        expect(dialog).to_have_count(0)
    visitor.button("Change Sam").click()
    dialog.get_by_label("First name").fill("Samira")
    dialog.get_by_label("Allow public").check()
    dialog.get_by_role("button", name="Save").click()
    expect(dialog).to_have_count(0)
    visitor.inspect("account")
    assert downloaded(visitor, "Download Samira's data")["profile"]["listed"] is True
    visitor.button("Erase WWW").click()
    visitor.button("Erase for good").click()
    expect(visitor.button("Play here")).to_have_count(1)

    visitor.button("Play here").click()
    with page.expect_response("**/tokens/current"):
        visitor.button("Hand over").click()
    expect(page.get_by_role("banner")).to_contain_text("Samira")
    server.client(guest["token"]).get("/me", expect=401)


def test_a_password_is_reset_by_code_then_changed_and_the_account_erased(shared_site, server, visit):
    visitor = visit("/sign-in?new=1&next=/decks")
    page = visitor.page
    page.get_by_label("Username").fill("web.forgetful")
    page.get_by_label("Password").fill(PASSWORD)
    visitor.button("Create account").click()
    expect(page).to_have_url(re.compile("#/decks$"))
    visitor.button("Sign out").click()

    visitor.open("/account")
    visitor.expect_failure("40[013]")
    sign_in(visitor, "web.forgetful", "not the password")
    expect(page.get_by_role("alert")).to_be_visible()
    visitor.inspect("sign-in")
    visitor.link("Forgotten your password?").click()
    expect(visitor.button("Send me a code")).to_be_visible()
    page.get_by_label("Username").fill("web.forgetful")
    visitor.button("Send me a code").click()
    page.get_by_label("Code").fill(shared_site.run("reset_password", "web.forgetful").stdout.strip())
    page.get_by_label("New password").fill("five plus five")
    visitor.inspect("reset")
    visitor.button("Set password").click()

    page.get_by_label("Present password").fill("five plus five")
    page.get_by_label("New password").fill("six plus seven")
    visitor.button("Change password").click()
    expect(page.get_by_text("Your other devices are signed out.")).to_be_visible()
    visitor.button("Sign out").click()
    visitor.open("/sign-in")
    sign_in(visitor, "WEB.forgetful", "six plus seven")

    visitor.button("Erase my account").click()
    visitor.button("Erase for good").click()
    page.get_by_label("Your password").press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("Confirm that it is you")
    visitor.button("Erase for good").click()
    confirm_as_owner(visitor, "five plus five")
    expect(page.get_by_text("This is not your present password.")).to_be_visible()
    visitor.inspect("confirmation")
    confirm_as_owner(visitor, "six plus seven")
    expect(visitor.button("Sign out")).to_have_count(0)
    server.client().post("/tokens", {"username": "web.forgetful", "password": "six plus seven"}, expect=401)


def test_a_parent_sees_the_familys_devices_and_signs_them_out(server, visit):
    account = {"username": "web.devices", "password": PASSWORD}
    phone = server.client(
        server.client().post("/players", account | {"device_name": "<b>Old phone"}, 201).json()["token"]
    )
    child_id = phone.post("/me/children", {"display_name": "Sam"}, 201).json()["id"]
    tablet = server.client(phone.post(f"/me/children/{child_id}/tokens", None, 201).json()["token"])
    visitor = visit("/sign-in?forgotten=1")
    page = visitor.page
    page.get_by_label("Username or e-mail address").fill("pat@example.org")
    with page.expect_response("**/password-resets") as asked:
        visitor.button("Send me a code").click()
    assert (asked.value.status, asked.value.request.post_data_json["email"]) == (202, "pat@example.org")

    visitor.open("/sign-in")
    expect(visitor.link("Forgotten your password?")).to_be_visible()
    sign_in(visitor, **account)
    names = page.locator("section", has_text="Signed-in devices").get_by_role("heading", level=3)
    expect(names).to_have_text([re.compile(r"^Chrome, \w+$"), "Sam · Unnamed device", "<b>Old phone"])
    visitor.inspect("devices")
    visitor.button("Disconnect <b>Old phone").click()
    expect(names).to_have_count(1)
    phone.get("/me", expect=401)
    tablet.get("/me", expect=401)
    tablet = server.client(server.client().post("/tokens", account, 201).json()["token"])
    page.reload()
    visitor.button("Disconnect all others").click()
    visitor.button("Disconnect them").click()
    expect(names).to_have_count(1)
    tablet.get("/me", expect=401)
