"""Ways to question a pupil and judge the answers: ours, and those with which it is compared."""

from collections.abc import Iterable, Iterator
from copy import copy
from random import Random
from statistics import fmean

from benchmarks.learning.pupils import Pupil
from benchmarks.learning.released import Elo
from games.progress import needs, questions
from games.progress.facts import GRID, GRID_FAMILIES, fact_of
from games.progress.mastery import Mastery
from games.progress.plans import chosen_cards
from games.progress.tallies import DAY, Attempt

LENGTH = 30
SECONDS_A_QUESTION = 10
# Three sittings a week for eight weeks, at ten in the morning, and a test two weeks after the last.
DAYS = [7 * week + day + 0.42 for week in range(8) for day in (0, 2, 4)]
TEST_DAY = DAYS[-1] + 14
# Learning is partly luck, so the mind reader tries each fact several times.
TRIES = 6
# Each turn's draws are spread evenly over the tries.
DRAWS = [Random(turn).sample(range(TRIES), TRIES) for turn in range(200)]
# A later question has to add this much recall, and is not asked once the fact is safe.
PRICE, SAFE = 0.03, 0.95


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
    """The mark. It tries schedules on copies of the memory, and asks what can least afford to wait."""

    def cards(self, day: float) -> Iterator[str]:
        worth = {fact: self.urgency(fact, day) for fact in GRID}
        for number in range(1, LENGTH + 1):
            card = max(worth, key=worth.__getitem__)
            yield card
            for fact in dict.fromkeys((card, fact_of(card).twin)):
                worth[fact] = self.urgency(fact, day + number * SECONDS_A_QUESTION / DAY)

    def urgency(self, fact: str, day: float) -> float:
        """What asking a fact now adds to the best of its later schedules."""
        later = [each for each in DAYS if each > day]
        schedules = (later[:6], later[2::3], later[-3:])
        now, wait = (max(self.gain(fact, first, each) for each in schedules) for first in ([day], []))
        return now - wait

    def gain(self, fact: str, first: list[float], later: list[float]) -> float:
        """The recall of a fact and its twin at the test, less the price of the later meetings that pay."""
        shares = {fact_of(fact).twin: 0.4, fact: 1}
        counted, values = self.pupil.works_out(fact), [0.0] * (len(later) + 1)
        for attempt in range(TRIES):
            # Every schedule meets the same luck, so that their differences are not noise.
            luck = Luck(attempt)
            memories = {each: copy(self.pupil.facts[each]) for each in shares}
            for memory in memories.values():
                vars(memory)["chance"] = luck
            spent = 0.0
            for place, moments in enumerate([first, *([each] for each in later)]):
                for moment in moments if not place or memories[fact].recall(TEST_DAY) < SAFE else ():
                    luck.turn = round(3 * moment)
                    right = luck.random() < counted + (1 - counted) * memories[fact].recall(moment)
                    for each, share in shares.items():
                        memories[each].study(moment, right, share)
                    spent += PRICE * bool(place)
                values[place] += sum(memory.recall(TEST_DAY) for memory in memories.values()) - spent
        return max(values) / TRIES


class Luck(Random):
    """Draws that depend only on the try and the turn."""

    def __init__(self, attempt: int) -> None:
        self.attempt, self.turn = attempt, 0

    def random(self) -> float:
        self.turn += 1
        return (DRAWS[self.turn][self.attempt] + 0.5) / TRIES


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
