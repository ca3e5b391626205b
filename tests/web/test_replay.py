"""The replay viewer."""

import re

from playwright.sync_api import expect

from tests.web.players import played, sign_up, story

# 5,000 rounds over HTTP would take minutes, so they are played in one transaction.
PLAY_OUT = """
from accounts.models import Player
from games.engine import table as engine
from games.play import access

def play_out():
    with access.changing_game(Player.objects.get(pk={player_id!r}), {game_id!r}) as recorder:
        game = recorder.game
        while not game.table.result:
            seat = engine.to_move(game.setup, game.table)[0]
            recorder.play(engine.Action("move", seat, game.table.turn, dict(type="flip")))

play_out()
"""


def test_a_replay_is_stepped_played_shared_at_a_moment_and_revoked(server, visit):
    session, ann = sign_up(server, display_name="<b>Ann")
    game_id = played(ann, 6, kind="memory", local_players=["<b>李"], memory={"pairs": 19}, seed="a")
    frames = list(ann.pages(f"/games/{game_id}/replay/frames"))
    places = frames[0]["memory"]["table"]
    owner = visit(f"/games/{game_id}/replay", sessions=[session])
    page, board = owner.page, owner.page.locator(".replay-board")
    expect(story(owner)).to_have_text("The cards are dealt.")

    hidden = next(place["card"]["label"] for place in places if "addends" in place["card"])
    card = board.get_by_role("img", name=f"{hidden}, face down", exact=True)
    expect(card).to_have_count(0)
    page.get_by_label("Show hidden cards").check()
    expect(card).to_have_count(1)

    owner.button("Step forward").click()
    mover = frames[1]["move"]["seat"]
    expect(story(owner)).to_have_text(
        f"{('<b>Ann', '<b>李')[mover]} turns over {places[0]['card']['label']}."
    )
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile(r"\?frame=2$"))
    expect(story(owner)).to_contain_text("pair")
    owner.inspect("replay-memory")
    assert owner.scrolls() == [False, False]

    owner.button("Share").click()
    expect(page.get_by_text("You have not shared this replay.")).to_be_visible()
    assert list(ann.pages("/me/share-links")) == []
    owner.button("Make a link").click()
    link = page.get_by_label("Link", exact=True).input_value()
    assert link == ann.post(f"/games/{game_id}/replay/share", expect=201).json()["viewer_url"] + "?frame=2"
    owner.button("Copy the link").click()
    expect(owner.button("Copied")).to_be_visible()
    owner.inspect("replay-share")

    stranger = visit(link.partition("#")[2], locale="fr-FR")
    expect(stranger.page.get_by_role("slider")).to_have_value("2")
    expect(story(stranger)).to_contain_text("retourne")
    in_french = ann.fetch(
        "/api/v1/me", headers={"Accept-Language": "fr", "Authorization": f"Bearer {ann.token}"}
    ).json()["alias"]
    expect(stranger.page.get_by_role("main")).to_contain_text(in_french)
    expect(stranger.page.get_by_role("main")).not_to_contain_text("<b>")
    expect(stranger.button("Partager")).to_have_count(0)
    stranger.inspect("replay-shared-french")
    stranger.page.get_by_label("Vitesse").select_option("16")
    stranger.button("Lecture").click()
    expect(story(stranger)).to_contain_text("La partie a été arrêtée")
    expect(stranger.button("Lecture")).to_be_visible()

    owner.open("/games")
    expect(owner.button("Shared")).to_be_visible()
    owner.inspect("my-games-shared")
    owner.button("Shared").click()
    owner.button("Stop sharing").click()
    expect(page.get_by_text("The link no longer works.")).to_be_visible()
    expect(page.locator("button", has_text="Shared")).to_have_count(0)
    stranger.expect_failure("404")
    stranger.page.reload()
    expect(stranger.page.get_by_text("n’est plus partagé")).to_be_visible()
    stranger.open(f"/games/{game_id}/replay")
    expect(stranger.link("Je suis élève")).to_be_visible()


def test_every_board_fits_a_tablet_with_its_controls_and_a_lost_page_is_fetched_again(server, visit):
    session, ann = sign_up(server, display_name="Ann")
    visitor = visit("/games", sessions=[session])
    for kind, bots, words in (("war", 5, "shows"), ("quick", 1, "lays")):
        game_id = played(ann, 3, kind=kind, bots=["easy"] * bots, seed="a")
        visitor.open(f"/games/{game_id}/replay?frame=6")
        expect(story(visitor)).to_contain_text(words)
        visitor.page.get_by_label("Show hidden cards").check()
        visitor.inspect(f"replay-{kind}")
        assert visitor.scrolls() == [False, False]

    visitor.expect_failure("ERR_FAILED")
    visitor.page.route("**/frames?*", lambda route: route.abort(), times=1)
    visitor.open(f"/games/{game_id}/replay?frame=999999")
    visitor.button("Try again").click()
    expect(story(visitor)).to_contain_text("The game was stopped")


def test_a_game_of_5000_rounds_is_opened_and_scrubbed_with_a_few_pages_of_frames(shared_site, server, visit):
    session, ann = sign_up(server, display_name="Ann")
    deck = ann.post(
        "/decks", {"name": "Long", "cards": [str(n % 200) for n in range(400)]}, expect=201
    ).json()
    wishes = {"kind": "war", "local_players": ["Ben"], "deck_id": deck["id"], "seed": "long"}
    game_id = ann.post("/games", wishes | {"war": {"round_limit": 5000}}, expect=201).json()["id"]
    done = shared_site.run("shell", "-c", PLAY_OUT.format(player_id=session["player"]["id"], game_id=game_id))
    assert done.returncode == 0, done.stderr
    assert ann.get(f"/games/{game_id}").json()["war"]["round"] == 5000

    visitor = visit("/nowhere", sessions=[session])
    page, fetched = visitor.page, []
    page.on("request", lambda request: fetched.extend(re.findall(r"/frames\?from=(\d+)", request.url)))
    visitor.open(f"/games/{game_id}/replay?frame=7001")
    expect(story(visitor)).to_contain_text(re.compile("Ann (is ready|shows)"))
    visitor.button("Step forward").click()
    expect(page).to_have_url(re.compile(r"\?frame=7002$"))
    assert fetched == ["7000"]

    # While one page is on its way, the slider is dragged from end to end.
    held = []
    page.route("**/frames?*", lambda route: held.append(route), times=1)
    box = page.get_by_role("slider").bounding_box()
    with page.expect_request("**/frames?*"):
        page.mouse.move(box["x"] + 2, box["y"] + box["height"] / 2)
        page.mouse.down()
    page.mouse.move(box["x"] + box["width"], box["y"] + box["height"] / 2, steps=40)
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"\?frame=10\d\d\d$"))
    held[0].continue_()
    expect(story(visitor)).to_contain_text("That was the last round.")
    assert len(fetched) == 3

    page.get_by_role("slider").fill("7038")
    page.get_by_label("Speed").select_option("16")
    visitor.button("Play").click()
    expect(page).to_have_url(re.compile(r"\?frame=7(0[4-9]|[1-9]\d)\d$"))
    assert fetched[3] == "7040"


def test_six_seats_stay_inside_the_board_of_a_replay_on_a_phone(server, visit):
    session, ann = sign_up(server, display_name="W" * 60)
    game_id = played(ann, 3, kind="war", bots=["easy"] * 5, seed="a")
    visitor = visit(f"/games/{game_id}/replay?frame=6", sessions=[session], size="phone")
    page = visitor.page
    expect(story(visitor)).to_contain_text("shows")
    for width, height in ((390, 844), (375, 667), (320, 568), (667, 320)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        board = page.locator(".board").bounding_box()
        parts = page.locator(".board .card, .board-seat").evaluate_all(
            "all => all.map(part => part.getBoundingClientRect())"
        )
        assert len(parts) == 18
        for part in parts:
            assert board["x"] <= part["left"] < part["right"] <= board["x"] + board["width"], width
            assert board["y"] <= part["top"] < part["bottom"] <= board["y"] + board["height"], width
