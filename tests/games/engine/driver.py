"""A game in progress, for tests to play or to set up card by card."""

from games.engine import table as engine
from games.engine.cards import value_of
from games.engine.decks import BOX
from games.engine.kinds import KINDS, version_for
from games.engine.rules import RuleError
from games.engine.table import Action, Setup


class Game:
    def __init__(self, kind, seat_count=2, cards=BOX, seed="seed", bots=(), calls=False, **asked):
        options = KINDS[kind].settle_options(cards, seat_count, asked)
        self.setup = Setup(kind, version_for(kind, calls), options, seed, seat_count, frozenset(bots))
        self.table, self.events = engine.deal(self.setup, cards)

    def arrange(self, **state):
        """Replace parts of the dealt state, given as they are stored."""
        data = engine.dump(self.table)
        data["state"] |= state
        self.table = engine.load(self.setup, data)
        return self

    def apply(self, action):
        self.table, self.events = engine.apply(self.setup, self.table, action)
        return told(self.events)

    def move(self, seat, **move):
        return self.apply(Action("move", seat, self.table.turn, move))

    def resign(self, seat):
        return self.apply(Action("resign", seat))

    def time_out(self, seat):
        return self.apply(engine.timeout_action(self.setup, self.table, seat))

    def call(self, seat, total):
        return self.move(seat, type="call", total=total)

    def fail(self, seat):
        """Both tries, for a seat that calls alone."""
        return self.move(seat, type="pass") + self.move(seat, type="pass")

    def refusal(self, action):
        """The error's class name, code and params, or None if the action would be accepted."""
        try:
            engine.apply(self.setup, self.table, action)
        except RuleError as error:
            return type(error).__name__, error.code, error.params
        return None

    def legal_moves(self, seat):
        return engine.legal_moves(self.setup, self.table, seat)

    def view(self, *seats):
        return engine.view(self.setup, self.table, seats)

    def reveal(self):
        return engine.reveal(self.setup, self.table)

    @property
    def to_move(self):
        return engine.to_move(self.setup, self.table)

    @property
    def calls(self):
        return engine.pending_calls(self.table)

    @property
    def scores(self):
        return engine.scores(self.setup, self.table)

    @property
    def result(self):
        return self.table.result


def action_for(legal_move):
    move = dict(legal_move)
    return Action("move", move.pop("seat"), move.pop("turn"), move)


def fitting(game, seat):
    """The legal moves of the quick game whose card would be laid."""
    tops = [pile["top"]["value"] for pile in game.view()["piles"]]
    return [
        move
        for move in game.legal_moves(seat)
        for top in (tops if game.setup.options["either_pile"] else [tops[move["pile"]]])
        if abs(value_of(move["card"]) - top) == 1
    ]


def told(events):
    """Events in brief: the type, then each field's value, with cards as labels."""
    return [
        " ".join(str(value["label"] if name == "card" else value) for name, value in event.items())
        for event in events
    ]


def labels(cards):
    return [card["label"] for card in cards]
