"""Decides whose typed words a player may read, and names players accordingly."""

from django.db.models import Q, QuerySet

from accounts import aliases
from accounts.models import Player


def are_family(one: Player, other: Player) -> bool:
    """Whether two players are the same, a parent and their child, or children of one parent."""
    return (one.parent_id or one.id) == (other.parent_id or other.id)


def family_of(player: Player) -> QuerySet[Player]:
    """The player with their parent, brothers and sisters, or with their children."""
    head = player.parent_id or player.id
    return Player.objects.filter(Q(pk=head) | Q(parent=head))


def are_accounts(one: Player, other: Player) -> bool:
    """Whether both are accounts, who alone may swap typed words with strangers. Any guest may be a child."""
    return one.type == other.type == Player.Type.ACCOUNT


def name_seen_by(viewer: Player, player: Player) -> str:
    """A player's name outside any game: the typed one for their family, and the alias for anyone else."""
    return (player.display_name if are_family(viewer, player) else "") or aliases.translated(player.alias)
