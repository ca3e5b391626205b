"""Beggar-my-neighbour with calls: the highest card takes the pot only if its owner could call it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from games.engine.calls import Act, Calling, WithCalls
from games.engine.rules import Move, Setup, Step
from games.engine.war.rules import War, WarState, compare, lay_cards, leave


@dataclass(frozen=True)
class WarCalling(Calling[WarState]):
    # The ready seats for which the clock flipped.
    clocked: tuple[int, ...] = ()


class WarWithCalls(WithCalls[WarCalling]):
    base = War()
    state_type = WarCalling

    def choose(self, act: Act, state: WarCalling, move: Move) -> Step[WarCalling]:
        game = state.game._replace(ready=tuple(sorted((*state.game.ready, act.seat))))
        state = replace(state, game=game, clocked=(*state.clocked, act.seat) if act.late else state.clocked)
        act.events.append({"type": "seat_ready", "seat": act.seat})
        if game.ready != game.due:
            return Step(state, act.events, decided=False)
        return self._show_cards(act, state)

    def conclude(self, act: Act, state: WarCalling, failed: Collection[int]) -> WarCalling:
        return replace(state, game=compare(act.setup, state.game, act.turn, act.events, failed))

    def resign(self, setup: Setup, state: WarCalling, turn: int, seat: int) -> Step[WarCalling]:
        rest = replace(state, game=leave(state.game, seat))
        if state.calls:
            return self.update_call(Act(setup, turn, seat, []), rest, None)
        if len(rest.game.due) > 1 and rest.game.ready == rest.game.due:
            return self._show_cards(Act(setup, turn, seat, []), rest)
        game, events, decided = self.base.resign(setup, state.game, turn, seat)
        clocked = tuple(other for other in state.clocked if other in game.ready)
        return Step(replace(state, game=game, clocked=clocked), events, decided)

    def period(self, state: WarCalling) -> int:
        return state.game.round

    def _show_cards(self, act: Act, state: WarCalling) -> Step[WarCalling]:
        game = lay_cards(state.game, act.events)
        cards = {seat: game.stakes[seat][-1] for seat in game.due}
        return self.open_calls(act, replace(state, game=game, clocked=()), cards, state.clocked)
