"""The quick game with calls: any card may be offered, and the player must know whether it fits."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from games.engine.calls import Calling, WithCalls
from games.engine.cards import show_card, value_of
from games.engine.chance import generator, shuffled

# The rules with calls are the same game, so they share its steps. Those stay private to everyone else, since
# a change to one changes how both versions replay.
from games.engine.quick.rules import PILES, Quick, QuickState, _accepted, _find_mover, _restock, _turn_stocks
from games.engine.rules import Event, IllegalMove, Move, Setup, Step, replaced

FULL_HAND = 12
IDLE_TURNS = 2
TURN_LIMIT = 80


@dataclass(frozen=True)
class QuickCalling(Calling[QuickState]):
    # The card being called, which is still in the hand, and the pile that it is meant for.
    offer: tuple[str, int] | None = None
    # Whether a card has been refused in this turn of play.
    refused: bool = False
    # Turns of play so far, and how many of the latest in a row laid no card.
    turns: int = 0
    idle: int = 0


class QuickWithCalls(WithCalls[QuickCalling]):
    base = Quick()
    state_type = QuickCalling
    # The player adds while choosing a card, before the call begins.
    times_the_adding = False

    def choices(self, setup: Setup, state: QuickCalling, seat: int) -> list[dict[str, Any]]:
        cards = dict.fromkeys(state.game.hands[seat])
        return [{"type": "place", "card": card, "pile": pile} for card in cards for pile in PILES]

    def late_move(self, setup: Setup, state: QuickCalling, turn: int, seat: int) -> Move:
        """Passes for a late seat. Offering a card would show one of its hand."""
        return {"type": "pass"}

    def choose(
        self, setup: Setup, state: QuickCalling, turn: int, seat: int, move: Move, late: bool
    ) -> Step[QuickCalling]:
        events: list[Event] = []
        if late:
            events.append({"type": "turn_missed", "seat": seat, "timeout": True})
            return Step(_lose_turn(setup, state, turn, events), events)
        card, pile = move["card"], move["pile"]
        if pile not in PILES:
            raise IllegalMove("no_such_pile", pile=pile)
        if card not in state.game.hands[seat]:
            raise IllegalMove("card_not_in_hand", card=card)
        events.append({"type": "card_offered", "seat": seat, "card": show_card(card), "pile": pile})
        state = replace(state, offer=(card, pile))
        return Step(self.open_calls(setup, state, turn, {seat: card}, (), events), events)

    def conclude(
        self, setup: Setup, state: QuickCalling, turn: int, failed: Collection[int], events: list[Event]
    ) -> QuickCalling:
        assert state.offer
        (card, pile), seat = state.offer, state.game.seat
        state = replace(state, offer=None)
        if failed:
            return _lose_turn(setup, state, turn, events)
        if value_of(card) in _accepted(setup, state.game, pile):
            game, played, _ = self.base.play(setup, state.game, turn, seat, {"card": card, "pile": pile})
            events += played
            return _next_turn(state, game, idle=0)
        events.append({"type": "card_refused", "seat": seat, "card": show_card(card), "pile": pile})
        return _lose_turn(setup, state, turn, events) if state.refused else replace(state, refused=True)

    def resign(self, setup: Setup, state: QuickCalling, turn: int, seat: int) -> Step[QuickCalling]:
        game, events, decided = self.base.resign(setup, state.game, turn, seat)
        return Step(replace(state, game=game), events, decided)

    def with_called_card(self, state: QuickCalling, board: dict[str, Any]) -> dict[str, Any]:
        return board | {"offered_pile": state.offer[1]} if state.calls and state.offer else board

    def period(self, state: QuickCalling) -> int:
        return state.turns


def _lose_turn(setup: Setup, state: QuickCalling, turn: int, events: list[Event]) -> QuickCalling:
    """Ends a turn of play that laid no card."""
    game, idle = _draw(state.game, events), (state.idle + 1) % IDLE_TURNS
    if not idle:
        # Otherwise a seat that keeps failing would hold a blocked one up for ever.
        if not all(game.stocks):
            spare = chain(*game.piles, *game.stocks)
            game = _restock(game, shuffled(generator(setup.seed, "idle", turn), spare), events)
        game = _turn_stocks(game, events)
    return _next_turn(state, _find_mover(setup, game, turn + 1, 1 - game.seat, events), idle)


def _draw(game: QuickState, events: list[Event]) -> QuickState:
    pile = max(PILES, key=lambda pile: len(game.stocks[pile]))
    hand, stock = game.hands[game.seat], game.stocks[pile]
    if len(hand) >= FULL_HAND or not stock:
        return game
    events.append({"type": "card_drawn", "seat": game.seat, "pile": pile})
    return game._replace(
        hands=replaced(game.hands, game.seat, (*hand, stock[0])),
        stocks=replaced(game.stocks, pile, stock[1:]),
    )


def _next_turn(state: QuickCalling, game: QuickState, idle: int) -> QuickCalling:
    if state.turns + 1 == TURN_LIMIT and not game.ending:
        game = game._replace(ending="turn_limit")
    return replace(state, game=game, refused=False, turns=state.turns + 1, idle=idle)
