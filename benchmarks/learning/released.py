"""Release 0.1.0's model, help list and adaptive decks, kept as a baseline."""

import math
from collections import Counter
from random import Random
from statistics import fmean

from games.engine.decks import FAMILIES
from games.progress.facts import GRID, fact_of

Marks = list[tuple[str, bool]]


class Elo:
    def __init__(self) -> None:
        self.terms: dict[str, tuple[float, int]] = {}
        self.marks: Marks = []

    def chance(self, fact: str) -> float:
        skill = sum(self.terms[name][0] for name, _ in _terms(fact) if name in self.terms)
        return 0.05 + 0.95 / (1 + math.exp(_hardness(fact) - 1.3 - skill))

    def learn(self, fact: str, right: bool) -> None:
        surprise = right - self.chance(fact)
        for name, share in _terms(fact):
            value, count = self.terms.get(name, (0, 0))
            self.terms[name] = (value + share * max(0.8 / (1 + 0.05 * count), 0.15) * surprise, count + 1)
        self.marks.append((fact, right))

    def families(self) -> list[str]:
        unexplained, found = self.marks[:-301:-1], []
        while real := {family: luck for family in FAMILIES if (luck := _luck(family, unexplained))}:
            found.append(min(real, key=real.__getitem__))
            unexplained = [mark for mark in unexplained if found[-1] not in fact_of(mark[0]).families]
        return found

    def deck(self, chance: Random) -> list[str]:
        """48 cards, aimed at three right in four."""
        chances, seen = {fact: self.chance(fact) for fact in GRID}, {fact for fact, _ in self.marks}
        cards: Counter[str] = Counter()
        for _ in range(48):
            harder = not cards or fmean(map(chances.__getitem__, cards.elements())) > 0.75
            free = [fact for fact in GRID if cards[fact] < 3]
            free.sort(key=lambda fact: (chances[fact], chance.random()), reverse=not harder)
            pool = free[: max(sum((chances[fact] < 0.75) == harder for fact in free), 8)]
            cards.update(chance.choices(pool, [1.05 - chances[fact] + (fact not in seen) for fact in pool]))
        return chance.sample(list(cards.elements()), 48)


def _terms(label: str) -> list[tuple[str, float]]:
    fact = fact_of(label)
    return [("pupil", 0.5), *((name, 0.7) for name in fact.families), (fact.pair, 0.4), (label, 0.2)]


def _luck(family: str, newest_first: Marks) -> tuple[float, float] | None:
    """The chances of so many wrong answers, if they are small enough to list the family."""
    inside = [mark for mark in newest_first if family in fact_of(mark[0]).families][:30]
    outside = [mark for mark in newest_first if family not in fact_of(mark[0]).families]
    wrong, missed = (sum(not right for _, right in marks) for marks in (inside, outside))
    if all(right for _, right in inside[:8]) or wrong < max(4, 0.45 * len(inside)):
        return None
    odds = (missed + 2) / (len(outside) - missed + 8) * math.exp(_difficulty(inside) - _difficulty(outside))
    luck = _at_least(wrong, len(inside), odds / (1 + odds)), _at_least(wrong, len(inside), 0.4)
    return luck if min(luck) <= 0.004 else None


def _hardness(fact: str) -> float:
    """How much harder than a middling fact of the grid this one is, in log-odds."""
    low, high = sorted(fact_of(fact).addends)
    return 0.15 * (min(low, 2 if high in (low, 10) else 8) - 3)


def _difficulty(marks: Marks) -> float:
    return fmean(_hardness(fact) for fact, _ in marks) if marks else 0


def _at_least(wrong: int, tries: int, rate: float) -> float:
    return sum(math.comb(tries, n) * rate**n * (1 - rate) ** (tries - n) for n in range(wrong, tries + 1))
