"""Keeps seats for invited playmates, and limits invitations so that they cannot be used to pester."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.errors import Invalid, Refusal
from accounts.models import Player
from games.lobby import playmates
from games.models import Decline, Game, Seat
from games.safety import who_may_play

DAY = timedelta(days=1)
# Invitations from one player to another, not counting those that were accepted.
MOST_A_DAY = 10


def seats_for(inviter: Player, player_ids: Sequence[str]) -> list[Seat]:
    """Builds an open seat for each invited playmate, and refuses any who may not be invited.

    Call it with the inviter locked.
    """
    if not player_ids:
        return []
    for index, player_id in enumerate(player_ids):
        if player_id in player_ids[:index]:
            raise Invalid(f"invited_ids[{index}]", "invited_twice")
    if not playmates.invitable_by(inviter).keys() >= set(player_ids):
        raise Refusal("not_found")
    who_may_play.require_all_welcome(inviter, player_ids, "not_found")
    check_not_declined(inviter, player_ids)
    if any(is_pestered(inviter, player_id) for player_id in player_ids):
        raise Refusal("too_many_invitations", limit=MOST_A_DAY)
    return [Seat(type=Seat.Type.OPEN, invited_id=player_id) for player_id in player_ids]


def check_not_declined(inviter: Player, player_ids: Collection[str]) -> None:
    if Decline.objects.filter(inviter=inviter, player__in=player_ids, expires_at__gt=timezone.now()).exists():
        raise Refusal("declined_today")


def is_pestered(inviter: Player, player_id: str) -> bool:
    """Whether the player has left `MOST_A_DAY` of the inviter's invitations unaccepted within a day."""
    lately = Game.objects.filter(
        seat__invited=player_id, creator=inviter, created_at__gt=timezone.now() - DAY
    )
    return lately.distinct().count() >= MOST_A_DAY


def games_inviting(player: Player) -> QuerySet[Game]:
    """The waiting games whose invitations the player is shown."""
    seats = Seat.objects.filter(invited=player, quiet=False)
    return Game.objects.filter(pk__in=seats.values("game"), status=Game.Status.WAITING).defer("cards")
