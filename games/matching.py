"""Public games, in which strangers are seated together."""

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from accounts.errors import Invalid, Refusal
from accounts.models import Player
from games import access, deadlines, decks, lobby
from games.engine.kinds import KINDS, version_for
from games.models import Game, Seat

TURN_SECONDS = 60
USUAL_SEATS = 2


def require_may_meet_strangers(player: Player) -> None:
    if player.type == Player.Type.PUPIL or (player.is_managed and not player.listed):
        raise Refusal("managed_account")


def filling(kind: str, seat_count: int = USUAL_SEATS, calls: bool = False) -> QuerySet[Game]:
    """The public game of this sort that has open seats, if there is one."""
    return Game.objects.filter(kind=kind, seats_wanted=seat_count, rules_version=version_for(kind, calls))


def match(player: Player, kind: str, seat_count: int = USUAL_SEATS, calls: bool = False) -> Game:
    """Seat a player in the one public game of this sort that is filling, or open it."""
    require_may_meet_strangers(player)
    if seat_count > KINDS[kind].max_seats:
        raise Invalid("seat_count", "seats_out_of_range", low=2, high=KINDS[kind].max_seats)
    # Each turn of this loop is lost only to another player who has just filled or opened a game.
    while True:
        game_id = filling(kind, seat_count, calls).values_list("pk", flat=True).first()
        game = _join(player, game_id) if game_id else _open(player, kind, seat_count, calls)
        if game:
            return game


def _join(player: Player, game_id: str) -> Game | None:
    with access.changing_game(player, game_id, invited=True) as recorder:
        if not recorder.game.seats_wanted:
            return None
        lobby.take_seat(recorder, player)
        return recorder.game


def _open(player: Player, kind: str, seat_count: int, calls: bool) -> Game | None:
    first = Seat(type=Seat.Type.PLAYER, player=player, held_until=deadlines.new_hold())
    game = lobby.draft(player, kind, decks.box(), {}, lobby.padded(kind, [first], seat_count), calls=calls)
    game.public, game.seats_wanted, game.turn_seconds = True, seat_count, TURN_SECONDS
    try:
        with transaction.atomic():
            lobby.make_room(player)
            return lobby.open_game(game)
    except IntegrityError:
        return None
