"""Memory: players turn two cards at a time, and keep those whose totals match.

This module describes the game to the engine: its events, its practice decks and its traits.
"""

from collections.abc import Sequence
from random import Random

from games.engine import decks
from games.engine.cards import value_of
from games.engine.kinds import GameType
from games.engine.memory.bot import MemoryStrategy
from games.engine.memory.calls import MemoryWithCalls
from games.engine.memory.rules import Memory
from games.engine.rules import Options

FEWEST_PAIRS = 4
USUAL_PAIRS = Memory.defaults["pairs"]

EVENTS = {
    "card_turned": "`seat` turned up `card` at `position`; with `timeout` if the clock moved.",
    "card_hidden": "The card at `position` went back face down.",
    "pair_found": "`seat` matched the cards at `positions`; with `timeout` if the clock moved.",
    "pair_missed": "The cards `seat` turned at `positions` differ, or a call failed, perhaps on the first "
    "card; with `timeout` if the clock moved.",
}


def _family_deck(facts: Sequence[str], options: Options, chance: Random) -> list[str]:
    """Gives the family's facts and their sum cards, with nearby totals if it has too few for the pairs."""
    totals = decks.totals_of(facts)
    missing = decks.totals_to_add(totals, options.get("pairs") or FEWEST_PAIRS)
    return [*facts, *decks.one_for_each(missing, chance), *map(str, sorted(totals.union(missing)))]


def _adaptive_deck(facts: Sequence[str], options: Options, chance: Random) -> list[str]:
    """Gives one pair for each of the most needed facts whose totals differ."""
    chosen = decks.first_facts(facts, options.get("pairs") or USUAL_PAIRS, a_total=1)
    return [*chosen, *(str(value_of(fact)) for fact in chosen)]


GAME_TYPE = GameType(
    rules=Memory(),
    rules_with_calls=MemoryWithCalls(),
    earlier_rules=(),
    events=EVENTS,
    endings={},
    strategy=MemoryStrategy(),
    hand_in=None,
    family_deck=_family_deck,
    adaptive_deck=_adaptive_deck,
    deck_option="pairs",
    rated=True,
    ranks_turns=True,
    unranked_options=(),
)
