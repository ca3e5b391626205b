"""Simulated pupils, whose true knowledge is known. They fill the demo, and the model is judged on them.

They work nothing like the model. A pupil either recalls a fact, works it out by counting on, which can go
wrong at each step, or guesses. Practice makes facts recalled, and a gap spoils a whole family.
"""

import random
from collections.abc import Iterable
from typing import NamedTuple

from games.progress.facts import fact_of


class Reply(NamedTuple):
    total: int
    elapsed_ms: int


class SimulatedPupil:
    """A made-up pupil, who gives the same replies for the same seed and cards.

    `level` runs from 0, a beginner, to 1.
    """

    def __init__(self, seed: int | str, gaps: Iterable[str] = (), level: float | None = None) -> None:
        self.seed = seed
        self.gaps = frozenset(gaps)
        self._chance = chance = random.Random(f"pupil {seed}")
        self.level = chance.betavariate(2, 2) if level is None else level
        self._slip = chance.uniform(0.02, 0.08)
        self._miscount = 0.13 - 0.11 * self.level
        self._learning = chance.uniform(0.05, 0.25)
        self._lost = chance.uniform(0.55, 0.85)
        self._pace = chance.lognormvariate(0, 0.25)
        self._recalled: dict[str, bool] = {}

    def answer(self, card: str) -> Reply:
        """Answers a card. The pupil is then told the right total, and may learn from it."""
        chance, fact = self._chance, fact_of(card)
        in_gap = not self.gaps.isdisjoint(fact.families)
        steps = min(*fact.addends, 10)
        if self._recalls(card, in_gap):
            total, seconds = fact.total, 2.0
        elif chance.random() < (self._lost if in_gap else 0.15 * (1 - self.level)):
            total, seconds = max(fact.addends) + chance.randint(0, 10), 7.0
        else:
            drift = sum(chance.choice((-1, -1, 1)) for _ in range(steps) if chance.random() < self._miscount)
            total, seconds = fact.total + drift, 3.0 + 0.9 * steps
        if chance.random() < self._slip:
            total += chance.choice((-2, -1, 1, 2))
        self._practise(card, self._learning / 4 if in_gap else self._learning)
        return Reply(max(total, 0), round(1000 * seconds * self._pace * chance.lognormvariate(0, 0.3)))

    def _recalls(self, card: str, in_gap: bool) -> bool:
        if card not in self._recalled:
            fact = fact_of(card)
            known = 0.25 + 0.8 * self.level - 0.015 * fact.total
            self._recalled[card] = not in_gap and random.Random(f"{self.seed} {fact.pair}").random() < known
        return self._recalled[card]

    def _practise(self, card: str, rate: float) -> None:
        if self._chance.random() < rate:
            self._recalled[card] = True
            if self._chance.random() < 0.5:
                first, second = fact_of(card).addends
                self._recalled[f"{second}+{first}"] = True
