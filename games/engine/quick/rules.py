"""The quick game: empty your hand by laying cards worth one more or one less than those face up."""

from collections.abc import Collection, Sequence
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from games.engine.cards import neighbours, show_card, show_cards, value_of
from games.engine.chance import generator, pick, shuffled
from games.engine.rules import Event, IllegalMove, Move, Options, Rules, Setup, Step, Unplayable
from games.engine.states import Cards, dump_state, replaced, without

SEATS = PILES = (0, 1)
DEALT_FROM_EACH_STOCK = 6
CARDS_NEEDED = 26
# A whole hand, and a card to lay the first of them on.
NEIGHBOURS_NEEDED = 2 * DEALT_FROM_EACH_STOCK + 1


class QuickState(NamedTuple):
    hands: tuple[Cards, ...]
    # The face-up piles and their stocks, each top first.
    piles: tuple[Cards, ...]
    stocks: tuple[Cards, ...]
    seat: int
    seats: tuple[int, ...] = SEATS
    set_aside: Cards = ()
    ending: str | None = None

    def dump(self) -> dict[str, Any]:
        return dump_state(self)


class Quick(Rules[QuickState]):
    kind = "quick"
    version = 1
    state_type = QuickState
    min_seats = 2
    max_seats = 2
    defaults = {"either_pile": False}
    move_fields: dict[str, tuple[str, ...]] = {"place": ("card", "pile")}
    move_events = ("card_placed",)

    def settle_options(self, cards: Sequence[str], seat_count: int, asked: Options) -> dict[str, Any]:
        if len(cards) < CARDS_NEEDED:
            raise Unplayable("too_few_cards", needed=CARDS_NEEDED, found=len(cards))
        return super().settle_options(cards, seat_count, asked)

    def check_contest(self, cards: Sequence[str], seat_count: int) -> None:
        fitting = neighbours(map(value_of, cards))
        if (found := sum(value_of(card) in fitting for card in cards)) < NEIGHBOURS_NEEDED:
            raise Unplayable("too_few_neighbours", needed=NEIGHBOURS_NEEDED, found=found)

    def deal(self, setup: Setup, cards: Sequence[str]) -> tuple[QuickState, list[Event]]:
        deck = shuffled(generator(setup.seed, "deal"), cards)
        half, share = len(deck) // 2, DEALT_FROM_EACH_STOCK
        left, right = deck[:half], deck[half : 2 * half]
        state = QuickState(
            hands=(left[:share] + right[:share], left[share : 2 * share] + right[share : 2 * share]),
            piles=((), ()),
            stocks=(left[2 * share :], right[2 * share :]),
            seat=pick(generator(setup.seed, "starter"), SEATS),
            set_aside=deck[2 * half :],
        )
        events: list[Event] = []
        return find_mover(setup, turn_stocks(state, events), 0, state.seat, events), events

    def to_move(self, state: QuickState) -> tuple[int, ...]:
        return (state.seat,)

    def in_play(self, state: QuickState) -> tuple[int, ...]:
        return state.seats

    def legal_moves(self, setup: Setup, state: QuickState, seat: int) -> list[dict[str, Any]]:
        fitting = [accepted(setup, state, pile) for pile in PILES]
        return [
            {"type": "place", "card": card, "pile": pile}
            for card in dict.fromkeys(state.hands[seat])
            for pile in PILES
            if value_of(card) in fitting[pile]
        ]

    def play(self, setup: Setup, state: QuickState, turn: int, seat: int, move: Move) -> Step[QuickState]:
        card, pile, hand = move["card"], move["pile"], list(state.hands[seat])
        if pile not in PILES:
            raise IllegalMove("no_such_pile", pile=pile)
        if card not in hand:
            raise IllegalMove("card_not_in_hand", card=card)
        if value_of(card) not in accepted(setup, state, pile):
            raise IllegalMove("not_adjacent", card=card, top=state.piles[pile][0])

        hand.remove(card)
        state = state._replace(
            hands=replaced(state.hands, seat, tuple(hand)),
            piles=replaced(state.piles, pile, (card, *state.piles[pile])),
        )
        events: list[Event] = [{"type": "card_placed", "seat": seat, "card": show_card(card), "pile": pile}]
        if not hand:
            return Step(state._replace(ending="completed"), events)
        return Step(find_mover(setup, state, turn + 1, 1 - seat, events), events)

    def resign(self, setup: Setup, state: QuickState, turn: int, seat: int) -> Step[QuickState]:
        return Step(state._replace(seats=without(state.seats, seat)), [], decided=seat == state.seat)

    def outcome(self, state: QuickState) -> str | None:
        return state.ending

    def scores(self, setup: Setup, state: QuickState) -> tuple[int, ...]:
        return tuple(map(len, state.hands))

    def merits(self, setup: Setup, state: QuickState) -> list[tuple[int, ...]]:
        return [(-len(hand),) for hand in state.hands]

    def view(self, setup: Setup, state: QuickState, seats: Collection[int]) -> dict[str, Any]:
        hands = []
        for seat, cards in enumerate(state.hands):
            hand: dict[str, Any] = {"seat": seat, "count": len(cards)}
            if seat in seats:
                hand["cards"] = show_cards(cards)
            hands.append(hand)
        piles = [{"top": show_card(state.piles[pile][0]), "stock": len(state.stocks[pile])} for pile in PILES]
        return {"piles": piles, "hands": hands}

    def reveal(self, setup: Setup, state: QuickState) -> dict[str, Any]:
        board = self.view(setup, state, SEATS)
        for pile, cards, stock in zip(board["piles"], state.piles, state.stocks, strict=True):
            pile["stock_cards"] = show_cards(stock)
            pile["covered_cards"] = show_cards(cards[1:])
        return board | {"set_aside": show_cards(state.set_aside)}


# The rules with calls share the public steps below, so a change to one changes how both versions replay.


def accepted(setup: Setup, state: QuickState, pile: int) -> set[int]:
    """The values that may be laid on a pile."""
    tops = _tops(state) if setup.options["either_pile"] else state.piles[pile][:1]
    return neighbours(map(value_of, tops))


def _tops(state: QuickState) -> list[str]:
    return [pile[0] for pile in state.piles]


def _can_follow(hand: Cards, cards: Sequence[str]) -> bool:
    return not neighbours(map(value_of, cards)).isdisjoint(map(value_of, hand))


# The steps below return the next state and add what happened to `events`.


def find_mover(setup: Setup, state: QuickState, turn: int, first: int, events: list[Event]) -> QuickState:
    """Skip blocked seats and turn new cards until a seat can answer `turn`, asking `first` first."""
    chance: Random | None = None
    while True:
        for seat in (first, 1 - first):
            if _can_follow(state.hands[seat], _tops(state)):
                return state._replace(seat=seat)
            events.append({"type": "seat_skipped", "seat": seat})
        if not all(state.stocks):
            spare = tuple(chain(*state.piles, *state.stocks))
            if not any(_can_follow(hand, spare) for hand in state.hands):
                return state._replace(ending="stalemate")
            # One generator serves the whole search: a second reshuffle must not repeat the first.
            chance = chance or generator(setup.seed, "reshuffle", turn)
            state = restock(state, shuffled(chance, spare), events)
        state = turn_stocks(state, events)


def restock(state: QuickState, cards: Cards, events: list[Event]) -> QuickState:
    events.append({"type": "stocks_reshuffled", "count": len(cards)})
    half = (len(cards) + 1) // 2
    return state._replace(piles=((), ()), stocks=(cards[:half], cards[half:]))


def turn_stocks(state: QuickState, events: list[Event]) -> QuickState:
    for pile in PILES:
        events.append({"type": "stock_turned", "pile": pile, "card": show_card(state.stocks[pile][0])})
    return state._replace(
        piles=tuple((state.stocks[pile][0], *state.piles[pile]) for pile in PILES),
        stocks=tuple(stock[1:] for stock in state.stocks),
    )
