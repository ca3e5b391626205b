"""What holds for every page."""

import pytest
from playwright.sync_api import expect


def test_the_page_allows_nothing_inline_and_nothing_from_another_host(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not any(loose in policy for loose in ("unsafe", "*", "http"))


@pytest.mark.everyday
def test_the_pages_speak_the_browsers_language_and_remember_another_choice(visit):
    visitor = visit("/nowhere", locale="fr-FR")
    expect(visitor.page.get_by_role("heading")).to_have_text("Page introuvable")
    visitor.inspect("not-found")
    visitor.choose_language("English")
    visitor.page.reload()
    expect(visitor.page.get_by_role("heading")).to_have_text("No such page")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.everyday
def test_a_guests_alias_follows_the_language(visit, server):
    session = server.client().post("/players", {}, expect=201).json()
    headers = {"Authorization": f"Bearer {session['token']}", "Accept-Language": "fr"}
    french = server.client().fetch("/api/v1/me", headers=headers).json()["alias"]
    visitor = visit(sessions=[session])
    expect(visitor.page.get_by_role("banner")).to_contain_text(session["player"]["alias"])
    visitor.choose_language("Français")
    expect(visitor.page.get_by_role("banner")).to_contain_text(french)
