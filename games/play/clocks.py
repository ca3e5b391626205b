"""What the server does when a game's deadline has passed."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from accounts.errors import Refusal
from accounts.models import ClockWatch
from games.engine import table as engine
from games.models import Game, LogEntry
from games.play import deadlines, storage
from games.play.recorder import Recorder

CLOCK = LogEntry.By.CLOCK
AT_A_TIME = 500

logger = logging.getLogger(__name__)


def settle_overdue() -> None:
    """Settle the games that are due, except those that a request or another server has locked."""
    overdue = Game.objects.filter(deadline__lte=timezone.now())
    unlocked = overdue.select_for_update(no_key=True, skip_locked=True)
    for game_id in overdue.order_by("deadline").values_list("pk", flat=True)[:AT_A_TIME]:
        try:
            with transaction.atomic():
                if game := unlocked.filter(pk=game_id).first():
                    _settle(Recorder(game))
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Game %s could not be settled, and will be tried again in an hour", game_id)
            # Left first in the queue, it would fill the log and hold up every other game.
            overdue.filter(pk=game_id).update(deadline=timezone.now() + timedelta(hours=1))


@transaction.atomic
def settle_game(game_id: str) -> None:
    if game := storage.fetch(game_id, lock=True):
        _settle(Recorder(game))


@contextmanager
def changing(lock: Callable[[], Game | None]) -> Iterator[Recorder]:
    """Yields a recorder for the game that `lock` fetches and locks, and saves it in the same transaction.

    A passed deadline is settled in a transaction of its own, so it stands even if the change is refused.
    """
    while True:
        with transaction.atomic():
            if (game := lock()) is None:
                raise Refusal("not_found")
            recorder = Recorder(game)
            if not _settle(recorder):
                yield recorder
                recorder.save()
                return


def _settle(recorder: Recorder) -> bool:
    """Act on a locked game's deadline if it has passed, and say whether it had."""
    game, now = recorder.game, recorder.now
    if not deadlines.is_overdue(game, now):
        return False
    expired = deadlines.expiry(game) <= now
    silent = [seat for seat in game.seats if seat.held_until and seat.held_until <= now]
    if game.ends_at and game.ends_at <= now:
        recorder.play(engine.Action("time_up"), CLOCK)
    elif game.turn_deadline and game.turn_deadline <= now:
        _play_for_late_seats(recorder)
    elif expired and deadlines.expiry(game) <= ClockWatch.trusted(now):
        recorder.abandon("expired" if game.status == Game.Status.WAITING else "idle", CLOCK)
    elif game.seats_wanted and silent:
        recorder.unseat(silent, CLOCK)
    else:
        # Since the deadline was set there was a move, a seat's hold was renewed, or a setting changed.
        # Or the game has expired only by a clock that is not yet trusted.
        game.deadline = deadlines.next_deadline(game, now + deadlines.DISTANT if expired else None)
        game.save(update_fields=["deadline"])
    recorder.save()
    return True


def _play_for_late_seats(recorder: Recorder) -> None:
    """Plays the timeout action of each seat whose turn has run out.

    It plays one turn only: the next one's clock starts now, however long the server was down.
    """
    game = recorder.game
    turn = game.table.turn
    if _all_have_left(game):
        recorder.abandon("idle", CLOCK)
        return
    while game.table.turn == turn and (late := engine.to_move(game.setup, game.table)):
        recorder.play(engine.timeout_action(game.setup, game.table, late[0]), CLOCK)


def _all_have_left(game: Game) -> bool:
    """Whether every seat still in play is due to move and is on its last timeout.

    This happens where seats flip together, and none of them should win by being resigned last.
    """
    seats = engine.in_play(game.setup, game.table)
    if len(seats) < 2 or set(seats) != set(engine.to_move(game.setup, game.table)):
        return False
    return all(engine.timeout_action(game.setup, game.table, seat).type == "resign" for seat in seats)
