"""A player's invitations: listing them, accepting one and declining one."""

from django.db.models import QuerySet
from django.utils import timezone

from accounts.errors import Refusal
from accounts.models import Player
from games.lobby import playmates, rematches, seating
from games.models import Decline, Game, Seat
from games.play import access
from games.safety import who_may_play


def games_inviting(player: Player) -> QuerySet[Game]:
    """The waiting games whose invitations the player is shown. At home, a pupil is shown none."""
    if player.at_home:
        return Game.objects.none()
    seats = Seat.objects.filter(invited=player, quiet=False)
    return Game.objects.filter(pk__in=seats.values("game"), status=Game.Status.WAITING)


def accept(player: Player, game_id: str, calls: bool = True) -> Game:
    """Take the seat that was kept. Doing so again changes nothing."""
    who_may_play.require_not_suspended(player)
    # `invited` locks the player before the game, as making room for another game needs.
    with access.changing_game(player, game_id, invited=True) as recorder:
        game = recorder.game
        if game.seats_of(player):
            return game
        if not game.kept_for(player):
            raise Refusal("not_found")
        who_may_play.require_welcome(player, game, "not_found")
        seating.check_calls(game, player, calls)
        if old := Game.objects.filter(rematch=game).first():
            rematches.take_seats(recorder, player, old)
        else:
            seating.take_seat(recorder, player)
    return game


def decline(player: Player, game_id: str) -> Game:
    """Open the seat to the game's code, or call a rematch off. Doing so again changes nothing."""
    with access.changing_game(player, game_id, invited=True) as recorder:
        game = recorder.game
        kept = game.kept_for(player)
        if not (kept or Decline.objects.filter(player=player, game_id=game_id).exists()):
            raise Refusal("not_found")
        if kept and not game.is_over:
            expires_at = timezone.now() + playmates.DAY
            Decline.objects.create(
                inviter_id=game.creator_id, player=player, game_id=game_id, expires_at=expires_at
            )
            recorder.decline(kept)
            # Only a rematch has no code with which another could take the seat.
            if not game.join_code:
                recorder.abandon("declined")
    return game
