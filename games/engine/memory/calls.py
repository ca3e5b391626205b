"""Memory with calls: a seat calls each addition card that it turns, until it has once called it right."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from games.engine.calls import Act, Calling, WithCalls
from games.engine.cards import show_card, value_of
from games.engine.memory.rules import Memory, MemoryState, hidden, next_seat
from games.engine.rules import Move, Setup, Step
from games.engine.states import replaced

NO_CARDS = (0,) * Memory.max_seats


@dataclass(frozen=True)
class MemoryCalling(Calling[MemoryState]):
    # The position of the card being called, which `game` has not yet turned.
    turning: int | None = None
    # For each seat, a bit for each position that it has called, and for each that it has called right.
    called: tuple[int, ...] = NO_CARDS
    known: tuple[int, ...] = NO_CARDS


class MemoryWithCalls(WithCalls[MemoryCalling]):
    base = Memory()
    state_type = MemoryCalling

    def choose(self, act: Act, state: MemoryCalling, move: Move) -> Step[MemoryCalling]:
        game, events, _ = self.base.play(act.setup, state.game, act.turn, act.seat, move)
        position = move["position"]
        card = game.cards[position]
        if "addends" not in show_card(card) or state.known[act.seat] >> position & 1:
            return Step(replace(state, game=game), events)
        act.events.extend(event for event in events if event["type"] in ("card_hidden", "card_turned"))
        state = replace(state, game=state.game._replace(missed=()), turning=position)
        return self.open_calls(act, state, {act.seat: card}, [act.seat] if act.late else [])

    def conclude(self, act: Act, state: MemoryCalling, failed: Collection[int]) -> MemoryCalling:
        game, seat, position = state.game, state.game.seat, state.turning
        assert position is not None
        state = replace(state, turning=None, called=_with_bit(state.called, seat, position))
        if failed:
            missed = (position,) if game.first is None else (game.first, position)
            act.events.append({"type": "pair_missed", "seat": seat, "positions": list(missed)})
            game = game._replace(first=None, missed=missed, seat=next_seat(game), turns=game.turns + 1)
            return replace(state, game=game)
        game, played, _ = self.base.play(act.setup, game, act.turn, seat, {"position": position})
        act.events.extend(event for event in played if event["type"] != "card_turned")
        return replace(state, game=game, known=_with_bit(state.known, seat, position))

    def resign(self, setup: Setup, state: MemoryCalling, turn: int, seat: int) -> Step[MemoryCalling]:
        game, events, decided = self.base.resign(setup, state.game, turn, seat)
        if decided and state.turning is not None:
            events.append(hidden(state.turning))
            state = replace(state, turning=None, calls=())
        return Step(replace(state, game=game), events, decided)

    def with_called_card(self, state: MemoryCalling, board: dict[str, Any]) -> dict[str, Any]:
        if state.turning is not None:
            card = show_card(state.game.cards[state.turning])
            board["table"][state.turning] |= {"face": "up", "card": card}
        return board

    def is_evidence(self, state: MemoryCalling, seat: int) -> bool:
        """Returns False if the seat has called the card before, or its sum card is face up."""
        cards, first, position = state.game.cards, state.game.first, state.turning
        assert position is not None
        total_shows = first is not None and value_of(cards[first]) == value_of(cards[position])
        return not (total_shows or state.called[seat] >> position & 1)

    def period(self, state: MemoryCalling) -> int:
        return state.game.turns


def _with_bit(bits: tuple[int, ...], seat: int, position: int) -> tuple[int, ...]:
    return replaced(bits, seat, bits[seat] | 1 << position)
