"""A child blocks and reports by pictures, and the parent sees and undoes it."""

import uuid

from playwright.sync_api import expect

from tests.caller import PASSWORD
from tests.web.players import confirm_as_owner


def test_a_child_blocks_and_reports_and_the_parent_looks_after_them(server, shared_site, visit):
    account = {"username": f"p{uuid.uuid4().hex[:12]}", "password": PASSWORD}
    parents = server.client().post("/players", account, expect=201).json()
    parent = server.client(parents["token"])
    child_id = parent.post("/me/children", {"display_name": "Sam"}, expect=201).json()["id"]
    path = f"/me/children/{child_id}"
    sams = parent.post(f"{path}/tokens", expect=201).json()
    sam, stranger = server.client(sams["token"]), server.sign_up()
    for host in (parent, stranger):
        game = host.post("/games", {"kind": "war"}, expect=201).json()
        sam.post("/games/join", {"code": game["join_code"]})
        host.post(f"/games/{game['id']}/resign")
    sam.post("/games", {"kind": "quick", "bots": ["easy"]}, expect=201)
    alias = stranger.get("/me").json()["alias"]

    def reasons():
        return [
            row[0]
            for row in shared_site.sql("SELECT reason FROM games_report WHERE game_id = %s", game["id"])
        ]

    child = visit(f"/games/{game['id']}", sessions=[sams], size="phone")
    child.button("Block or report").click()
    child.inspect("safety-what")
    # The second tap lands on "Yes, block".
    child.button("Block", exact=True).dblclick()
    expect(child.page.get_by_text("Never play together again?")).to_be_focused()
    assert list(sam.pages("/me/blocks")) == []
    child.button("Yes, block").click()
    child.button("Report", exact=True).click()
    child.inspect("safety-why")
    child.button("Pestering").click()
    expect(child.page.get_by_text("Tell a grown-up too.")).to_be_visible()
    child.button("OK").click()
    expect(child.button("Play again")).to_have_count(0)
    assert reasons() == ["pestering"]
    child.open("/games")
    expect(child.link("Replay")).to_have_count(2)
    expect(child.button("Block or report")).to_have_count(1)
    child.inspect("safety-games")
    child.link("Blocked players").click()
    expect(child.page.get_by_role("listitem")).to_contain_text(alias)
    expect(child.button("Unblock")).to_have_count(0)

    adult = visit("/account", sessions=[parents])
    adult.button("Add a child").click()
    for blank in ("", "  "):
        adult.page.get_by_label("First name").fill(blank)
        assert adult.page.get_by_label("First name").evaluate("field => field.checkValidity()") is False
    adult.button("Close").click()
    adult.link("Games and safety").click()
    adult.page.get_by_label("Family only").click()
    expect(adult.page.get_by_text("works only with you")).to_be_visible()
    assert parent.get(path).json()["plays_with"] == "family"
    adult.inspect("safety-child")
    adult.button(f"Unblock {alias}").click()
    adult.expect_failure("403")
    adult.button("Unblock", exact=True).click()
    confirm_as_owner(adult, PASSWORD)
    expect(adult.page.get_by_text("Nobody is blocked.")).to_be_visible()
    adult.link("Watch").click()
    expect(adult.page.locator(".board-seat").filter(has_text="Sam")).to_be_visible()
    adult.link("Back", exact=True).click()
    adult.link("Replay").first.click()
    expect(adult.button("Share")).to_be_visible()
    for name in ("Block or report", "Report", "Cheating", "Block", "Yes, block", "OK"):
        adult.button(name, exact=True).click()
    adult.link("Back", exact=True).click()
    expect(adult.button(f"Unblock {alias}")).to_be_visible()
    assert (sorted(reasons()), list(parent.pages("/me/blocks"))) == (["cheating", "pestering"], [])
