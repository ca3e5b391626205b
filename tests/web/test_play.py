"""Playing at the table, as a child would: by what the screen shows."""

import re

from playwright.sync_api import expect

from tests.web.table import (
    OPEN_CALL,
    PLAYABLE,
    asked_total,
    at_new_game,
    hand_and_tops,
    has_turn,
    lay_card,
    memory_card,
    worth,
)


def set_option(visitor, label, value):
    visitor.page.get_by_text("Options", exact=True).click()
    visitor.page.get_by_label(label).select_option(value)


def turn_card(visitor, position):
    # The same card again at once would be a double tap.
    if ": " in memory_card(visitor, position).get_attribute("aria-label"):
        visitor.page.wait_for_timeout(500)
    memory_card(visitor, position).click()
    expect(memory_card(visitor, position)).to_have_accessible_name(re.compile(": "))
    return memory_card(visitor, position).get_attribute("aria-label").split(": ")[1].split(",")[0]


def play_memory(visitor, places):
    """Remembers every card that it has turned."""
    seen = {}
    while has_turn(visitor):
        left = [place for place in range(places) if memory_card(visitor, place).is_enabled()]
        first = min(left, key=lambda place: place in seen)
        seen[first] = worth(turn_card(visitor, first))
        left.remove(first)
        assert has_turn(visitor)
        second = min(left, key=lambda place: (seen.get(place) != seen[first], place in seen))
        seen[second] = worth(turn_card(visitor, second))


def test_a_newcomer_plays_memory_against_a_bot_with_animations_and_plays_again(visit):
    visitor = visit("/", motion=True)
    page = visitor.page
    expect(visitor.link("Memory")).to_be_visible()
    visitor.inspect("home")
    visitor.link("Memory").click()
    visitor.choose("Robot")
    set_option(visitor, "Pairs", "3")
    visitor.inspect("new-game")
    assert page.evaluate("localStorage['addicat.sessions']") == "[]"
    visitor.button("Play").click()
    play_memory(visitor, 6)
    pairs = re.findall(r"(\d) pair", page.get_by_role("list").inner_text())
    assert sum(map(int, pairs)) == 3
    visitor.inspect("ending")
    first_game = page.url
    expect(visitor.link("Watch the replay")).to_have_attribute("href", f"#{first_game.split('#')[1]}/replay")

    visitor.button("Play again").click()
    visitor.button("Leave").click()
    second_game = page.url
    assert second_game != first_game
    visitor.link("Come back later").click()
    visitor.link("Carry on").click()
    expect(page).to_have_url(second_game)
    visitor.button("Leave").click()
    visitor.button("End the game").click()
    expect(visitor.button("Play again")).to_be_visible(timeout=30_000)


def test_a_bots_opening_run_is_shown_one_card_at_a_time(visit, server):
    session = server.client().post("/players", {}, expect=201).json()
    client = server.client(session["token"])
    deals = ({"kind": "memory", "bots": ["hard"], "seed": str(seed)} for seed in range(20))
    game = next(game for deal in deals if (game := client.post("/games", deal, expect=201).json())["turn"])
    page = visit(f"/games/{game['id']}", sessions=[session]).page
    page.locator(".board").wait_for()
    for face_up in (0, 1):
        page.wait_for_function(f"() => document.querySelectorAll('.card.up').length === {face_up}")
        assert page.locator(PLAYABLE).count() == 0
    expect(page.get_by_text("Your turn!")).to_be_visible(timeout=30_000)


def test_the_quick_game_on_one_tablet_shows_one_hand_and_explains_a_card_that_does_not_fit(visit, server):
    visitor = at_new_game(visit, server, kind="quick", local_players=["<b>Sam"])
    page = visitor.page
    assert has_turn(visitor)
    expect(page.locator(".board-hand .card.up")).to_have_count(12)
    expect(page.locator(".board-hand .card")).to_have_count(24)
    visitor.inspect("quick")

    card, top = lay_card(visitor, fitting=False)
    reason = page.get_by_role("dialog")
    expect(reason).to_contain_text(f"{worth(card)} does not fit there.")
    expect(reason).to_contain_text(f"{worth(top) - 1} or {worth(top) + 1} would fit.")
    visitor.inspect("misfit")
    visitor.button("OK").click()

    visitor.hurry()
    for cards_left in range(23, 0, -1):
        lay_card(visitor)
        expect(page.locator(".board-hand .card")).to_have_count(cards_left, timeout=30_000)
        if not has_turn(visitor):
            break
    expect(page.get_by_role("listitem").first).to_contain_text("0 cards left")
    expect(page.get_by_role("list")).to_contain_text("<b>Sam")


def test_the_advice_names_both_piles_when_either_may_be_followed(visit, server):
    game = {"kind": "quick", "local_players": ["Sam"], "quick": {"either_pile": True}, "seed": "either"}
    visitor = at_new_game(visit, server, **game)
    assert has_turn(visitor)
    hand, tops = hand_and_tops(visitor)
    left, right = map(worth, tops)
    card = next(label for label in hand if 1 not in (abs(worth(label) - left), abs(worth(label) - right)))
    visitor.button(card, exact=True).first.click()
    visitor.button("Lay on").first.click()
    named = re.findall(r"\d+", visitor.page.get_by_role("alert").inner_text())
    assert list(map(int, named)) == [worth(card), *sorted({left - 1, left + 1, right - 1, right + 1})]


def test_a_reload_in_a_battle_still_says_so(visit, server):
    visitor = at_new_game(visit, server, cards=["4"] * 19 + ["2"], kind="war", bots=["easy"], seed="a")
    visitor.button("Turn a card").click()
    visitor.page.get_by_text("Battle!").wait_for()
    visitor.page.reload()
    expect(visitor.page.get_by_text("Battle!")).to_be_visible()


def test_war_is_played_and_a_total_given_by_keyboard_alone(visit, server):
    game = {"kind": "war", "bots": ["easy"], "war": {"round_limit": 4}, "seed": "keys"}
    visitor = at_new_game(visit, server, **game, ask_totals=True)
    page, asked = visitor.page, 0
    pad, again = page.get_by_role("dialog"), visitor.button("Play again")
    while True:
        page.locator(f"{PLAYABLE}:focus").or_(pad).or_(again).first.wait_for()
        if again.is_visible():
            break
        if pad.is_visible():
            asked += 1
            total = worth(re.search(r"\d+ \+ \d+", pad.inner_text())[0])
            expect(pad.get_by_role("status")).to_have_text("?")
            page.keyboard.type(f"{total}9")
            page.keyboard.press("Backspace")
            page.keyboard.press("Enter")
            expect(pad.get_by_role("alert")).to_have_text("Well done!")
            page.keyboard.press("Shift")  # So that Enter is not the second half of a double press.
        page.keyboard.press("Enter")
    assert asked == 1
    assert sum(map(int, re.findall(r"(\d+) cards", page.get_by_role("list").inner_text()))) == 118


def test_two_browsers_play_each_other_by_code_and_meet_again(visit):
    host = visit("/new/war")
    host.choose("Friend’s code")
    set_option(host, "Length", "5")
    host.button("Play").click()
    code = host.page.locator(".play-code").inner_text()
    host.inspect("waiting-room")

    friend = visit("/join", size="phone")
    friend.expect_failure("404")
    friend.page.get_by_label("Game code").fill("nope")
    friend.button("Join").click()
    expect(friend.page.get_by_role("alert")).to_be_visible()
    friend.inspect("join")
    friend.page.get_by_label("Game code").fill(code.lower())
    friend.button("Join").click()
    # Each may be waiting for the other's call, so neither can be waited for alone.
    while not all(player.button("Play again").is_visible() for player in (host, friend)):
        for player in (host, friend):
            if player.page.locator(OPEN_CALL).is_visible():
                player.page.keyboard.type(f"{asked_total(player.page)}\n")
            elif player.page.locator(PLAYABLE).is_visible():
                player.page.locator(PLAYABLE).click()
            player.page.wait_for_timeout(100)
    assert host.page.get_by_role("list").inner_text() == friend.page.get_by_role("list").inner_text()

    host.button("Play again").click()
    friend.page.get_by_text("wants to play again").wait_for()
    friend.button("Play again").click()
    with host.page.expect_response("**/moves"):  # A game with no move is nobody's win.
        host.page.locator(PLAYABLE).click()
    host.button("Leave").click()
    host.button("Give up").click()
    friend.page.get_by_role("heading", name="You win!").wait_for()


def test_a_move_made_while_the_server_is_down_counts_once_it_is_back(visit, site):
    server = site.serve()
    host = at_new_game(visit, server, kind="war", seat_count=2, turn_seconds=600)
    host.expect_failure("net::ERR_")
    code = host.page.locator(".play-code").inner_text()
    friend = server.sign_up()
    game = friend.post("/games/join", {"code": code}).json()
    assert has_turn(host)
    host.page.clock.set_fixed_time("2001-01-01")
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d"))

    server.kill()
    host.button("Turn a card").click()
    host.page.get_by_text("Reconnecting…").wait_for()
    server.start()
    host.page.get_by_role("img", name="ready").wait_for()
    friend.post(f"/games/{game['id']}/moves", game["legal_moves"][0])
    expect(host.page.locator(".card.up")).to_have_count(2, timeout=30_000)
    expect(host.page.get_by_text("Reconnecting…")).to_be_hidden()


def test_the_largest_games_fit_a_tablet_either_way_up(visit, server):
    memory = {"kind": "memory", "memory": {"pairs": 19}, "local_players": ["W" * 60, "Léa", "=1+1"]}
    war = {"kind": "war", "bots": ["easy"] * 4, "local_players": ["W" * 60]}
    for game, cards in ((memory, 38), (war, 12)):
        visitor = at_new_game(visit, server, **game)
        page = visitor.page
        for place in (0, -1):
            assert has_turn(visitor)
            page.locator(PLAYABLE).nth(place).click()
        assert has_turn(visitor)
        visitor.inspect(game["kind"])
        for width, height in ((1024, 768), (768, 1024)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            boxes = page.locator(".card").evaluate_all("all => all.map(card => card.getBoundingClientRect())")
            assert len(boxes) == cards
            assert visitor.scrolls() == [False, False]
            for box in boxes:
                assert box["width"] >= 75
                assert 0 < box["left"] < box["right"] < width
                assert 0 < box["top"] < box["bottom"] < height


def test_the_arrow_keys_move_between_memorys_cards(visit, server):
    visitor = at_new_game(visit, server, kind="memory", memory={"pairs": 3})
    expect(memory_card(visitor, 0)).to_be_focused(timeout=30_000)
    for key in ("ArrowRight", "ArrowDown", "Space"):
        visitor.page.keyboard.press(key)
    expect(memory_card(visitor, 4)).to_have_accessible_name(re.compile(r": \d"))


def test_a_total_is_asked_for_again_after_a_minute(visit, server):
    visitor = at_new_game(visit, server, kind="war", bots=["easy"], seed="keys", ask_totals=True)
    page, pad = visitor.page, visitor.page.get_by_role("dialog")
    page.clock.install()

    def is_asked_within(flips):
        assert has_turn(visitor)
        for _ in range(flips):
            visitor.button("Turn a card").click()
            page.locator(PLAYABLE).or_(pad).wait_for()
            if pad.is_visible():
                visitor.button("Close").click()
                return True
        return False

    assert is_asked_within(3)
    assert not is_asked_within(2)
    page.clock.fast_forward("01:00")
    assert is_asked_within(3)


def test_a_network_that_holds_streams_back_still_gets_the_game(visit):
    host = visit("/new/memory")
    held = []
    host.page.route(re.compile("/api/.*/stream"), lambda route: held.append(route))
    host.choose("Friend’s code")
    host.button("Play").click()
    host.button("Start with robots").click()
    expect(host.page.locator(".card")).to_have_count(16, timeout=30_000)
    for stream in held:
        stream.abort("aborted")


def test_strangers_who_ask_for_the_same_game_are_seated_together(visit, site):
    server = site.serve()
    strangers = [visit("/new/quick", at=server) for _ in range(2)]
    for stranger in strangers:
        stranger.choose("Anyone")
        stranger.button("Play").click()
    for stranger in strangers:
        stranger.page.get_by_role("timer").wait_for()
    assert strangers[0].page.url == strangers[1].page.url
