"""The help list: families in which a player has a gap, and concerns that belong to no family."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from games.engine.families import FAMILIES
from games.progress.choosing import practise_next
from games.progress.facts import GRID_FAMILIES, fact_of
from games.progress.mastery import IS_WEAK, LATEST, Attempt, Mastery, gap_chances

CONCERNS = ("weak_overall", "guessing", "reversed_digits")

# How sure the model must be of a gap or of weakness. Less will do once two practices have tested it.
SURE, SURE_AT_FIRST, FIRST_ANSWERS = 0.55, 0.78, 55
LEAST_WRONG = 4
LEAST_WRONG_SHARE = 0.45
# A family whose latest answers were all right leaves the list.
CAUGHT_UP = 8
# With fewer answers, nothing is said of a player as a whole.
USUAL_ANSWERS = 10
LEAST_REVERSED = 3
FACTS_TO_BEGIN = 3
# Guessing is judged on so many of the latest answers.
WINDOW = 30
LEAST_GUESSES, GUESSING_SHARE, GUESSING_MS = 8, 0.7, 3000

# Release 0.1.0's, kept importable. Nothing reads them.
LUCK = 0.004
WEAK_RATE = 0.4
USUAL_WRONG = 2


@dataclass(frozen=True)
class Need:
    family: str
    attempts: int
    # Newest first.
    wrong: Sequence[Attempt]
    other_attempts: int
    # The probability that the player has no gap in this family.
    luck: float
    # Release 0.1.0's last argument. Nothing reads it.
    luck_if_weak: float = 1

    @property
    def is_real(self) -> bool:
        return len(self.wrong) >= LEAST_WRONG and self.luck < 1 - SURE

    @property
    def reason(self) -> str:
        if sum(_distance(attempt) == 1 for attempt in self.wrong) >= 0.75 * len(self.wrong):
            return "off_by_one"
        return "family_gap" if self.other_attempts >= USUAL_ANSWERS else "often_wrong"

    @property
    def facts(self) -> list[str]:
        """The most often missed first."""
        return [fact for fact, _ in Counter(attempt.fact for attempt in self.wrong).most_common()]

    @property
    def game_ids(self) -> list[str]:
        return list(dict.fromkeys(attempt.game_id for attempt in self.wrong if attempt.game_id))


@dataclass(frozen=True)
class Concern:
    """A need that belongs to no family. `reason` is one of `CONCERNS`."""

    reason: str
    # The facts with which to begin, or else those that show it, newest first.
    facts: Sequence[str]
    # The latest answer that shows it.
    example: Attempt | None = None


def needs_of(mastery: Mastery) -> list[Need]:
    """The clearest first. Families overlap, so the answers that one explains are not held against another."""
    if _guesses(mastery):
        return []
    if family := _only_family(mastery):
        # There is nothing to compare it with.
        need = _need(mastery, family, luck=0)
        return [need] if need.is_real and len(need.wrong) >= LEAST_WRONG_SHARE * need.attempts else []
    found: list[Need] = []
    posterior = mastery.posterior
    while True:
        chances = gap_chances(posterior)
        family = max(FAMILIES, key=chances.__getitem__)
        if (
            chances[family] <= _sure(mastery)
            or not (need := _need(mastery, family, 1 - chances[family])).is_real
        ):
            return found
        found.append(need)
        posterior = mastery.posterior_without([need.family for need in found])


def concerns_of(mastery: Mastery) -> list[Concern]:
    """The most serious first. Guessing explains every wrong answer, so it comes alone."""
    if guesses := _guesses(mastery):
        return [_shown_by("guessing", guesses)]
    found = []
    if mastery.attempts >= USUAL_ANSWERS and mastery.posterior @ IS_WEAK > _sure(mastery):
        found += (
            []
            if _only_family(mastery)
            else [Concern("weak_overall", practise_next(mastery)[:FACTS_TO_BEGIN])]
        )
    if len(swapped := [each for each in mastery.latest[-LATEST:] if each.reversed]) >= LEAST_REVERSED:
        found.append(_shown_by("reversed_digits", swapped))
    return found


def _sure(mastery: Mastery) -> float:
    return SURE_AT_FIRST if mastery.attempts < FIRST_ANSWERS else SURE


def _shown_by(reason: str, attempts: Sequence[Attempt]) -> Concern:
    return Concern(reason, list(dict.fromkeys(each.fact for each in attempts[::-1])), attempts[-1])


def _only_family(mastery: Mastery) -> str | None:
    """The family that holds nearly all of the player's answers, as after one lesson with its deck."""
    latest = mastery.latest[-LATEST:]
    counts = Counter(family for each in latest for family in fact_of(each.fact).families)
    for family, inside in counts.most_common(1):
        if inside >= 0.75 * len(latest) and _others(mastery, family) < USUAL_ANSWERS:
            return family
    return None


def _others(mastery: Mastery, family: str) -> int:
    return mastery.attempts - mastery.totals(GRID_FAMILIES[family])[0]


def _need(mastery: Mastery, family: str, luck: float) -> Need:
    inside = mastery.latest_in(family)[::-1]
    wrong = _missed(inside) if _missed(inside[:CAUGHT_UP]) else []
    return Need(family, len(inside), wrong, _others(mastery, family), luck)


def _guesses(mastery: Mastery) -> list[Attempt]:
    """The latest wrong answers, if they are most of the latest, quick, and scattered far from the totals."""
    latest = mastery.latest[-WINDOW:]
    wrong = [each for each in _missed(latest) if each.total is not None and each.elapsed_ms is not None]
    if len(wrong) < max(LEAST_GUESSES, GUESSING_SHARE * len(latest)):
        return []
    distances = [_distance(each) for each in wrong]
    quick = median(each.elapsed_ms or 0 for each in wrong) <= GUESSING_MS
    return wrong if quick and median(distances) >= 3 and len(set(distances)) >= 4 else []


def _missed(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Reversed digits are no fault of the adding."""
    return [each for each in attempts if not (each.correct or each.reversed)]


def _distance(attempt: Attempt) -> int:
    """How far an answer is from the total. A pass is taken as 0."""
    return abs((attempt.total or 0) - fact_of(attempt.fact).total)
