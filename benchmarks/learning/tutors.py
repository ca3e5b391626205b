"""Three ways to question a pupil and judge the answers: ours, release 0.1.0's, and plain percent-correct."""

from random import Random
from statistics import fmean

from benchmarks.learning.pupils import Pupil
from benchmarks.learning.released import Elo
from games.progress import needs, questions
from games.progress.facts import GRID, GRID_FAMILIES
from games.progress.mastery import DAY, Attempt, Mastery
from games.progress.plans import chosen_cards

LENGTH = 30
SECONDS_A_QUESTION = 10


class PercentCorrect:
    """Asks at random, and names a family with four wrong answers that is 30 points below the rest."""

    def __init__(self, pupil: Pupil, seed: int) -> None:
        self.pupil, self.chance = pupil, Random(seed)
        self.marks: list[tuple[str, bool]] = []

    def sit(self, day: float) -> None:
        """One practice."""
        for number, card in enumerate(self.cards()):
            reply = self.pupil.answer(card, day + number * SECONDS_A_QUESTION / DAY)
            self.note(card, Attempt(card, reply.total, "").correct)

    def cards(self) -> list[str]:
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
            if inside.count(False) >= 4 and fmean(inside) < fmean(outside) - 0.3:
                found.append(family)
        return found


class Released(PercentCorrect):
    """Asks at random twice, as the box does, and then from adaptive decks."""

    def __init__(self, pupil: Pupil, seed: int) -> None:
        super().__init__(pupil, seed)
        self.model = Elo()

    def cards(self) -> list[str]:
        return super().cards() if len(self.marks) < 2 * LENGTH else self.model.deck(self.chance)[:LENGTH]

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
        asked, right = [], True
        for number in range(LENGTH):
            mastery.now = day * DAY + number * SECONDS_A_QUESTION
            card = self.next_card(asked, not right, placing)
            total, elapsed_ms = self.pupil.answer(card, mastery.now / DAY)
            attempt = Attempt(card, total, "")
            mastery.learn(attempt, elapsed_ms, mastery.now)
            asked.append(card)
            self.note(card, right := attempt.correct)

    def next_card(self, asked: list[str], missed: bool, placing: bool) -> str:
        return questions.next_fact(self.mastery, asked, missed, self.chance, placing=placing)

    def accuracy(self) -> float:
        return self.mastery.overall_chance

    def families(self) -> list[str]:
        return [need.family for need in needs.needs_of(self.mastery)]


class Decks(Practices):
    """Two practices, and then only the service's adaptive decks for Beggar-my-neighbour."""

    def next_card(self, asked: list[str], missed: bool, placing: bool) -> str:
        if len(self.marks) < 2 * LENGTH:
            return super().next_card(asked, missed, placing)
        if not asked:
            cards = chosen_cards([questions.most_useful(self.mastery, self.chance)], "war", {}, self.chance)
            self.deck = self.chance.sample(cards, LENGTH)
        return self.deck[len(asked)]
