"""The learner model: what one player's answers, in the order of their times, show about each fact.

It joins each fact's tally, the posterior, which speaks for unasked facts, and the player's pace.
docs/progress.md gives the method.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median
from typing import Any

from games.engine.cards import value_of
from games.progress import posterior
from games.progress.facts import GRID, GRID_FAMILIES, fact_of, facts_up_to
from games.progress.tallies import BOX_DAYS, DAY, RECENT, SITTING, TOO_FAST_MS, Attempt, Tally, is_guess
from games.progress.teaching import Teaching
from games.progress.timing import SMALL_FACTS, Pace, digits_of

# Stored estimates of another version are ignored, and worked out again. Raise it with any change to `learn`.
VERSION = 4
STATES = ("unknown", "struggling", "learning", "secure", "fluent")
KNOWN = ("secure", "fluent")
# How many answers the posterior's chance is worth, against a fact's own.
PRIOR_WEIGHT = 2.5
LIKELY, STRUGGLING_CHANCE = 0.8, 0.6
# With fewer answers, nothing is said of a player as a whole.
USUAL_ANSWERS = 10
# An overdue fact loses up to this share of its chance, and half of that in the longest wait of the boxes.
FORGETTING = 0.2
# The answers kept for the help list: the latest of all, and the latest in each family.
LATEST, LATEST_IN_FAMILY = 60, 20
UNSEEN = Tally()


@dataclass
class Mastery:
    """What one player's answers show that they know.

    It follows from the player's own answers alone, so erasing one child changes nothing for another.
    """

    tallies: dict[str, Tally] = field(default_factory=dict)
    # Oldest first.
    latest: list[Attempt] = field(default_factory=list)
    # See `Pace`.
    typing: dict[str, list[int]] = field(default_factory=dict)
    # The moment and the settings with which it is read. Neither is stored, and `learn` depends on neither.
    now: float = field(default=0, compare=False)
    teaching: Teaching = field(default_factory=Teaching, compare=False)

    def learn(self, attempt: Attempt, elapsed_ms: int | None = None, answered_at: float = 0) -> None:
        """Takes in the player's next answer to an addition."""
        for outdated in ("_expected", "_pace"):
            self.__dict__.pop(outdated, None)
        self.now = max(self.now, answered_at)
        # Only a miss is ever traced back to its game.
        attempt = attempt._replace(elapsed_ms=elapsed_ms, game_id="" if attempt.correct else attempt.game_id)
        if is_guess(attempt, self.latest):
            attempt = attempt._replace(guessed=True)
        self.latest.append(attempt)
        tally = self.tallies[attempt.fact] = self.tally(attempt.fact).after(attempt, answered_at)
        if tally.holds and attempt.correct and not attempt.guessed and attempt.fact in SMALL_FACTS:
            self._note_time("small", fact_of(attempt.fact).total, elapsed_ms)

    def learn_typing(self, card: str, total: int | None, elapsed_ms: int | None) -> None:
        """Takes in the copying of a sum card."""
        self.__dict__.pop("_pace", None)
        if total == value_of(card):
            self._note_time("copy", total, elapsed_ms)

    def _note_time(self, task: str, total: int, elapsed_ms: int | None) -> None:
        if elapsed_ms is not None and elapsed_ms >= TOO_FAST_MS:
            key = task + digits_of(total)
            self.typing[key] = [*self.typing.get(key, []), elapsed_ms][-RECENT:]

    @property
    def taught(self) -> tuple[str, ...]:
        """The facts of the grid that are within the player's `totals_up_to`."""
        return facts_up_to(self.teaching.totals_up_to)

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
        days = max(self.overdue_days(fact) - 1, 0) if tally.held else 0
        return chance * (1 - FORGETTING * days / (days + BOX_DAYS[-1]))

    def expected(self, fact: str) -> float:
        """The chance on a fact by the posterior alone. One outside the grid gets the grid's lowest."""
        return self._expected.get(fact) or min(self._expected.values())

    @cached_property
    def _expected(self) -> dict[str, float]:
        return dict(zip(GRID, (posterior.given(self.tallies) @ posterior.CHANCES).tolist(), strict=True))

    @property
    def overall_chance(self) -> float:
        """The share of the grid that the player would get right."""
        return math.fsum(map(self.chance, GRID)) / len(GRID)

    def is_secure(self, fact: str) -> bool:
        """Whether the player knows a fact. One right answer is enough if their other answers back it up."""
        tally = self.tally(fact)
        if not tally.holds or tally.held > 1:
            return tally.holds
        return not tally.reversals and len(self.latest) >= USUAL_ANSWERS and self.expected(fact) >= LIKELY

    def is_recalled(self, fact: str) -> bool:
        """Whether a fact's right answers come fast, allowing for typing, and by recall, not counting."""
        times, fast_seconds = self.tally(fact).recall_times, self.teaching.fast_seconds
        if not (fast_seconds and times):
            return not fast_seconds
        _, limit = self._pace.limits_ms(digits_of(fact_of(fact).total), fast_seconds)
        return median(times) <= limit and (fact in self._pace.fast or not self._pace.counts_all)

    @cached_property
    def _pace(self) -> Pace:
        return Pace(self.tallies, self.typing)

    def state(self, fact: str) -> str:
        tally = self.tally(fact)
        if not tally.attempts:
            return "unknown"
        if self.is_secure(fact):
            return "fluent" if self.is_recalled(fact) else "secure"
        misses = tally.marks[-3:].count("0")
        if misses == 3 or (misses == 2 and self.chance(fact) < STRUGGLING_CHANCE):
            return "struggling"
        return "learning"

    def box(self, fact: str) -> int:
        if fact not in self.tallies:
            return 0
        limit, _ = self._pace.limits_ms(digits_of(fact_of(fact).total), self.teaching.fast_seconds)
        return self.tallies[fact].box(limit)

    def overdue_days(self, fact: str) -> float:
        """The days since a fact became due to be asked again. It is negative until then."""
        return (self.now + SITTING - self.tally(fact).sat_at) / DAY - BOX_DAYS[self.box(fact)]

    def is_review_due(self, fact: str) -> bool:
        """Whether a fact that was last answered right in an earlier sitting should be asked again."""
        tally = self.tally(fact)
        return tally.held > 0 and self.now - tally.answered_at > SITTING and self.overdue_days(fact) >= 0

    def latest_in(self, family: str) -> list[Attempt]:
        """The player's latest answers in one family that are evidence, oldest first."""
        inside = [each for each in self.latest if family in fact_of(each.fact).families and each.is_evidence]
        return inside[-LATEST_IN_FAMILY:]

    def dump(self) -> dict[str, Any]:
        """Returns the mastery as JSON values of a bounded size, without the facts outside the grid."""
        kept = [*self.latest[-LATEST:], *(each for name in GRID_FAMILIES for each in self.latest_in(name))]
        ids = set(map(id, kept))
        return {
            "tallies": {fact: list(self.tallies[fact]) for fact in GRID if fact in self.tallies},
            "latest": [list(each)[: 4 + each.guessed] for each in self.latest if id(each) in ids],
            "typing": dict(self.typing),
        }

    @classmethod
    def load(cls, data: dict[str, Any]) -> "Mastery":
        tallies = {fact: Tally._make(tally) for fact, tally in data["tallies"].items()}
        return cls(tallies, [Attempt(*each) for each in data["latest"]], dict(data["typing"]))
