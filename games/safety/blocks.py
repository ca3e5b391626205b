"""Blocks and unblocks players, and separates those who may no longer play together."""

import logging
from contextlib import suppress
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts import notices, players
from accounts.errors import Refusal, first_or_refuse
from accounts.models import Player
from games.engine import table as engine
from games.models import Block, Game, Seat
from games.play import access, clocks, storage
from games.play.recorder import Recorder
from games.safety import who_may_play
from games.safety.typed_names import are_family, family_of

MAX_BLOCKS = 500

logger = logging.getLogger(__name__)


def blocks_of(player: Player) -> QuerySet[Block]:
    found = player.blocks.filter(blocked__erased_at=None)
    return found.select_related("blocked", "seat__game", "seat__player").defer("seat__game__state")


def block(player: Player, other_id: str, asker: Player) -> Block:
    """Blocks someone, as a player or their parent asked, and parts the two families. A repeat is safe."""
    with transaction.atomic():
        players.lock(player)
        other = access_outsider(player, other_id)
        made = blocks_of(player).filter(blocked=other).first()
        if made is None:
            if blocks_of(player).count() >= MAX_BLOCKS:
                raise Refusal("too_many_blocks", limit=MAX_BLOCKS)
            made = Block.objects.create(player=player, blocked=other, seat=_last_met(player, other))
    part(player, asker)
    return made


def unblock(player: Player, other_id: str) -> None:
    player.blocks.filter(blocked=other_id).delete()


def access_outsider(player: Player, other_id: str) -> Player:
    """Returns a player to block or report, and refuses a pupil or one of the asker's own family."""
    other = first_or_refuse(
        Player.objects.filter(pk=other_id, erased_at=None).exclude(type=Player.Type.PUPIL)
    )
    if are_family(player, other):
        raise Refusal("own_family")
    return other


def part(player: Player, blocker: Player | None = None) -> None:
    """Separates the player's family from those they may no longer play with, in every unfinished game.

    Call it once the change is committed. `blocker` is whoever has just asked for a block. Every game that
    seats or invites the family is locked and looked at, so one that somebody is joining now is not missed.
    """
    family = list(family_of(player))
    for member in family:
        with suppress(Refusal), transaction.atomic():
            players.lock(member)  # Waits for a seat that they are taking at this moment.
    seated = access.unfinished_seats().filter(player__in=family)
    invited = Seat.objects.filter(invited__in=family, game__status=Game.Status.WAITING)
    for game_id in {*seated.values_list("game", flat=True), *invited.values_list("game", flat=True)}:
        with suppress(Refusal), clocks.changing(partial(storage.fetch, game_id, lock=True)) as recorder:
            game = recorder.game
            if game.status == Game.Status.PLAYING:
                _end(recorder, family, blocker)
            for member in sorted(family, key=lambda member: member.id != game.creator_id):
                if game.status == Game.Status.WAITING:
                    _part_in(recorder, member)


def part_all() -> None:
    """Parts those who were left together, such as by a server that stopped half-way."""
    seats = access.unfinished_seats().filter(game__school=None)
    at_play = seats.values(head=Coalesce("player__parent", "player"))
    has_blocks = Exists(Block.objects.filter(player=OuterRef("pk")))
    limited = Q(suspended=True) | Q(plays_with=Player.PlaysWith.FAMILY) | has_blocks
    for player in Player.objects.alias(head=Coalesce("parent", "pk")).filter(limited, head__in=at_play):
        try:
            part(player)
        except Exception:  # One damaged game must not hold up the rest of the tidying.
            logger.exception("The games of player %s could not be parted", player.id)


def _end(recorder: Recorder, family: list[Player], blocker: Player | None) -> None:
    """Calls off a begun game in which one of the family still plays someone whom they may not.

    An adult or a guest must not escape a ranked defeat that way. They resign if they asked for the block,
    and play on if their child did.
    """
    game = recorder.game
    playing = {seat.player_id for seat in game.seats if seat.number not in game.table.resigned}
    group = who_may_play.Group(set(filter(None, playing)), game.public)
    parted = [member for member in family if member.id in playing and group.apart_from(member.id)]
    if any(game.unranked_reason or member.is_managed or group.is_suspended(member.id) for member in parted):
        recorder.abandon("interrupted")
    elif blocker and blocker in parted:
        recorder.play(engine.Action("resign", seat=game.seats_of(blocker)[0].number))


def _part_in(recorder: Recorder, player: Player) -> None:
    """Unseats whoever must leave one waiting game, or calls the game off.

    The host of a game by code keeps it, and the others go. Anywhere else it is the player who goes.
    """
    game = recorder.game
    if not game.seats_or_invites(player):
        return
    group = who_may_play.group_at(game)
    suspended, others = group.is_suspended(player.id), group.apart_from(player.id)
    if not (suspended or others or group.is_kept_home(player.id)):
        return
    hosts = player.id == game.creator_id and not game.public
    is_rematch = not (game.join_code or game.seats_wanted)
    if is_rematch or (hosts and suspended):
        recorder.abandon("cancelled")
        return
    going = others if hosts else {player.id}
    recorder.decline([seat for seat in game.seats if seat.invited_id in going])
    recorder.unseat([seat for seat in game.seats if seat.player_id in going])
    notices.tell(going)


def _last_met(player: Player, other: Player) -> Seat | None:
    """The other's seat in the last game that the two began together."""
    begun = access.games_of(player).filter(started_at__isnull=False).values("pk")
    return other.seats.filter(type=Seat.Type.PLAYER, game__in=begun).order_by("-game__started_at").first()
