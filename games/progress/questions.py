"""Choosing what a player should be asked, for practices, adaptive decks and advice alike."""

import math
from collections.abc import Sequence
from heapq import nlargest
from random import Random
from typing import Literal

from games.progress import posterior
from games.progress.facts import GRID_FAMILIES, fact_of
from games.progress.mastery import LATEST, LIKELY, USUAL_ANSWERS, Mastery
from games.progress.needs import needs_of
from games.progress.tallies import BOX_DAYS, SITTING

# A fact that is overdue by so many days comes before all else.
LONG_OVERDUE_DAYS = 10
LEARNING_AT_ONCE, FROM_A_GAP = 10, 7
NOT_AGAIN_FOR = 3
# Once this share of a practice was missed, its questions are easy ones.
MOST_MISSED = 0.28
# New totals are at most this far above those that the player gets right.
REACH = 4
# After every so many answers, an unlearned fact waits as if it were larger, so that others get their turn.
PATIENCE, TIRING = 12, 3
# Up to this box, a fact is soon lost unless it is asked again.
FRAGILE = 2


def cards_to_copy(chance: Random) -> list[str]:
    """Draws the sum cards that open a placement, to time the typing of one digit and of two."""
    return [str(total) for total in (*chance.sample(range(2, 10), 2), *chance.sample(range(12, 20), 3))]


def next_fact(
    mastery: Mastery,
    asked: Sequence[tuple[str, bool]],
    chance: Random,
    family: str = "",
    placing: bool = False,
) -> str:
    """The next question of a practice. `asked` are its facts so far, each with whether it was right."""
    recent = {fact_of(fact).pair for fact, _ in asked[-NOT_AGAIN_FOR:]}
    facts = [fact for fact in GRID_FAMILIES.get(family) or mastery.taught if fact_of(fact).pair not in recent]
    order = most_useful(mastery, chance, facts, placing)
    misses = sum(not right for _, right in asked)
    if not misses or (asked[-1][1] and (placing or misses < MOST_MISSED * len(asked))):
        return order[0]
    easy = (fact for fact in order if mastery.tally(fact).held > 1 or mastery.chance(fact) >= LIKELY)
    return next(easy, None) or max(order, key=mastery.chance)


def most_useful(mastery: Mastery, chance: Random, facts: Sequence[str], placing: bool = False) -> list[str]:
    """Sorts the facts into the order in which to ask them."""
    order = _by_what_they_teach(mastery, facts)
    telling = _most_telling(mastery, chance, facts, placing)
    return _within_reach(mastery, [*long_overdue(mastery, order), *telling, *order])


def practise_next(mastery: Mastery) -> list[str]:
    """Ten facts for an adult to work on: a gap's, those long overdue, those missed, then a practice's own."""
    order = _by_what_they_teach(mastery, mastery.taught)
    missed = [fact for fact in order if mastery.tally(fact).marks and not mastery.tally(fact).holds]
    missed.sort(key=lambda fact: fact_of(fact).size)
    order = list(dict.fromkeys([*long_overdue(mastery, order), *missed, *order]))
    if len(mastery.tallies) >= USUAL_ANSWERS:  # Fewer facts do not show what is beyond the player.
        order = _within_reach(mastery, order)
    first = []
    for need in needs_of(mastery):
        inside = [fact for fact in dict.fromkeys([*missed, *order]) if fact in GRID_FAMILIES[need.family]]
        first += repeats_last(inside[:FROM_A_GAP], "pair")
    return list(dict.fromkeys([*first, *repeats_last(order[:LEARNING_AT_ONCE], "pair")]))[:LEARNING_AT_ONCE]


def repeats_last(facts: list[str], trait: Literal["pair", "total"]) -> list[str]:
    """Puts last the facts that have the same pair, or the same total, as an earlier one."""
    traits = [getattr(fact_of(fact), trait) for fact in facts]
    return sorted(facts, key=lambda fact: getattr(fact_of(fact), trait) in traits[: facts.index(fact)])


def long_overdue(mastery: Mastery, facts: Sequence[str]) -> list[str]:
    due = filter(mastery.is_review_due, facts)
    return [fact for fact in due if mastery.box(fact) and mastery.overdue_days(fact) >= LONG_OVERDUE_DAYS]


def _by_what_they_teach(mastery: Mastery, facts: Sequence[str]) -> list[str]:
    """Sorts facts by how much asking them would teach.

    First come the newly learned that are due, then ten unlearned ones in turn, then the rest by how much of
    their wait has passed.
    """
    tallies = {fact: mastery.tally(fact) for fact in facts}
    boxes = {fact: mastery.box(fact) for fact in facts}
    facts = sorted(facts, key=lambda fact: fact_of(fact).size)
    due = [fact for fact in facts if 0 < boxes[fact] <= FRAGILE and mastery.overdue_days(fact) >= 0]
    unlearned = [fact for fact in facts if not boxes[fact]]
    if _is_strong(mastery):
        unlearned.sort(key=lambda fact: (tallies[fact].held, not tallies[fact].marks, -fact_of(fact).total))
    else:
        unlearned.sort(key=lambda fact: fact_of(fact).size + TIRING * (tallies[fact].attempts // PATIENCE))
    # A new fact waits for those of earlier sittings, and one that was right today makes room for another.
    begun = mastery.now - SITTING
    waiting = [fact for fact in unlearned if tallies[fact].answered_at <= begun or not tallies[fact].held]
    learning = _within_reach(mastery, waiting)[:LEARNING_AT_ONCE]
    learning.sort(key=lambda fact: tallies[fact].answered_at or begun)
    # An answer refreshes the fact's twin too.
    met = {
        fact: max(tallies[fact].answered_at, mastery.tally(fact_of(fact).twin).answered_at) for fact in facts
    }
    rest = sorted(facts, key=lambda fact: (met[fact] - mastery.now) / (BOX_DAYS[boxes[fact]] or 1))
    rest.sort(key=lambda fact: max(tallies[fact].answered_at, begun))
    return list(dict.fromkeys([*due, *learning, *waiting, *rest]))


def _most_telling(mastery: Mastery, chance: Random, facts: Sequence[str], placing: bool) -> list[str]:
    """Sorts facts by how much an answer would reveal, or returns none once enough is known.

    A placement asks about the whole grid. The next practice looks for a gap, less often if all is well.
    """
    answers = mastery.attempts
    if answers >= LATEST or (not placing and answers % 3 != 2 and _is_strong(mastery)):
        return []
    told = posterior.told_by(posterior.given(mastery.tallies, mastery.taught), placing)

    def worth(fact: str) -> float:
        """A repeat tells little, as the child was just told the total. Chance keeps children apart."""
        repeats = mastery.tally(fact).attempts + mastery.tally(fact_of(fact).twin).attempts / 2
        return told[fact] * math.pow(0.5, repeats) * chance.uniform(1, 1.2)

    return sorted(facts, key=worth, reverse=True)


def _is_strong(mastery: Mastery) -> bool:
    """Whether the player is likely to get every fact right, and so has no need to begin with the smallest."""
    return len(mastery.latest) >= USUAL_ANSWERS and min(map(mastery.expected, mastery.taught)) >= LIKELY


def _within_reach(mastery: Mastery, facts: Sequence[str]) -> list[str]:
    """Puts last the facts that are too far above the player. One right answer may be luck, so two count."""
    right = {fact: fact_of(fact).total for fact, tally in mastery.tallies.items() if tally.held}
    reach = nlargest(2, [REACH, REACH, *right.values()])[-1] + REACH
    return sorted(dict.fromkeys(facts), key=lambda fact: fact not in right and fact_of(fact).total > reach)
