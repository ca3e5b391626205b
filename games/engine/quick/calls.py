"""The quick game with calls: any card may be offered, and the player must know whether it fits."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from games.engine.calls import Act, Calling, WithCalls
from games.engine.cards import show_card, value_of
from games.engine.chance import generator, shuffled
from games.engine.quick.rules import PILES, Quick, QuickState, accepted, find_mover, restock, turn_stocks
from games.engine.rules import Event, IllegalMove, Move, Setup, Step
from games.engine.states import replaced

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

    def legal_moves(self, setup: Setup, state: QuickCalling, seat: int) -> list[dict[str, Any]]:
        if state.calls:
            return super().legal_moves(setup, state, seat)
        cards = dict.fromkeys(state.game.hands[seat])
        return [{"type": "place", "card": card, "pile": pile} for card in cards for pile in PILES]

    def late_move(self, setup: Setup, state: QuickCalling, turn: int, seat: int) -> Move:
        """Passes for a late seat. Offering a card would show one of its hand."""
        return {"type": "pass"}

    def choose(self, act: Act, state: QuickCalling, move: Move) -> Step[QuickCalling]:
        if act.late:
            act.events.append({"type": "turn_missed", "seat": act.seat, "timeout": True})
            return Step(_lose_turn(act, state), act.events)
        card, pile = move["card"], move["pile"]
        if pile not in PILES:
            raise IllegalMove("no_such_pile", pile=pile)
        if card not in state.game.hands[act.seat]:
            raise IllegalMove("card_not_in_hand", card=card)
        act.events.append({"type": "card_offered", "seat": act.seat, "card": show_card(card), "pile": pile})
        return self.open_calls(act, replace(state, offer=(card, pile)), {act.seat: card})

    def conclude(self, act: Act, state: QuickCalling, failed: Collection[int]) -> QuickCalling:
        assert state.offer
        card, pile = state.offer
        state = replace(state, offer=None)
        if failed:
            return _lose_turn(act, state)
        if value_of(card) in accepted(act.setup, state.game, pile):
            move = {"card": card, "pile": pile}
            game, played, _ = self.base.play(act.setup, state.game, act.turn, act.seat, move)
            act.events.extend(played)
            return _next_turn(state, game, idle=0)
        act.events.append({"type": "card_refused", "seat": act.seat, "card": show_card(card), "pile": pile})
        return _lose_turn(act, state) if state.refused else replace(state, refused=True)

    def resign(self, setup: Setup, state: QuickCalling, turn: int, seat: int) -> Step[QuickCalling]:
        game, events, decided = self.base.resign(setup, state.game, turn, seat)
        return Step(replace(state, game=game), events, decided)

    def with_called_card(self, state: QuickCalling, board: dict[str, Any]) -> dict[str, Any]:
        return board | {"offered_pile": state.offer[1]} if state.calls and state.offer else board

    def period(self, state: QuickCalling) -> int:
        return state.turns


def _lose_turn(act: Act, state: QuickCalling) -> QuickCalling:
    """Ends a turn of play that laid no card."""
    game, idle = _draw(state.game, act.events), (state.idle + 1) % IDLE_TURNS
    if not idle:
        # Otherwise a seat that keeps failing would hold a blocked one up for ever.
        if not all(game.stocks):
            spare = chain(*game.piles, *game.stocks)
            game = restock(game, shuffled(generator(act.setup.seed, "idle", act.turn), spare), act.events)
        game = turn_stocks(game, act.events)
    return _next_turn(state, find_mover(act.setup, game, act.turn + 1, 1 - game.seat, act.events), idle)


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
