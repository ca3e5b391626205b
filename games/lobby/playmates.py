"""Whom a player may invite (family, classmates, and friends from games by code), and how often."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.errors import Invalid, Refusal
from accounts.models import Player
from accounts.schools import access as schools
from games.models import Decline, Game, Seat
from games.safety import who_may_play
from games.safety.typed_names import are_accounts, family_of, name_seen_by

MOST_FRIENDS = 100
# Friends are looked for among so many of the latest seats beside the player's own.
SEATS_SEARCHED = 2000
DAY = timedelta(days=1)
# Invitations from one player to another, not counting those that were accepted. More would be pestering.
MOST_A_DAY = 10


class Playmate(NamedTuple):
    player: Player
    name: str
    relation: str


def known_to(player: Player) -> dict[str, Playmate]:
    """The player's playmates by id: family, then classmates by name, then friends, the latest first."""
    family = family_of(player).order_by("created_at")
    found = {member.id: Playmate(member, name_seen_by(player, member), "family") for member in family}
    if player.type == Player.Type.PUPIL:
        classmates = Player.objects.filter(pupil__classes__in=schools.live_classes_of_pupil(player))
        for pupil in classmates.order_by("pupil__sort_key", "pk"):
            found.setdefault(pupil.id, Playmate(pupil, pupil.name, "classmate"))
    for friend, name in _friends(player):
        if friend.type == Player.Type.PUPIL:
            name = friend.name
        elif not (name and are_accounts(player, friend)):
            name = name_seen_by(player, friend)
        found.setdefault(friend.id, Playmate(friend, name, "friend"))
    found.pop(player.id, None)
    return found


def invitable_by(player: Player) -> dict[str, Playmate]:
    """Those whom the player knows and may play with. A friend can invite a child only if they are one too."""
    known = known_to(player)
    apart = who_may_play.Group({player.id, *known}).apart_from(player.id)
    return {
        player_id: playmate
        for player_id, playmate in known.items()
        if player_id not in apart
        and (playmate.relation != "friend" or player.is_managed or not playmate.player.is_managed)
    }


def seats_for(inviter: Player, player_ids: Sequence[str]) -> list[Seat]:
    """Builds an open seat for each invited playmate, and refuses any who may not be invited.

    Call it with the inviter locked.
    """
    if not player_ids:
        return []
    for index, player_id in enumerate(player_ids):
        if player_id in player_ids[:index]:
            raise Invalid(f"invited_ids[{index}]", "invited_twice")
    if not invitable_by(inviter).keys() >= set(player_ids):
        raise Refusal("not_found")
    who_may_play.require_all_welcome(inviter, player_ids, "not_found")
    check_not_declined(inviter, player_ids)
    if any(is_pestered(inviter, player_id) for player_id in player_ids):
        raise Refusal("too_many_invitations", limit=MOST_A_DAY)
    return [Seat(type=Seat.Type.OPEN, invited_id=player_id) for player_id in player_ids]


def check_not_declined(inviter: Player, player_ids: Collection[str]) -> None:
    """Refuses to ask again anyone outside the inviter's family who has said no within a day."""
    declines = Decline.objects.filter(inviter=inviter, player__in=player_ids, expires_at__gt=timezone.now())
    if declines.exclude(player__in=family_of(inviter)).exists():
        raise Refusal("declined_today")


def is_pestered(inviter: Player, player_id: str) -> bool:
    """Whether a player outside the inviter's family has let `MOST_A_DAY` invitations go within a day."""
    lately = Game.objects.filter(
        seat__invited=player_id, creator=inviter, created_at__gt=timezone.now() - DAY
    )
    return lately.distinct().count() >= MOST_A_DAY and not family_of(inviter).filter(pk=player_id).exists()


def _friends(player: Player) -> list[tuple[Player, str]]:
    """The players met in private games, the latest first, each with the name that could last be read there.

    An account keeps that name, so renaming oneself sends no message.
    """
    own = player.seats.filter(
        type=Seat.Type.PLAYER, game__public=False, game__school_class=None, game__started_at__isnull=False
    )
    others = Seat.objects.filter(
        game__in=own.filter(inherited=False).values("game"),
        type=Seat.Type.PLAYER,
        player__erased_at=None,
        player__pupil__inactive_since=None,
        inherited=False,
    ).exclude(player=player)
    # A guest who becomes a child starts with no friends, and is nobody's.
    others = others.exclude(player__adopted_at__gte=F("game__started_at"))
    if player.adopted_at:
        others = others.filter(game__started_at__gt=player.adopted_at)
    with_guest = Q(as_guest=True) | Exists(own.filter(game=OuterRef("game"), as_guest=True))
    latest = others.annotate(private=with_guest).order_by("-game__started_at")[:SEATS_SEARCHED]
    names: dict[str, str] = {}
    for player_id, name, private in latest.values_list("player", "name", "private"):
        if len(names) < MOST_FRIENDS:
            names.setdefault(player_id, "" if private else name)
    found = Player.objects.in_bulk(list(names))
    return [(found[player_id], name) for player_id, name in names.items()]
