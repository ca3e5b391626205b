"""Lucky dip: take the face-up card, or the hidden one under it. The highest sum of cards wins."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from addicat_languages import Words
from addicat_service.api.codes.sentence import Sentence
from addicat_service.api.core.fields import Body, Whole
from addicat_service.api.core.shapes import Shape, many, one, whole
from addicat_service.api.games.cards import CardShape
from addicat_service.api.games.kinds import Kind
from games.engine.calls import Calling, WithCalls
from games.engine.cards import show_card, show_cards, value_of
from games.engine.chance import generator, shuffled
from games.engine.kinds import GameType
from games.engine.rules import IllegalMove, Rules, Step, Unplayable
from games.engine.states import Cards, dump_state, replaced, without

MOST_DIPS = 12


class LuckyState(NamedTuple):
    # Each dip uses up the top two cards.
    stock: Cards
    scores: tuple[int, ...]
    seats: tuple[int, ...]
    seat: int
    used: Cards = ()

    def dump(self):
        return dump_state(self)


class Lucky(Rules[LuckyState]):
    kind = "lucky"
    version = 1
    state_type = LuckyState
    min_seats = 1
    max_seats = 3
    defaults = {"dips": 5}
    move_fields = {"take": ("depth",)}
    move_events = ("card_picked",)

    def settle_options(self, cards, seat_count, asked):
        options = super().settle_options(cards, seat_count, asked)
        if len(cards) < 2 * options["dips"]:
            raise Unplayable("too_few_cards", needed=2 * options["dips"], found=len(cards))
        return options

    def deal(self, setup, cards):
        stock = shuffled(generator(setup.seed, "deal"), cards)[: 2 * setup.options["dips"]]
        return LuckyState(stock, (0,) * setup.seat_count, tuple(range(setup.seat_count)), 0), _turned(stock)

    def to_move(self, state):
        return (state.seat,)

    def in_play(self, state):
        return state.seats

    def legal_moves(self, setup, state, seat):
        return [{"type": "take", "depth": depth} for depth in (0, 1)]

    def play(self, setup, state, turn, seat, move):
        events = [_picked(state, move["depth"])]
        return Step(_scored(state, value_of(state.stock[move["depth"]]), events), events)

    def resign(self, setup, state, turn, seat):
        due = _next_seat(state) if seat == state.seat else state.seat
        return Step(state._replace(seats=without(state.seats, seat), seat=due), [], seat == state.seat)

    def outcome(self, state):
        return None if state.stock else "completed"

    def scores(self, setup, state):
        return state.scores

    def merits(self, setup, state):
        return [(score,) for score in state.scores]

    def view(self, setup, state, seats):
        top = {"top": show_card(state.stock[0])} if state.stock else {}
        return {"dips_left": len(state.stock) // 2, **top}

    def reveal(self, setup, state):
        return self.view(setup, state, ()) | {
            "hidden": show_cards(state.stock[1:]),
            "used": show_cards(state.used),
        }


def _turned(stock):
    return [{"type": "top_turned", "card": show_card(card)} for card in stock[:1]]


def _picked(state, depth):
    if depth not in (0, 1):
        raise IllegalMove("too_deep")
    return {"type": "card_picked", "seat": state.seat, "depth": depth, "card": show_card(state.stock[depth])}


def _scored(state, points, events):
    stock, scores = state.stock[2:], replaced(state.scores, state.seat, state.scores[state.seat] + points)
    events += [{"type": "points_won", "seat": state.seat, "points": points}, *_turned(stock)]
    return state._replace(
        stock=stock, scores=scores, seat=_next_seat(state), used=state.used + state.stock[:2]
    )


def _next_seat(state):
    return next((seat for seat in state.seats if seat > state.seat), state.seats[0])


@dataclass(frozen=True)
class LuckyCalling(Calling[LuckyState]):
    # The depth of the card being called.
    depth: int = 0


class LuckyWithCalls(WithCalls[LuckyCalling]):
    """An addition scores only if its total is called."""

    base = Lucky()
    state_type = LuckyCalling

    def choose(self, act, state, move):
        act.events.append(_picked(state.game, move["depth"]))
        state, cards = replace(state, depth=move["depth"]), {act.seat: state.game.stock[move["depth"]]}
        return self.open_calls(act, state, cards, [act.seat] if act.late else [])

    def conclude(self, act, state, failed):
        points = 0 if failed else value_of(state.game.stock[state.depth])
        return replace(state, game=_scored(state.game, points, act.events))

    def resign(self, setup, state, turn, seat):
        game, events, decided = self.base.resign(setup, state.game, turn, seat)
        return Step(replace(state, game=game, calls=() if decided else state.calls), events, decided)

    def period(self, state):
        return len(state.game.stock)


class LuckyStrategy:
    """Takes the face-up card if it is worth enough. An easier bot asks for less."""

    pause_ms = 500

    def remember(self, seat, level, memory, events, chance):
        return None

    def choose(self, sight, level, memory, chance):
        enough = {"easy": 0, "medium": 7, "hard": 11}[level]
        return sight.moves[0 if sight.board["top"]["value"] >= enough else 1]


def practice_deck(facts, options, chance):
    """Repeats the first three facts."""
    return list(facts[:3]) * MOST_DIPS


class LuckyOptions(Body):
    """The options of Lucky dip."""

    dips = Whole(1, MOST_DIPS, required=False, help_text="How many cards are taken in all. By default 5.")


class LuckyBoardShape(Shape):
    """The board of Lucky dip."""

    dips_left = whole("The cards still to be taken.")
    top = one(CardShape, "The face-up card.", required=False)
    hidden = many(CardShape, "In a replay: the cards under it.", required=False)
    used = many(CardShape, "In a replay: the cards of earlier dips.", required=False)


class LuckyMoveFields(Body):
    depth = Whole(required=False, help_text="In Lucky dip: 0 for the face-up card, or 1 for the next.")


class LuckyEventFields(Shape):
    depth = whole("In Lucky dip: 0 for the face-up card, or 1 for the next.", required=False)
    points = whole("What a seat scored in Lucky dip.", required=False)


KIND = Kind(
    LuckyOptions,
    LuckyBoardShape,
    name=Words("Lucky dip"),
    rules=Words("Take the face-up card, or the hidden one under it. The highest sum of cards wins."),
    refusals={"too_deep": Sentence(422, "Take one of the top two cards.")},
    moves={"take": "Take the card at `depth` in Lucky dip."},
    move_fields=LuckyMoveFields,
    event_fields=LuckyEventFields,
    game_type=GameType(
        rules=Lucky(),
        rules_with_calls=LuckyWithCalls(),
        earlier_rules=(),
        events={
            "top_turned": "`card` was turned face up on the stock.",
            "card_picked": "`seat` took `card` from `depth`; with `timeout` if the clock moved.",
            "points_won": "`seat` scored `points`.",
        },
        endings={},
        strategy=LuckyStrategy(),
        hand_in=None,
        family_deck=practice_deck,
        adaptive_deck=practice_deck,
        deck_option="dips",
        rated=False,
        ranks_turns=False,
        unranked_options=(),
    ),
)
