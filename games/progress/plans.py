"""What is to be played: a game, its options, and where its cards come from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import Any

from accounts.errors import Invalid
from accounts.models import Player
from games import decks
from games.engine.decks import facts_of
from games.engine.kinds import GAME_TYPES, KINDS
from games.engine.rules import Options
from games.models import Deck
from games.progress import estimates, questions
from games.progress.models import Assignment

ADAPTIVE = "adaptive"


def family_deck(family: str, kind: str, options: Options, chance: Random) -> list[str]:
    """Draws a deck of the family's facts, with others only where the game needs them."""
    return GAME_TYPES[kind].family_deck(facts_of(family), options, chance)


def chosen_cards(wishes: Sequence[Sequence[str]], kind: str, options: Options, chance: Random) -> list[str]:
    """Draws a deck of the facts that a table needs. `wishes` has each player's, the most useful first."""
    in_turn = list(dict.fromkeys(chain.from_iterable(zip(*wishes, strict=True))))
    return GAME_TYPES[kind].adaptive_deck(in_turn, options, chance)


@dataclass(frozen=True)
class Plan:
    """A kind of game, its options and its source of cards. With no deck and no family, it is adaptive."""

    kind: str
    options: Mapping[str, Any]
    deck_id: str = ""
    cards: Sequence[str] = ()
    family: str = ""

    @property
    def adaptive(self) -> bool:
        return not (self.deck_id or self.family)

    def decks_for(self, tables: Sequence[Sequence[str]]) -> list[Deck]:
        """A deck for each table of player ids. One that is drawn has `adaptive` or its family as its id."""
        if self.deck_id:
            return [Deck(id=self.deck_id, cards=list(self.cards)) for _ in tables]
        game = (self.kind, self.options, Random())
        if self.family:
            return [Deck(id=self.family, cards=family_deck(self.family, *game)) for _ in tables]
        known = estimates.of_grid(player_id for table in tables for player_id in table)
        drawn = []
        for table in tables:
            facts = min((known[player_id].taught for player_id in table), key=len)
            wishes = [questions.most_useful(known[player_id], Random(), facts) for player_id in table]
            drawn.append(Deck(id=ADAPTIVE, cards=chosen_cards(wishes, *game)))
        return drawn

    def options_for(self, deck: Deck) -> Mapping[str, Any]:
        """The options for one table. An adaptive deck of small totals may allow only a smaller game."""
        try:
            decks.settle_options(deck, self.kind, KINDS[self.kind].min_seats, self.options)
        except Invalid:
            too_large = GAME_TYPES[self.kind].deck_option
            return {name: value for name, value in self.options.items() if name != too_large}
        return self.options


def plan(
    teacher: Player,
    kind: str,
    options: Mapping[str, Any],
    deck_id: str = "",
    family: str = "",
    adaptive: bool = False,
) -> Plan:
    """Checks a teacher's choices, and fills in the defaults: the built-in deck, and the game's options."""
    sources = {"deck_id": deck_id, "family": family, ADAPTIVE: adaptive}
    named = [name for name, given in sources.items() if given]
    if len(named) > 1:
        raise Invalid(named[1], "one_source_of_cards")
    if family or adaptive:
        asked = Plan(kind, options, family=family)
    else:
        deck = decks.chosen_deck(teacher, deck_id or decks.BOX_ID)
        asked = Plan(kind, options, deck.id, deck.cards)
    [sample] = asked.decks_for([[teacher.id]])
    return replace(asked, options=decks.settle_options(sample, kind, KINDS[kind].min_seats, options))


def practice_plan(family: str = "", adaptive: bool = False, **others: Any) -> Plan:
    """Builds the plan of an assignment of practices, which may name a family and nothing else."""
    for name in others:
        raise Invalid(name, "not_together", other="practice")
    if family and adaptive:
        raise Invalid(ADAPTIVE, "one_source_of_cards")
    return Plan(Assignment.PRACTICE, {}, family=family)
