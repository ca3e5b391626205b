"""Describes and shows a deck, with the games that it can be used for."""

from addicat_service.api.cards import CardShape
from addicat_service.api.codes import say
from addicat_service.api.kinds import KINDS, NAMES
from addicat_service.api.shapes import Json, Shape, flag, many, moment, one, present, text, whole, word
from games import decks
from games.engine.cards import show_card
from games.models import Deck

OBSTACLES = {
    "too_few_pairs": "Too few totals have both an addition card and a sum card.",
    "too_few_cards": "It has too few cards.",
    "too_few_neighbours": "Too few of its cards are worth one more or one less than another.",
    "equal_totals": "So many of its cards have one total that every round could be a tie.",
}


class RecipeShape(Shape):
    """The recipe that a deck was made from."""

    tables = many(int, "Addition tables.", required=False)
    families = many(str, "Fact families.", required=False)
    max_total = whole("The highest total.", required=False)


class DeckGameShape(Shape):
    """Whether a deck can serve one kind of game, at its smallest table."""

    kind = word("The kind of game.", NAMES)
    playable = flag("Whether the game can be played with the deck.")
    reason = word("Why it cannot be played.", OBSTACLES, required=False)
    detail = text("The same as a sentence, fit to show a person.", required=False)


class DeckShape(Shape):
    """A set of cards to play with."""

    example = {
        "id": "d3wa6kq7zr2hc5ym4xbt7ueo",
        "name": "Sevens",
        "built_in": False,
        "cards": [CardShape.example, {"label": "7", "value": 7}],
        "games": [{"kind": "war", "playable": True}],
        "created_at": "2026-03-02T09:14:30Z",
    }

    id = text("The deck's id. The built-in deck's is `box`.")
    name = text("Its name.")
    built_in = flag("Whether it comes with the service, and so cannot be changed.")
    cards = many(CardShape, "Its cards.")
    recipe = one(RecipeShape, "Present if it was made from a recipe.", required=False)
    games = many(DeckGameShape, "Which games it can serve, and why not the others.")
    created_at = moment("When it was made, unless it is built in.", required=False)


def show_deck(deck: Deck) -> Json:
    built_in = deck.id == decks.BOX_ID
    return present(
        id=deck.id,
        name=deck.name,
        built_in=built_in,
        cards=[show_card(label) for label in deck.cards],
        recipe=deck.recipe,
        games=[_show_use(deck, kind) for kind in KINDS],
        created_at=None if built_in else deck.created_at,
    )


def _show_use(deck: Deck, kind: str) -> Json:
    if reason := decks.obstacle(deck, kind):
        return {
            "kind": kind,
            "playable": False,
            "reason": reason.code,
            "detail": say(reason.code, **reason.params),
        }
    return {"kind": kind, "playable": True}
