"""The quick game: players shed their cards onto piles whose totals are one more or one less.

This module describes the game to the engine: its events, its practice decks and its traits.
"""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from games.engine import decks
from games.engine.cards import neighbours
from games.engine.kinds import GameType
from games.engine.quick.bot import QuickStrategy
from games.engine.quick.calls import QuickWithCalls
from games.engine.quick.rules import Quick
from games.engine.rules import Options

EVENTS = {
    "card_placed": "`seat` laid `card` on `pile`; with `timeout` if the clock moved.",
    "card_offered": "`seat` showed `card` to lay it on `pile`. It stays in the hand until it is placed.",
    "card_refused": "The `card` that `seat` offered does not fit `pile`.",
    "card_drawn": "`seat` laid nothing this turn, and drew a card face down from the stock of `pile`.",
    "turn_missed": "The clock ended the turn of `seat`, which had offered no card; always with `timeout`.",
    "seat_skipped": "`seat` has no card to lay and is skipped.",
    "stock_turned": "`card` was turned from a stock onto `pile`.",
    "stocks_reshuffled": "The `count` cards outside the hands were shuffled into two new stocks.",
}
ENDINGS = {
    "stalemate": "No card left could unblock a player.",
    "turn_limit": "The quick game with calls reached its 80th turn of play.",
}


def _family_deck(facts: Sequence[str], options: Options, chance: Random) -> list[str]:
    """Repeats the family's facts, with the neighbours of any total that no card of the family can follow."""
    totals = decks.totals_of(facts)
    lonely = [total for total in totals if totals.isdisjoint(_neighbours([total]))]
    return decks.full_deck(facts, chance, _neighbours(lonely))


def _adaptive_deck(facts: Sequence[str], options: Options, chance: Random) -> list[str]:
    """Repeats the most needed facts, and adds sum cards so that every total has a neighbour."""
    chosen = decks.first_facts(facts)
    return [*decks.full_deck(chosen, chance), *map(str, _neighbours(decks.totals_of(chosen)))]


def _hand_in(board: Mapping[str, Any]) -> list[str]:
    return [card["label"] for hand in board["hands"] for card in hand.get("cards", [])]


def _neighbours(totals: Iterable[int]) -> list[int]:
    return sorted(neighbours(totals).intersection(decks.TOTALS))


GAME_TYPE = GameType(
    rules=Quick(),
    rules_with_calls=QuickWithCalls(),
    earlier_rules=(),
    events=EVENTS,
    endings=ENDINGS,
    strategy=QuickStrategy(),
    hand_in=_hand_in,
    family_deck=_family_deck,
    adaptive_deck=_adaptive_deck,
    deck_option=None,
    rated=True,
    ranks_turns=False,
    unranked_options=("either_pile",),
)
