"""Reports of players to the operator, and the suspensions that answer them."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import players
from accounts.errors import Refusal
from accounts.models import Player
from games.lobby import playmates
from games.models import Block, Decline, Game, Report
from games.play import access, moves, storage
from games.safety import blocks, who_may_play
from games.safety.typed_names import family_of, seat_name

MOST_A_DAY = 20
KEPT = timedelta(days=180)


def report(reporter: Player, player_id: str, game_id: str, reason: str) -> Report:
    """Report a player of a game that the reporter can see. A repeat gives the same report."""
    who_may_play.require_not_pupil(reporter)
    game = _game_seen(reporter, player_id, game_id)
    if player_id not in game.player_ids:
        raise Refusal("not_found")
    with transaction.atomic():
        players.lock(reporter)
        player = blocks.access_outsider(reporter, player_id)
        about = {"player": player, "game": game, "reason": reason}
        if made := reporter.reports_made.filter(**about).first():
            return made
        today = reporter.reports_made.filter(created_at__gt=timezone.now() - timedelta(days=1))
        if today.count() >= MOST_A_DAY:
            raise Refusal("too_many_reports", limit=MOST_A_DAY)
        return reporter.reports_made.create(name_seen=_names_seen(reporter, game, player), **about)


def _game_seen(reporter: Player, player_id: str, game_id: str) -> Game:
    """Fetches a game that the reporter can see, or could until a decline or a block took it away."""
    ours = Q(player__in=[reporter, *reporter.children.all()])
    left = Decline.objects.filter(ours, game_id=game_id) or Block.objects.filter(ours, blocked=player_id)
    return (storage.fetch(game_id) if left else None) or access.access_game(reporter, game_id)


def _names_seen(reporter: Player, game: Game, player: Player) -> str:
    """The player's own name and those of their local players, or the name that their invitation bears."""
    invited = not (game.public or game.seats_of(reporter) or access.is_parent_in(reporter, game))
    if invited and (inviter := playmates.known_to(reporter).get(player.id)):
        return inviter.name
    return ", ".join(seat_name(game, seat, reporter) or "" for seat in game.seats_of(player))


def close(reports: QuerySet[Report], outcome: Report.Outcome) -> int:
    """Take reports out of the queue, and say how many were in it."""
    return reports.filter(outcome=Report.Outcome.OPEN).update(outcome=outcome, closed_at=timezone.now())


def suspend(player: Player) -> None:
    """Stops a family's play with others, and closes the reports about this player.

    The player resigns their shared games, and those of the rest of the family are called off.
    """
    with transaction.atomic():
        # The parent too, so that erasing a suspended child lifts nothing.
        Player.objects.filter(pk__in=[player.pk, player.parent_id]).update(suspended=True)
        close(Report.objects.filter(player=player), Report.Outcome.SUSPENDED)
    for game in access.with_seats(access.unfinished_games_of(player).filter(status=Game.Status.PLAYING)):
        if game.player_ids - {player.id}:
            with suppress(Refusal):  # The game has just ended.
                moves.resign(player, game.id)
    blocks.part(player)


def lift_suspension(player: Player) -> None:
    family_of(player).update(suspended=False)


def drop_old(now: datetime) -> int:
    """Delete and count the reports that are past keeping, and any made just as its subject was erased."""
    old = Report.objects.filter(Q(created_at__lte=now - KEPT) | Q(player__erased_at__isnull=False))
    return old.delete()[0]
