"""A game that the pages have never heard of is played on them, with one module of its own."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.rigs.server import ROOT
from tests.toy_game.conftest import toy_server  # noqa: F401
from tests.web.source import copy_sources, load_modules
from tests.web.table import has_turn

TRAITS = """kinds => source.loadGames().then(
    () => kinds.map(kind => Object.keys(source.gameType(kind)).sort())
)"""


@pytest.fixture(autouse=True)
def pages(node, site):
    """A copy of the pages that has gained lucky.js, bundled where the toy's server looks."""
    copy_sources(site.folder)
    shutil.copy(ROOT / "tests/toy_game/lucky.js", site.folder / "pages/games")
    subprocess.run([node, "script/bundle.js"], cwd=site.folder, check=True)
    return site.folder / "pages"


def test_a_child_plays_a_fourth_game_with_a_bot_and_watches_it_again(toy_server, visit, pages):  # noqa: F811
    visitor = visit(at=toy_server, motion=True)
    page = visitor.page
    visitor.link("Lucky dip").click()
    # The type checker holds Memory's module to every trait, but does not see the toy's.
    load_modules(page, "core/games.js", pages=pages)
    toys, memorys = page.evaluate(TRAITS, ["lucky", "memory"])
    assert toys == memorys

    expect(page.get_by_text("Take this card, or try your luck.")).to_be_visible()
    expect(page.get_by_role("radio", name="Just me")).to_be_checked()
    visitor.choose("Robot")
    visitor.choose("Hard")
    expect(page.get_by_role("radio", name="3", exact=True)).to_be_visible()
    expect(page.get_by_role("radio", name="4", exact=True)).to_have_count(0)
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Dips").fill("6")
    page.get_by_label("Cards").select_option(label="Doubles")
    visitor.button("Play").click()
    assert has_turn(visitor)
    visitor.inspect("toy-table")
    turns = 0
    while has_turn(visitor):
        visitor.button("Try your luck").click()
        page.locator(".call-pad").wait_for()
        turns += 1
    assert turns == 3

    token = page.evaluate("JSON.parse(localStorage['addicat.sessions'])[0].token")
    child, path = toy_server.client(token), page.url.split("#")[1]
    events = child.get(f"{path}/events").json()["events"]
    picks = [event for event in events if event["type"] == "card_picked" and event["seat"] == 0]
    assert [pick["depth"] for pick in picks] == [1, 1, 1]
    expect(page.locator(".play-ending")).to_contain_text("That was the last dip.")
    points = sum(pick["card"]["value"] for pick in picks)
    expect(page.locator(".play-ending")).to_contain_text(f"{points} points")

    visitor.link("Watch the replay").click()
    expect(page.locator(".replay-story")).to_have_text("The cards are dealt.")
    visitor.open(f"{path}/replay?frame=1")
    expect(page.locator(".replay-story")).to_contain_text(f"dips for {picks[0]['card']['label']}.")
    visitor.open("/games")
    expect(page.get_by_role("listitem")).to_contain_text("Lucky dip")
    visitor.open("/leaderboards?kind=lucky")
    expect(page.get_by_role("radio", name="Lucky dip")).to_be_checked()
    expect(page.get_by_role("radio", name="Rating")).to_have_count(0)


def test_a_teacher_sets_a_fourth_game_with_its_own_option(toy_server, visit):  # noqa: F811
    account = {"username": "teacher", "password": "three plus four"}
    session = toy_server.client().post("/players", account, expect=201).json()
    teacher = toy_server.client(session["token"])
    school = teacher.post("/schools", {"name": "Oak", "time_zone": "Europe/Paris"}, expect=201).json()
    room = teacher.post(f"/schools/{school['id']}/classes", {"name": "Year 2"}, expect=201).json()
    teacher.post(f"/classes/{room['id']}/pupils", {"first_name": "Sam"}, expect=201)

    visitor = visit(f"/classes/{room['id']}/assignments", at=toy_server, sessions=[session])
    visitor.button("Set an assignment").click()
    visitor.choose("Lucky dip")
    visitor.page.get_by_label("Dips").fill("2")
    visitor.button("Set it").click()
    expect(visitor.page.get_by_role("article")).to_contain_text("Lucky dip · Adaptive · 2 dips")
