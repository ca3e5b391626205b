"""Ways to question a pupil and judge the answers: ours, and those with which it is compared."""

from collections.abc import Iterable, Iterator
from copy import copy
from random import Random
from statistics import fmean

from benchmarks.learning.pupils import Pupil
from benchmarks.learning.released import Elo
from games.progress import needs, questions
from games.progress.facts import GRID, GRID_FAMILIES
from games.progress.mastery import Mastery
from games.progress.plans import chosen_cards
from games.progress.tallies import DAY, Attempt

LENGTH = 30
SECONDS_A_QUESTION = 10
# Three sittings a week for eight weeks, at ten in the morning, and a test two weeks after the last.
DAYS = [7 * week + day + 0.42 for week in range(8) for day in (0, 2, 4)]
TEST_DAY = DAYS[-1] + 14
# Learning is partly luck, so the mind reader tries each fact several times.
TRIES = 4


class PercentCorrect:
    """Asks at random, and names a family with four wrong answers that is 30 points below the rest."""

    def __init__(self, pupil: Pupil, seed: int) -> None:
        self.pupil, self.chance = pupil, Random(seed)
        self.marks: list[tuple[str, bool]] = []

    def sit(self, day: float) -> None:
        """One practice."""
        for number, card in enumerate(self.cards(day)):
            reply = self.pupil.answer(card, day + number * SECONDS_A_QUESTION / DAY)
            self.note(card, Attempt(card, reply.total, "").correct)

    def cards(self, day: float) -> Iterable[str]:
        return self.chance.sample(GRID, LENGTH)

    def note(self, card: str, right: bool) -> None:
        self.marks.append((card, right))

    def accuracy(self) -> float:
        return fmean(right for _, right in self.marks)

    def families(self) -> list[str]:
        found = []
        for family, facts in GRID_FAMILIES.items():
            inside, outside = (
                [right for card, right in self.marks if (card in facts) is own] for own in (True, False)
            )
            if inside.count(False) >= 4 and outside and fmean(inside) < fmean(outside) - 0.3:
                found.append(family)
        return found


class MindReader(PercentCorrect):
    """The mark. It tries each fact on a copy of the memory, and greedily asks what adds most to the test."""

    def cards(self, day: float) -> Iterator[str]:
        worth = {fact: max(self.gains(fact, day)) for fact in GRID}
        for number in range(1, LENGTH + 1):
            card = max(worth, key=worth.__getitem__)
            yield card
            # Its later meetings are now planned, so a repeat is worth only what it adds itself.
            worth[card] = self.gains(card, day + number * SECONDS_A_QUESTION / DAY)[0]

    def gains(self, fact: str, day: float) -> list[float]:
        """The recall gained a meeting, if the fact is asked now, and then more times at widening gaps."""
        later = [day, *(each for each in DAYS if each > day)]
        moments = [later[place] for place in (0, 1, 2, 4, 8, 14) if place < len(later)]
        before, gains = self.pupil.facts[fact].recall(TEST_DAY), [0.0] * len(moments)
        counted = self.pupil.works_out(fact)
        for _ in range(TRIES):
            memory = copy(self.pupil.facts[fact])
            for place, moment in enumerate(moments):
                memory.study(
                    moment, self.chance.random() < counted + (1 - counted) * memory.recall(moment), 1
                )
                gains[place] += (memory.recall(TEST_DAY) - before) / (place + 1)
        return gains


class Released(PercentCorrect):
    """Asks at random twice, as the box does, and then from adaptive decks."""

    def __init__(self, pupil: Pupil, seed: int) -> None:
        super().__init__(pupil, seed)
        self.model = Elo()

    def cards(self, day: float) -> Iterable[str]:
        return super().cards(day) if len(self.marks) < 2 * LENGTH else self.model.deck(self.chance)[:LENGTH]

    def note(self, card: str, right: bool) -> None:
        super().note(card, right)
        self.model.learn(card, right)

    def accuracy(self) -> float:
        return fmean(map(self.model.chance, GRID))

    def families(self) -> list[str]:
        return self.model.families()


class Practices(PercentCorrect):
    """The service's own chooser and model, starting with a placement."""

    def __init__(self, pupil: Pupil, seed: int) -> None:
        super().__init__(pupil, seed)
        self.mastery = Mastery()

    def sit(self, day: float) -> None:
        mastery, placing = self.mastery, not self.marks
        for card in questions.cards_to_copy(self.chance) if placing else ():
            mastery.learn_typing(card, *self.pupil.copy(card))
        asked: list[tuple[str, bool]] = []
        for number in range(LENGTH):
            mastery.now = day * DAY + number * SECONDS_A_QUESTION
            card = self.next_card(asked, placing)
            total, elapsed_ms = self.pupil.answer(card, mastery.now / DAY)
            attempt = Attempt(card, total, "")
            mastery.learn(attempt, elapsed_ms, mastery.now)
            asked.append((card, attempt.correct))
            self.note(*asked[-1])

    def next_card(self, asked: list[tuple[str, bool]], placing: bool) -> str:
        return questions.next_fact(self.mastery, asked, self.chance, placing=placing)

    def accuracy(self) -> float:
        return self.mastery.overall_chance

    def families(self) -> list[str]:
        return [need.family for need in needs.needs_of(self.mastery)]


class Decks(Practices):
    """Two practices, and then only the service's adaptive decks for Beggar-my-neighbour."""

    def next_card(self, asked: list[tuple[str, bool]], placing: bool) -> str:
        if len(self.marks) < 2 * LENGTH:
            return super().next_card(asked, placing)
        if not asked:
            cards = chosen_cards(
                [questions.most_useful(self.mastery, self.chance, GRID)], "war", {}, self.chance
            )
            self.deck = self.chance.sample(cards, LENGTH)
        return self.deck[len(asked)]
