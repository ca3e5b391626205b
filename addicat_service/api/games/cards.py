"""Cards in requests and replies, the totals that players still have to call, and the hints for them."""

from typing import Any

from addicat_languages import Words
from addicat_service.api.core.fields import Text, Whole, invalid
from addicat_service.api.core.shapes import Json, Shape, many, one, present, text, whole, word
from games.engine import table as engine
from games.engine.calls import HIGHEST_ACCEPTED, hint_for
from games.engine.cards import InvalidCard, parse_card, show_card

STRATEGIES = {
    "count_on": "Start at the larger number, and count on the smaller.",
    "double": "Both numbers are the same.",
    "near_double": "Double the smaller number, and add one.",
    "make_ten": "Fill the larger number's ten frame from the smaller.",
    "ten_and_some": "One ten frame is full already.",
}
# `high` and `low` are the addends, `first` and `second` the last step's groups, and `moved` went across.
SENTENCES = {
    "count_on": Words("Start at {high}, and count on {low} more."),
    "double": Words("It is a double: {low}, and {low} again."),
    "near_double": Words("Double {low} is {first}. Now add 1 more."),
    "make_ten": Words("Move {moved} across to make 10. Now add 10 and {second}."),
    "ten_and_some": Words("You have a full 10, and {low} more."),
}
LARGE_DOUBLE = Words("It is a double. 5 and 5 make 10, and {second} are left.")
# It names no number, since with 0 one of them is the total.
WITHOUT_STEPS = Words("Start at the bigger number, and count on the smaller.")


class CardLabel(Text):
    """A card named by its label, with or without spaces."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(40, **kwargs)

    def read(self, text: str) -> str:
        try:
            return parse_card(text).label
        except InvalidCard:
            raise invalid("invalid_card") from None


class AdditionLabel(CardLabel):
    """An addition card's label. In a query string, a plus that was not escaped arrives as a space."""

    def read(self, text: str) -> str:
        label = super().read(text.replace(" ", "+") if self.in_query() and "+" not in text else text)
        if "+" not in label:
            raise invalid("not_an_addition")
        return label


class CardShape(Shape):
    """An addition card or a sum card."""

    label = text("What the card shows, and its name in requests.")
    value = whole("What it is worth.")
    addends = many(int, "The two numbers of an addition card. A sum card has none.", required=False)


def total_field(**details: Any) -> Whole:
    return Whole(0, HIGHEST_ACCEPTED, **details)


class HintStepShape(Shape):
    """One step of a hint, as counters in two groups."""

    first = whole("How many are in the first group.")
    second = whole("How many are in the second.")


class HintShape(Shape):
    """A way to work an addition out. It never gives the total."""

    strategy = word("The method that it suggests.", STRATEGIES)
    detail = text("A sentence to read aloud, in the language of `Accept-Language`.")
    steps = many(
        HintStepShape,
        "The counters at each step, from the card as written. Empty if an addend is 0 or over 10.",
    )


class PendingCallShape(Shape):
    """A total that a seat still has to call."""

    seat = whole("Who calls. Its second try waits until the seat is in `to_move`.")
    card = one(CardShape, "The addition. Do not show its `value` before the call.")
    attempt = whole("Which try this is, 1 or 2.")
    hint = one(HintShape, "Given for the second try.", required=False)


def show_pending_calls(table: engine.Table) -> list[Json]:
    return [{"seat": call.seat, **show_try(call.card, call.misses)} for call in engine.pending_calls(table)]


def show_try(card: str, misses: int) -> Json:
    """Shows a card that is to be answered, with a hint once an addition has been missed."""
    shown = show_card(card)
    hint = show_hint(card) if misses and "addends" in shown else None
    return present(card=shown, attempt=misses + 1, hint=hint)


def show_hint(card: str) -> Json:
    strategy, steps = hint_for(card)
    detail = str(WITHOUT_STEPS)
    if steps:
        (low, high), (first, second) = sorted(steps[0]), steps[-1]
        sentence = LARGE_DOUBLE if strategy == "double" and len(steps) > 1 else SENTENCES[strategy]
        detail = sentence.said(low=low, high=high, first=first, second=second, moved=first - high)
    return {
        "strategy": strategy,
        "detail": detail,
        "steps": [{"first": first, "second": second} for first, second in steps],
    }
