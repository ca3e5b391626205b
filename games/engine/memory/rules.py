"""Memory: turn two cards, and keep them if their results are equal."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from games.engine.cards import parse_card, show_card, value_of
from games.engine.chance import generator, pick, shuffled
from games.engine.rules import Event, IllegalMove, Move, Options, Rules, Setup, Step, Unplayable
from games.engine.states import Cards, dump_state, without

MIN_PAIRS = 2
MAX_PAIRS = 19


class MemoryState(NamedTuple):
    cards: Cards
    # For each position, the seat that found its pair.
    finders: tuple[int | None, ...]
    seats: tuple[int, ...]
    seat: int
    # The position of this turn's first card, once it is turned.
    first: int | None = None
    # The last turn's pair, which stays visible until the next card is turned.
    missed: tuple[int, ...] = ()
    turns: int = 0

    def dump(self) -> dict[str, Any]:
        return dump_state(self)


class Memory(Rules[MemoryState]):
    kind = "memory"
    version = 1
    state_type = MemoryState
    min_seats = 1
    max_seats = 4
    defaults = {"pairs": 8}
    move_fields: dict[str, tuple[str, ...]] = {"flip": ("position",)}
    move_events = ("card_turned", "pair_found", "pair_missed")

    def settle_options(self, cards: Sequence[str], seat_count: int, asked: Options) -> dict[str, Any]:
        found = len(_additions_by_result(cards))
        pairs = asked.get("pairs") or max(MIN_PAIRS, min(self.defaults["pairs"], found))
        if found < pairs:
            raise Unplayable("too_few_pairs", needed=pairs, found=found)
        return {"pairs": pairs}

    def deal(self, setup: Setup, cards: Sequence[str]) -> tuple[MemoryState, list[Event]]:
        chance = generator(setup.seed, "deal")
        additions = _additions_by_result(cards)
        chosen: list[str] = []
        for result in shuffled(chance, sorted(additions))[: setup.options["pairs"]]:
            chosen += pick(chance, additions[result]), str(result)
        seats = tuple(range(setup.seat_count))
        starter = pick(generator(setup.seed, "starter"), seats)
        return MemoryState(shuffled(chance, chosen), (None,) * len(chosen), seats, starter), []

    def to_move(self, state: MemoryState) -> tuple[int, ...]:
        return (state.seat,)

    def in_play(self, state: MemoryState) -> tuple[int, ...]:
        return state.seats

    def legal_moves(self, setup: Setup, state: MemoryState, seat: int) -> list[dict[str, Any]]:
        return [
            {"type": "flip", "position": position}
            for position, finder in enumerate(state.finders)
            if finder is None and position != state.first
        ]

    def play(self, setup: Setup, state: MemoryState, turn: int, seat: int, move: Move) -> Step[MemoryState]:
        position = move["position"]
        if not 0 <= position < len(state.cards):
            raise IllegalMove("no_such_position", position=position)
        if state.finders[position] is not None or position == state.first:
            raise IllegalMove("card_not_face_down", position=position)

        card = state.cards[position]
        events = [hidden(other) for other in state.missed if other != position]
        events.append({"type": "card_turned", "seat": seat, "position": position, "card": show_card(card)})
        if state.first is None:
            return Step(state._replace(first=position, missed=()), events)

        pair = (state.first, position)
        if value_of(state.cards[state.first]) == value_of(card):
            events.append({"type": "pair_found", "seat": seat, "positions": list(pair)})
            finders = tuple(seat if place in pair else finder for place, finder in enumerate(state.finders))
            state = state._replace(finders=finders)
        else:
            events.append({"type": "pair_missed", "seat": seat, "positions": list(pair)})
            state = state._replace(missed=pair, seat=next_seat(state))
        return Step(state._replace(first=None, turns=state.turns + 1), events)

    def resign(self, setup: Setup, state: MemoryState, turn: int, seat: int) -> Step[MemoryState]:
        seats = without(state.seats, seat)
        if seat != state.seat:
            return Step(state._replace(seats=seats), [], decided=False)
        events = [] if state.first is None else [hidden(state.first)]
        return Step(state._replace(seats=seats, seat=next_seat(state), first=None), events)

    def outcome(self, state: MemoryState) -> str | None:
        return None if None in state.finders else "completed"

    def scores(self, setup: Setup, state: MemoryState) -> tuple[int, ...]:
        return tuple(state.finders.count(seat) // 2 for seat in range(setup.seat_count))

    def merits(self, setup: Setup, state: MemoryState) -> list[tuple[int, ...]]:
        return [(pairs,) for pairs in self.scores(setup, state)]

    def view(self, setup: Setup, state: MemoryState, seats: Collection[int]) -> dict[str, Any]:
        found = "matched" if setup.seat_count == 1 else "taken"
        places: list[dict[str, Any]] = []
        for position, (card, finder) in enumerate(zip(state.cards, state.finders, strict=True)):
            if finder is not None:
                places.append({"position": position, "face": found, "card": show_card(card), "seat": finder})
            elif position == state.first or position in state.missed:
                places.append({"position": position, "face": "up", "card": show_card(card)})
            else:
                places.append({"position": position, "face": "down"})
        return {"turns": state.turns, "table": places}

    def reveal(self, setup: Setup, state: MemoryState) -> dict[str, Any]:
        board = self.view(setup, state, ())
        for place, card in zip(board["table"], state.cards, strict=True):
            place["card"] = show_card(card)
        return board


def _additions_by_result(cards: Sequence[str]) -> dict[int, list[str]]:
    """The deck's addition cards, for each result whose sum card it also has."""
    labels = set(cards)
    additions: dict[int, list[str]] = {}
    for card in map(parse_card, cards):
        if card.addends is not None and str(card.value) in labels:
            additions.setdefault(card.value, []).append(card.label)
    return additions


# The rules with calls share the public steps below, so a change to one changes how both versions replay.


def next_seat(state: MemoryState) -> int:
    return next((seat for seat in state.seats if seat > state.seat), state.seats[0])


def hidden(position: int) -> Event:
    return {"type": "card_hidden", "position": position}
