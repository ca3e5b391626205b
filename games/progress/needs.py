"""The help list: the families in which a player's latest answers are wrong too often to be bad luck."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from games.engine.families import FAMILIES
from games.progress.facts import fact_of
from games.progress.mastery import Attempt, Mastery

# Only a family's latest answers are judged, so that a child who has caught up leaves the list.
WINDOW = 30
CAUGHT_UP = 8
LEAST_WRONG = 4
LEAST_WRONG_SHARE = 0.45
# How seldom luck alone may give so many wrong answers.
LUCK = 0.004
# With few other answers to compare, a child is taken to be as one who had missed 2 of 10.
USUAL_WRONG, USUAL_ANSWERS = 2, 10
# A child who is weak everywhere has no gap, and needs help all the same.
WEAK_RATE = 0.4


@dataclass(frozen=True)
class Need:
    family: str
    attempts: int
    # Newest first.
    wrong: Sequence[Attempt]
    other_attempts: int
    # The chance of so many wrong answers, at the rate of the player's other answers and at `WEAK_RATE`.
    luck: float
    luck_if_weak: float

    @property
    def is_real(self) -> bool:
        often = len(self.wrong) >= max(LEAST_WRONG, LEAST_WRONG_SHARE * self.attempts)
        return often and min(self.luck, self.luck_if_weak) <= LUCK

    @property
    def reason(self) -> str:
        near = sum(abs((attempt.total or 0) - fact_of(attempt.fact).total) == 1 for attempt in self.wrong)
        if near >= 0.75 * len(self.wrong):
            return "off_by_one"
        stands_out = self.luck <= LUCK and self.other_attempts >= USUAL_ANSWERS
        return "family_gap" if stands_out else "often_wrong"

    @property
    def facts(self) -> list[str]:
        """The most often missed first."""
        return [fact for fact, _ in Counter(attempt.fact for attempt in self.wrong).most_common()]

    @property
    def game_ids(self) -> list[str]:
        return list(dict.fromkeys(attempt.game_id for attempt in self.wrong))


def needs_of(mastery: Mastery) -> list[Need]:
    """The clearest first. Families overlap, so the answers that one explains are not held against another."""
    unexplained = mastery.latest[::-1]
    found: list[Need] = []
    while real := [need for family in FAMILIES if (need := _weigh(family, unexplained)) and need.is_real]:
        clearest = min(real, key=lambda need: (need.luck, need.luck_if_weak))
        found.append(clearest)
        unexplained = [each for each in unexplained if clearest.family not in fact_of(each.fact).families]
    return found


def _weigh(family: str, newest_first: Sequence[Attempt]) -> Need | None:
    inside = [each for each in newest_first if family in fact_of(each.fact).families][:WINDOW]
    wrong = [each for each in inside if not each.correct]
    if all(each.correct for each in inside[:CAUGHT_UP]):
        return None
    outside = [each for each in newest_first if family not in fact_of(each.fact).families]
    missed = sum(not each.correct for each in outside)
    odds = (missed + USUAL_WRONG) / (len(outside) - missed + USUAL_ANSWERS - USUAL_WRONG)
    odds *= math.exp(_difficulty(inside) - _difficulty(outside))
    return Need(
        family=family,
        attempts=len(inside),
        wrong=wrong,
        other_attempts=len(outside),
        luck=_at_least(len(wrong), len(inside), odds / (1 + odds)),
        luck_if_weak=_at_least(len(wrong), len(inside), WEAK_RATE),
    )


def _difficulty(attempts: Sequence[Attempt]) -> float:
    return fmean(fact_of(each.fact).difficulty for each in attempts) if attempts else 0


def _at_least(wrong: int, attempts: int, rate: float) -> float:
    """The binomial tail."""
    counts = range(wrong, attempts + 1)
    return sum(
        math.comb(attempts, count) * rate**count * (1 - rate) ** (attempts - count) for count in counts
    )
