"""Describes the quick game to the API: its options, its board and its short rules."""

from addicat_languages import Words
from addicat_service.api.codes import PROBLEMS
from addicat_service.api.core.fields import Body, Flag
from addicat_service.api.core.shapes import Shape, many, one, whole
from addicat_service.api.games.cards import CardShape
from addicat_service.api.games.kinds import Kind
from games.engine.quick import GAME_TYPE


class QuickOptions(Body):
    """The options of the quick game."""

    either_pile = Flag(
        required=False, help_text="Let a neighbour of either face-up card cover either. Off by default."
    )


class QuickPileShape(Shape):
    """A face-up pile and the stock beside it."""

    top = one(CardShape, "The card to play on.")
    stock = whole("The face-down cards left in the stock.")
    stock_cards = many(CardShape, "In a replay: the stock, top first.", required=False)
    covered_cards = many(CardShape, "In a replay: the cards under `top`.", required=False)


class QuickHandShape(Shape):
    """One seat's hand."""

    seat = whole("Whose it is.")
    count = whole("The cards in it.")
    cards = many(CardShape, "Given for the caller's own seats, and in a replay.", required=False)


class QuickBoardShape(Shape):
    """The board of the quick game."""

    piles = many(QuickPileShape, "Piles 0 and 1.")
    hands = many(QuickHandShape, "One for each seat.")
    offered_pile = whole("While a card is being called: the pile that it is meant for.", required=False)
    set_aside = many(CardShape, "In a replay: the odd card, if the deck has one.", required=False)


KIND = Kind(
    QuickOptions,
    QuickBoardShape,
    name=Words("The quick game"),
    rules=Words("Lay a card worth one more or one less than a face-up card. The first empty hand wins."),
    game_type=GAME_TYPE,
    refusals={code: PROBLEMS[code] for code in ("card_not_in_hand", "no_such_pile", "not_adjacent")},
)
