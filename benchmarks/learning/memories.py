"""Five accounts of how a child comes to remember a fact. They disagree, and none is the model's own.

Each is made with `known`, how well the fact was learnt beforehand, from 0 to 1, and `aptitude`, how
fast the child learns. Times are in days. All the numbers are invented.
"""

import math
from random import Random


class Associations:
    """Totals compete for a fact. Whatever the child says grows stronger, right or wrong, and all fade."""

    def __init__(self, known: float, aptitude: float, chance: Random) -> None:
        self.aptitude = aptitude
        self.old, self.new, self.rivals, self.day = 9 * known**2, 0.0, 1.0, 0.0

    def recall(self, day: float) -> float:
        right = self.old + self.new * self._kept(day)
        return right**2 / (right**2 + (1.6 * self.rivals) ** 2)

    def study(self, day: float, right: bool, share: float) -> None:
        self.new, self.day = (
            self.new * self._kept(day) + share * self.aptitude * (0.7 if right else 0.35),
            day,
        )
        self.rivals += 0 if right else 0.08 * share

    def _kept(self, day: float) -> float:
        return 0.5 ** ((day - self.day) / 35)


class Traces:
    """Each meeting leaves a trace that decays by a power law, the faster the fresher the fact then was."""

    def __init__(self, known: float, aptitude: float, chance: Random) -> None:
        self.aptitude, self.old = aptitude, 3 * known**2
        self.traces: tuple[tuple[float, float, float], ...] = ()

    def recall(self, day: float) -> float:
        strength = self._strength(day)
        return strength**3 / (strength**3 + 1)

    def study(self, day: float, right: bool, share: float) -> None:
        decay = min(0.8, 0.22 + 0.12 * self._strength(day))
        self.traces += ((day, 0.42 * share * self.aptitude, decay),)

    def _strength(self, day: float) -> float:
        return self.old + sum(size * (day - made + 0.05) ** -decay for made, size, decay in self.traces)


class Steps:
    """A fact is unknown, held for some days, or held for months. A meeting may move it up a step."""

    DAYS_HELD = (0, 6, 200)

    def __init__(self, known: float, aptitude: float, chance: Random) -> None:
        self.aptitude, self.chance = aptitude, chance
        self.step, self.until, self.day = (
            (2, math.inf, 0.0) if chance.random() < known**1.5 else (0, -1.0, 0.0)
        )

    def recall(self, day: float) -> float:
        return 0.98 if day < self.until else 0.0

    def study(self, day: float, right: bool, share: float) -> None:
        if day >= self.until:
            self.step = 0
        # The second step needs a night's sleep.
        can_rise = self.step == 0 or (self.step == 1 and day - self.day > 0.5)
        if can_rise and self.chance.random() < share * self.aptitude * (0.2, 0.35)[self.step]:
            self.step, self.day = self.step + 1, day
        if self.step:
            self.until = max(self.until, day + self.chance.expovariate(1 / self.DAYS_HELD[self.step]))


class HalfLives:
    """A fact fades by halves. Getting it right lengthens its half-life, the more so the more it had faded."""

    def __init__(self, known: float, aptitude: float, chance: Random) -> None:
        self.aptitude, self.day = aptitude, 0.0
        self.level, self.days = (1.0, 400.0) if chance.random() < known**2 else (0.0, 1.0)

    def recall(self, day: float) -> float:
        return self.level * math.pow(0.5, (day - self.day) / self.days)

    def study(self, day: float, right: bool, share: float) -> None:
        recall = self.recall(day)
        growth = 1 + 6 * share * self.aptitude * (1.03 - recall) * math.sqrt(recall)
        self.days = self.days * growth if right else max(self.days * (1 - 0.4 * share), 1.5)
        self.level, self.day = recall + (1 - recall) * 0.8 * share, day


class Retrievals:
    """Only recalling a fact makes it last, and being told it helps for a while. It fades by a power law."""

    def __init__(self, known: float, aptitude: float, chance: Random) -> None:
        self.aptitude, self.chance, self.day = aptitude, chance, 0.0
        self.days = 300.0 if chance.random() < known**2 else 0.001

    def recall(self, day: float) -> float:
        return math.pow(1 + (day - self.day) / self.days, -0.8)

    def study(self, day: float, right: bool, share: float) -> None:
        if right and self.chance.random() < self.recall(day):
            self.days *= 1 + share * self.aptitude * (0.4 + 2 * min(day - self.day, 1))
        self.days, self.day = max(self.days, share * self.aptitude), day


MEMORIES = {
    "associations": Associations,
    "traces": Traces,
    "steps": Steps,
    "half-lives": HalfLives,
    "retrievals": Retrievals,
}
