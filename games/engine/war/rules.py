"""Beggar-my-neighbour, played as War: everyone turns a card, and the highest takes them all."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any, NamedTuple

from games.engine.cards import show_card, show_cards, value_of
from games.engine.chance import generator, shuffled
from games.engine.rules import Event, Move, Options, Rules, Setup, Step, Unplayable
from games.engine.states import Cards, dump_state, replaced, without


class WarState(NamedTuple):
    # Each seat's pile, top first.
    piles: tuple[Cards, ...]
    # The pot, kept by the seat that laid each card, since a limit sends the cards back.
    stakes: tuple[Cards, ...]
    shown: tuple[str | None, ...]
    # For each seat, 0 while it is in play, then its place in the order of leaving.
    exits: tuple[int, ...]
    # The seats that flip for the pending decision, and those of them that have.
    due: tuple[int, ...]
    ready: tuple[int, ...] = ()
    battle: bool = False
    round: int = 1
    set_aside: Cards = ()
    ending: str | None = None

    def dump(self) -> dict[str, Any]:
        return dump_state(self)


class War(Rules[WarState]):
    kind = "war"
    version = 1
    state_type = WarState
    min_seats = 2
    max_seats = 6
    defaults = {"time_limit_seconds": 1800}
    move_fields: dict[str, tuple[str, ...]] = {"flip": ()}
    move_events = ("seat_ready",)

    def settle_options(self, cards: Sequence[str], seat_count: int, asked: Options) -> dict[str, Any]:
        if len(cards) < seat_count:
            raise Unplayable("too_few_cards", needed=seat_count, found=len(cards))
        return super().settle_options(cards, seat_count, asked)

    def check_contest(self, cards: Sequence[str], seat_count: int) -> None:
        [(total, count)] = Counter(map(value_of, cards)).most_common(1)
        if count >= len(cards) - len(cards) % seat_count:  # The others could all be set aside.
            raise Unplayable("equal_totals", total=total)

    def deal(self, setup: Setup, cards: Sequence[str]) -> tuple[WarState, list[Event]]:
        deck = shuffled(generator(setup.seed, "deal"), cards)
        count = setup.seat_count
        size = len(deck) // count
        state = WarState(
            piles=tuple(deck[seat * size : (seat + 1) * size] for seat in range(count)),
            stakes=((),) * count,
            shown=(None,) * count,
            exits=(0,) * count,
            due=tuple(range(count)),
            set_aside=deck[count * size :],
        )
        return state, []

    def to_move(self, state: WarState) -> tuple[int, ...]:
        return tuple([seat for seat in state.due if seat not in state.ready])

    def in_play(self, state: WarState) -> tuple[int, ...]:
        return tuple([seat for seat, left in enumerate(state.exits) if not left])

    def legal_moves(self, setup: Setup, state: WarState, seat: int) -> list[dict[str, Any]]:
        return [{"type": "flip"}]

    def play(self, setup: Setup, state: WarState, turn: int, seat: int, move: Move) -> Step[WarState]:
        events: list[Event] = [{"type": "seat_ready", "seat": seat}]
        if len(state.ready) + 1 < len(state.due):
            return Step(state._replace(ready=tuple(sorted((*state.ready, seat)))), events, decided=False)
        return Step(compare(setup, lay_cards(state, events), turn, events), events)

    def resign(self, setup: Setup, state: WarState, turn: int, seat: int) -> Step[WarState]:
        state = leave(state, seat)
        events: list[Event] = []
        all_flipped = state.ready == state.due
        if len(state.due) == 1:
            decided = all_flipped or state.battle
            return Step(_end_round(setup, state, turn, state.due[0], events), events, decided)
        if all_flipped:
            return Step(compare(setup, lay_cards(state, events), turn, events), events)
        return Step(state, events, decided=False)

    def halt(self, state: WarState) -> tuple[WarState, list[Event]]:
        events: list[Event] = [
            {"type": "cards_returned", "seat": seat, "count": len(stake)}
            for seat, stake in enumerate(state.stakes)
            if stake
        ]
        piles = tuple(stake + pile for stake, pile in zip(state.stakes, state.piles, strict=True))
        return state._replace(piles=piles, stakes=((),) * len(piles), ready=()), events

    def outcome(self, state: WarState) -> str | None:
        return state.ending

    def scores(self, setup: Setup, state: WarState) -> tuple[int, ...]:
        return tuple(map(len, state.piles))

    def merits(self, setup: Setup, state: WarState) -> list[tuple[int, ...]]:
        return [(len(pile), not left, left) for pile, left in zip(state.piles, state.exits, strict=True)]

    def view(self, setup: Setup, state: WarState, seats: Collection[int]) -> dict[str, Any]:
        piles: list[dict[str, Any]] = []
        for seat, card in enumerate(state.shown):
            pile = {"seat": seat, "count": len(state.piles[seat]), "ready": seat in state.ready}
            piles.append(pile if card is None else {**pile, "card": show_card(card)})
        board = {"round": state.round, "pot": sum(map(len, state.stakes)), "piles": piles}
        return board | {"battle": True} if state.battle and any(state.stakes) else board

    def reveal(self, setup: Setup, state: WarState) -> dict[str, Any]:
        board = self.view(setup, state, ())
        for pile, cards in zip(board["piles"], state.piles, strict=True):
            pile["cards"] = show_cards(cards)
        return board | {"pot_cards": show_cards(_pot(state)), "set_aside": show_cards(state.set_aside)}


# The rules with calls share the public steps below, so a change to one changes how both versions replay.
# Each returns the next state, and adds what happened to `events`.


def leave(state: WarState, seat: int) -> WarState:
    """Takes a seat and its cards out of the game, without settling the round."""
    return state._replace(
        piles=replaced(state.piles, seat, ()),
        stakes=replaced(state.stakes, seat, ()),
        exits=replaced(state.exits, seat, max(state.exits) + 1),
        due=without(state.due, seat),
        ready=without(state.ready, seat),
        set_aside=state.set_aside + state.stakes[seat] + state.piles[seat],
    )


def compare(
    setup: Setup, state: WarState, turn: int, events: list[Event], failed: Collection[int] = ()
) -> WarState:
    """Settles the cards that were just laid. With calls, a seat whose call has `failed` takes nothing."""
    values = {seat: value_of(state.stakes[seat][-1]) for seat in state.due}
    highest = max(values.values())
    best = [seat for seat, value in values.items() if value == highest]
    state = _put_out(state, [seat for seat in state.due if seat not in best], events)
    if len(best) == 1 and (best[0] not in failed or not any(state.piles)):
        return _end_round(setup, state, turn, best[0], events)

    if not any(state.piles):
        # The tied seats stay in play, and so share the win.
        return state._replace(ending="completed")
    state = _put_out(state, best, events)
    if len(best) == 1:
        return _end_round(setup, state, turn, None, events)
    rivals = tuple(seat for seat in best if state.piles[seat])
    if len(rivals) > 1:
        events.append({"type": "battle_started", "seats": list(rivals)})
        return state._replace(due=rivals, battle=True)
    # When no tied seat can go on, the last seat with cards needs no further round to win the pot.
    takers = rivals or _holders(state)
    taker = takers[0] if len(takers) == 1 and takers[0] not in failed else None
    return _end_round(setup, state, turn, taker, events)


def lay_cards(state: WarState, events: list[Event]) -> WarState:
    piles, stakes, shown = list(state.piles), list(state.stakes), list(state.shown)
    for seat in state.due:
        laid = piles[seat][: 2 if state.battle else 1]
        piles[seat] = piles[seat][len(laid) :]
        stakes[seat] += laid
        shown[seat] = laid[-1]
        if len(laid) == 2:
            events.append({"type": "card_staked", "seat": seat})
        events.append({"type": "card_shown", "seat": seat, "card": show_card(laid[-1])})
    return state._replace(piles=tuple(piles), stakes=tuple(stakes), shown=tuple(shown), ready=())


def _put_out(state: WarState, seats: list[int], events: list[Event]) -> WarState:
    """Those of these seats that have no cards go out together."""
    empty = [seat for seat in seats if not state.piles[seat]]
    if not empty:
        return state
    events.extend({"type": "seat_out", "seat": seat} for seat in empty)
    place = max(state.exits) + 1
    return state._replace(
        exits=tuple(place if seat in empty else left for seat, left in enumerate(state.exits))
    )


def _end_round(setup: Setup, state: WarState, turn: int, taker: int | None, events: list[Event]) -> WarState:
    """Give the pot to its taker, or leave it on the table, then start the next round if there is one."""
    pot = _pot(state)
    if taker is None:
        events.append({"type": "pot_carried", "round": state.round, "count": len(pot)})
    elif pot:
        events.append({"type": "pot_taken", "seat": taker, "round": state.round, "count": len(pot)})
        pile = state.piles[taker] + shuffled(generator(setup.seed, "pot", turn, taker), pot)
        state = state._replace(piles=replaced(state.piles, taker, pile), stakes=((),) * setup.seat_count)

    holders = _holders(state)
    if len(holders) == 1:
        return state._replace(ready=(), ending="completed")
    if state.round == setup.options.get("round_limit"):
        return state._replace(ready=(), ending="round_limit")
    return state._replace(due=holders, ready=(), battle=False, round=state.round + 1)


def _pot(state: WarState) -> Cards:
    return tuple(chain.from_iterable(state.stakes))


def _holders(state: WarState) -> tuple[int, ...]:
    return tuple([seat for seat, pile in enumerate(state.piles) if pile])
