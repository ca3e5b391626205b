"""Answers to additions, and the tally that one fact's answers make."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from games.progress.facts import fact_of

DAY = 86_400
# Answers this near the first belong to one sitting, and an answer that is this early still counts as due.
SITTING = DAY // 2
RECENT = 7
# An answer leaves this share of the weight of those before it.
KEEP = 0.8
# The days that a fact waits in each box.
BOX_DAYS = (0, 1, 3, 7, 14, 30)
FIRST_SIGHT_BOX = 4
# What a sitting holds in place of a time.
MISSED, UNTIMED = -1, 0
TOO_FAST_MS = 250
# It takes so many answers in a row, typically this quick, to see guessing.
SPELL, GUESSING_MS = 8, 3000


class Attempt(NamedTuple):
    """An answer to an addition. A pass has no total."""

    fact: str
    total: int | None
    game_id: str
    elapsed_ms: int | None = None
    # It came in a spell of guessing.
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
    def is_evidence(self) -> bool:
        """Whether it shows anything about the adding. Guesses and reversed digits count neither way."""
        return not (self.guessed or self.reversed)

    @property
    def distance(self) -> int:
        """How far it is from the total. A pass is taken as 0."""
        return abs((self.total or 0) - fact_of(self.fact).total)


class Tally(NamedTuple):
    """One fact's answers. Its sequences hold the most recent, oldest first. A mark is 1 if right."""

    attempts: int = 0
    correct: int = 0
    reversals: int = 0
    times: Sequence[int] = ()
    # Moments are in seconds since 1970.
    answered_at: float = 0
    # The rest is made of evidence alone.
    marks: str = ""
    # The weights of its right and wrong answers.
    right: float = 0
    wrong: float = 0
    # Right answers since the last miss that was no slip.
    held: int = 0
    # For each sitting, the time of its first answer, or else `MISSED`. The last began at `sat_at`.
    sittings: Sequence[int] = ()
    sat_at: float = 0

    @property
    def recall_times(self) -> list[int]:
        """The latest times of right answers that were not just told."""
        return [time for time in self.sittings if time > UNTIMED][-3:]

    @property
    def holds(self) -> bool:
        """Whether it was answered right, and not missed in its last sitting."""
        return self.held > 0 and self.sittings[-1] != MISSED

    def box(self, quick_ms: float) -> int:
        """Its place in `BOX_DAYS`. A quick sitting moves it up, and any other down."""
        box = 0
        for place, time in enumerate(self.sittings):
            if not UNTIMED <= time <= quick_ms:
                box = max(box - 1, 0)
            elif place or time == UNTIMED or len(self.sittings) == RECENT:
                box = min(box + 1, len(BOX_DAYS) - 1)
            else:
                box = FIRST_SIGHT_BOX
        return box

    def after(self, attempt: Attempt, at: float) -> "Tally":
        """The tally with one more answer."""
        right, time = attempt.correct, attempt.elapsed_ms
        times = self.times if time is None else (*self.times, time)[-RECENT:]
        counted = self._replace(
            attempts=self.attempts + 1,
            correct=self.correct + right,
            reversals=self.reversals + attempt.reversed,
            times=times,
            answered_at=at,
        )
        if not attempt.is_evidence or (right and time is not None and time < TOO_FAST_MS):
            return counted
        # A miss after three right answers is a slip, and the fact stays secure.
        slip = not right and self.holds and self.marks.endswith("111")
        result = (time or UNTIMED) if right else MISSED
        sittings, sat_at = self.sittings, self.sat_at
        if not slip and (not sittings or at - sat_at >= SITTING):
            sittings, sat_at = (*sittings, result)[-RECENT:], at
        elif not (right or slip):
            sittings, sat_at = (*sittings[:-1], MISSED), at
        return counted._replace(
            marks=f"{self.marks}{right:d}"[-3:],
            right=round(self.right * KEEP + right, 2),
            wrong=round(self.wrong * KEEP + (not right), 2),
            held=self.held + right if right or slip else 0,
            sittings=sittings,
            sat_at=int(sat_at),
        )


def is_guess(attempt: Attempt, earlier: Sequence[Attempt]) -> bool:
    return (attempt.elapsed_ms or 0) <= GUESSING_MS and bool(guesses([*earlier[1 - SPELL :], attempt]))


def guesses(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Returns the wrong answers if they look like guesses: quick, and scattered or all the same."""
    typed = [each for each in attempts if None not in (each.total, each.elapsed_ms)]
    wrong = [each for each in typed if not (each.correct or each.reversed)]
    if len(attempts) < SPELL or len(wrong) < 0.4 * len(attempts):
        return []
    scattered = len(wrong) >= 0.7 * len(attempts) and len({each.distance for each in wrong}) >= 4
    [(_, repeats)] = Counter(each.total for each in attempts).most_common(1)
    quick = median(each.elapsed_ms or 0 for each in wrong) <= GUESSING_MS
    return wrong if quick and (scattered or repeats >= 0.85 * len(attempts)) else []
