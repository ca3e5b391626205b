"""Addition facts: the grid of a hundred, and what the model takes for granted about each."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from statistics import median_high
from typing import NamedTuple

from games.engine.cards import MAX_ADDEND, parse_card
from games.engine.decks import FAMILIES, TABLES, families_of

GRID = tuple(f"{a}+{b}" for a in TABLES for b in TABLES)


class Fact(NamedTuple):
    addends: tuple[int, int]
    total: int
    families: tuple[str, ...]
    # The same for 3+4 and 4+3.
    pair: str
    # The same addends the other way round.
    twin: str
    # How much work it is, on no particular scale.
    size: float


@cache
def fact_of(label: str) -> Fact:
    addends = parse_card(label).addends
    if addends is None:
        raise ValueError(f"{label} is not an addition.")
    low, high = sorted(addends)
    # Children count on from the larger number, so the smaller sets the work. Doubles and tens are easier.
    size = low * (0.7 if high in (low, 10) else 1) + 0.15 * high
    pair, twin = f"{low}&{high}", f"{addends[1]}+{addends[0]}"
    return Fact(addends, low + high, families_of(*addends), pair, twin, size)


@cache
def facts_up_to(total: int) -> tuple[str, ...]:
    return tuple(fact for fact in GRID if fact_of(fact).total <= total)


@cache
def labels_in(family: str) -> list[str]:
    """Every addition of a family that a card can show, in the grid or beyond it."""
    return [f"{a}+{b}" for a, b in product(range(MAX_ADDEND + 1), repeat=2) if FAMILIES[family](a, b)]


def grid_and(answered: Iterable[str]) -> list[str]:
    """The grid, row by row, then any other of these facts."""
    return [*GRID, *sorted(set(answered).difference(GRID), key=lambda label: fact_of(label).addends)]


GRID_FAMILIES = {name: tuple(fact for fact in GRID if name in fact_of(fact).families) for name in FAMILIES}
# The size at which the harder half of each family begins.
HARD_FACTS = {
    name: median_high(fact_of(fact).size for fact in facts) for name, facts in GRID_FAMILIES.items()
}
