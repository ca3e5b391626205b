"""The learner model: what one player's answers, in the order of their times, show about each fact.

docs/progress.md gives the method. It has three parts:

- the tally of each fact, which gives its state and says when to ask it again;
- a posterior over the player's ability and a possible gap in one family, which speaks for unasked facts;
- the player's times, which tell typing and counting from recall.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from operator import itemgetter
from statistics import NormalDist, median
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import value_of
from games.engine.decks import FAMILIES
from games.progress.facts import GRID, fact_of

Array = NDArray[np.float64]

# Stored estimates of another version are ignored, and worked out again. Raise it with any change to `learn`.
VERSION = 2
STATES = ("unknown", "struggling", "learning", "secure", "fluent")
DAY = 86_400
# Answers less than this apart belong to one sitting, and an answer that is this early still counts as due.
SITTING = DAY / 2

# Tallies.
RECENT = 7
BOX_DAYS = (0, 1, 3, 7, 14, 30)
FIRST_SIGHT_BOX = 3
# An answer leaves this share of the weight of those before it. A repeat within a sitting weighs less.
KEEP, REPEAT_WEIGHT = 0.8, 0.7
# How many answers the posterior's chance is worth, against a fact's own.
PRIOR_WEIGHT = 2.5
SECURE_CHANCE, STRUGGLING_CHANCE = 0.8, 0.6
# An overdue fact loses up to this share of its chance, and half of that in so many days.
FORGETTING, FORGETTING_DAYS = 0.2, 30
# The answers kept for the help list: the latest of all, and the latest in each family.
LATEST = 60
LATEST_IN_FAMILY = 20

# Times, in milliseconds.
TOO_FAST_MS, USUAL_TYPING_MS, SLOWEST_TYPING_MS = 250, 1500, 10_000
RECALL_MS, QUICK_MS = 700, 2500
USUAL_FAST_SECONDS = 6
# These take hardly any counting, so their times are mostly typing.
SMALL_FACTS = frozenset(fact for fact in GRID if min(fact_of(fact).addends) <= 2)
# The steps of counting on from the larger number, counting on from the first, and counting everything.
WAYS_TO_COUNT: tuple[Callable[[tuple[int, int]], int], ...] = (min, itemgetter(1), sum)
# Hard facts are as fast as easy ones within this factor. It takes so many facts to tell.
AS_FAST, FACTS_TO_COMPARE = 1.25, 12
# It takes so many answers in a row, typically this quick, to see guessing.
SPELL, GUESSING_MS = 8, 3000

# The posterior. Each hypothesis is an ability, a steepness, and either no gap or a cut in one family.
GUESS = 0.02
SLIP = 0.05
ABILITIES = np.linspace(-2.0, 4.0, 13)
# The priors: the mean and deviation of ability, and the share of each steepness and of each cut.
USUAL_ABILITY = 1.2, 1.3
STEEPNESS = {0.3: 0.4, 0.7: 0.5, 1.3: 0.1}
CUTS = {0.5: 0.35, 0.22: 0.65}
NO_GAP_PRIOR = 0.5
GAPS = (None, *FAMILIES)
# A player is weak who would get less of the grid right, even with no gap.
WEAK_CHANCE = 0.65
# Evidence on a pair of facts grows with this power of its answers, and halves in so many days.
REPEAT_POWER, EVIDENCE_DAYS = 0.9, 60


class Attempt(NamedTuple):
    """An answer to an addition. A pass has no total."""

    fact: str
    total: int | None
    game_id: str
    elapsed_ms: int | None = None
    # It came in a spell of guessing, and is no evidence.
    guessed: bool = False

    @property
    def correct(self) -> bool:
        return self.total == fact_of(self.fact).total

    @property
    def reversed(self) -> bool:
        """Whether it is the right total with its two digits swapped, as 31 for 13, or 01 for 10."""
        total = fact_of(self.fact).total
        return 10 <= total < 100 and total != self.total == total % 10 * 10 + total // 10

    @property
    def missed(self) -> bool:
        """Whether the adding was wrong. Reversed digits do not count as a miss."""
        return not (self.correct or self.reversed)

    @property
    def distance(self) -> int:
        """How far it is from the total. A pass is taken as 0."""
        return abs((self.total or 0) - fact_of(self.fact).total)


class Tally(NamedTuple):
    """One fact's answers. `marks` and `times` hold the most recent, oldest first; a mark is 1 if right."""

    attempts: int = 0
    correct: int = 0
    marks: str = ""
    times: tuple[int, ...] = ()
    # Moments are in seconds since 1970.
    answered_at: float = 0
    # The weights of its right and wrong answers.
    right: float = 0
    wrong: float = 0
    # Right answers since the last miss that was no slip. That miss is remembered until a later sitting.
    held: int = 0
    missed_at: float | None = None
    # The latest times of right answers that were not just told.
    recall_times: tuple[int, ...] = ()
    box: int = 0
    boxed_at: float = 0

    @property
    def median_ms(self) -> int | None:
        return round(median(self.times)) if self.times else None

    @property
    def holds(self) -> bool:
        """Whether it was answered right, and has not been missed since the sitting before."""
        return self.held > 0 and self.missed_at is None

    def overdue_days(self, now: float) -> float:
        """The days since the fact became due to be asked again. It is negative until then."""
        return (now + SITTING - self.boxed_at) / DAY - BOX_DAYS[self.box]


UNSEEN = Tally()


@dataclass
class Mastery:
    """What one player's answers show that they know.

    It follows from the player's own answers alone, so erasing one child changes nothing for another.
    """

    tallies: dict[str, Tally] = field(default_factory=dict)
    # Oldest first.
    latest: list[Attempt] = field(default_factory=list)
    # By a total's number of digits: the latest times to copy a sum card, and to answer a small fact.
    copy_times: dict[str, list[int]] = field(default_factory=dict)
    small_times: dict[str, list[int]] = field(default_factory=dict)
    # The moment at which it is read, for forgetting and reviews.
    now: float = field(default=0, compare=False)

    # Learning.

    def learn(self, attempt: Attempt, elapsed_ms: int | None = None, answered_at: float = 0) -> None:
        """Take in the player's next answer to an addition."""
        for outdated in ("posterior", "_expected", "_style"):
            self.__dict__.pop(outdated, None)
        self.now = max(self.now, answered_at)
        attempt = attempt._replace(elapsed_ms=elapsed_ms)
        if guesses([*self.latest[1 - SPELL :], attempt]) and (elapsed_ms or 0) <= GUESSING_MS:
            attempt = attempt._replace(guessed=True)
        self.latest.append(attempt)
        self.count(attempt, elapsed_ms, answered_at)
        fact, tally = fact_of(attempt.fact), self.tallies[attempt.fact]
        if attempt.correct and tally.holds and not attempt.guessed and attempt.fact in SMALL_FACTS:
            _note_time(self.small_times, fact.total, elapsed_ms)

    def learn_typing(self, card: str, total: int | None, elapsed_ms: int | None) -> None:
        """Take in the copying of a sum card."""
        if total == value_of(card):
            _note_time(self.copy_times, total, elapsed_ms)

    def count(self, attempt: Attempt, elapsed_ms: int | None, at: float) -> None:
        """Add an answer to its fact's tally alone."""
        old = self.tally(attempt.fact)
        tally = old._replace(
            attempts=old.attempts + 1,
            correct=old.correct + attempt.correct,
            times=old.times if elapsed_ms is None else (*old.times, elapsed_ms)[-RECENT:],
            answered_at=at,
        )
        weight = REPEAT_WEIGHT if old.marks and at - old.answered_at < SITTING else 1
        if attempt.missed and not attempt.guessed:
            tally = _missed(tally, weight)
        elif not attempt.guessed and (elapsed_ms is None or elapsed_ms >= TOO_FAST_MS):
            quick = elapsed_ms is not None and elapsed_ms <= self._quick_ms(attempt.fact)
            tally = _got_right(tally, weight, elapsed_ms, quick)
        self.tallies[attempt.fact] = tally

    # Each fact.

    def tally(self, fact: str) -> Tally:
        return self.tallies.get(fact, UNSEEN)

    def totals(self, facts: Iterable[str]) -> tuple[int, int]:
        """Counts the answers to these facts, and how many were right."""
        tallies = [self.tally(fact) for fact in facts]
        return sum(tally.attempts for tally in tallies), sum(tally.correct for tally in tallies)

    @property
    def attempts(self) -> int:
        """The number of answers to facts of the grid."""
        return self.totals(GRID)[0]

    def chance(self, fact: str) -> float:
        """The probability that the player's next answer to this fact is right."""
        tally, twin = self.tally(fact), self.tally(fact_of(fact).twin)
        share = 0.5 * (twin is not tally)
        right = tally.right + share * twin.right
        weight = right + tally.wrong + share * twin.wrong
        chance = (PRIOR_WEIGHT * self.expected(fact) + right) / (PRIOR_WEIGHT + weight)
        if tally.held and (days := tally.overdue_days(self.now) - 1) > 0:
            chance *= 1 - FORGETTING * days / (days + FORGETTING_DAYS)
        return chance

    def is_secure(self, fact: str) -> bool:
        """Whether the player knows a fact. One right answer is enough if their other answers back it up."""
        tally = self.tally(fact)
        if not (tally.holds and tally.correct):
            return False
        return tally.held > 1 or (len(self.latest) >= 10 and self.expected(fact) >= SECURE_CHANCE)

    def state(self, fact: str, fast_seconds: int) -> str:
        tally = self.tally(fact)
        if not tally.attempts:
            return "unknown"
        if self.is_secure(fact):
            return "fluent" if self.is_recalled(fact, fast_seconds) else "secure"
        misses = tally.marks[-3:].count("0")
        if misses == 3 or (misses == 2 and self.chance(fact) < STRUGGLING_CHANCE):
            return "struggling"
        return "learning"

    def is_review_due(self, fact: str) -> bool:
        """Whether a fact that was last answered right in an earlier sitting should be asked again."""
        tally = self.tally(fact)
        return tally.held > 0 and tally.overdue_days(self.now) >= 0 and self.now - tally.answered_at > SITTING

    # The posterior.

    @cached_property
    def posterior(self) -> Array:
        """The probability of each hypothesis, by its place in `CHANCES`."""
        return self.posterior_without(())

    def posterior_without(self, families: Sequence[str]) -> Array:
        """The probability of each hypothesis, leaving out the answers in some families."""
        rows = [(tally.right, tally.wrong, tally.answered_at) for tally in map(self.tally, GRID)]
        right, wrong, answered_at = np.array(rows).T
        fresh = 0.5 ** ((answered_at.max() - answered_at) / (EVIDENCE_DAYS * DAY))
        for family in families:
            fresh *= ~IN_FAMILY[family]
        right, wrong = (np.bincount(PAIR_OF, weights * fresh) for weights in (right, wrong))
        share = np.maximum(right + wrong, 1) ** (REPEAT_POWER - 1)
        log_odds = LOG_PRIOR + LOG_RIGHT @ (right * share) + LOG_WRONG @ (wrong * share)
        odds: Array = np.exp(log_odds - log_odds.max())
        return odds / float(odds.sum())

    def expected(self, fact: str) -> float:
        """The chance on a fact by the posterior alone. One outside the grid gets the grid's lowest."""
        return self._expected.get(fact) or min(self._expected.values())

    @cached_property
    def _expected(self) -> dict[str, float]:
        return dict(zip(GRID, (self.posterior @ CHANCES)[PAIR_OF].tolist(), strict=True))

    @property
    def overall_chance(self) -> float:
        """The share of the grid that the player would get right."""
        return math.fsum(map(self.chance, GRID)) / len(GRID)

    # Times.

    def typing_ms(self, fact: str) -> float:
        """How long the player takes to type a fact's total: by copying, or else by the smallest facts."""
        digits = _digits(fact_of(fact).total)
        return _typing_ms(tuple(self.copy_times.get(digits, ())), tuple(self.small_times.get(digits, ())))

    def is_recalled(self, fact: str, fast_seconds: int) -> bool:
        """Whether a fact's right answers come fast, allowing for typing, and by recall, not counting."""
        times = self.tally(fact).recall_times
        if not (fast_seconds and times):
            return not fast_seconds
        time, (style, too_fast_to_count) = median(times), self._style
        if style == "counts" and fact not in too_fast_to_count:
            return False
        if style in ("counts", "counts_some") and time > self._quick_ms(fact, fast_seconds):
            return False
        slow_typing = max(self.typing_ms(fact) - USUAL_TYPING_MS, 0) if style or self.copy_times else 0
        return is_fast(time - slow_typing, fast_seconds)

    def _quick_ms(self, fact: str, fast_seconds: int = USUAL_FAST_SECONDS) -> float:
        """The longest time that recall takes. Slow typing also varies more."""
        typing = self.typing_ms(fact)
        return typing + max(typing - USUAL_TYPING_MS, 0) / 4 + QUICK_MS * fast_seconds / USUAL_FAST_SECONDS

    @cached_property
    def _style(self) -> tuple[str, set[str]]:
        """How the player finds totals, and the hard facts that come as fast as easy ones.

        The style is `recalls`, `counts_some` or `counts`, by the share of such facts. It goes by the way of
        counting that fits the times best, and is empty until enough facts are timed.
        """
        times = {fact: median(each) for fact in GRID if (each := self.tally(fact).recall_times)}
        fast, count = min((_ends(times, steps) for steps in WAYS_TO_COUNT), key=lambda ends: len(ends[0]))
        if not count:
            return "", fast
        return "counts" if len(fast) < 0.3 * count else "counts_some" if len(
            fast
        ) < 0.7 * count else "recalls", fast

    # Storage.

    def latest_in(self, family: str) -> list[Attempt]:
        """The player's latest answers in one family, oldest first."""
        return [each for each in self.latest if family in fact_of(each.fact).families][-LATEST_IN_FAMILY:]

    def dump(self) -> dict[str, Any]:
        """Returns the mastery as JSON values of a bounded size, without the facts outside the grid."""
        kept = {id(each) for family in FAMILIES for each in self.latest_in(family)}
        return {
            "tallies": {fact: list(self.tallies[fact]) for fact in GRID if fact in self.tallies},
            "latest": [list(each) for each in self.latest[:-LATEST] if id(each) in kept]
            + [list(each) for each in self.latest[-LATEST:]],
            "copy_times": {digits: list(times) for digits, times in self.copy_times.items()},
            "small_times": {digits: list(times) for digits, times in self.small_times.items()},
        }

    @classmethod
    def load(cls, data: dict[str, Any]) -> "Mastery":
        return cls(
            tallies={fact: Tally._make(tally) for fact, tally in data["tallies"].items()},
            latest=list(map(Attempt._make, data["latest"])),
            copy_times=data["copy_times"],
            small_times=data["small_times"],
        )


def is_fast(median_ms: float | None, fast_seconds: int) -> bool:
    """Whether a time is within `fast_seconds`. With 0, speed does not count and any time passes."""
    return not fast_seconds or (median_ms is not None and median_ms <= 1000 * fast_seconds)


def guesses(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Returns the wrong answers if they look like guesses: quick, and scattered or all the same."""
    wrong = [each for each in attempts if each.missed and None not in (each.total, each.elapsed_ms)]
    if len(attempts) < SPELL or len(wrong) < 0.4 * len(attempts):
        return []
    distances = [each.distance for each in wrong]
    scattered = len(wrong) >= 0.7 * len(attempts) and median(distances) >= 3 and len(set(distances)) >= 4
    [(_, repeats)] = Counter(each.total for each in attempts).most_common(1)
    same = repeats >= 0.85 * len(attempts) and len({each.fact for each in wrong}) >= 3
    quick = median(each.elapsed_ms or 0 for each in wrong) <= GUESSING_MS
    return wrong if quick and (scattered or same) else []


def gap_chances(posterior: Array) -> dict[str | None, float]:
    """The probability of a gap in each family, and under None of no gap."""
    return dict(zip(GAPS, (IS_GAP @ posterior).tolist(), strict=True))


def _missed(tally: Tally, weight: float) -> Tally:
    """Returns the tally after a miss. One after three right answers is a slip, and the fact stays secure."""
    slip = tally.holds and tally.marks.endswith("111")
    return tally._replace(
        marks=f"{tally.marks}0"[-RECENT:],
        right=tally.right * KEEP**weight,
        wrong=tally.wrong * KEEP**weight + weight,
        held=tally.held if slip else 0,
        missed_at=None if slip else tally.answered_at,
        box=max(tally.box - 2, 0),
        boxed_at=tally.answered_at,
    )


def _got_right(tally: Tally, weight: float, elapsed_ms: int | None, quick: bool) -> Tally:
    """Returns the tally after a right answer.

    A total that was missed in this sitting has just been told, so its time is not kept.
    """
    at = tally.answered_at
    told = tally.missed_at is not None and at - tally.missed_at < SITTING
    timed = () if told or elapsed_ms is None else (elapsed_ms,)
    box = _next_box(tally, quick, elapsed_ms is None)
    return tally._replace(
        marks=f"{tally.marks}1"[-RECENT:],
        right=tally.right * KEEP**weight + weight,
        wrong=tally.wrong * KEEP**weight,
        held=tally.held + 1,
        missed_at=tally.missed_at if told else None,
        recall_times=(*tally.recall_times, *timed)[-3:],
        box=tally.box if box is None else box,
        boxed_at=tally.boxed_at if box is None else at,
    )


def _next_box(tally: Tally, quick: bool, untimed: bool) -> int | None:
    """The box after a right answer, or None if the fact was not due and stays as it is."""
    if not tally.marks and quick:
        return FIRST_SIGHT_BOX
    if tally.overdue_days(tally.answered_at) < 0:
        return None
    if quick or untimed:
        return min(tally.box + 1, len(BOX_DAYS) - 1)
    return max(tally.box - 1, 0)


@lru_cache(maxsize=256)
def _typing_ms(copy_times: tuple[int, ...], small_times: tuple[int, ...]) -> float:
    """Estimates the time to type a total, from copied sum cards and from the smallest facts.

    Either measure can only be too long, so the shorter is taken.
    """
    measures = [
        median(times) - thought for times, thought in ((copy_times, 0), (small_times, RECALL_MS)) if times
    ]
    return min(max(min(measures, default=USUAL_TYPING_MS), 0), SLOWEST_TYPING_MS)


def _ends(times: dict[str, float], steps: Callable[[tuple[int, int]], int]) -> tuple[set[str], int]:
    """Returns the hard facts that are answered as fast as easy ones, and the number of hard facts.

    The hard facts are the third that take the most steps, and the easy ones the quarter that take the fewest.
    """
    fast: set[str] = set()
    count = 0
    # Totals of one digit and of two are compared apart, as they take different times to type.
    for digits in "12":
        facts = [fact for fact in times if _digits(fact_of(fact).total) == digits]
        facts.sort(key=lambda fact: steps(fact_of(fact).addends))
        if len(facts) >= FACTS_TO_COMPARE:
            level = AS_FAST * median(times[fact] for fact in facts[: len(facts) // 4])
            hardest = facts[-(len(facts) // 3) :]
            fast.update(fact for fact in hardest if times[fact] <= level)
            count += len(hardest)
    return fast, count


def _note_time(by_digits: dict[str, list[int]], total: int, elapsed_ms: int | None) -> None:
    if elapsed_ms is not None and elapsed_ms >= TOO_FAST_MS:
        by_digits[_digits(total)] = [*by_digits.get(_digits(total), []), elapsed_ms][-9:]


def _digits(total: int) -> str:
    return "1" if total < 10 else "2"


def _hypotheses() -> list[Array]:
    """Builds four arrays over the hypotheses: prior, place in `GAPS`, weakness, and chances by pair."""
    sizes = np.array([fact_of(fact).size for fact in GRID])
    sizes = (sizes - sizes.mean()) / sizes.std()
    gaps = [(0, NO_GAP_PRIOR, np.ones(len(GRID)))] + [
        (GAPS.index(family), (1 - NO_GAP_PRIOR) / len(FAMILIES) * prior, np.where(inside, cut, 1))
        for family, inside in IN_FAMILY.items()
        for cut, prior in CUTS.items()
    ]
    rows = []
    for ability, steepness in product(ABILITIES, STEEPNESS):
        prior = NormalDist(*USUAL_ABILITY).pdf(ability) * STEEPNESS[steepness]
        known = (1 - GUESS - SLIP) / (1 + np.exp(steepness * sizes - ability))
        weak = GUESS + known.mean() < WEAK_CHANCE
        rows += [(prior * share, gap, weak, (GUESS + known * cut)[PAIRS]) for gap, share, cut in gaps]
    return [np.array(column, float) for column in zip(*rows, strict=True)]


IN_FAMILY = {family: np.array([family in fact_of(fact).families for fact in GRID]) for family in FAMILIES}
# 3+4 and 4+3 are one pair. `PAIRS` gives a place in the grid for each pair, and `PAIR_OF` the reverse.
_, PAIRS, PAIR_OF = np.unique([fact_of(fact).pair for fact in GRID], return_index=True, return_inverse=True)
_PRIORS, _GAP_OF, IS_WEAK, CHANCES = _hypotheses()
IS_GAP = np.equal.outer(np.arange(len(GAPS)), _GAP_OF).astype(float)
LOG_PRIOR, LOG_RIGHT, LOG_WRONG = np.log(_PRIORS), np.log(CHANCES), np.log(1 - CHANCES)
