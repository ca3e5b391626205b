"""The schema of a game and of its events. `view` renders them."""

from typing import Any

from addicat_service.api.core.shapes import Shape, flag, many, moment, one, text, whole, word
from addicat_service.api.games.cards import CardShape, PendingCallShape
from addicat_service.api.games.kinds import KINDS, MOVE_TYPES, NAMES, own_fields
from games.engine.rules import EVENT_TYPES, REASONS
from games.leaderboards.ranking import unranked_reasons
from games.play.recorder import ABANDON_REASONS, LOBBY_EVENT_TYPES

STATUSES = {
    "waiting": "A seat is still open.",
    "playing": "Under way.",
    "finished": "Over, with a `result`.",
    "abandoned": "Over, with no `result`.",
}
SEAT_TYPES = {
    "player": "A player with a token of their own.",
    "local": "Someone beside the creator, playing with the creator's token.",
    "bot": "A bot.",
    "open": "Nobody yet.",
}
BOT_LEVELS = {
    "easy": "A six-year-old can beat it.",
    "medium": "It is between `easy` and `hard`.",
    "hard": "It forgets nothing, and plans its hand.",
}


def unplayed_field() -> Any:
    return flag(
        "Present, and true, if the game counts as nobody's win: it had no move, a stop or a clock ended it"
        " before each person had moved, or its winner is a pupil who never moved.",
        required=False,
    )


class WithBoard(Shape):
    """Adds one optional board for each kind of game, named after the kind."""

    def get_fields(self) -> dict[str, Any]:
        boards = {
            key: one(kind.board, f"The board, when `kind` is `{key}`.", required=False)
            for key, kind in KINDS.items()
        }
        return super().get_fields() | boards


class GameOptionsShape(Shape):
    """The options of a game, defaults included. Only those of its kind are present."""

    def get_fields(self) -> dict[str, Any]:
        return {name: field for kind in KINDS.values() for name, field in kind.options().get_fields().items()}


class SeatShape(Shape):
    """One seat at a game."""

    seat = whole("Its number, from 0.")
    type = word("Who sits there.", SEAT_TYPES)
    player_id = text("The player's id, for a seat of type `player`, unless they were erased.", required=False)
    name = text(
        "The name to show: a typed one, or else an alias in the request's language. Typed names pass only "
        "within a family, within a school and between two accounts. An open seat has none.",
        required=False,
    )
    level = word("A bot's level.", BOT_LEVELS, required=False)
    yours = flag("Whether the caller plays this seat.")
    invited_id = text("For an open seat: the player for whom it is kept.", required=False)
    away = flag("Present, and true, while its player has not been heard from for 24 seconds.", required=False)
    score = whole("Once started: pairs found, cards in the pile, or cards left in hand.", required=False)
    rank = whole("Once finished: 1 is best, and equal scores share a rank.", required=False)
    resigned = flag("Present, and true, once the seat has resigned.", required=False)


class MoveShape(Shape):
    """A move. One from `legal_moves` can be posted unchanged."""

    type = word("What the move does.", MOVE_TYPES)
    seat = whole("The seat that makes it.")
    turn = whole("The game's `turn` at which it is made.")
    position = whole("In Memory: the place to turn.", required=False)
    card = text("In the quick game: the label of the card to lay.", required=False)
    pile = whole("In the quick game: the pile to lay it on.", required=False)
    total = whole("In a call: the total, from 0 to 9999, whether or not it is listed.", required=False)
    elapsed_ms = whole(
        "With a call or a pass: how long the player took. A repeat may give another.", required=False
    )

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | own_fields("move_fields")


class GameResultShape(Shape):
    """How a game finished."""

    reason = word("Why it ended.", REASONS)
    winners = many(int, "The winning seats. A win can be shared, and a solo resignation has none.")


class GameShape(WithBoard):
    """A game, as the caller may see it."""

    id = text("The game's id.")
    kind = word("Which game it is.", NAMES)
    status = word("How far it has got.", STATUSES)
    ranked = flag("Whether it counts for the leaderboards.")
    unranked_reason = word("Why it is not ranked.", unranked_reasons(), required=False)
    join_code = text("While a seat is open to anyone: the code with which to join.", required=False)
    can_start = flag("Present, and true, when the caller may start it early.", required=False)
    can_stop = flag(
        "Present, and true, once it has waited a minute for others who are away. `stop` then abandons it.",
        required=False,
    )
    can_stop_at = moment(
        "When `can_stop` becomes true, unless those who are away come back. No event marks it.",
        required=False,
    )
    public = flag("Whether its players were matched as strangers. They then see only aliases.")
    rematch_id = text("The rematch, while a player's offer of one stands.", required=False)
    class_id = text("The class whose teacher seated it. Its clocks start at the first move.", required=False)
    assignment_id = text("The assignment that it counts towards.", required=False)
    calls = flag("Whether players call the totals of addition cards as part of their moves.")
    ask_totals = flag("Whether clients should now and then ask for a total. Never with calls.")
    deck_id = text("The deck that its cards were copied from.")
    options = one(GameOptionsShape, "The options that it is played with.")
    seat_count = whole("The number of seats.")
    seats = many(SeatShape, "Every seat, in order.")
    turn = whole("The number of the pending decision, from 0.")
    last_event = whole("The `seq` of its newest event. It can be ahead of a page of events.")
    to_move = many(int, "The seats that the game is waiting for.")
    legal_moves = many(MoveShape, "Every move that the caller can make now.")
    pending_calls = many(PendingCallShape, "With calls, once started: the totals still owed.", required=False)
    result = one(GameResultShape, "Present once it is finished.", required=False)
    unplayed = unplayed_field()
    turn_seconds = whole("The turn clock, if it has one.", required=False)
    turn_deadline = moment("When the server moves for a late seat.", required=False)
    ends_at = moment("When the game's time limit is up.", required=False)
    expires_at = moment("While waiting: when it is given up.", required=False)
    server_time = moment("With any deadline: the server's clock, to count down from.", required=False)
    created_at = moment("When it was made.")
    updated_at = moment("When it last changed, not counting seats that went away or came back.")
    started_at = moment("When the cards were dealt.", required=False)
    ended_at = moment("When it finished or was abandoned.", required=False)


class GameEventShape(Shape):
    """Something that everyone at the table saw. Its `type` says which other fields it has."""

    seq = whole("Its number in the game, from 1 and without gaps.")
    type = word("What happened. Skip an event whose type you do not know.", LOBBY_EVENT_TYPES | EVENT_TYPES)
    at = moment("When it happened. Absent in a shared replay.", required=False)
    seat = whole("The seat concerned.", required=False)
    seats = many(int, "The seats concerned.", required=False)
    seat_count = whole("The number of seats dealt to.", required=False)
    card = one(CardShape, "The card shown.", required=False)
    position = whole("A place on Memory's table.", required=False)
    positions = many(int, "The places of a turn on Memory's table.", required=False)
    pile = whole("A pile of the quick game.", required=False)
    count = whole("A number of cards.", required=False)
    round = whole("A round of Beggar-my-neighbour.", required=False)
    attempt = whole("Which try at a call, 1 or 2.", required=False)
    total = whole("The total that was called. Show a wrong one only to its caller.", required=False)
    correct = flag("Whether the call was right.", required=False)
    pause_ms = whole(
        "On the first event of a bot's move: how long to wait before showing it.", required=False
    )
    timeout = flag("Present, and true, when the clock acted for a late seat.", required=False)
    reason = word("Why the game ended.", REASONS | ABANDON_REASONS, required=False)
    winners = many(int, "The winning seats.", required=False)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | own_fields("event_fields")


class GameUpdateShape(Shape):
    """A game as it is now, and events that led up to it."""

    game = one(GameShape, "The game as it is now.")
    events = many(GameEventShape, "In order of `seq`.")
    next = text("The URL of the next page, when more events are already there.", required=False)
