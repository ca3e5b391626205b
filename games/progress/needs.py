"""The help list: families in which a player has a gap, and concerns that belong to no family."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.decks import FAMILIES
from games.progress.facts import GRID_FAMILIES, fact_of
from games.progress.mastery import IS_WEAK, LATEST, Attempt, Mastery, gap_chances, guesses
from games.progress.questions import practise_next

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
# So many of the latest answers show guessing, or weakness if this share of them is wrong.
WINDOW = 30
WEAK_RATE = 0.42


@dataclass(frozen=True)
class Need:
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


@dataclass(frozen=True)
class Concern:
    """A need that belongs to no family. `reason` is one of `CONCERNS`."""

    reason: str
    # The facts with which to begin, or else those that show it, newest first.
    facts: Sequence[str]
    # The latest answer that shows it.
    example: Attempt | None = None


def needs_of(mastery: Mastery) -> list[Need]:
    """Finds the families in which a player has a gap, the clearest first.

    Families overlap, so the answers that one explains are not held against another.
    """
    if _guesses(mastery):
        return []
    if family := _only_family(mastery):
        # There is nothing to compare it with.
        need = _need(mastery, family, luck=0)
        often = len(need.wrong) >= LEAST_WRONG_SHARE * need.attempts and len(need.facts) > 1
        mending = not _missed(mastery.latest_in(family)[-LEAST_WRONG:])
        return [need] if need.is_real and often and not mending else []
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


def concerns_of(mastery: Mastery, needs: Sequence[Need] | None = None) -> list[Concern]:
    """Finds a player's concerns, the most serious first.

    Guessing explains every wrong answer, so it comes alone. `needs` saves working out the player's help list
    again.
    """
    if taps := _guesses(mastery):
        return [_shown_by("guessing", taps)]
    found = []
    if _is_weak(mastery, [need.family for need in (needs_of(mastery) if needs is None else needs)]):
        found.append(Concern("weak_overall", practise_next(mastery)[:FACTS_TO_BEGIN]))
    if len(swapped := [each for each in mastery.latest[-LATEST:] if each.reversed]) >= LEAST_REVERSED:
        found.append(_shown_by("reversed_digits", swapped))
    return found


def _is_weak(mastery: Mastery, gaps: Sequence[str]) -> bool:
    """Whether the player is weak outside their gaps, by the posterior or by their latest misses."""
    if mastery.attempts < USUAL_ANSWERS or _only_family(mastery):
        return False
    tries = [each for each in mastery.latest[-LATEST:] if not each.guessed]
    others = [each for each in tries if not any(family in gaps for family in fact_of(each.fact).families)]
    if len(others) >= WINDOW and len(_missed(others)) >= WEAK_RATE * len(others):
        return True
    posterior = mastery.posterior_without(gaps) if gaps else mastery.posterior
    return bool(posterior @ IS_WEAK > _sure(mastery))


def _sure(mastery: Mastery) -> float:
    """The probability that a gap or a weakness must pass to be reported."""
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
    """The latest wrong answers, if the player is guessing, or has just begun to."""
    return guesses(mastery.latest[-WINDOW:]) or guesses(mastery.latest[-WINDOW // 2 :])


def _missed(attempts: Sequence[Attempt]) -> list[Attempt]:
    return [each for each in attempts if each.missed and not each.guessed]
