"""Finding, making and changing decks."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from accounts import players
from accounts.errors import Invalid, Refusal, first_or_refuse
from accounts.models import Player
from games.engine.decks import BOX, MIN_CARDS, from_recipe
from games.engine.kinds import GAME_TYPES, KINDS
from games.engine.rules import Unplayable
from games.models import CardList, Deck

BOX_ID = "box"
MAX_DECKS = 200


def box() -> Deck:
    """The built-in deck. It is dated before any other, so that it lists first."""
    return Deck(id=BOX_ID, name="Addi Cat's", cards=list(BOX), created_at=datetime(2000, 1, 1, tzinfo=UTC))


def decks_of(player: Player) -> QuerySet[Deck]:
    """The stored decks that a player can play with. A child has none, and uses the parent's."""
    return Deck.objects.filter(owner_id=player.parent_id or player.id)


def access_deck(player: Player, deck_id: str, *, to_change: bool = False) -> Deck:
    if to_change:
        players.require_unmanaged(player)
    if deck_id == BOX_ID:
        if to_change:
            raise Refusal("built_in_deck")
        return box()
    return first_or_refuse(decks_of(player).filter(pk=deck_id))


def chosen_deck(player: Player, deck_id: str) -> Deck:
    """The deck that a request's `deck_id` field names."""
    try:
        return access_deck(player, deck_id)
    except Refusal:
        raise Invalid("deck_id", "unknown_id") from None


@transaction.atomic
def create(owner: Player, name: str, **source: Any) -> Deck:
    """Makes a deck from either `cards` or a `recipe`."""
    players.require_unmanaged(owner)
    if not source:
        raise Invalid("cards", "cards_or_recipe")
    players.lock(owner)
    if owner.decks.count() >= MAX_DECKS:
        raise Refusal("too_many_decks", limit=MAX_DECKS)
    return owner.decks.create(name=name, **_contents(**source))


def update(deck: Deck, name: str = "", **source: Any) -> None:
    changes = _contents(**source) | ({"name": name} if name else {})
    for field, value in changes.items():
        setattr(deck, field, value)
    Deck.objects.filter(pk=deck.pk).update(**changes)


def hand_over(owner: Player, heir: Player) -> None:
    """Give all of one player's decks to another. Call it with both locked."""
    if owner.decks.count() + heir.decks.count() > MAX_DECKS:
        raise Refusal("too_many_decks", limit=MAX_DECKS)
    owner.decks.update(owner=heir)


def keep(cards: CardList) -> None:
    """Stores a game's cards if they are new. Housekeeping cannot delete them until the transaction ends."""
    # The ORM has no shared lock, and any other would make all games with these cards take turns.
    shared = " FOR KEY SHARE" if connection.vendor == "postgresql" else ""
    while not CardList.objects.raw(
        f"SELECT digest FROM games_cardlist WHERE digest = %s{shared}", [cards.pk]
    ):
        CardList.objects.bulk_create([cards], ignore_conflicts=True)


def settle_options(deck: Deck, kind: str, seat_count: int, options: Mapping[str, Any]) -> dict[str, Any]:
    """Fills in the defaults of a game's options, or blames a field if the deck cannot serve them."""
    try:
        settled = KINDS[kind].settle_options(deck.cards, seat_count, options)
        KINDS[kind].check_contest(deck.cards, seat_count)
    except Unplayable as reason:
        option = GAME_TYPES[kind].deck_option
        field = f"{kind}.{option}" if option in options else "deck_id"
        raise Invalid(field, reason.code, **reason.params) from None
    return settled


def _contents(cards: list[str] | None = None, recipe: Mapping[str, Any] | None = None) -> dict[str, Any]:
    if recipe is None:
        return {} if cards is None else {"cards": cards, "recipe": None}
    if cards is not None:
        raise Invalid("recipe", "cards_or_recipe")
    made = from_recipe(**recipe)
    if len(made) < MIN_CARDS:
        raise Invalid("recipe", "empty_recipe")
    return {"cards": list(made), "recipe": recipe}
