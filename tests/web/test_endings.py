"""How long a game lasts, leaving it, and what its ending says."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from games.engine.kinds import GAME_TYPES
from games.engine.rules import REASONS
from games.leaderboards.ranking import unranked_reasons
from games.play.recorder import ABANDON_REASONS
from tests.web.players import sign_up, table_of
from tests.web.source import load_modules
from tests.web.table import reasons

WORDINGS = """async ([reasons, unranked]) => {
  const { whyItEnded, whetherRanked } = source;
  await Promise.all([source.language.load(), source.loadGames()]);
  return [
    ...reasons.map(([reason, kind]) => whyItEnded(reason, kind)),
    ...unranked.map(([unranked_reason, kind]) => whetherRanked({ kind, ranked: false, unranked_reason })),
  ];
}"""


def test_a_game_by_rounds_waits_for_weeks_and_one_by_the_clock_warns_whoever_leaves(server, visit):
    session, ann = sign_up(server)
    visitor = visit("/new/war", sessions=[session])
    page = visitor.page
    visitor.button("Play").click()
    visitor.button("Leave").click()
    expect(visitor.link("Come back later")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("clock")
    game = ann.get(page.url.split("#")[1]).json()
    allowed = datetime.fromisoformat(game["ends_at"]) - datetime.fromisoformat(game["started_at"])
    assert (game["options"]["round_limit"], allowed) == (20, timedelta(days=30))

    visitor.open("/new/war")
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Length").select_option(label="30 minutes")
    expect(page.get_by_label("Length")).to_have_accessible_description(
        "The clock runs on, even while a player is away."
    )
    visitor.button("Play").click()
    visitor.button("Leave").click()
    expect(page.get_by_role("dialog")).to_contain_text("30 minutes in all, and its clock runs on")
    visitor.inspect("leave-with-clock")


def test_a_teachers_war_goes_by_rounds_at_home_and_by_the_clock_in_class(visit, room):
    visitor = visit(f"{room.path}/assignments", sessions=[room.session])
    page = visitor.page
    visitor.button("Set an assignment").click()
    page.get_by_role("radio", name="Beggar-my-neighbour").check()
    visitor.button("Set it").click()
    expect(page.get_by_role("article")).to_contain_text("20 rounds")
    [assignment] = room.teacher.pages(f"{room.path}/assignments")
    assert assignment["options"] == {"round_limit": 20, "time_limit_seconds": 30 * 24 * 3600}

    visitor.link("Lesson").click()
    page.get_by_role("radio", name="Beggar-my-neighbour").check()
    expect(page.get_by_text("The clock runs on")).to_be_visible()
    visitor.button("Seat 3 pupils").click()
    expect(visitor.link("Watch")).to_have_count(2)
    assert [game["options"] for game in room.teacher.pages(f"{room.path}/games")] == [
        {"time_limit_seconds": 1800}
    ] * 2


@pytest.mark.parametrize("locale", ["en-GB", "es-MX", "fr-FR"])
def test_every_reason_of_the_api_has_words_of_its_own(visit, locale):
    owners = {
        reason: kind
        for kind, game in GAME_TYPES.items()
        for reason in (*game.endings, *game.unranked_options)
    }
    known = [
        [(reason, owners.get(reason, "quick")) for reason in (*listed, "unheard_of")]
        for listed in (REASONS | ABANDON_REASONS, unranked_reasons())
    ]
    page = visit("/nowhere", locale=locale).page
    load_modules(page, "core/endings.js", "core/games.js", "core/language.js")
    wordings = page.evaluate(WORDINGS, known)
    assert len(set(wordings)) == len(known[0]) + len(known[1])


def test_an_ending_says_why_it_came_and_whether_the_game_is_ranked(server, visit):
    path, [(session, ann), (_, ben)] = table_of(server, 2, kind="war")
    ben.post(f"{path}/resign")
    visitor = visit(path, sessions=[session])
    expect(reasons(visitor)).to_contain_text("Ben gave up.")
    expect(reasons(visitor)).to_contain_text("not ranked, because it was too short")
    visitor.inspect("ending-resigned")

    game = ann.post("/games", {"kind": "war", "war": {"round_limit": 5}}, expect=201).json()
    path = f"/games/{game['id']}"
    ben.post("/games/join", {"code": game["join_code"]})
    while ann.get(path).json()["status"] == "playing":
        for player in (ann, ben):
            player.post(f"{path}/moves", player.get(path).json()["legal_moves"][0])
    visitor.open(path)
    expect(reasons(visitor)).to_contain_text("That was the last round.")
    expect(reasons(visitor)).to_contain_text("This game is ranked.")

    game = ann.post("/games", {"kind": "war"}, expect=201).json()
    ann.post(f"/games/{game['id']}/resign")
    visitor.open("/games")
    visitor.link("Why it ended").click()
    expect(reasons(visitor)).to_contain_text("called off before it began")
    expect(reasons(visitor)).to_contain_text("not ranked, because it was not finished")
    visitor.inspect("ending-abandoned")


def test_a_game_that_one_of_three_gave_up_is_offered_only_to_the_others(server, visit):
    path, [(anns, _), (bens, _), _] = table_of(server, 3, kind="memory")
    ann = visit(path, sessions=[anns])
    ann.button("Leave").click()
    ann.button("Give up").click()
    ann.link("My games").click()
    expect(ann.page.get_by_role("listitem")).to_contain_text("You gave up")
    expect(ann.link("Carry on")).to_have_count(0)
    ann.inspect("my-games-given-up")
    ann.open(path)
    expect(ann.link("Home")).to_be_visible()
    expect(visit("/games", sessions=[bens]).link("Carry on")).to_have_attribute("href", f"#{path}")


def test_a_game_stopped_before_any_move_is_called_a_win_nowhere(server, visit):
    session, ann = sign_up(server)
    game = ann.post("/games", {"kind": "war", "bots": ["easy"]}, expect=201).json()
    visitor = visit(f"/games/{game['id']}", sessions=[session])
    page, why = visitor.page, "Not everyone had played yet, so nobody wins."
    visitor.button("Leave").click()
    visitor.button("End the game").click()
    page.get_by_role("heading", name="No winner this time").wait_for()
    expect(reasons(visitor)).to_contain_text(why)
    expect(visitor.button("Play again")).to_be_visible()
    visitor.inspect("ending-unplayed")

    visitor.open("/games")
    expect(page.get_by_role("listitem")).to_contain_text(why)
    expect(page.get_by_text("Won", exact=True)).to_have_count(0)
    visitor.open(f"/games/{game['id']}/replay?frame=99")
    expect(page.locator(".replay-story")).to_have_text(f"The game was stopped before its end. {why}")
