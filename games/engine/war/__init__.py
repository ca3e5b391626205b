"""Beggar-my-neighbour: everyone turns a card, and the highest total takes them all.

This module describes the game to the engine: its events, its practice decks and its traits.
"""

from collections.abc import Sequence
from random import Random

from games.engine import decks
from games.engine.kinds import GameType
from games.engine.rules import Options
from games.engine.war.calls import WarWithCalls
from games.engine.war.rules import War

FEWEST_TOTALS = 8

EVENTS = {
    "seat_ready": "`seat` flipped, and its card waits for the others; with `timeout` if the clock moved.",
    "card_staked": "`seat` laid a card face down in a battle.",
    "card_shown": "`seat` laid `card` face up.",
    "battle_started": "The highest cards are equal, and `seats` flip again.",
    "pot_taken": "`seat` won `round` and put `count` cards under its pile.",
    "pot_carried": "Nobody could win `round`, or its winner's call failed, so its"
    " `count` cards stay on the table.",
    "seat_out": "`seat` has no cards left and is out.",
    "cards_returned": "The game is cut short, and `seat` took back the `count` cards it had on the table.",
}


def _family_deck(facts: Sequence[str], options: Options, chance: Random) -> list[str]:
    """Repeats the family's facts, with nearby totals if too many rounds would otherwise be ties."""
    return decks.full_deck(facts, chance, decks.totals_to_add(decks.totals_of(facts), FEWEST_TOTALS))


def _adaptive_deck(facts: Sequence[str], options: Options, chance: Random) -> list[str]:
    """Repeats the most needed facts."""
    return decks.full_deck(decks.first_facts(facts), chance)


GAME_TYPE = GameType(
    rules=War(),
    rules_with_calls=WarWithCalls(),
    earlier_rules=(),
    events=EVENTS,
    endings={"round_limit": "The last round allowed was played."},
    strategy=None,
    hand_in=None,
    family_deck=_family_deck,
    adaptive_deck=_adaptive_deck,
    deck_option=None,
    rated=False,
    ranks_turns=False,
    unranked_options=(),
)
