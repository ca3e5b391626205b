"""Bots for the quick game: `hard` lays the card that leaves it best placed, `easy` worst, `medium` any."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypedDict

from games.engine.cards import neighbours, value_of
from games.engine.chance import pick
from games.engine.decks import BOX
from games.engine.kinds import Sight
from games.engine.rules import Event, Move

CARDS_REMEMBERED = 60
# Both are set by trial. A card that could follow counts by half, since the rival may cover its pile first.
FOLLOW_UP_WEIGHT = 0.5
BLOCKING_WEIGHT = 12

_BOX_VALUES = Counter(map(value_of, BOX))

# Values in rising order.
Hand = tuple[int, ...]


class Notes(TypedDict):
    tops: list[int]
    # The values last turned or laid, oldest first.
    seen: list[int]
    # A skipped seat has no neighbour of either top card, until it draws one.
    rival_lacks: list[int]


_NO_NOTES: Notes = {"tops": [0, 0], "seen": [], "rival_lacks": []}


class QuickStrategy:
    pause_ms = 1500

    def remember(
        self, seat: int, level: str, memory: Notes | None, events: Sequence[Event], chance: Random
    ) -> Notes | None:
        if level == "medium":
            return None
        notes = memory or _NO_NOTES
        tops, seen, lacks = list(notes["tops"]), list(notes["seen"]), set(notes["rival_lacks"])
        for event in events:
            if event["type"] in ("stock_turned", "card_placed"):
                tops[event["pile"]] = event["card"]["value"]
                seen.append(event["card"]["value"])
            elif event["type"] == "seat_skipped" and event["seat"] != seat:
                lacks |= neighbours(tops)
            elif event["type"] == "card_drawn" and event["seat"] != seat:
                lacks.clear()
        return {"tops": tops, "seen": seen[-CARDS_REMEMBERED:], "rival_lacks": sorted(lacks)}

    def choose(self, sight: Sight, level: str, memory: Notes | None, chance: Random) -> Move:
        moves = [move for move in sight.moves if _fits(sight, move)]
        if level == "medium":
            return pick(chance, moves)
        plan = _Plan(sight, memory or _NO_NOTES)
        worths = [plan.worth(value_of(move["card"]), move["pile"]) for move in moves]
        # Luck rules this game, so a level clearly weaker than random play has to give its chances away.
        aim = max(worths) if level == "hard" else min(worths)
        return pick(chance, [move for move, worth in zip(moves, worths, strict=True) if worth == aim])


class _Plan:
    """Weighs the moves of one turn, looking at the card laid and at one more."""

    def __init__(self, sight: Sight, notes: Notes) -> None:
        hands = sight.board["hands"]
        self.hand: Hand = tuple(sorted(card["value"] for card in hands[sight.seat]["cards"]))
        self.tops: list[int] = [pile["top"]["value"] for pile in sight.board["piles"]]
        self.rival_count: int = hands[1 - sight.seat]["count"]
        self.rival_lacks = set(notes["rival_lacks"])
        # A bot is not told the deck. It expects the box, and adds to that the cards it sees.
        self.weights = dict(_BOX_VALUES)
        for value in (*notes["seen"], *self.hand):
            self.weights[value] = self.weights.get(value, 0) + 1
        self.total = sum(self.weights.values())
        self.rival_total = self.total - self._weight(self.rival_lacks)
        self.run_waits: dict[Hand, float] = {}

    def worth(self, value: int, pile: int) -> float:
        rest = _without(self.hand, value)
        accepted = neighbours((value, self.tops[1 - pile]))
        wait = self._wait(rest)
        later = min((self._wait(_without(rest, card)) for card in accepted.intersection(rest)), default=wait)
        return BLOCKING_WEIGHT * self._chance_of_blocking(accepted) - wait + FOLLOW_UP_WEIGHT * (wait - later)

    def _chance_of_blocking(self, accepted: set[int]) -> float:
        share = self._weight(accepted - self.rival_lacks) / max(self.rival_total, 1)
        return (1 - share) ** self.rival_count

    def _wait(self, hand: Hand) -> float:
        """Estimates how many cards must come up before the hand is laid, a run of neighbours at a time."""
        wait, start = 0.0, 0
        for end in range(1, len(hand) + 1):
            if end == len(hand) or hand[end] > hand[end - 1] + 1:
                wait += self._run_wait(hand[start:end])
                start = end
        return wait

    def _run_wait(self, run: Hand) -> float:
        if run not in self.run_waits:
            # Cards laid in a row are odd and even by turns, so a surplus of either needs fresh starts.
            odd = sum([value % 2 for value in run])
            starts = max(1, abs(len(run) - 2 * odd))
            self.run_waits[run] = starts * self.total / (1 + self._weight(neighbours(run)))
        return self.run_waits[run]

    def _weight(self, values: set[int]) -> int:
        return sum([self.weights.get(value, 0) for value in values])


def _fits(sight: Sight, move: Move) -> bool:
    """Says whether a move's card fits its pile. With calls, any card may be offered."""
    tops = [pile["top"]["value"] for pile in sight.board["piles"]]
    followed = tops if sight.options["either_pile"] else [tops[move["pile"]]]
    return value_of(move["card"]) in neighbours(followed)


def _without(hand: Hand, value: int) -> Hand:
    index = hand.index(value)
    return hand[:index] + hand[index + 1 :]
