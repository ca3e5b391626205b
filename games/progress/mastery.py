"""The mastery model: an Elo-style estimate of one player's chance on each fact, and each fact's state."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median
from typing import Any, NamedTuple

from games.progress.facts import fact_of

GUESS = 0.05
START = 1.3
# How much of each step goes to each kind of term.
PUPIL_SHARE, FAMILY_SHARE, PAIR_SHARE, FACT_SHARE = 0.5, 0.7, 0.4, 0.2
# Children go on learning, so a step never shrinks to nothing.
LEAST_STEP = 0.15

RECENT = 7
LATEST = 300
SECURE_CHANCE, STRUGGLING_CHANCE = 0.8, 0.6
STATES = ("unknown", "struggling", "learning", "secure", "fluent")


class Attempt(NamedTuple):
    fact: str
    total: int | None
    game_id: str

    @property
    def correct(self) -> bool:
        return self.total == fact_of(self.fact).total


class Tally(NamedTuple):
    """One fact's answers. `marks` and `times` hold the most recent, oldest first; a mark is 1 if right."""

    attempts: int = 0
    correct: int = 0
    marks: str = ""
    times: tuple[int, ...] = ()
    # In seconds since 1970.
    answered_at: float = 0

    @property
    def median_ms(self) -> int | None:
        return round(median(self.times)) if self.times else None


UNSEEN = Tally()


@dataclass
class Mastery:
    """It follows from the player's own answers alone, so erasing one child changes nothing for another."""

    # Each term's value in log-odds, and the number of answers behind it.
    terms: dict[str, tuple[float, int]] = field(default_factory=dict)
    tallies: dict[str, Tally] = field(default_factory=dict)
    # What the help list is drawn from, oldest first.
    latest: list[Attempt] = field(default_factory=list)

    def chance(self, fact: str) -> float:
        """That the next answer to this fact is right."""
        skill = sum(self.terms[name][0] for name, _ in _terms_of(fact) if name in self.terms)
        return _chance_at(START + skill - fact_of(fact).difficulty)

    def learn(self, attempt: Attempt, elapsed_ms: int | None = None, answered_at: float = 0) -> None:
        right = attempt.correct
        surprise = right - self.chance(attempt.fact)
        for name, share in _terms_of(attempt.fact):
            value, count = self.terms.get(name, (0, 0))
            step = max(0.8 / (1 + 0.05 * count), LEAST_STEP)
            self.terms[name] = (round(value + share * step * surprise, 4), count + 1)
        old = self.tally(attempt.fact)
        self.tallies[attempt.fact] = Tally(
            attempts=old.attempts + 1,
            correct=old.correct + right,
            marks=f"{old.marks}{right:d}"[-RECENT:],
            times=tuple(old.times if elapsed_ms is None else [*old.times, elapsed_ms][-RECENT:]),
            answered_at=answered_at,
        )
        self.latest.append(attempt)
        del self.latest[:-LATEST]

    def tally(self, fact: str) -> Tally:
        return self.tallies.get(fact, UNSEEN)

    def is_secure(self, fact: str) -> bool:
        marks = self.tally(fact).marks
        return marks.endswith("1111") or (marks.endswith("11") and self.chance(fact) >= SECURE_CHANCE)

    def state(self, fact: str, fast_seconds: int) -> str:
        """One answer may be a slip or a guess, so alone it only ever makes a fact `learning`."""
        tally = self.tally(fact)
        if not tally.attempts:
            return "unknown"
        if self.is_secure(fact):
            return "fluent" if is_fast(tally.median_ms, fast_seconds) else "secure"
        misses = tally.marks[-3:].count("0")
        if misses == 3 or (misses == 2 and self.chance(fact) < STRUGGLING_CHANCE):
            return "struggling"
        return "learning"

    def totals(self, facts: Iterable[str]) -> tuple[int, int]:
        """The answers to these facts, and how many were right."""
        tallies = [self.tally(fact) for fact in facts]
        return sum(tally.attempts for tally in tallies), sum(tally.correct for tally in tallies)

    def dump(self) -> dict[str, Any]:
        return {"terms": self.terms, "tallies": self.tallies, "latest": self.latest}

    @classmethod
    def load(cls, data: dict[str, Any]) -> "Mastery":
        return cls(
            terms={name: (value, count) for name, (value, count) in data["terms"].items()},
            tallies={fact: Tally(*tally) for fact, tally in data["tallies"].items()},
            latest=[Attempt(*attempt) for attempt in data["latest"]],
        )


def is_fast(median_ms: float | None, fast_seconds: int) -> bool:
    """With `fast_seconds` 0, speed does not count, so nobody is held back by it."""
    return not fast_seconds or (median_ms is not None and median_ms <= 1000 * fast_seconds)


def _chance_at(log_odds: float) -> float:
    # The same as 1 / (1 + exp(-x)), and it cannot overflow.
    return GUESS + (1 - GUESS) * (1 + math.tanh(log_odds / 2)) / 2


def _terms_of(label: str) -> list[tuple[str, float]]:
    fact = fact_of(label)
    families = [(name, FAMILY_SHARE) for name in fact.families]
    return [("pupil", PUPIL_SHARE), *families, (fact.pair, PAIR_SHARE), (label, FACT_SHARE)]
