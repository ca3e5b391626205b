"""Replays: rebuilding a game that is over, frame by frame, from its log, and sharing it by a link."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce, Greatest

from accounts import players
from accounts.errors import Refusal, first_or_refuse
from accounts.models import Player
from accounts.schools import access as schools
from accounts.schools import audit
from accounts.schools.models import Role, School, Staff
from games.engine import table as engine
from games.engine.rules import Event
from games.models import Game, LogEntry, Seat, ShareLink
from games.play import access


@dataclass(frozen=True)
class Frame:
    index: int
    entry: LogEntry
    table: engine.Table
    # The entry's own, after the comings and goings since the frame before.
    events: list[Event]


def check_played(game: Game) -> None:
    """Refuses a game that is not over, or that never started."""
    if not game.is_over:
        raise Refusal("game_not_over")
    if game.started_at is None:
        raise Refusal("game_not_started")


def start_of(game: Game) -> LogEntry:
    """Returns the log entry that holds the deal, which is frame 0. It refuses a game that is not over."""
    check_played(game)
    return game.log.filter(type=LogEntry.Type.START).order_by("index")[0]


def frame_count(game: Game, start: LogEntry) -> int:
    return game.log_length - start.index - _presence(game).count()


def with_places(rows: QuerySet[Any]) -> QuerySet[Any]:
    """Gives rows that have a `game_id` and an `event` their game's `status` and `ended_at`, and a `frame`.

    There is no status if the game is gone. An event from before the deal is in frame 0.
    """
    game = Game.objects.filter(pk=OuterRef("game_id"))
    log = LogEntry.objects.filter(game=OuterRef("game_id"))
    start = log.filter(type=LogEntry.Type.START).order_by("index").values("index")[:1]
    index = log.filter(last_event__gte=OuterRef("event")).order_by("last_event").values("index")[:1]
    asides = log.filter(type=LogEntry.Type.PRESENCE, last_event__lt=OuterRef("event")).values("game")
    skipped = Coalesce(Subquery(asides.annotate(count=Count("index")).values("count")), 0)
    placed: QuerySet[Any] = rows.annotate(
        status=Subquery(game.values("status")),
        ended_at=Subquery(game.values("ended_at")),
        frame=Greatest(Subquery(index) - Subquery(start) - skipped, Value(0)),
    )
    return placed


def table_at(game: Game, checkpoint: LogEntry) -> engine.Table:
    assert checkpoint.state is not None
    return engine.load(game.setup, checkpoint.state)


def frames(game: Game, start: LogEntry, first: int, limit: int) -> list[Frame]:
    """Returns up to `limit` frames of a replay, starting at frame `first`.

    It replays from the nearest checkpoint before them, so late frames cost what early ones do.
    """
    asides = list(_presence(game).order_by("index").values_list("index", flat=True))

    def index_of(frame: int) -> int:
        index = start.index + frame
        for aside in asides:
            index += aside <= index
        return index

    begin = index_of(first)
    if begin >= game.log_length:
        return []
    # From before the entries that the first frame carries.
    stored = game.log.filter(index__lte=index_of(max(first - 1, 0)), state__isnull=False)
    checkpoint = stored.order_by("-index")[0]
    table = table_at(game, checkpoint)
    page: list[Frame] = []
    carried: list[Event] = []
    entries = game.log.filter(index__range=(checkpoint.index, index_of(first + limit - 1)))
    for entry in entries.order_by("index"):
        if entry.type == LogEntry.Type.PRESENCE:
            carried += entry.numbered_events()
            continue
        if entry.index > checkpoint.index and (action := entry.action()):
            table, _ = engine.apply(game.setup, table, action)
        if entry.index >= begin:
            page.append(Frame(first + len(page), entry, table, carried + entry.numbered_events()))
        carried = []
    return page


def _presence(game: Game) -> QuerySet[LogEntry]:
    """The log's comings and goings, which have no frames of their own."""
    return game.log.filter(type=LogEntry.Type.PRESENCE)


@transaction.atomic
def share(player: Player, game: Game) -> ShareLink:
    players.require_unmanaged(player)
    check_played(game)
    players.lock(player)
    takes_part = game.seats_or_invites(player)
    if not (takes_part or access.is_in_charge(player, game) or access.is_parent_in(player, game)):
        raise Refusal("class_archived")
    return ShareLink.objects.get_or_create(game=game, player=player)[0]


def unshare(player: Player, game_id: str) -> None:
    """Revokes the player's link to a game, or everybody's if they are its school admin or a parent in it.

    A link's maker can revoke it even once the game is no longer theirs to see, as a teacher's may be.
    """
    links = ShareLink.objects.filter(game=game_id)
    is_parent = Seat.objects.filter(game=game_id, player__parent=player).exists()
    revoked, _ = (links if is_parent else links.filter(player=player)).delete()
    if admin := player.posts.filter(role=Role.ADMIN, school__games=game_id).first():
        revoked += withdraw_links(admin, game_id, game=game_id)
    if not revoked:
        access.access_game(player, game_id)
        players.require_unmanaged(player)


def links_of(school: School) -> QuerySet[ShareLink]:
    """Every link to a school's games. With a join, SQLite would go through all of those games."""
    of_school = Game.objects.filter(pk=OuterRef("game"), school=school)
    return with_games(ShareLink.objects.filter(Exists(of_school)))


def with_games(links: QuerySet[ShareLink]) -> QuerySet[ShareLink]:
    """Reads links with their makers and their games, and gives each its game's `ended_at`."""
    found = links.select_related("game", "player")
    return found.defer("game__state").annotate(ended_at=F("game__ended_at"))


def withdraw_link(admin: Staff, code: str) -> None:
    link = first_or_refuse(links_of(admin.school).filter(code=code))
    withdraw_links(admin, link.game_id, code=code)


@transaction.atomic
def withdraw_links(admin: Staff, subject_id: str, **chosen: str) -> int:
    """Revokes the chosen links to a school's games, or all of them, and audits that under `subject_id`."""
    schools.lock_as_admin(admin)
    withdrawn, _ = links_of(admin.school).filter(**chosen).delete()
    if withdrawn:
        audit.record(admin.school_id, admin.player, "links_withdrawn", subject_id)
    return withdrawn


def access_shared(code: str) -> Game:
    return first_or_refuse(ShareLink.objects.filter(code=code).select_related("game")).game
