"""Fetching a game for a player: authorised, with any passed deadline settled, and locked on request."""

from contextlib import AbstractContextManager

from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet
from django.utils import timezone

from accounts import players
from accounts.errors import Refusal
from accounts.models import Player
from accounts.schools import access as schools
from games.models import Game, Seat
from games.play import clocks, deadlines, presence, storage
from games.play.recorder import Recorder

HISTORY_ORDER = ("-listed_at", "-listed_id")


def access_game(player: Player, game_id: str, fetched: Game | None = None) -> Game:
    """Fetch a game to read, which the parent of a child in it may do too.

    It counts as hearing from the player, and keeps their seat in a public game that is filling.
    `fetched` spares the first read.
    """
    while True:
        game, fetched = _authorised(player, fetched or storage.fetch(game_id), reading=True), None
        own = None if game.is_over else game.own_seat(player)
        if deadlines.is_overdue(game, timezone.now()):
            clocks.settle_game(game_id)
        elif own and own.is_away:
            presence.come_back(game_id, own.pk)
        else:
            break
    if own:
        presence.hear(own)
    if game.seats_wanted:
        game.seat_set.filter(player=player).update(held_until=deadlines.new_hold())
    return game


def changing_game(player: Player, game_id: str, *, invited: bool = False) -> AbstractContextManager[Recorder]:
    """Opens `clocks.changing` for a player. An `invited` one, such as one with the code, needs no seat."""

    def lock() -> Game | None:
        if invited:
            players.lock(player)
        game = storage.fetch(game_id, lock=True)
        return game if invited else _authorised(player, game)

    return clocks.changing(lock)


def games_of(player: Player) -> QuerySet[Game]:
    """The games in which a player has a seat, as they are stored."""
    games = Game.objects.filter(seat__player=player, seat__type=Seat.Type.PLAYER)
    if not player.at_home:
        return games
    others = Seat.objects.filter(game=OuterRef("pk")).exclude(Q(player=player) | Q(type=Seat.Type.BOT))
    return games.filter(~Exists(others), school_class=None)


def history_of(player: Player) -> QuerySet[Game]:
    """A player's games, newest first, with passed deadlines settled. A page of them reads no others."""
    settled(unfinished_games_of(player))
    # The game's own time and id, but from the seat, where an index has them in order.
    games = games_of(player).annotate(listed_at=F("seat__game_created_at"), listed_id=F("seat__game"))
    return games.order_by(*HISTORY_ORDER)


def unfinished_games() -> QuerySet[Game]:
    # Only they have a deadline, and it has an index.
    return Game.objects.filter(deadline__isnull=False)


def unfinished_games_of(player: Player) -> QuerySet[Game]:
    # Asking for seats with no rank lets an index pass over all that the player has finished.
    return Game.objects.filter(
        seat__player=player, seat__type=Seat.Type.PLAYER, seat__rank=None, status__in=Game.UNFINISHED
    )


def unfinished_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(type=Seat.Type.PLAYER, rank=None, game__status__in=Game.UNFINISHED)


def settled(games: QuerySet[Game]) -> QuerySet[Game]:
    """Settles the passed deadlines of these games, and returns the same query."""
    for game_id in games.filter(deadline__lte=timezone.now()).values_list("pk", flat=True):
        clocks.settle_game(game_id)
    return games


def current_games(player: Player) -> list[Game]:
    """The unfinished games that the player has not resigned: a teacher's tables first, then the newest."""
    while True:
        games = [game for game in storage.fetch_unfinished(player.id).values() if _in_reach(player, game)]
        overdue = [game for game in games if deadlines.is_overdue(game, timezone.now())]
        if not overdue:
            break
        for game in overdue:
            clocks.settle_game(game.id)
    games.sort(key=lambda game: (game.school_class_id is not None, game.created_at), reverse=True)
    return [game for game in games if not game.has_resigned(player)]


def current_game_id(player: Player) -> str | None:
    return next((game.id for game in current_games(player)), None)


def with_seats(games: QuerySet[Game]) -> QuerySet[Game]:
    seats = Seat.objects.select_related("player")
    return games.prefetch_related(Prefetch("seat_set", seats, to_attr="seats"))  # type: ignore[no-redef]


def _is_watching_staff(player: Player, game: Game) -> bool:
    """Whether the player is in charge of the game, or it is among the records of an archived class of theirs.

    Those are the class's own tables, and the games that its pupils had ended when it was archived.
    """
    if game.school_id is None or player.type not in (Player.Type.ACCOUNT, Player.Type.KEY):
        return False
    keeps = Q(pk=game.school_class_id)
    if game.ended_at:
        keeps |= Q(pupils__in=game.player_ids, archived_at__gte=game.ended_at)
    return is_in_charge(player, game) or schools.classes_of(player).filter(keeps).exists()


def is_in_charge(player: Player, game: Game) -> bool:
    """Whether the player has access to a pupil in the game, or teaches or runs its live class."""
    return (
        schools.pupils_of(player).filter(pk__in=game.player_ids).exists()
        or schools.classes_of(player).filter(pk=game.school_class_id, archived_at=None).exists()
    )


def is_parent_in(player: Player, game: Game) -> bool:
    """Whether one of the player's children has a seat in the game, or is invited to one."""
    present = [seat.player_id or seat.invited_id for seat in game.seats]
    return player.type == Player.Type.ACCOUNT and player.children.filter(pk__in=present).exists()


def _in_reach(player: Player, game: Game) -> bool:
    """Keeps from a home token a lesson's tables, and games in which a classmate has or may take a seat."""
    return not player.at_home or (
        game.school_class_id is None
        and all(seat.player_id == player.id or seat.type == Seat.Type.BOT for seat in game.seats)
    )


def _authorised(player: Player, game: Game | None, reading: bool = False) -> Game:
    """Returns the game if the player may open it, and otherwise refuses it as not found."""
    if game and _in_reach(player, game):
        if game.seats_or_invites(player) or _is_watching_staff(player, game):
            return game
        if reading and is_parent_in(player, game):
            return game
    raise Refusal("not_found")
