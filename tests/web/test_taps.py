"""No tap is lost to an animation or a slow reply, and none counts twice."""

import pytest
from playwright.sync_api import expect

from tests.web.table import OPEN_CALL, PLAYABLE, TOUCH, asked_total, at_new_game, events_of, memory_card
from tests.web.visitor import SIZES, SMALL_SIZES

# With this seed, no two of the first four cards are a pair.
MEMORY = {"kind": "memory", "seed": "taps"}


class HeldMoves:
    """Keeps a page's moves from the server until they are let go."""

    def __init__(self, page):
        self.page, self.held = page, []
        page.route("**/moves", lambda route: self.held.append(route) if self.holding else route.continue_())
        self.holding = True

    def let_go(self):
        self.holding = False
        for route in self.held:
            route.continue_()


def at_table(visit, server, **game):
    visitor = at_new_game(visit, server, TOUCH, **game)
    visitor.page.locator(PLAYABLE).first.wait_for()
    return visitor


def turned(visitor):
    return [event["position"] for event in events_of(visitor, "card_turned", seats=(0, 1))]


def test_two_quick_taps_after_a_miss_in_memory_turn_two_cards(visit, server):
    visitor = at_table(visit, server, **MEMORY)
    for place in (0, 1):
        memory_card(visitor, place).tap()
    visitor.page.get_by_text("Not the same.").wait_for()
    for place in (2, 3):
        visitor.touch(memory_card(visitor, place))
    expect(memory_card(visitor, 3).locator(".card.up")).to_be_visible()
    assert turned(visitor) == [0, 1, 2, 3]


def test_taps_behind_a_slow_move_count_once_and_never_for_the_next_child(visit, server):
    visitor = at_table(visit, server, **MEMORY, local_players=["Sam"])
    moves = HeldMoves(visitor.page)
    for place in (0, 0, 1, 1, 2):
        visitor.touch(memory_card(visitor, place))
    moves.let_go()
    visitor.page.get_by_text("Not the same.").wait_for()
    memory_card(visitor, 3).tap()
    expect(memory_card(visitor, 3).locator(".card.up")).to_be_visible()
    assert turned(visitor) == [0, 1, 3]


def test_tapping_a_slow_card_again_does_not_begin_the_next_turn(visit, server):
    visitor = at_table(visit, server, **MEMORY)
    memory_card(visitor, 0).tap()
    memory_card(visitor, 0).locator(".card.up").wait_for()
    moves = HeldMoves(visitor.page)
    visitor.touch(memory_card(visitor, 1))
    visitor.page.wait_for_timeout(600)  # Too long for a double tap.
    visitor.touch(memory_card(visitor, 1))
    moves.let_go()
    memory_card(visitor, 2).tap()
    expect(memory_card(visitor, 2).locator(".card.up")).to_be_visible()
    assert turned(visitor) == [0, 1, 2]


def test_two_children_flip_at_once_or_one_behind_the_others_slow_move(visit, server):
    cards = [str(value) for value in range(2, 14)]
    visitor = at_table(visit, server, cards=cards, kind="war", local_players=["Sam"])
    page, piles = visitor.page, visitor.button("Turn a card").all()
    visitor.touch(*piles)
    page.get_by_text("Round 2").wait_for()

    moves = HeldMoves(page)
    for pile in (piles[0], piles[0], piles[1], piles[1]):
        visitor.touch(pile)
    moves.let_go()
    page.get_by_text("Round 3").wait_for()
    expect(page.locator(PLAYABLE)).to_have_count(2)
    assert len(events_of(visitor, "seat_ready", seats=(0, 1))) == 4


def test_a_pile_tapped_while_the_pot_is_being_taken_is_flipped_next(visit, server):
    cards = [str(value) for value in range(2, 14)]
    visitor = at_table(visit, server, cards=cards, kind="war", bots=["easy"])
    pile = visitor.button("Turn a card")
    pile.tap()
    expect(visitor.page.locator(".card.up")).to_have_count(2)
    visitor.page.wait_for_timeout(500)  # Any sooner would be a double tap.
    visitor.touch(pile)
    expect(visitor.page.get_by_text("Round 3")).to_be_visible()


def at_a_call(visit, server):
    """Memory with calls, whose first card has been turned."""
    visitor = at_table(visit, server, **MEMORY, calls=True)
    for place in range(8):
        memory_card(visitor, place).click()
        memory_card(visitor, place).locator(".card.up").wait_for()
        if "+" in memory_card(visitor, place).get_attribute("aria-label"):
            visitor.page.locator(OPEN_CALL).wait_for()
            return visitor
    raise AssertionError("No addition was turned.")


@pytest.mark.parametrize("held", [False, True])
def test_enter_twice_on_an_answer_turns_no_card(visit, server, held):
    visitor = at_a_call(visit, server)
    page, before = visitor.page, turned(visitor)
    page.keyboard.type(str(asked_total(page.locator(OPEN_CALL))))
    page.keyboard.down("Enter")
    if not held:
        page.keyboard.up("Enter")
    page.wait_for_function("() => document.activeElement.matches('.board-slot')")
    page.keyboard.press("Enter")
    page.wait_for_timeout(1500)
    assert turned(visitor) == before
    page.locator(PLAYABLE).last.press("Enter")
    page.wait_for_timeout(1500)
    assert len(turned(visitor)) == len(before) + 1


@pytest.mark.parametrize("hands", ["keys", "fingers"])
def test_a_double_press_on_an_answer_leaves_its_verdict_in_sight(visit, server, hands):
    visitor = at_table(visit, server, cards=["8+5"] * 19 + ["2"], kind="war", bots=["easy"], seed="a")
    page = visitor.page
    visitor.button("Ask me a total").tap()
    visitor.button("Turn a card").tap()
    visitor.button("1", exact=True).tap()
    if hands == "keys":
        visitor.button("Check").press("Enter")
        visitor.button("Carry on").press("Enter")
    else:
        box = visitor.button("Check").bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # On some screens, "Carry on" comes just where the tick was.
        page.evaluate(
            "document.styleSheets[0].insertRule('.play-verdict button {position: fixed; inset: 0}', "
            "document.styleSheets[0].cssRules.length)"
        )
        page.touchscreen.tap(*spot)
        page.wait_for_function("() => document.querySelector('.play-verdict')")
        page.touchscreen.tap(*spot)
    page.wait_for_timeout(1000)
    expect(page.get_by_text("It makes 13.")).to_be_visible()
    visitor.button("Carry on").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_finger_that_slides_off_a_card_does_not_turn_it_but_one_that_rolls_does(visit, server):
    visitor = at_table(visit, server, **MEMORY)
    screen = visitor.context.new_cdp_session(visitor.page)
    for place, beyond in ((0, 60), (1, 4)):
        box = memory_card(visitor, place).bounding_box()
        x, bottom = box["x"] + box["width"] / 2, box["y"] + box["height"]
        for phase, heights in (("Start", [bottom - 30]), ("Move", [bottom + beyond]), ("End", [])):
            points = [{"x": x, "y": y} for y in heights]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})
    expect(memory_card(visitor, 1).locator(".card.up")).to_be_visible()
    assert turned(visitor) == [1]


def test_no_connection_covers_neither_the_pad_nor_the_sum_nor_a_card(visit, server):
    visitor = at_a_call(visit, server)
    page = visitor.page
    visitor.expect_failure("ERR_")
    page.route("**/moves", lambda route: route.abort())
    page.keyboard.type("1\n")
    notice = page.get_by_text("No connection")
    notice.wait_for()
    covered = """notice => [...document.querySelectorAll(".play-place, .board .card")].filter(part => {
        const [one, other] = [notice, part].map(each => each.getBoundingClientRect());
        return one.left < other.right && other.left < one.right
            && one.top < other.bottom && other.top < one.bottom;
    }).map(part => part.className)"""
    for size in (SIZES | SMALL_SIZES).values():
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        page.wait_for_timeout(200)
        assert notice.evaluate(covered) == [], size
