"""Decks drawn for one game: from a fact family, or adapted to those who will play it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from games.engine.cards import value_of
from games.engine.decks import TABLES
from games.engine.families import FAMILIES
from games.engine.memory import Memory

ADDENDS = {f"{a}+{b}": (a, b) for a in TABLES for b in TABLES}
FACTS = tuple(ADDENDS)
TOTALS = range(2, 21)

# Two to six seats get equal piles of at least eight cards, and the quick game gets stocks.
SIZE = 48
FEWEST_PAIRS = 4
USUAL_PAIRS = Memory.defaults["pairs"]
WAR_TOTALS = 8

# In an adaptive deck. With more facts of one total, too many rounds would be ties.
DIFFERENT_FACTS, FACTS_A_TOTAL = 36, 4
TARGET = 0.75

# Release 0.1.0's, kept importable. Nothing reads them.
MOST_COPIES = 3
FEWEST_TO_DRAW_FROM = 8
UNSEEN_WEIGHT = 1.0
LEAST_WEIGHT = 0.05


class Need(NamedTuple):
    """How a table stands with one fact: its mean chance of success, and the share that has never met it."""

    chance: float
    unseen: float


def family_cards(family: str, kind: str, pairs: int | None, chance: Random) -> list[str]:
    """The family's facts, with others only where the game could not be played without them."""
    own = [fact for fact in FACTS if FAMILIES[family](*ADDENDS[fact])]
    totals = set(map(value_of, own))
    nearest = sorted(set(TOTALS) - totals, key=lambda other: min(abs(other - total) for total in totals))
    if kind == "memory":
        missing = nearest[: max(0, (pairs or FEWEST_PAIRS) - len(totals))]
        return [*own, *_one_for_each(missing, chance), *map(str, sorted(totals.union(missing)))]
    if kind == "quick":
        lonely = [total for total in totals if totals.isdisjoint(_neighbours(total))]
        missing = sorted({other for total in lonely for other in _neighbours(total)})
    else:
        missing = nearest[: max(0, WAR_TOTALS - len(totals))]
    if not missing:
        return _repeated(own, SIZE, chance)
    others = _one_for_each(list(islice(cycle(missing), SIZE // 2)), chance)
    return _repeated(own, SIZE - len(others), chance) + others


def chosen_cards(wishes: Sequence[Sequence[str]], kind: str, pairs: int | None, chance: Random) -> list[str]:
    """The facts that a table needs most. `wishes` has each player's facts, the most useful first."""
    count, each_total = ((pairs or USUAL_PAIRS), 1) if kind == "memory" else (DIFFERENT_FACTS, FACTS_A_TOTAL)
    facts: list[str] = []
    taken: Counter[int] = Counter()
    for fact in dict.fromkeys(chain.from_iterable(zip(*wishes, strict=True))):
        if len(facts) < count and taken[value_of(fact)] < each_total:
            facts.append(fact)
            taken[value_of(fact)] += 1
    if kind == "memory":
        return [*facts, *map(str, taken)]
    # In the quick game, sum cards give every total a neighbour.
    sums = sorted({other for total in taken for other in _neighbours(total)}) if kind == "quick" else []
    return [*_repeated(facts, SIZE, chance), *map(str, sums)]


def adaptive_cards(needs: Mapping[str, Need], kind: str, pairs: int | None, chance: Random) -> list[str]:
    """`chosen_cards` for a caller that has only chances: unseen facts, then those nearest the target."""
    order = sorted(FACTS, key=lambda fact: abs(needs[fact].chance - TARGET) - needs[fact].unseen)
    return chosen_cards([order], kind, pairs, chance)


def _neighbours(total: int) -> list[int]:
    return [other for other in (total - 1, total + 1) if other in TOTALS]


def _one_for_each(totals: Sequence[int], chance: Random) -> list[str]:
    return [chance.choice([fact for fact in FACTS if value_of(fact) == total]) for total in totals]


def _repeated(facts: Sequence[str], count: int, chance: Random) -> list[str]:
    return list(islice(cycle(chance.sample(facts, len(facts))), count))
