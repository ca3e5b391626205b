"""Models of children who call totals, for the tests and the benchmarks. Their numbers are assumptions."""

from random import Random

from games.engine import table as engine
from games.engine.cards import value_of
from games.engine.decks import BOX
from tests.games.engine.driver import Game, fitting
from tests.games.engine.players import Bot, Child

LESSON_SECONDS = 15 * 60
SECONDS_A_TRY = 10
# To choose a card. In Beggar-my-neighbour there is nothing to choose, and the flip is part of the try.
SECONDS_A_CHOICE = {"memory": 3, "quick": 10, "war": 0}


class Caller:
    """It has a fixed chance at each try. It plays Memory as `Child` does, and lays cards that fit."""

    def __init__(self, chances, game, seat):
        self.chances, self.game, self.seat = chances, game, seat
        self.chance = Random(f"caller {game.setup.seed} {seat}")
        self.child = Child(game, seat)

    def watch(self):
        self.child.watch()

    def choose(self):
        call = next((call for call in self.game.calls if call.seat == self.seat), None)
        return {"type": "call", "total": self.total(call)} if call else self.card()

    def total(self, call):
        return value_of(call.card) + (self.chance.random() >= self.chances[call.misses])

    def card(self):
        if self.game.setup.kind == "memory":
            return self.child.choose()
        quick = self.game.setup.kind == "quick"
        return self.any_of(fitting(self.game, self.seat) if quick else self.game.legal_moves(self.seat))

    def any_of(self, moves):
        return {
            name: value for name, value in self.chance.choice(moves).items() if name not in ("seat", "turn")
        }


class Guesser(Caller):
    """In the quick game it offers any card, and calls the two totals that would fit the pile."""

    def card(self):
        return self.any_of(self.game.legal_moves(self.seat))

    def total(self, call):
        if self.game.setup.kind != "quick":
            return super().total(call)
        board = self.game.view()
        return board["piles"][board["offered_pile"]]["top"]["value"] + (-1, 1)[call.misses]


class Tapper(Caller):
    """It makes any legal move."""

    def choose(self):
        return self.any_of(self.game.legal_moves(self.seat))


MODELS = {
    "weak": (Caller, (0.6, 0.85)),
    "strong": (Caller, (0.93, 0.97)),
    "guesser": (Guesser, (0.1, 0.1)),
    "tapper": (Tapper, ()),
}


def seat_player(name, game, seat):
    if name not in MODELS:
        return Bot(name, game, seat)
    model, chances = MODELS[name]
    return model(chances, game, seat)


def moves(game, names):
    """Play the game out, yielding each seat before it moves. A name is one of `MODELS`, or a bot's level."""
    players = [seat_player(name, game, seat) for seat, name in enumerate(names)]
    while game.result is None:
        for player in players:
            player.watch()
        seat = game.to_move[0]
        yield seat
        game.move(seat, **players[seat].choose())


def points(kind, first, second, games, **asked):
    """The first player's points in each game: 1, 0.5 for a shared win, or 0. The seats alternate."""
    won = []
    for number in range(games):
        game, seat = Game(kind, seed=str(number), calls=True, **asked), number % 2
        for _ in moves(game, (second, first) if seat else (first, second)):
            pass
        won.append((seat in game.result.winners) / len(game.result.winners))
    return won


def answers_in_a_lesson(kind, names, seed, cards=BOX):
    """Each seat's first tries that count as evidence. Seats that are due together think at the same time."""
    answers, seconds = [0] * len(names), 0
    for number in range(LESSON_SECONDS):
        game, turn = Game(kind, len(names), cards, f"{seed}/{number}", calls=True), None
        for seat in moves(game, names):
            if game.table.turn != turn:
                turn = game.table.turn
                seconds += SECONDS_A_TRY if game.calls else SECONDS_A_CHOICE[kind]
            if seconds > LESSON_SECONDS:
                return answers
            answers[seat] += engine.first_try(game.setup, game.table, seat) is not None
    raise AssertionError("The lesson never ends.")
