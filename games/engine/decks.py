"""Decks: the box, fact families, recipes, and the steps from which a game draws a practice deck."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import cycle, islice
from random import Random

from games.engine.cards import value_of

MIN_CARDS = 2
MAX_CARDS = 500
TABLES = range(1, 11)
TOTALS = range(2, 21)
ADDENDS = {f"{a}+{b}": (a, b) for a in TABLES for b in TABLES}
FACTS = tuple(ADDENDS)
FAMILIES: dict[str, Callable[[int, int], bool]] = {
    "plus_one": lambda a, b: 1 in (a, b),
    "plus_two": lambda a, b: 2 in (a, b),
    "doubles": lambda a, b: a == b,
    "near_doubles": lambda a, b: abs(a - b) == 1,
    "bonds_to_ten": lambda a, b: a + b == 10,
    "plus_ten": lambda a, b: 10 in (a, b),
    "bridging_ten": lambda a, b: a < 10 and b < 10 and a + b > 10,
}


def families_of(a: int, b: int) -> tuple[str, ...]:
    return tuple(name for name, includes in FAMILIES.items() if includes(a, b))


def facts_of(family: str) -> list[str]:
    return [fact for fact in FACTS if FAMILIES[family](*ADDENDS[fact])]


def totals_of(facts: Sequence[str]) -> set[int]:
    return set(map(value_of, facts))


def from_recipe(
    tables: Sequence[int] = (), families: Sequence[str] = (), max_total: int | None = None
) -> tuple[str, ...]:
    """Lists the box's additions in any table or family named (all, if none is), and their sum cards."""
    facts = [fact for fact in FACTS if max_total is None or value_of(fact) <= max_total]
    if tables or families:
        in_families = {fact for family in families for fact in facts_of(family)}
        facts = [fact for fact in facts if fact in in_families or set(tables) & set(ADDENDS[fact])]
    return (*facts, *map(str, sorted(totals_of(facts))))


BOX = from_recipe()


# The cards in a full deck. Two to six seats get equal piles of at least eight.
SIZE = 48
# In a full adaptive deck. With more facts of one total, too many cards would be equal.
DIFFERENT_FACTS, FACTS_A_TOTAL = 36, 4


def totals_to_add(totals: Collection[int], wanted: int) -> list[int]:
    """Gives the nearest other totals, as many as it takes to have `wanted` in all."""
    nearest = sorted(set(TOTALS) - set(totals), key=lambda other: min(abs(other - total) for total in totals))
    return nearest[: max(0, wanted - len(totals))]


def one_for_each(totals: Sequence[int], chance: Random) -> list[str]:
    return [chance.choice([fact for fact in FACTS if value_of(fact) == total]) for total in totals]


def first_facts(
    facts: Sequence[str], count: int = DIFFERENT_FACTS, a_total: int = FACTS_A_TOTAL
) -> list[str]:
    """Takes the first `count` facts, passing over those whose total already has `a_total` of them."""
    chosen: list[str] = []
    taken: Counter[int] = Counter()
    for fact in facts:
        if len(chosen) < count and taken[value_of(fact)] < a_total:
            chosen.append(fact)
            taken[value_of(fact)] += 1
    return chosen


def full_deck(facts: Sequence[str], chance: Random, other_totals: Sequence[int] = ()) -> list[str]:
    """Repeats the facts to make `SIZE` cards. With `other_totals`, half are facts of those totals instead."""
    others = one_for_each(list(islice(cycle(other_totals), SIZE // 2)), chance)
    return [*islice(cycle(chance.sample(facts, len(facts))), SIZE - len(others)), *others]
