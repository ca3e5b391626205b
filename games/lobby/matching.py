"""Public games, in which strangers are seated together."""

from itertools import count

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from accounts.errors import Invalid
from accounts.models import Player
from games import decks
from games.engine.kinds import KINDS, version_for
from games.lobby import seating
from games.models import Game, Seat
from games.play import access, deadlines
from games.safety import who_may_play

TURN_SECONDS = 60
USUAL_SEATS = 2


def filling(kind: str, seat_count: int = USUAL_SEATS, calls: bool = False) -> QuerySet[Game]:
    """The public games of this sort that have open seats. There are several only because of blocks."""
    return Game.objects.filter(kind=kind, seats_wanted=seat_count, rules_version=version_for(kind, calls))


def match(player: Player, kind: str, seat_count: int = USUAL_SEATS, calls: bool = False) -> Game:
    """Seat a player in the oldest public game of this sort that they may join, or open one."""
    who_may_play.require_may_meet_strangers(player)
    if seat_count > KINDS[kind].max_seats:
        raise Invalid("seat_count", "seats_out_of_range", low=2, high=KINDS[kind].max_seats)
    # Each turn of this loop is lost only to another player who has just filled or opened a game.
    while True:
        games = list(access.with_seats(filling(kind, seat_count, calls).order_by("created_at")))
        games.sort(key=lambda game: not game.seats_of(player))
        if chosen := next((game for game in games if _admits(game, player)), None):
            game = _join(player, chosen.id)
        else:
            # Two who open a game at once take the same slot, so one of them fails and looks again.
            taken = {game.matching_slot for game in games}
            game = _open(player, kind, seat_count, calls, next(slot for slot in count() if slot not in taken))
        if game:
            return game


def _admits(game: Game, player: Player) -> bool:
    return bool(game.seats_of(player)) or not who_may_play.group_at(game, [player.id]).apart_from(player.id)


def _join(player: Player, game_id: str) -> Game | None:
    with access.changing_game(player, game_id, invited=True) as recorder:
        if not (recorder.game.seats_wanted and _admits(recorder.game, player)):
            return None
        who_may_play.require_may_meet_strangers(player)
        seating.take_seat(recorder, player)
        return recorder.game


def _open(player: Player, kind: str, seat_count: int, calls: bool, slot: int) -> Game | None:
    first = Seat(type=Seat.Type.PLAYER, player=player, held_until=deadlines.new_hold())
    seats = seating.padded(kind, [first], seat_count)
    game = seating.draft(player, kind, decks.box(), {}, seats, calls=calls, turn_seconds=TURN_SECONDS)
    game.public, game.seats_wanted, game.matching_slot = True, seat_count, slot
    try:
        with transaction.atomic():
            seating.make_room(player)
            who_may_play.require_may_meet_strangers(player)
            return seating.open_game(game)
    except IntegrityError:
        return None
