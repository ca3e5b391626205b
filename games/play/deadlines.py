"""When a game next needs the server to act by itself."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.models import Game

HOLD = timedelta(seconds=60)
DISTANT = timedelta(hours=1)


def new_hold() -> datetime:
    """Until when a seat in a filling public game is kept for a player who was just heard from."""
    return timezone.now() + HOLD


def expiry(game: Game) -> datetime:
    """When an unfinished game is given up, unless something happens in it first."""
    if game.status == Game.Status.WAITING:
        return game.created_at + timedelta(days=settings.ADDICAT_WAITING_DAYS)
    assert game.active_at
    return game.active_at + timedelta(days=settings.ADDICAT_IDLE_GAME_DAYS)


def next_deadline(game: Game, spared_until: datetime | None = None) -> datetime | None:
    if game.is_over:
        return None
    holds = [seat.held_until for seat in game.seats] if game.seats_wanted else []
    given_up = max(expiry(game), spared_until) if spared_until else expiry(game)
    return min(moment for moment in (game.turn_deadline, game.ends_at, given_up, *holds) if moment)


def update(game: Game, now: datetime) -> None:
    """Sets a game's `deadline` to its next one, without saving it.

    A distant deadline is not put off on every move, but only once it draws near. The column is indexed, and
    PostgreSQL rewrites all of a row's index entries when an indexed one changes.
    """
    due = next_deadline(game)
    if not (due and game.deadline and now + DISTANT < game.deadline <= due):
        game.deadline = due


def is_overdue(game: Game, now: datetime) -> bool:
    return game.deadline is not None and game.deadline <= now
