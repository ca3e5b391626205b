"""Replays: rebuilding a game that is over, frame by frame, from its log, and sharing it by a link."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction
from django.db.models import OuterRef, Subquery

from accounts import players
from accounts.errors import Refusal
from accounts.models import Player
from games import access
from games.engine import table as engine
from games.models import Game, LogEntry, ShareLink


@dataclass(frozen=True)
class Frame:
    index: int
    entry: LogEntry
    table: engine.Table


class Place(NamedTuple):
    """Where an event comes in its game's replay, and whether that can be watched yet."""

    frame: int
    is_over: bool


def places(events: Collection[tuple[str, int]]) -> dict[tuple[str, int], Place]:
    """The place of each game id and event number. An event from before the deal is in frame 0."""
    start = LogEntry.objects.filter(game=OuterRef("pk"), type=LogEntry.Type.START).order_by("index")
    games = Game.objects.filter(pk__in={game_id for game_id, _ in events}).only("status")
    found = games.annotate(start=Subquery(start.values("index")[:1])).in_bulk()
    placed = {}
    for game_id, event in events:
        if game := found.get(game_id):
            entries = game.log.filter(last_event__gte=event).order_by("last_event")
            index = entries.values_list("index", flat=True)[0]
            placed[game_id, event] = Place(max(index - game.start, 0), game.is_over)
    return placed


def check_played(game: Game) -> None:
    if not game.is_over:
        raise Refusal("game_not_over")
    if game.started_at is None:
        raise Refusal("game_not_started")


def start_of(game: Game) -> LogEntry:
    """The entry that holds the deal, which is frame 0. It is refused while it could help a player."""
    check_played(game)
    return game.log.filter(type=LogEntry.Type.START).order_by("index")[0]


def frame_count(game: Game, start: LogEntry) -> int:
    return game.log_length - start.index


def table_at(game: Game, checkpoint: LogEntry) -> engine.Table:
    assert checkpoint.state is not None
    return engine.load(game.setup, checkpoint.state)


def frames(game: Game, start: LogEntry, first: int, limit: int) -> list[Frame]:
    """Replays from the last state stored by frame `first`, so late frames cost what early ones do."""
    begin = start.index + first
    if begin >= game.log_length:
        return []
    checkpoint = game.log.filter(index__lte=begin, state__isnull=False).order_by("-index")[0]
    table = table_at(game, checkpoint)
    page = []
    for entry in game.log.filter(index__gte=checkpoint.index, index__lt=begin + limit).order_by("index"):
        if entry.index > checkpoint.index and (action := entry.action()):
            table, _ = engine.apply(game.setup, table, action)
        if entry.index >= begin:
            page.append(Frame(entry.index - start.index, entry, table))
    return page


@transaction.atomic
def share(player: Player, game: Game) -> str:
    players.require_unmanaged(player)
    check_played(game)
    players.lock(player)
    return ShareLink.objects.get_or_create(game=game, player=player)[0].code


def unshare(player: Player, game_id: str) -> None:
    """A link's maker can revoke it even once the game is no longer theirs to see, as a teacher's may be."""
    revoked, _ = player.share_links.filter(game=game_id).delete()
    if not revoked:
        access.access_game(player, game_id)
        players.require_unmanaged(player)


def access_shared(code: str) -> Game:
    link = ShareLink.objects.filter(code=code).select_related("game").first()
    if link is None:
        raise Refusal("not_found")
    return link.game
