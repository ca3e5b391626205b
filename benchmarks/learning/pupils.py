"""A simulated pupil, who recalls a fact, counts it out or guesses, and then types the total."""

import math
from random import Random
from statistics import fmean

from addicat_service.demo.pupils import Reply
from benchmarks.learning.memories import MEMORIES
from games.progress.facts import GRID, fact_of


class Pupil:
    """`level` runs from 0, a beginner, to 1. A `gap` is a family that the pupil mostly cannot do."""

    def __init__(
        self, seed: int, memory: str, level: float | None = None, gap: str = "", habit: str = ""
    ) -> None:
        self.chance = chance = Random(f"{memory} {seed}")
        self.gap, self.habit = gap, habit
        drawn = chance.betavariate(2, 2)
        self.level = drawn if level is None else level
        self.slip = chance.uniform(0.02, 0.07)
        self.miscount = (0.16 - 0.13 * self.level) * chance.uniform(0.7, 1.3)
        self.lost = 0.3 * (1 - self.level) ** 2 * chance.uniform(0.5, 1.5)
        self.lost_in_gap = chance.uniform(0.7, 0.9)
        self.key_seconds = chance.uniform(0.35, 0.8) * (4 if habit == "slow_typing" else 1)
        self.step_seconds = chance.uniform(0.5, 1.1)
        if habit == "counting":
            self.miscount, self.lost, self.slip = 0.003, 0.0, 0.02
        aptitude = chance.lognormvariate(0, 0.35) * (0.5 + 0.6 * self.level)
        known = {fact_of(fact).pair: self._known(fact) for fact in GRID}
        # Larger facts take longer to learn by heart.
        self.facts = {
            fact: MEMORIES[memory](
                known[fact_of(fact).pair], aptitude * (1.4 - 0.045 * fact_of(fact).total), chance
            )
            for fact in GRID
        }

    def answer(self, card: str, day: float) -> Reply:
        """The first try at an addition. The pupil then meets the right total, and may learn from it."""
        chance, fact = self.chance, fact_of(card)
        if self.habit == "guessing":
            return Reply(chance.randint(0, 20), self._time(0.2, 1))
        steps = min(fact.addends)
        if chance.random() < self._recall(card, day):
            total, seconds = fact.total, 0.9
        elif chance.random() < self._lost(card):
            total, seconds = max(fact.addends) + chance.randint(0, 10), 4.5
        else:
            drift = sum(chance.choice((-1, -1, 1)) for _ in range(steps) if chance.random() < self.miscount)
            total, seconds = fact.total + drift, 1.2 + self.step_seconds * steps
        if chance.random() < self.slip:
            total += chance.choice((-2, -1, 1, 2))
        share = 0.4 if self._in_gap(card) else 1
        self.facts[card].study(day, total == fact.total, share)
        if (twin := "{1}+{0}".format(*fact.addends)) != card:
            self.facts[twin].study(day, total == fact.total, 0.4 * share)
        if self.habit == "reversing" and 10 <= total <= 20 and chance.random() < 0.7:
            total = int(str(total)[::-1])
        return Reply(max(total, 0), self._time(seconds, len(str(total))))

    def copy(self, card: str) -> Reply:
        return Reply(int(card), self._time(0.4, len(card)))

    def recalled(self, day: float) -> float:
        """How many facts of the grid the pupil would recall."""
        return sum(self._recall(fact, day) for fact in GRID)

    def accuracy(self, day: float) -> float:
        """The share of the grid that the pupil would get right."""
        return fmean(self._right(fact, day) for fact in GRID)

    def _right(self, card: str, day: float) -> float:
        recall = self._recall(card, day)
        return (recall + (1 - recall) * self.works_out(card)) * (1 - self.slip)

    def works_out(self, card: str) -> float:
        """The chance of finding a total that is not recalled."""
        steps, lost = min(fact_of(card).addends), self._lost(card)
        # Miscounts cancel out when there are as many up as down.
        up, down = self.miscount / 3, 2 * self.miscount / 3
        counted = sum(
            math.comb(steps, 2 * n)
            * math.comb(2 * n, n)
            * (up * down) ** n
            * (1 - self.miscount) ** (steps - 2 * n)
            for n in range(steps // 2 + 1)
        )
        return lost / 11 + (1 - lost) * counted

    def _known(self, card: str) -> float:
        low, high = sorted(fact_of(card).addends)
        ease = 0.25 * (low == 1) + 0.25 * (low == high) + 0.15 * (high == 10) - 0.03 * (low + high)
        known = 0.15 + 0.95 * self.level + ease + self.chance.gauss(0, 0.12)
        return 0.0 if self._in_gap(card) else min(max(known, 0), 1)

    def _recall(self, card: str, day: float) -> float:
        return 0.0 if self.habit == "counting" else float(self.facts[card].recall(day))

    def _lost(self, card: str) -> float:
        return self.lost_in_gap if self._in_gap(card) else self.lost

    def _in_gap(self, card: str) -> bool:
        return self.gap in fact_of(card).families

    def _time(self, seconds: float, digits: int) -> int:
        """The last key is Enter."""
        thinking = seconds * self.chance.lognormvariate(0, 0.3)
        return round(1000 * (thinking + (digits + 1) * self.key_seconds * self.chance.lognormvariate(0, 0.2)))
