"""A player's pace, which tells typing and counting from recall."""

import math
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from statistics import median

from games.progress.facts import GRID, fact_of
from games.progress.tallies import Tally

USUAL_TYPING_MS, SLOWEST_TYPING_MS, RECALL_MS = 1500, 10_000, 700
# Besides typing, a player who counts some facts has this share of `fast_seconds` for a fluent answer.
FLUENT_SHARE = 0.42
# To move a fact up a box, an answer has a quarter of `fast_seconds`, or all but this much if that is more.
SPARE_MS = 4500
# These take hardly any counting, so their times are mostly typing.
SMALL_FACTS = frozenset(fact for fact in GRID if min(fact_of(fact).addends) <= 2)
# The steps of counting on from the larger number, and from the first.
WAYS_TO_COUNT: tuple[Callable[[tuple[int, int]], int], ...] = (min, itemgetter(1))
# Hard facts are as fast as easy ones within this factor. It takes so many facts to tell.
AS_FAST, FACTS_TO_COMPARE = 1.25, 12
# With a smaller share of hard facts that are as fast, the player counts some facts, or nearly all.
COUNTS_SOME, COUNTS_ALL = 0.7, 0.3


def digits_of(total: int) -> str:
    return "1" if total < 10 else "2"


class Pace:
    """What a player's times show. Totals of one digit and of two are judged apart, as typing them differs.

    `typing` holds the latest times to copy a sum card, under `copy1` and `copy2`, and to answer a small fact.
    """

    def __init__(self, tallies: Mapping[str, Tally], typing: Mapping[str, Sequence[int]]) -> None:
        times = {
            fact: median(each) for fact in GRID if fact in tallies and (each := tallies[fact].recall_times)
        }
        # The hard facts that come as fast as easy ones, by the way of counting that fits best.
        self.fast, hard = min((_ends(times, steps) for steps in WAYS_TO_COUNT), key=lambda ends: len(ends[0]))
        self.counts_some, self.counts_all = (len(self.fast) < cut * hard for cut in (COUNTS_SOME, COUNTS_ALL))
        self.typing_ms = {}
        for digits in "12":
            # Either measure can only be too long. Small facts alone say nothing until counting can be seen.
            measures = [median(copied)] if (copied := typing.get(f"copy{digits}")) else []
            if (small := typing.get(f"small{digits}")) and (hard or measures):
                measures.append(median(small) - RECALL_MS)
            self.typing_ms[digits] = min(min(measures, default=USUAL_TYPING_MS), SLOWEST_TYPING_MS)

    def limits_ms(self, digits: str, fast_seconds: int) -> tuple[float, float]:
        """The longest that an answer may take to move its fact up a box, and to be fluent."""
        if not fast_seconds:
            return math.inf, math.inf
        typing, fast = self.typing_ms[digits], 1000 * fast_seconds
        slowness = max(typing - USUAL_TYPING_MS, 0)
        # Slow typing also varies more.
        typing += slowness / 4
        fluent = typing + FLUENT_SHARE * fast if self.counts_some else fast + slowness
        return typing + max(fast / 4, fast - SPARE_MS), fluent


def _ends(times: dict[str, float], steps: Callable[[tuple[int, int]], int]) -> tuple[set[str], int]:
    """Returns the hard facts that are answered as fast as easy ones, and the number of hard facts.

    The hard facts are the third that take the most steps, and the easy ones the quarter that take the fewest.
    """
    fast: set[str] = set()
    count = 0
    for digits in "12":
        facts = [fact for fact in times if digits_of(fact_of(fact).total) == digits]
        facts.sort(key=lambda fact: steps(fact_of(fact).addends))
        if len(facts) >= FACTS_TO_COMPARE:
            level = AS_FAST * median(times[fact] for fact in facts[: len(facts) // 4])
            hardest = facts[-(len(facts) // 3) :]
            fast.update(fact for fact in hardest if times[fact] <= level)
            count += len(hardest)
    return fast, count
