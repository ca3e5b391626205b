"""Describes Beggar-my-neighbour to the API: its options, its board and its short rules."""

from addicat_languages import Words
from addicat_service.api.core.fields import Body, Whole
from addicat_service.api.core.shapes import Shape, flag, many, one, whole
from addicat_service.api.games.cards import CardShape
from addicat_service.api.games.kinds import Kind, clock_field
from games.engine.war import GAME_TYPE


class WarOptions(Body):
    """The options of Beggar-my-neighbour. At either limit, the biggest pile wins."""

    time_limit_seconds = clock_field("How long the game lasts. By default 1800.")
    round_limit = Whole(1, 50_000, required=False, help_text="The most rounds to play. By default no limit.")


class WarPileShape(Shape):
    """One seat's pile."""

    seat = whole("Whose it is.")
    count = whole("The cards in it.")
    ready = flag("Whether the seat has flipped, and waits for the others.")
    card = one(CardShape, "The last card that the seat showed.", required=False)
    cards = many(CardShape, "In a replay: the pile, top first.", required=False)


class WarBoardShape(Shape):
    """The board of Beggar-my-neighbour."""

    round = whole("The round being played, from 1. A round lasts until the pot is taken.")
    pot = whole("The cards on the table, face up or down.")
    battle = flag("Present, and true, from a tie until its battle is decided.", required=False)
    piles = many(WarPileShape, "One for each seat.")
    pot_cards = many(CardShape, "In a replay: the cards on the table.", required=False)
    set_aside = many(CardShape, "In a replay: the cards out of the game.", required=False)


KIND = Kind(
    WarOptions,
    WarBoardShape,
    name=Words("Beggar-my-neighbour"),
    rules=Words(
        "Everyone turns a card, and the highest takes them all. A tie starts a battle. The biggest pile wins."
    ),
    game_type=GAME_TYPE,
)
