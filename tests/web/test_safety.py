"""A child blocks and reports by pictures, and the parent sees and undoes it."""

import uuid

from playwright.sync_api import expect

from tests.caller import PASSWORD
from tests.web.players import confirm_as_owner, family, flip, sign_up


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
    child.page.get_by_role("heading", name="Blocked players").wait_for()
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
    expect(adult.page.get_by_text("plays only with you")).to_be_visible()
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


def begun(host, joiner):
    game = host.post("/games", {"kind": "war"}, expect=201).json()
    joiner.post("/games/join", {"code": game["join_code"]})
    return f"/games/{game['id']}"


def test_a_child_blocks_at_the_table_and_the_game_ends_for_both_with_no_loss(server, visit):
    _, mias = family(server)
    strangers, stranger = sign_up(server, display_name="CALL ME")
    path = begun(stranger, server.client(mias["token"]))
    child, other = visit(path, sessions=[mias], size="phone"), visit(path, sessions=[strangers])
    for name in ("Leave", "Block or report", "Block"):
        child.button(name, exact=True).click()
    expect(child.page.get_by_text("will end, and nobody loses")).to_be_visible()
    child.inspect("safety-sure")
    child.button("Yes, block").click()
    for visitor in child, other:
        expect(visitor.page.get_by_text("could not go on, so nobody wins and nobody loses")).to_be_visible()
    child.open("/")
    expect(child.page.get_by_role("heading", level=1)).to_be_visible()
    expect(child.page.get_by_text("Your turn!")).to_have_count(0)


def test_a_guest_reads_an_alias_and_is_warned_that_a_block_gives_up_a_ranked_game(server, visit):
    (session, guest), (strangers, stranger) = sign_up(server), sign_up(server, display_name="CALL ME")
    path = begun(stranger, guest)
    flip(stranger, path)
    visitor = visit("/games", sessions=[session])
    row = visitor.page.get_by_role("listitem").filter(has_text=strangers["player"]["alias"])
    expect(row).to_contain_text("Under way")
    expect(visitor.page.get_by_text("CALL ME")).to_have_count(0)
    for name in ("Block or report", "Block"):
        visitor.button(name, exact=True).click()
    expect(visitor.page.get_by_text("you give up any ranked game")).to_be_visible()
    for name in ("Yes, block", "OK"):
        visitor.button(name, exact=True).click()
    expect(row).to_contain_text("Finished")
    assert guest.get(path).json()["result"] == {"reason": "resignation", "winners": [0]}
    visitor.open("/account")
    expect(visitor.page.get_by_text("Only you see this name.")).to_be_visible()


def test_a_parent_blocks_an_inviter_and_family_only_ends_a_game_and_offers_no_strangers(server, visit):
    (parents, mias), (_, toms) = family(server), family(server)
    mia, tom, child_id = server.client(mias["token"]), server.client(toms["token"]), mias["player"]["id"]
    server.client(parents["token"]).post("/me/confirm", {"password": PASSWORD})
    server.client(parents["token"]).call("PATCH", f"/me/children/{child_id}", {"listed": True}, expect=200)
    tom.post(f"{begun(tom, mia)}/resign")
    tom.post("/games", {"kind": "war", "invited_ids": [child_id]}, expect=201)
    begun(server.sign_up(), mia)
    child = visit("/new/war", sessions=[mias])
    expect(child.page.get_by_role("radio", name="Anyone")).to_have_count(1)

    adult = visit("/account", sessions=[parents])
    adult.link("Games and safety").click()
    rows = adult.page.get_by_role("listitem")
    rows.filter(has_text="Waiting").get_by_role("button", name="Block or report").click()
    for name in ("Block", "Yes, block", "Report", "Pestering", "OK"):
        adult.button(name, exact=True).click()
    expect(rows.filter(has_text="Waiting")).to_have_count(0)
    expect(rows.filter(has_text="Under way")).to_have_count(1)
    adult.page.get_by_label("Family only").click()
    expect(rows.filter(has_text="Abandoned")).to_have_count(1)
    expect(adult.page.get_by_label("Allow public leaderboards, under an alias")).to_be_checked()
    with child.page.expect_response("**/me/playmates*"), child.page.expect_response("**/me"):
        child.page.reload()
    expect(child.page.get_by_role("radio", name="Ask a friend")).to_have_count(1)
    expect(child.page.get_by_role("radio", name="Anyone")).to_have_count(0)
