"""Calls in a replay, and the address that opens one."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.web.players import played, sign_up, story
from tests.web.table import OPEN_CALL, asked_total


class Table:
    """A game with calls, played through the API with one token."""

    def __init__(self, client, cards, **wishes):
        deck = client.post("/decks", {"name": "Few", "cards": cards}, expect=201).json()
        wishes |= {"calls": True, "deck_id": deck["id"], "seed": "a"}
        self.client, self.game = client, client.post("/games", wishes, expect=201).json()
        self.path = f"/games/{self.game['id']}"

    def play(self, move):
        self.game = self.client.post(f"{self.path}/moves", move).json()["game"]

    def until_a_call(self):
        while not self.game["pending_calls"]:
            self.play(self.game["legal_moves"][0])

    def call(self, total=None):
        move = {"seat": self.game["to_move"][0], "turn": self.game["turn"]}
        self.play(move | ({"type": "pass"} if total is None else {"type": "call", "total": total}))

    def stop(self):
        self.client.post(f"{self.path}/stop")
        frames = self.client.pages(f"{self.path}/replay/frames")
        return [frame["index"] for frame in frames if frame.get("move", {}).get("type") in ("call", "pass")]


def test_a_replay_tells_each_call_and_steps_from_one_to_the_next(server, visit):
    session, ann = sign_up(server, display_name="Ann")
    table = Table(ann, ["8+5"] * 19 + ["2"], kind="war", local_players=["Ben"])
    table.until_a_call()
    table.call(31)
    table.call()
    hint = table.game["pending_calls"][0]["hint"]["detail"]
    table.call(13)
    table.call(12)
    frames = table.stop()
    visitor = visit(f"{table.path}/replay", sessions=[session])
    page = visitor.page
    visitor.button("Previous call").click()
    expect(page.get_by_text("No call before this.")).to_be_visible()
    told = (
        f"First try: Ann calls 31 for 8+5. It makes 13. Hint: {hint}",
        "First try: Ben asks for help with 8+5.",
        "Second try: Ann calls 13 for 8+5. Right!",
        "Second try: Ben calls 12 for 8+5. It makes 13.",
    )
    for frame, words in zip(frames, told, strict=True):
        visitor.button("Next call").click()
        expect(story(visitor)).to_contain_text(words)
        expect(page).to_have_url(re.compile(rf"\?frame={frame}$"))
    visitor.button("Next call").click()
    expect(page.get_by_text("No call after this.")).to_be_visible()
    visitor.button("Previous call").click()
    expect(story(visitor)).to_contain_text(told[2])

    shared = ann.post(f"{table.path}/replay/share", expect=201).json()["viewer_url"].partition("#")[2]
    stranger = visit(f"{shared}?frame={frames[0]}")
    expect(story(stranger)).to_contain_text(f"{session['player']['alias']} calls 31 for 8+5.")
    stranger.inspect("replay-call")
    assert stranger.scrolls() == [False, False]
    stranger.choose_language("Français")
    expect(story(stranger)).to_contain_text("annonce 31 pour 8+5. Cela fait 13. Indice")
    expect(story(stranger)).not_to_contain_text(hint)


def test_the_next_call_is_found_pages_away_and_a_failed_one_ends_memorys_turn(server, visit):
    session, ann = sign_up(server, display_name="Ann")
    cards = ["8+5", "13", "1+1", "2"]
    # The same seed deals the same table, which a stopped game's replay gives away.
    twin = Table(ann, cards, kind="memory")
    twin.stop()
    deal = ann.get(f"{twin.path}/replay").json()["deal"]["memory"]["table"]
    places = {place["card"]["label"]: place["position"] for place in deal}
    table = Table(ann, cards, kind="memory")
    for label in ["13", "2"] * 42 + ["8+5"]:
        table.play({"type": "flip", "position": places[label], "seat": 0, "turn": table.game["turn"]})
    table.call(12)
    table.call(14)
    assert table.stop() == [86, 87]

    visitor = visit(f"{table.path}/replay", sessions=[session])
    visitor.button("Next call").click()
    expect(visitor.page.get_by_role("slider")).to_have_value("86")
    visitor.button("Next call").click()
    expect(story(visitor)).to_have_text("Second try: Ann calls 14 for 8+5. It makes 13. The turn is over.")
    visitor.inspect("replay-call-memory")


def test_a_replay_of_the_quick_game_tells_of_a_card_that_does_not_fit(server, visit):
    session, ann = sign_up(server, display_name="Ann")
    table = Table(ann, ["3+4", "4+4"] * 24, kind="quick", local_players=["Ben"])
    tops = [pile["top"]["label"] for pile in table.game["quick"]["piles"]]
    misfit = next(move for move in table.game["legal_moves"] if move["card"] == tops[move["pile"]])
    who, card = ("Ann", "Ben")[misfit["seat"]], misfit["card"]
    table.play(misfit)
    table.call({"3+4": 7, "4+4": 8}[card])
    [frame] = table.stop()
    visitor = visit(f"{table.path}/replay?frame={frame - 1}", sessions=[session])
    expect(story(visitor)).to_contain_text(f"{who} picks {card}.")
    visitor.button("Step forward").click()
    expect(story(visitor)).to_contain_text(f"Right! {card} does not fit, and goes back.")
    visitor.inspect("replay-call-quick")


def test_a_replay_tells_of_a_call_that_the_clock_failed(server, visit):
    session, ann = sign_up(server, display_name="Ann")
    table = Table(ann, ["8+5"] * 19 + ["2"], kind="war", bots=["hard"], turn_seconds=10)
    table.until_a_call()
    waited = f"{table.path}/events?after={table.game['last_event']}&wait=30"
    assert ann.get(waited).json()["events"][0]["timeout"]
    frame = table.stop()[-1]
    visitor = visit(f"{table.path}/replay?frame={frame}", sessions=[session])
    expect(story(visitor)).to_contain_text("First try: Ann did not call 8+5 in time.")


@pytest.mark.parametrize(("asked", "shown"), [("-3", 0), ("cat", 0), ("1.9", 1), ("1e99", 3)])
def test_a_frame_that_the_replay_lacks_becomes_the_nearest(server, visit, asked, shown):
    session, ann = sign_up(server)
    game_id = played(ann, 2, kind="memory")
    page = visit(f"/games/{game_id}/replay?frame={asked}", sessions=[session]).page
    expect(page.get_by_role("slider")).to_have_value(str(shown))
    expect(page).to_have_url(re.compile(rf"\?frame={shown}$"))


def test_the_back_arrow_leads_where_the_address_says_but_never_off_the_pages(server, visit):
    session, ann = sign_up(server)
    replay = f"/games/{played(ann, 2, kind='memory')}/replay"
    visitor = visit(f"{replay}?back={quote('/games?kind=memory&status=finished')}", sessions=[session])
    back = visitor.link("Back", exact=True)
    visitor.button("Step forward").click()
    expect(visitor.page).to_have_url(re.compile("frame=1$"))
    visitor.page.reload()
    expect(back).to_have_attribute("href", "#/games?kind=memory&status=finished")
    for frame, elsewhere in enumerate(("https://example.org", "//example.org", "javascript:void(0)")):
        visitor.open(f"{replay}?frame={frame}&back={quote(elsewhere)}")
        expect(visitor.page.get_by_role("slider")).to_have_value(str(frame))
        expect(back).to_have_attribute("href", "#/games")


@pytest.mark.parametrize(("own", "offered"), [(12, True), (None, True), (13, False)])
def test_a_replay_offers_a_practice_only_for_the_viewers_own_misses(server, visit, own, offered):
    session, ann = sign_up(server)
    table = Table(ann, ["8+5"] * 19 + ["2"], kind="war", local_players=["Ben"])
    table.until_a_call()
    table.call(own)
    table.call(12)
    table.stop()
    visitor = visit("/", sessions=[session])
    with visitor.page.expect_response(re.compile("/events")):
        visitor.open(f"{table.path}/replay")
    visitor.inspect("replay-practise")
    link = visitor.link("Practise what I missed")
    expect(link).to_have_count(int(offered))
    if offered:
        address = f"#/practice?game={table.game['id']}&player={session['player']['id']}"
        expect(link).to_have_attribute("href", address)


def test_a_games_ending_leads_to_a_practice_of_the_fact_that_was_missed(server, visit):
    session, ann = sign_up(server)
    table = Table(ann, ["8+5"] * 19 + ["2"], kind="war", local_players=["Ben"])
    table.until_a_call()
    table.call(12)
    table.stop()
    visitor = visit(table.path, sessions=[session])
    visitor.link("Practise what I missed").click()
    visitor.page.locator(f".practice-bar + * {OPEN_CALL}").wait_for()
    assert asked_total(visitor.page) == 13
    visitor.page.keyboard.type("13\n")
    expect(visitor.page.get_by_role("heading", name="You did it!")).to_be_visible()
    assert [answer["card"] for answer in ann.pages("/me/progress/answers")] == ["8+5", "8+5"]
