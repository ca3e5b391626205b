"""Calling totals at the table, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.table import (
    OPEN_CALL,
    PLAYABLE,
    TOUCH,
    asked_total,
    at_new_game,
    events_of,
    hand_and_tops,
    memory_card,
    worth,
)

# Every card is an addition, and no two are worth the same.
ADDITIONS = ["8+5", "3+9", "7+7", "2+6", "8+9", "10+5", "4+3", "6+4"]
NEIGHBOURS = ["8+5", "7+7"] * 15
NEXT_KEY = """button => button === document.activeElement ? "Enter"
    : button.compareDocumentPosition(document.activeElement) === Node.DOCUMENT_POSITION_FOLLOWING
    ? "Shift+Tab" : "Tab"
"""


class Fingers:
    def __init__(self, visitor):
        self.visitor = visitor

    def press(self, button):
        button.tap()

    def call(self, call, total):
        for name in (*str(total), "Check"):
            call.get_by_role("button", name=name, exact=True).tap()


class Keys:
    def __init__(self, visitor):
        self.keyboard = visitor.page.keyboard

    def press(self, button):
        expect(button).to_be_enabled()
        target = button.element_handle()
        self.keyboard.press("Shift")  # So that Enter is not the second half of a double press.
        for _ in range(80):
            key = target.evaluate(NEXT_KEY)
            self.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"Tab does not reach {button}")

    def call(self, call, total):
        self.keyboard.type(f"{total}\n")


class Child:
    """Fails the second call, gets the third right with help, and is right at once in all others."""

    def __init__(self, visitor, hands):
        self.visitor, self.hands, self.totals = visitor, hands(visitor), []

    def has_turn(self):
        page, again = self.visitor.page, self.visitor.button("Play again")
        while True:
            page.locator(PLAYABLE).or_(page.locator(OPEN_CALL)).or_(again).first.wait_for()
            if not page.locator(OPEN_CALL).is_visible():
                return not again.is_visible()
            self.answer(page.locator(".call"))

    def answer(self, call):
        total = asked_total(call)
        self.totals.append(total)
        expect(call.get_by_role("status")).to_have_text("?")
        if len(self.totals) == 2:
            self.hands.call(call, total + 20)
            expect(call.locator(".call-counter")).to_have_count(total)
            self.hands.call(call, total + 1)
            self.hands.press(call.locator(".call-total", has_text=str(total)))
            return
        if len(self.totals) == 3:
            self.hands.press(call.get_by_role("button", name="Help me"))
            call.locator(".call-hint").wait_for()
        self.hands.call(call, total)

    def check_record(self):
        """The server heard exactly what was called."""
        client, game = self.visitor.client, self.visitor.game
        assert client.get(game).json()["status"] == "finished"
        first, failed, helped, *rest = self.totals
        expected = [(1, first), (1, failed + 20), (2, failed + 1), (1, None), (2, helped)]
        expected += [(1, total) for total in rest]
        assert [(call["attempt"], call.get("total")) for call in events_of(self.visitor)] == expected


def at_war(visit, server, cards=ADDITIONS, browser=TOUCH, **game):
    """A guest who has flipped against a bot, and has to call."""
    visitor = at_new_game(visit, server, browser, cards, kind="war", bots=["hard"], calls=True, **game)
    visitor.page.locator(PLAYABLE).click()
    visitor.page.locator(OPEN_CALL).wait_for()
    return visitor


@pytest.mark.parametrize("hands", [Fingers, Keys])
def test_beggar_my_neighbour_is_played_to_its_end_with_calls(visit, server, hands):
    game = {"kind": "war", "bots": ["easy"], "war": {"round_limit": 3}, "seed": "calls"}
    visitor = at_new_game(visit, server, TOUCH, ADDITIONS, **game, calls=True)
    child = Child(visitor, hands)
    while child.has_turn():
        child.hands.press(visitor.button("Turn a card"))
    assert len(child.totals) == 3
    child.check_record()


@pytest.mark.parametrize("hands", [Fingers, Keys])
def test_memory_is_played_to_its_end_with_calls(visit, server, hands):
    visitor = at_new_game(visit, server, TOUCH, kind="memory", memory={"pairs": 3}, seed="calls", calls=True)
    child, seen = Child(visitor, hands), {}
    while child.has_turn():
        turned = events_of(visitor, "card_turned")
        seen |= {event["position"]: event["card"]["value"] for event in turned}
        free = [move["position"] for move in visitor.client.get(visitor.game).json()["legal_moves"]]
        wanted = turned[-1]["card"]["value"] if len(free) % 2 else None
        last = turned and turned[-1]["position"]
        place = min(free, key=lambda place: (seen.get(place) != wanted, place in seen, place == last))
        if place in [event["position"] for event in turned[-2:]]:
            visitor.page.wait_for_timeout(500)  # Any sooner would be a double tap.
        child.hands.press(memory_card(visitor, place))
    child.check_record()


@pytest.mark.parametrize("hands", [Fingers, Keys])
def test_the_quick_game_is_played_to_its_end_with_calls(visit, server, hands):
    visitor = at_new_game(
        visit, server, TOUCH, NEIGHBOURS, kind="quick", bots=["hard"], seed="calls", calls=True
    )
    visitor.hurry()
    child = Child(visitor, hands)
    while child.has_turn():
        hand, tops = hand_and_tops(visitor)
        card, pile = next((card, pile) for card in hand for pile in (0, 1) if card != tops[pile])
        child.hands.press(visitor.button(card, exact=True).first)
        child.hands.press(visitor.button("Lay on").nth(pile))
    assert len(events_of(visitor, "card_drawn")) == 1
    child.check_record()


def test_a_card_that_does_not_fit_is_called_and_goes_back_to_the_hand(visit, server):
    game = {"kind": "quick", "local_players": ["Sam"], "seed": "calls", "calls": True}
    visitor = at_new_game(visit, server, TOUCH, NEIGHBOURS, **game)
    page = visitor.page
    expect(page.locator(f".board-hand :is({PLAYABLE})")).to_have_count(12)
    visitor.assert_fits("quick-hand")
    top = hand_and_tops(visitor)[1][0]
    visitor.button(top, exact=True).first.tap()
    visitor.button("Lay on").first.tap()
    expect(page.locator(".board-offered").get_by_role("img").first).to_have_accessible_name(top)
    assert str(worth(top)) not in page.locator("main").aria_snapshot()
    visitor.assert_fits("quick-call")
    Fingers(visitor).call(page.locator(".call"), worth(top))
    expect(page.get_by_role("dialog")).to_contain_text(f"{worth(top) - 1} or {worth(top) + 1} would fit.")
    visitor.inspect("quick-misfit")
    visitor.assert_fits("quick-misfit")
    visitor.button("OK").tap()
    expect(page.locator(f".board-hand :is({PLAYABLE})")).to_have_count(12)


def test_a_hint_moves_its_counters_survives_a_reload_and_can_be_seen_again(visit, server):
    visitor = at_war(visit, server, ["5+8"] * 19 + ["2"], seed="a")
    page = visitor.page
    visitor.inspect("call")
    page.wait_for_timeout(1000)  # The bot calls the same card meanwhile.
    assert "13" not in page.locator("main").aria_snapshot()
    visitor.button("Help me").tap()
    page.locator(".call-hint").wait_for()
    page.reload()

    def counters_in_frames():
        middle = (box := page.locator(".call-frames").bounding_box())["x"] + box["width"] / 2
        lefts = page.locator(".call-counter").evaluate_all(
            "all => all.map(it => it.getBoundingClientRect().x)"
        )
        return sum(left < middle for left in lefts), sum(left > middle for left in lefts)

    expect(page.locator(".call-step")).to_have_text("10 + 3")
    assert counters_in_frames() == (10, 3)
    visitor.inspect("hint")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    visitor.button("The hint again").tap()
    for step, counters in (("5 + 8", (5, 8)), ("8 + 5", (8, 5))):
        while page.locator(".call-step").inner_text() != step:
            page.clock.run_for(200)
        assert counters_in_frames() == counters


@pytest.mark.parametrize("locale", ["en-GB", "es-MX", "fr-FR"])
def test_the_pad_and_the_hint_fit_every_screen_with_six_seats(visit, server, locale):
    game = {"kind": "war", "bots": ["hard"] * 5, "calls": True}
    visitor = at_new_game(visit, server, {"locale": locale}, ["8+9"] * 59 + ["2"], seed="a", **game)
    page = visitor.page
    page.locator(PLAYABLE).click()
    page.locator(OPEN_CALL).wait_for()
    visitor.assert_fits(f"six-call-{locale}")
    page.keyboard.type("9999\n")
    expect(page.locator(".call-step")).to_have_text("16 + 1")
    visitor.assert_fits(f"six-hint-{locale}")
    page.locator(".call-help").click()
    expect(page.locator(".call-total")).to_have_text("17")
    visitor.assert_fits(f"six-failed-{locale}")
    visitor.inspect("failed")


def test_memorys_cards_stay_where_they_are_when_the_pad_comes(visit, server):
    game = {"kind": "memory", "local_players": ["Léa", "Sam", "Zoé"], "seed": "calls", "calls": True}
    visitor = at_new_game(visit, server, TOUCH | {"size": "small-phone"}, **game)
    page = visitor.page
    page.locator(PLAYABLE).first.wait_for()
    visitor.assert_fits("memory-idle")
    before = memory_card(visitor, 15).bounding_box()
    for place in range(16):
        memory_card(visitor, place).tap()
        page.locator(PLAYABLE).or_(page.locator(OPEN_CALL)).first.wait_for()
        if page.locator(OPEN_CALL).is_visible():
            break
    assert memory_card(visitor, 15).bounding_box() == before
    visitor.assert_fits("memory-call")


def test_two_pupils_on_one_tablet_call_at_the_same_moment(visit, server):
    sessions = [
        server.client().post("/players", {"display_name": name}, expect=201).json() for name in ("Léa", "Sam")
    ]
    host, guest = (server.client(session["token"]) for session in sessions)
    deck = host.post("/decks", {"name": "Ours", "cards": ["2+2", "2+3", "3+3", "3+4"]}, expect=201).json()
    game = host.post(
        "/games", {"kind": "war", "seat_count": 2, "calls": True, "deck_id": deck["id"]}, expect=201
    ).json()
    guest.post("/games/join", {"code": game["join_code"], "calls": True}, expect=200)
    visitor = visit(f"/games/{game['id']}", sessions=sessions, **TOUCH)
    visitor.client, visitor.game, page = host, f"/games/{game['id']}", visitor.page
    expect(page.locator(PLAYABLE)).to_have_count(2)
    visitor.touch(*page.locator(PLAYABLE).all())
    expect(page.locator(OPEN_CALL)).to_have_count(2)
    calls = page.locator(".call").all()
    totals = list(map(asked_total, calls))

    def press_together(*names):
        visitor.touch(
            *(call.get_by_role("button", name=str(name)) for call, name in zip(calls, names, strict=True))
        )

    press_together(9, 9)
    press_together("Check", "Check")
    expect(page.locator(".call-hint")).to_have_count(2)
    visitor.inspect("two-hints")
    visitor.assert_fits("two-hints")
    press_together(*totals)
    press_together("Check", "Check")
    expect(page.locator(".board-bubble")).to_have_text([f"= {total}" for total in totals])
    for seat, total in enumerate(totals):
        assert [call["total"] for call in events_of(visitor, seats=[seat])] == [9, total]


def test_two_children_share_a_phones_one_pad_and_a_second_try_waits_for_the_others_first(visit, server):
    game = {"kind": "war", "local_players": ["Sam"], "calls": True}
    visitor = at_new_game(visit, server, TOUCH | {"size": "small-phone"}, ADDITIONS, **game)
    page, fingers = visitor.page, Fingers(visitor)
    call = page.locator(".call")
    expect(page.locator(PLAYABLE)).to_have_count(2)
    visitor.touch(*page.locator(PLAYABLE).all())
    first = asked_total(call)
    visitor.button("Help me").tap()
    call.locator(".call-hint").wait_for()
    fingers.call(call, first)
    expect(call).to_have_accessible_name("Sam")
    second = asked_total(call)
    fingers.call(call, second)
    expect(page.locator(".board-bubble")).to_have_text([f"= {first}", f"= {second}"])
    calls = events_of(visitor, seats=(0, 1))
    assert [(call["seat"], call.get("total")) for call in calls] == [(0, None), (1, second), (0, first)]
    assert calls[1]["correct"]


def test_a_friend_sees_thinking_and_never_the_wrong_total(visit, server):
    visitor = at_new_game(
        visit, server, None, ADDITIONS, kind="war", seat_count=2, calls=True, turn_seconds=600
    )
    page, friend = visitor.page, server.sign_up()
    friend.post("/games/join", {"code": page.locator(".play-code").inner_text(), "calls": True}, expect=200)

    def friend_plays(**move):
        legal = friend.get(visitor.game).json()["legal_moves"][0]
        friend.post(f"{visitor.game}/moves", legal | move, expect=200)

    friend_plays()
    page.locator(PLAYABLE).click()
    page.locator(OPEN_CALL).wait_for()
    expect(page.get_by_role("timer")).to_have_count(0)
    page.evaluate(
        "window.seen = ''; new MutationObserver(() => seen += document.body.innerHTML)"
        ".observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true})"
    )
    friend_plays(type="call", total=7531)
    page.keyboard.type(f"{asked_total(page)}\n")
    expect(page.get_by_text("is thinking…")).to_be_visible()
    expect(page.get_by_role("img", name="thinking")).to_have_count(1)
    visitor.inspect("thinking")
    friend_plays(type="call", total=7531)
    page.locator(PLAYABLE).wait_for()
    assert not re.search(r"(?<![\d.])7531", page.evaluate("seen"))


def test_the_end_of_the_game_frees_a_child_who_has_not_tapped_the_total(visit, server):
    visitor = at_war(visit, server)
    visitor.button("Help me").tap()
    visitor.button("Show me").tap()
    visitor.page.locator(".call-total").wait_for()
    visitor.client.post(f"{visitor.game}/stop", expect=200)
    expect(visitor.button("Play again")).to_be_visible()


def test_the_clock_fails_a_call_and_the_table_goes_on_without_a_tap(visit, server):
    visitor = at_war(visit, server, turn_seconds=10, seed="calls")
    total = asked_total(visitor.page)
    expect(visitor.page.locator(".call-total")).to_have_text(str(total))
    expect(visitor.page.locator(".call-total", has_text=re.compile(f"^{total}$"))).to_have_count(0)
