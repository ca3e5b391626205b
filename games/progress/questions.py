"""Choosing what a player should be asked, for practices, adaptive decks and advice alike."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.progress.facts import GRID, fact_of
from games.progress.mastery import CHANCES, IS_GAP, PAIR_OF, Array, Mastery

# Questions look for a gap until the model is this sure, or the player has given this many answers.
SURE, ANSWERS_TO_PROBE = 0.995, 60
# What a fact tells, each time that it is asked again, as a share of the time before.
REPEAT_WORTH = 0.7
# A fact that is overdue by so many days comes before all else.
LONG_OVERDUE_DAYS = 10
LEARNING_AT_ONCE = 10
LIKELY = 0.8
# An unasked fact that is likely to be right waits as if it were this much larger.
PROBABLY_KNOWN_SIZE = 4
NOT_AGAIN_FOR = 3
# Where nothing is likely, this keeps the likeliest fact from following every miss.
REPEAT_COST = 0.1


def cards_to_copy(chance: Random) -> list[str]:
    """Draws the sum cards that open a placement, to time the typing of one digit and of two."""
    return [str(total) for total in (*chance.sample(range(2, 10), 2), *chance.sample(range(12, 20), 3))]


def next_fact(
    mastery: Mastery,
    asked: Sequence[str],
    missed: bool,
    chance: Random,
    facts: Sequence[str] = GRID,
    placing: bool = False,
) -> str:
    """The next question of a practice, out of `facts`.

    `asked` are its questions so far, and `missed` says that the last was. `placing` is for a placement.
    """
    recent = {fact_of(fact).pair for fact in asked[-NOT_AGAIN_FOR:]}
    order = most_useful(
        mastery, chance, [fact for fact in facts if fact_of(fact).pair not in recent], placing
    )
    if not missed:
        return order[0]
    likely = (fact for fact in order if mastery.chance(fact) >= LIKELY)
    return next(likely, None) or max(
        order, key=lambda fact: mastery.chance(fact) - REPEAT_COST * asked.count(fact)
    )


def most_useful(
    mastery: Mastery, chance: Random, facts: Sequence[str] = GRID, placing: bool = False
) -> list[str]:
    """Sorts the facts into the order in which to ask them."""
    order = _by_what_they_teach(mastery, facts)
    telling = _most_telling(mastery, chance, facts, placing)
    return list(dict.fromkeys([*long_overdue(mastery, order), *telling, *order]))


def practise_next(mastery: Mastery) -> list[str]:
    """Ten facts for an adult to work on: those long overdue, those last missed, then a practice's own."""
    order = _by_what_they_teach(mastery, GRID)
    missed = [fact for fact in order if mastery.tally(fact).marks and not mastery.tally(fact).holds]
    missed.sort(key=lambda fact: fact_of(fact).size)
    ten = list(dict.fromkeys([*long_overdue(mastery, order), *missed, *order]))[:LEARNING_AT_ONCE]
    # 4+3 goes behind all that are not the twin of an earlier one, such as 3+4.
    return sorted(ten, key=lambda fact: fact_of(fact).twin in ten[: ten.index(fact)])


def _by_what_they_teach(mastery: Mastery, facts: Sequence[str]) -> list[str]:
    """Sorts facts by how much asking them would teach.

    First come those that are due, lowest box first, then the ten easiest unlearned ones in turn, then the
    rest.
    """
    tallies = {fact: mastery.tally(fact) for fact in facts}
    overdue = {fact: tally.overdue_days(mastery.now) for fact, tally in tallies.items() if tally.box}
    due = [fact for fact, days in overdue.items() if days >= 0]
    due.sort(key=lambda fact: (tallies[fact].box, -overdue[fact]))

    def work(fact: str) -> float:
        probably_known = not tallies[fact].attempts and mastery.expected(fact) >= LIKELY
        return fact_of(fact).size + PROBABLY_KNOWN_SIZE * probably_known

    unlearned = sorted((fact for fact in facts if fact not in overdue), key=work)
    learning = sorted(unlearned[:LEARNING_AT_ONCE], key=lambda fact: tallies[fact].answered_at)
    rest = sorted(overdue, key=lambda fact: tallies[fact].answered_at)
    return list(dict.fromkeys([*due, *learning, *unlearned, *rest]))


def long_overdue(mastery: Mastery, facts: Sequence[str] = GRID) -> list[str]:
    late = [fact for fact in facts if mastery.tally(fact).overdue_days(mastery.now) >= LONG_OVERDUE_DAYS]
    return [fact for fact in late if mastery.is_review_due(fact)]


def _most_telling(mastery: Mastery, chance: Random, facts: Sequence[str], placing: bool) -> list[str]:
    """Sorts facts by how much an answer would reveal, or returns none once enough is known.

    A placement asks about the whole grid. Later practices look for a gap in one family.
    """
    if mastery.attempts >= ANSWERS_TO_PROBE:
        return []
    posterior = mastery.posterior
    gaps = IS_GAP @ posterior
    if placing:
        left = posterior @ _DOUBTS
    elif gaps.max() < SURE:
        left = gaps @ _doubt((IS_GAP * posterior) @ CHANCES / gaps[:, None])
    else:
        return []
    told = dict(zip(GRID, (_doubt(posterior @ CHANCES) - left)[PAIR_OF].tolist(), strict=True))
    # A repeat tells less, and a little chance keeps children's questions apart.
    worth = {
        fact: told[fact] * REPEAT_WORTH ** _repeats(mastery, fact) * (1 + 0.2 * chance.random())
        for fact in facts
    }
    return sorted(worth, key=worth.__getitem__, reverse=True)


def _repeats(mastery: Mastery, fact: str) -> float:
    return mastery.tally(fact).attempts + mastery.tally(fact_of(fact).twin).attempts / 2


def _doubt(chances: Array) -> Array:
    """The entropy of an answer that is right with each of these chances."""
    return -chances * np.log(chances) - (1 - chances) * np.log(1 - chances)


_DOUBTS = _doubt(CHANCES)
