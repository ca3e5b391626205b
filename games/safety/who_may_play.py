"""Decides who may play together, given blocks, parents' choices and suspensions."""

from collections.abc import Collection, Iterable

from django.db.models import Q
from django.db.models.functions import Coalesce

from accounts.errors import Refusal
from accounts.models import Player
from games.models import Block, Game
from games.safety.typed_names import family_of


class Group:
    """A group of players, with the blocks, limits and suspensions that could keep them apart.

    They are read afresh, so they may be newer than what a request has read. A block or a suspension covers
    the whole family of each player that it names.
    """

    def __init__(self, player_ids: Collection[str], public: bool = False) -> None:
        rows = Player.objects.filter(pk__in=player_ids).values_list("pk", "parent", "plays_with", "listed")
        self._heads = {pk: parent_id or pk for pk, parent_id, _, _ in rows}
        self._public = public
        self._at_home = {
            pk
            for pk, parent_id, wish, listed in rows
            if wish == Player.PlaysWith.FAMILY or (public and parent_id and not listed)
        }
        heads = set(self._heads.values())
        families = Player.objects.filter(Q(pk__in=heads) | Q(parent__in=heads))
        members = families.values_list("pk", Coalesce("parent", "pk"), "suspended")
        head_of = {pk: head for pk, head, _ in members}
        self._suspended = {head for _, head, suspended in members if suspended}
        blocks = Block.objects.filter(player__in=head_of, blocked__in=head_of)
        pairs = blocks.values_list("player", "blocked")
        self._blocks = {frozenset((head_of[one], head_of[other])) for one, other in pairs}

    def apart_from(self, player_id: str) -> set[str]:
        """Those with whom a player may not play."""
        return {other for other in self._heads if other != player_id and not self._allows(player_id, other)}

    def _allows(self, one: str, other: str) -> bool:
        heads = frozenset((self._heads[one], self._heads[other]))
        if self._suspended & heads:
            return False
        return len(heads) == 1 or not (self._at_home & {one, other} or heads in self._blocks)

    def is_suspended(self, player_id: str) -> bool:
        return self._heads[player_id] in self._suspended

    def is_kept_home(self, player_id: str) -> bool:
        """Whether a parent keeps the player from the others here, or from strangers who could come."""
        return player_id in self._at_home and (self._public or len(set(self._heads.values())) > 1)

    def check_own_limits(self, player: Player) -> None:
        if self.is_suspended(player.id):
            raise Refusal("suspended")
        if self.is_kept_home(player.id):
            raise Refusal("managed_account")


def group_at(game: Game, newcomers: Iterable[str] = ()) -> Group:
    """Builds the group of everyone who has a seat in a game or is invited to one, and the newcomers."""
    ids = {each for seat in game.seats for each in (seat.player_id, seat.invited_id) if each}
    return Group({*ids, *newcomers}, game.public)


def require_all_welcome(
    host: Player, guest_ids: Collection[str], disguise: str, public: bool = False
) -> None:
    """Refuse to keep seats for players of whom any two, the host included, may not sit together."""
    everyone = {host.id, *guest_ids}
    group = Group(everyone, public)
    group.check_own_limits(host)
    if any(group.apart_from(each) for each in everyone):
        raise Refusal(disguise)


def is_suspended(player: Player) -> bool:
    """Whether the player, or anyone in their family, is suspended."""
    return family_of(player).filter(suspended=True).exists()


def require_not_pupil(player: Player) -> None:
    """Refuses a pupil, who meets only schoolmates and whose disputes are for a teacher."""
    if player.type == Player.Type.PUPIL:
        raise Refusal("managed_account")


def require_may_meet_strangers(player: Player) -> None:
    """Refuses a pupil, a suspended player, and a child whose parent does not allow it."""
    require_not_pupil(player)
    Group([player.id], public=True).check_own_limits(player)


def require_not_suspended(player: Player) -> None:
    if is_suspended(player):
        raise Refusal("suspended")


def require_welcome(player: Player, game: Game, disguise: str) -> None:
    """Refuse a newcomer who may not sit with the others. Call it with the player and the game locked.

    They are told of their own limits. Anyone else's gets the code `disguise`, so that no block shows.
    """
    if game.school_id or game.seats_of(player):
        return
    group = group_at(game, [player.id])
    group.check_own_limits(player)
    if group.apart_from(player.id):
        raise Refusal(disguise)
