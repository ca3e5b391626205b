"""Beggar-my-neighbour with calls: the highest card takes the pot only if its owner could call it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from games.engine.calls import Calling, WithCalls
from games.engine.cards import value_of
from games.engine.rules import Event, Move, Setup, Step, replaced, without

# The rules with calls are the same game, so they share its steps. Those stay private to everyone else, since
# a change to one changes how both versions replay.
from games.engine.war.rules import War, WarState, _end_round, _holders, _lay_cards, _put_out


@dataclass(frozen=True)
class WarCalling(Calling[WarState]):
    # The ready seats for which the clock flipped.
    clocked: tuple[int, ...] = ()


class WarWithCalls(WithCalls[WarCalling]):
    base = War()
    state_type = WarCalling

    def choose(
        self, setup: Setup, state: WarCalling, turn: int, seat: int, move: Move, late: bool
    ) -> Step[WarCalling]:
        game = state.game._replace(ready=tuple(sorted((*state.game.ready, seat))))
        state = replace(state, game=game, clocked=(*state.clocked, seat) if late else state.clocked)
        events: list[Event] = [{"type": "seat_ready", "seat": seat}]
        if game.ready != game.due:
            return Step(state, events, decided=False)
        return Step(self._show_cards(setup, state, turn, events), events)

    def conclude(
        self, setup: Setup, state: WarCalling, turn: int, failed: Collection[int], events: list[Event]
    ) -> WarCalling:
        return replace(state, game=_compare(setup, state.game, turn, failed, events))

    def resign(self, setup: Setup, state: WarCalling, turn: int, seat: int) -> Step[WarCalling]:
        rest = replace(state, game=_leave(state.game, seat))
        if state.calls:
            return self.update_call(setup, rest, turn, seat, None, [])
        if len(rest.game.due) > 1 and rest.game.ready == rest.game.due:
            events: list[Event] = []
            return Step(self._show_cards(setup, rest, turn, events), events)
        game, events, decided = self.base.resign(setup, state.game, turn, seat)
        clocked = tuple(other for other in state.clocked if other in game.ready)
        return Step(replace(state, game=game, clocked=clocked), events, decided)

    def period(self, state: WarCalling) -> int:
        return state.game.round

    def _show_cards(self, setup: Setup, state: WarCalling, turn: int, events: list[Event]) -> WarCalling:
        game = _lay_cards(state.game, events)
        cards = {seat: game.stakes[seat][-1] for seat in game.due}
        laid = replace(state, game=game, clocked=())
        return self.open_calls(setup, laid, turn, cards, state.clocked, events)


def _compare(
    setup: Setup, game: WarState, turn: int, failed: Collection[int], events: list[Event]
) -> WarState:
    """Settles the cards on the table by their true values. A seat whose call failed takes nothing."""
    values = {seat: value_of(game.stakes[seat][-1]) for seat in game.due}
    best = [seat for seat, value in values.items() if value == max(values.values())]
    game = _put_out(game, [seat for seat in game.due if seat not in best], events)
    if len(best) == 1 and (best[0] not in failed or not any(game.piles)):
        return _end_round(setup, game, turn, best[0], events)
    if not any(game.piles):
        return game._replace(ending="completed")

    game = _put_out(game, best, events)
    rivals = tuple(seat for seat in best if game.piles[seat])
    if len(rivals) > 1:
        events.append({"type": "battle_started", "seats": list(rivals)})
        return game._replace(due=rivals, battle=True)
    takers = () if len(best) == 1 else rivals or _holders(game)
    taker = takers[0] if len(takers) == 1 and takers[0] not in failed else None
    return _end_round(setup, game, turn, taker, events)


def _leave(game: WarState, seat: int) -> WarState:
    """Takes a seat and its cards out of the game, without settling the round."""
    return game._replace(
        piles=replaced(game.piles, seat, ()),
        stakes=replaced(game.stakes, seat, ()),
        exits=replaced(game.exits, seat, max(game.exits) + 1),
        due=without(game.due, seat),
        ready=without(game.ready, seat),
        set_aside=game.set_aside + game.stakes[seat] + game.piles[seat],
    )
