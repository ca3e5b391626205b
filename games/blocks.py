"""Blocks and unblocks players. `company.py` keeps those who are blocked apart."""

from django.db import transaction
from django.db.models import QuerySet

from accounts import players
from accounts.errors import Refusal
from accounts.models import Player
from accounts.naming import are_family
from games import access, parting
from games.models import Block, Seat

MAX_BLOCKS = 500


def blocks_of(player: Player) -> QuerySet[Block]:
    found = player.blocks.filter(blocked__erased_at=None)
    return found.select_related("blocked", "seat__game", "seat__player").defer(
        "seat__game__cards", "seat__game__state"
    )


def block(player: Player, other_id: str, asker: Player) -> Block:
    """Blocks someone for a player, as they or their parent asked, and parts the two families.

    A repeat gives the same block.
    """
    with transaction.atomic():
        players.lock(player)
        other = access_outsider(player, other_id)
        made = blocks_of(player).filter(blocked=other).first()
        if made is None:
            if blocks_of(player).count() >= MAX_BLOCKS:
                raise Refusal("too_many_blocks", limit=MAX_BLOCKS)
            made = Block.objects.create(player=player, blocked=other, seat=_last_met(player, other))
    parting.part(player, asker)
    return made


def unblock(player: Player, other_id: str) -> None:
    player.blocks.filter(blocked=other_id).delete()


def require_not_pupil(player: Player) -> None:
    """Refuses a pupil, who meets only schoolmates and whose disputes are for a teacher."""
    if player.type == Player.Type.PUPIL:
        raise Refusal("managed_account")


def access_outsider(player: Player, other_id: str) -> Player:
    """Returns a player to block or report, and refuses a pupil or one of the asker's own family."""
    other = Player.objects.filter(pk=other_id, erased_at=None).exclude(type=Player.Type.PUPIL).first()
    if other is None:
        raise Refusal("not_found")
    if are_family(player, other):
        raise Refusal("own_family")
    return other


def _last_met(player: Player, other: Player) -> Seat | None:
    """The other's seat in the last game that the two began together."""
    begun = access.games_of(player).filter(started_at__isnull=False).values("pk")
    return other.seats.filter(type=Seat.Type.PLAYER, game__in=begun).order_by("-game__started_at").first()
