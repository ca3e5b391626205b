"""Bots for Memory. Every level plays the same way with the cards it has not forgotten."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.engine.chance import pick
from games.engine.kinds import Sight
from games.engine.rules import Event, Move

# The chance of forgetting each remembered card, whenever another card is turned.
FORGETTING = {"easy": 0.5, "medium": 0.12, "hard": 0.0}

# A [position, value] for each card remembered, oldest first.
Seen = list[list[int]]


class MemoryStrategy:
    pause_ms = 2000

    def remember(
        self, seat: int, level: str, memory: Seen | None, events: Sequence[Event], chance: Random
    ) -> Seen:
        seen = memory or []
        for event in events:
            if event["type"] == "card_turned":
                position = event["position"]
                seen = [card for card in seen if card[0] != position and chance.random() >= FORGETTING[level]]
                seen.append([position, event["card"]["value"]])
            elif event["type"] == "pair_found":
                seen = [card for card in seen if card[0] not in event["positions"]]
        return seen

    def choose(self, sight: Sight, level: str, memory: Seen | None, chance: Random) -> Move:
        face_up = {
            place["position"]: place["card"]["value"]
            for place in sight.board["table"]
            if place["face"] == "up"
        }
        known = {card[0]: card[1] for card in memory or []} | face_up
        # Two cards of one value are a pair. A card face up that cannot be turned is this turn's first.
        paired = {value for value, count in Counter(known.values()).items() if count == 2}
        first = face_up.keys() - {move["position"] for move in sight.moves}
        wanted = {face_up[position] for position in first} or paired
        matches = [move for move in sight.moves if known.get(move["position"]) in wanted]
        unknown = [move for move in sight.moves if move["position"] not in known]
        return pick(chance, matches or unknown)
