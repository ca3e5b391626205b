"""The built-in deck and a player's own, with the games that each can be used for."""

from datetime import datetime

from accounts.errors import Invalid
from addicat_service.api.codes import say
from addicat_service.api.core.fields import Body, Choice, Items, Text, Whole
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.json import compressed
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import OLDEST_FIRST, page
from addicat_service.api.core.shapes import Json, Shape, flag, many, moment, one, text, whole, word
from addicat_service.api.games.cards import CardLabel, CardShape
from addicat_service.api.games.kinds import NAMES
from games import decks
from games.engine.cards import show_cards
from games.engine.decks import FAMILIES, MAX_CARDS, MIN_CARDS
from games.engine.kinds import KINDS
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

    id = text("The deck's id. The built-in deck's is `box`.")
    name = text("Its name.")
    built_in = flag(
        "Whether it comes with the service, and so cannot be changed.",
        source=lambda deck: deck.id == decks.BOX_ID,
    )
    cards = many(CardShape, "Its cards.", source=lambda deck: show_cards(deck.cards))
    recipe = one(RecipeShape, "Present if it was made from a recipe.", required=False)
    games = many(DeckGameShape, "Which games it can serve, and why not the others.")
    created_at = moment("When it was made, unless it is built in.", required=False)

    def get_games(self, deck: Deck) -> list[Json]:
        return [_fitness(deck, kind) for kind in KINDS]

    def get_created_at(self, deck: Deck) -> datetime | None:
        return None if deck.id == decks.BOX_ID else deck.created_at


def _fitness(deck: Deck, kind: str) -> Json:
    try:
        decks.settle_options(deck, kind, KINDS[kind].min_seats, {})
    except Invalid as reason:
        detail = say(reason.code, **reason.params)
        return {"kind": kind, "playable": False, "reason": reason.code, "detail": detail}
    return {"kind": kind, "playable": True}


class NewRecipe(Body):
    """A rule that chooses a deck's cards.

    It gives the additions of 1 to 10 in any table or family named (all, if none is), and a sum card for each
    total.
    """

    tables = Items(Whole(1, 10), 0, 10, required=False, help_text="Table 3 is every 3+n and n+3.")
    families = Items(Choice(FAMILIES), 0, 20, required=False, help_text="Fact families.")
    max_total = Whole(2, 20, required=False, help_text="Leave out additions above this total.")


class DeckChange(Body):
    """The changes to make to a deck. New cards or a new recipe replace all the cards."""

    example = {"name": "Small doubles"}

    name = Text(100, required=False, help_text="The deck's name.")
    cards = Items(CardLabel(), MIN_CARDS, MAX_CARDS, required=False, help_text="Labels. Repeats are allowed.")
    recipe = NewRecipe(required=False, help_text="Instead of `cards`.")


class NewDeck(DeckChange):
    """A deck to make: a name, and either `cards` or a `recipe`."""

    example = {"name": "Sevens and eights", "cards": ["3+4", "7", "4+4", "8"]}  # type: ignore[dict-item]

    name = Text(100, help_text="The deck's name.")


class Decks(Route, url="decks"):
    @compressed
    @operation("listDecks", "List decks", lists=DeckShape)
    def get(self, query: Json) -> Json:
        """Lists the built-in deck and then the caller's own, oldest first. A child gets their parent's."""
        own = decks.decks_of(self.player)
        return page(self.request, query, own, DeckShape.of, OLDEST_FIRST, lead=decks.box())

    @operation(
        "createDeck",
        "Make a deck",
        body=NewDeck,
        reply=DeckShape,
        status=201,
        refusals=["managed_account", "too_many_decks", "not_found"],
        idempotent=True,
    )
    def post(self, body: Json) -> Json:
        """Makes a deck from a list of cards or from a recipe. A player may keep 200 decks."""
        deck_id = create_once(self, body, lambda: decks.create(self.player, **body).id)
        return DeckShape.of(decks.access_deck(self.player, deck_id))


class OneDeck(Route, url="decks/<id:deck_id>"):
    @compressed
    @operation("getDeck", "Get a deck", reply=DeckShape)
    def get(self, deck_id: str) -> Json:
        """Returns one of the caller's decks, or the built-in deck, whose id is `box`."""
        return DeckShape.of(decks.access_deck(self.player, deck_id))

    @operation(
        "updateDeck",
        "Change a deck",
        body=DeckChange,
        reply=DeckShape,
        refusals=["managed_account", "built_in_deck"],
    )
    def patch(self, deck_id: str, body: Json) -> Json:
        """Changes a deck's name or cards. Games keep their own copy of the cards, so none changes."""
        deck = decks.access_deck(self.player, deck_id, to_change=True)
        decks.update(deck, **body)
        return DeckShape.of(deck)

    @operation("deleteDeck", "Delete a deck", refusals=["managed_account", "built_in_deck"])
    def delete(self, deck_id: str) -> None:
        """Deletes the deck. Its games and their replays stay whole."""
        decks.access_deck(self.player, deck_id, to_change=True).delete()
