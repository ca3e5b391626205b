"""The help list: gaps in families and other concerns, within the totals taught, and each family's state."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from games.progress import posterior
from games.progress.facts import GRID_FAMILIES, HARD_FACTS, fact_of
from games.progress.mastery import LATEST, USUAL_ANSWERS, Mastery
from games.progress.tallies import Attempt, guesses

CONCERNS = ("weak_overall", "guessing", "reversed_digits")

# How sure the model must be of a gap or of weakness. Less will do once two practices have tested it.
SURE, SURE_AT_FIRST, FIRST_ANSWERS = 0.55, 0.78, 55
LEAST_WRONG, LEAST_REVERSED = 4, 3
# Where there is nothing to compare it with, this share of wrong answers shows a gap or weakness.
OFTEN = 0.42
# A family whose latest answers were all right leaves the list.
CAUGHT_UP = 8
# So many of the latest answers show weakness, and half as many guessing.
WINDOW = 30
# A player is weak who would get less right, even with no gap.
WEAK_CHANCE = 0.65
# The share of a family's latest answers that may be wrong if it is secure.
FEW = 0.15
# A family need not be asked in full: so many of its facts will do, with so many of its harder half.
ENOUGH_FACTS, ENOUGH_HARD = 7, 3


class Need(NamedTuple):
    """A family of facts in which a player may have a gap, with the evidence for it."""

    family: str
    attempts: int
    # Newest first.
    wrong: Sequence[Attempt]
    other_attempts: int
    # The probability that the player has no gap in this family.
    luck: float

    @property
    def is_real(self) -> bool:
        return len(self.wrong) >= LEAST_WRONG and self.luck < 1 - SURE

    @property
    def reason(self) -> str:
        if sum(attempt.distance == 1 for attempt in self.wrong) >= 0.75 * len(self.wrong):
            return "off_by_one"
        return "family_gap" if self.other_attempts >= USUAL_ANSWERS else "often_wrong"

    @property
    def facts(self) -> list[str]:
        """The facts that were missed, the most often missed first."""
        return [fact for fact, _ in Counter(attempt.fact for attempt in self.wrong).most_common()]

    @property
    def game_ids(self) -> list[str]:
        return list(dict.fromkeys(attempt.game_id for attempt in self.wrong if attempt.game_id))


class Concern(NamedTuple):
    """A need that belongs to no family. `reason` is one of `CONCERNS`."""

    reason: str
    # The facts with which to begin, or else those that show it, newest first.
    facts: Sequence[str]
    # The latest answer that shows it.
    example: Attempt | None = None


class FamilyProgress(NamedTuple):
    family: str
    state: str
    attempts: int
    correct: int
    # The mean over the family's facts in the grid. There is none before the first answer.
    chance: float | None
    provisional: bool | None = None


def family_of(mastery: Mastery, family: str, needs: Sequence[Need]) -> FamilyProgress:
    """The state of one family. `needs` is the player's help list."""
    answered = [fact for fact in mastery.tallies if family in fact_of(fact).families]
    if not answered:
        return FamilyProgress(family, "unknown", 0, 0, None)
    attempts, correct = mastery.totals(answered)
    chance = fmean(map(mastery.chance, GRID_FAMILIES[family]))
    held = [fact for fact in answered if mastery.tally(fact).holds]
    latest = mastery.latest_in(family)
    hard = sum(fact_of(fact).size >= HARD_FACTS[family] for fact in answered)
    # Among few facts, a fair share of hard ones is all that can be asked.
    hard_enough = hard >= min(ENOUGH_HARD, len(answered) / 3)
    covered = hard_enough and len(answered) >= ENOUGH_FACTS
    provisional = not covered and attempts < USUAL_ANSWERS
    reliable = len(held) > len(answered) / 2 and len(_missed(latest)) < FEW * len(latest)
    if any(need.family == family for need in needs):
        state = "struggling"
    elif reliable and hard_enough and (provisional or len(answered) >= ENOUGH_HARD):
        recalled = sum(map(mastery.is_recalled, held))
        state = "fluent" if covered and recalled >= 2 / 3 * len(held) else "secure"
    elif chance < 0.5 and len(_missed(latest)) >= LEAST_WRONG:
        state = "struggling"
    else:
        state = "learning"
    return FamilyProgress(family, state, attempts, correct, round(chance, 2), provisional)


def needs_of(mastery: Mastery) -> list[Need]:
    """Finds the families in which a player has a gap, the clearest first.

    Families overlap, so the answers that one explains are not held against another.
    """
    if _guesses(mastery):
        return []
    if family := _only_family(mastery):
        # There is nothing to compare it with.
        need = _need(mastery, family, luck=0)
        often = len(need.wrong) >= OFTEN * need.attempts and len(need.facts) > 1
        return [need] if need.is_real and often else []
    found: list[Need] = []
    while True:
        chances = posterior.gap_chances(posterior.given(mastery.tallies, _outside(mastery, found)))
        family = max(GRID_FAMILIES, key=chances.__getitem__)
        need = _need(mastery, family, 1 - chances[family])
        if chances[family] <= _sure(mastery) or not need.is_real:
            return found
        found.append(need)


def concerns_of(mastery: Mastery, needs: Sequence[Need]) -> list[Concern]:
    """Finds a player's concerns, the most serious first. Guessing explains every miss, so it comes alone."""
    if taps := _guesses(mastery):
        return [_shown_by("guessing", taps)]
    found = []
    if _is_weak(mastery, needs):
        smallest = sorted(mastery.taught, key=lambda fact: fact_of(fact).size)
        missed = [fact for fact in smallest if mastery.tally(fact).wrong and not mastery.is_secure(fact)]
        found.append(Concern("weak_overall", (missed or smallest)[:3]))
    swapped = [each for each in _taught(mastery, mastery.latest[-LATEST:]) if each.reversed]
    if len(swapped) >= LEAST_REVERSED:
        found.append(_shown_by("reversed_digits", swapped))
    return found


def _is_weak(mastery: Mastery, needs: Sequence[Need]) -> bool:
    """Whether the player is weak outside their gaps, by the posterior or by their latest misses."""
    if mastery.totals(mastery.taught)[0] < USUAL_ANSWERS or _only_family(mastery):
        return False
    facts = _outside(mastery, needs)
    others = [each for each in mastery.latest[-LATEST:] if each.is_evidence and each.fact in facts]
    if len(others) >= WINDOW and len(_missed(others)) >= OFTEN * len(others):
        return True
    believed = posterior.given(mastery.tallies, facts)
    return posterior.chance_below(believed, WEAK_CHANCE, mastery.taught) > _sure(mastery)


def _outside(mastery: Mastery, needs: Sequence[Need]) -> list[str]:
    """The facts being taught that are in none of these gaps."""
    return [
        fact for fact in mastery.taught if all(need.family not in fact_of(fact).families for need in needs)
    ]


def _taught(mastery: Mastery, attempts: Sequence[Attempt]) -> list[Attempt]:
    return [each for each in attempts if fact_of(each.fact).total <= mastery.teaching.totals_up_to]


def _sure(mastery: Mastery) -> float:
    """The probability that a gap or a weakness must pass to be reported."""
    return SURE_AT_FIRST if mastery.attempts < FIRST_ANSWERS else SURE


def _shown_by(reason: str, attempts: Sequence[Attempt]) -> Concern:
    return Concern(reason, list(dict.fromkeys(each.fact for each in attempts[::-1])), attempts[-1])


def _only_family(mastery: Mastery) -> str | None:
    """The family that holds nearly all of the player's answers, as after one lesson with its deck."""
    latest = _taught(mastery, mastery.latest[-LATEST:])
    counts = Counter(family for each in latest for family in fact_of(each.fact).families)
    for family, inside in counts.most_common(1):
        if inside >= 0.75 * len(latest) and _others(mastery, family) < USUAL_ANSWERS:
            return family
    return None


def _others(mastery: Mastery, family: str) -> int:
    return mastery.totals(set(mastery.taught).difference(GRID_FAMILIES[family]))[0]


def _need(mastery: Mastery, family: str, luck: float) -> Need:
    inside = _taught(mastery, mastery.latest_in(family))[::-1]
    wrong = _missed(inside) if _missed(inside[:CAUGHT_UP]) else []
    return Need(family, len(inside), wrong, _others(mastery, family), luck)


def _guesses(mastery: Mastery) -> list[Attempt]:
    """The latest wrong answers, if the player is guessing."""
    return guesses(_taught(mastery, mastery.latest[-LATEST:])[-WINDOW // 2 :])


def _missed(attempts: Sequence[Attempt]) -> list[Attempt]:
    return [each for each in attempts if not each.correct]
