"""A device's guest: made only when asked for, kept when storage is cleared, and handed to a parent."""

import re

from playwright.sync_api import expect

from tests.web.players import PASSWORD, sign_in, sign_up


def storage(visitor):
    return visitor.page.evaluate("JSON.stringify(localStorage)")


def await_cookie(visitor, *sessions):
    wanted = [".".join(session["token"] for session in sessions)] if sessions else []
    for _ in range(300):
        if (held := [cookie["value"] for cookie in visitor.context.cookies()]) == wanted:
            break
        visitor.page.wait_for_timeout(50)
    assert held == wanted


def come_back_to_cleared_storage(visitor):
    """As after a week away in Safari."""
    visitor.page.goto("about:blank")
    browser = visitor.context.new_cdp_session(visitor.page)
    browser.send("Storage.clearDataForOrigin", {"origin": visitor.url, "storageTypes": "local_storage"})
    browser.detach()
    visitor.open("/")


def test_a_guest_outlives_cleared_storage_and_becomes_a_child_who_does_too(server, visit):
    _, parent = sign_up(server, username="web.adopter", password=PASSWORD)
    guest, client = sign_up(server)
    client.post("/games", {"kind": "memory"}, expect=201)
    visitor = visit("/", sessions=[guest])
    page, bar = visitor.page, visitor.page.get_by_role("banner")
    await_cookie(visitor, guest)
    assert page.evaluate("document.cookie") == ""

    # While the server cannot be asked, nobody can start as a new guest in the old one's place.
    visitor.expect_failure("ERR_FAILED")
    page.route("**/spare-keys", lambda route: route.abort(), times=1)
    come_back_to_cleared_storage(visitor)
    visitor.button("Try again").click()
    expect(bar).to_contain_text(guest["player"]["alias"])

    # The parent walks away from the question. The guest is kept, and the parent is not.
    visitor.link("Sign in").click()
    sign_in(visitor, "web.adopter", PASSWORD)
    expect(visitor.button("Add this child")).to_be_visible()
    visitor.inspect("guest-games")
    come_back_to_cleared_storage(visitor)
    expect(bar).to_contain_text(guest["player"]["alias"])

    visitor.link("Sign in").click()
    sign_in(visitor, "web.adopter", PASSWORD)
    page.get_by_label("Child’s first name").fill("Noor")
    visitor.button("Add this child").click()
    expect(visitor.button("Change Noor")).to_be_visible()
    assert [child["id"] for child in parent.pages("/me/children")] == [guest["player"]["id"]]
    visitor.button("Sign out").click()
    expect(bar).to_contain_text("Noor")
    come_back_to_cleared_storage(visitor)
    expect(bar).to_contain_text("Noor")
    expect(visitor.link("Carry on")).to_be_visible()

    visitor.button("Sign out").click()
    visitor.link("I am the parent").click()
    sign_in(visitor, "web.adopter", PASSWORD)
    expect(visitor.button("Change Noor")).to_be_visible()
    visitor.button("Sign out").click()
    await_cookie(visitor)
    assert "Noor" not in storage(visitor)
    client.get("/me", expect=401)


def test_reading_makes_no_guest_and_drafts_go_with_whoever_is_forgotten_or_signs_out(server, visit):
    sign_up(server, username="web.forgetter", password=PASSWORD)
    visitor = visit("/nowhere")
    page, made = visitor.page, []
    page.on("request", lambda request: request.url.endswith("/players") and made.append(request))
    for address, title in [("/leaderboards", "Leaderboards"), ("/decks/box", "Deck"), ("/decks", "Decks")]:
        visitor.open(address)
        expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
        expect(visitor.link("I am a teacher or a parent")).to_be_visible()
    visitor.inspect("who-is-looking")
    assert made == []
    visitor.button("Carry on as a guest").click()
    visitor.link("New deck").click()
    page.get_by_label("Deck name").fill("Guest's draft")
    guest = page.evaluate("JSON.parse(localStorage['addicat.guest'])")
    client = server.client(guest["token"])
    client.post("/games", {"kind": "memory"}, expect=201)
    assert [device["device_name"].split(",")[0] for device in client.pages("/tokens")] == ["Chrome"]

    visitor.open("/sign-in?next=/decks/new")
    sign_in(visitor, "web.forgetter", PASSWORD)
    visitor.button("Keep them on this device").click()
    page.get_by_label("Deck name").fill("Adult's draft")
    visitor.button("Sign out").click()
    expect(visitor.link("Carry on")).to_be_visible()
    # The second tap of a double tap lands where the menu of languages has moved to.
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.get_by_label("Language")).not_to_be_focused()
    assert re.findall(r"\w+'s draft", storage(visitor)) == ["Guest's draft"]

    visitor.link("Sign in").click()
    sign_in(visitor, "web.forgetter", PASSWORD)
    visitor.button("Forget these games").click()
    visitor.button("Erase for good").click()
    expect(page).to_have_url(re.compile("#/account$"))
    await_cookie(visitor)
    assert not re.search(f"'s draft|{guest['player']['id']}", storage(visitor))
    client.get("/me", expect=401)


def test_a_new_parent_adopts_the_guest_and_erasing_the_account_clears_the_device(server, visit):
    guest, client = sign_up(server, display_name="Noor")
    client.post("/practices", {}, expect=201)
    visitor = visit("/sign-in?new=1", sessions=[guest])
    page = visitor.page
    page.get_by_label("Username").fill("web.newcomer")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("My child, or someone else").check()
    visitor.button("Create account").click()
    visitor.button("Add this child").click()
    expect(visitor.button("Change Noor")).to_be_visible()

    visitor.expect_failure("40[13]")
    visitor.button("Erase my account").click()
    visitor.button("Erase for good").click()
    page.get_by_role("dialog").get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(visitor.link("Sign in")).to_be_visible()
    await_cookie(visitor)
    page.wait_for_function("() => !JSON.stringify(localStorage).includes('Noor')")
