"""A school's answers in the order in which they were stored, to be read bit by bit with none missed.

That is the order of their ids. On PostgreSQL a lower id can be committed later, so each writer first takes a
shared advisory lock, whose key tells its school and the highest id so far. A reader stops at the lowest id
that is told, and nobody ever waits for such a lock.
"""

from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import Q, QuerySet
from django.db.models.functions import Abs, Coalesce

from accounts.plain_sql import run
from games.progress.models import Answer

HIGHEST = "(SELECT COALESCE(MAX(id), 0) FROM progress_answer)"
# A key has 23 bits for the school, and then 40 for the id.
SCHOOL_BITS = "(hashtext(%s) & 8388607)::bigint"
ANNOUNCE = f", pg_advisory_xact_lock_shared(({SCHOOL_BITS % 'school_id'} << 40) + {HIGHEST})"
ANNOUNCED = (
    "SELECT ((classid::bigint & 255) << 32) + objid::bigint FROM pg_locks WHERE locktype = 'advisory'"
    f" AND mode = 'ShareLock' AND classid::bigint >> 8 = {SCHOOL_BITS} AND pid <> pg_backend_pid()"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


def announce(player_id: str) -> str | None:
    """Tells readers that this transaction will store a player's answers, and returns a pupil's school."""
    lock = ANNOUNCE if connection.vendor == "postgresql" else ""
    found = run(f"SELECT school_id{lock} FROM schools_pupil WHERE player_id = %s", [player_id])
    return found[0][0] if found else None


def after(school_id: str, position: int) -> QuerySet[Answer]:
    """A school's answers that follow an id, up to the first that a slow commit could still come before."""
    # In this order: a writer that announces itself after the first of these gets a higher id.
    horizons = run(f"SELECT {HIGHEST}")
    if connection.vendor == "postgresql":
        horizons += run(ANNOUNCED, [school_id])
    return _in_order(school_id).filter(position__gt=position, position__lte=min(horizons)[0])


def last_read(school_id: str, position: int, at: datetime, read_at: datetime) -> Answer | None:
    """Finds the answer at which a reader stopped or, if it is gone, the last that was stored before it.

    After a restore, new answers take the ids of lost ones. They are told apart by being later than `read_at`.
    """
    earlier = _in_order(school_id).filter(position__lte=position).alias(stored=Coalesce("received_at", "at"))
    last: Answer | None = earlier.filter(Q(pk=position, at=at) | Q(stored__lte=read_at)).last()
    return last


def _in_order(school_id: str) -> QuerySet[Any]:
    additions = Answer.objects.filter(school_id=school_id, card__contains="+")
    return additions.alias(position=Abs("id")).order_by("position")
