"""A class's own leaderboard, worked out when it is asked for."""

from collections.abc import Mapping, Sequence
from datetime import datetime, time

from django.db.models import Count
from django.utils import timezone

from accounts.errors import first_or_refuse
from accounts.models import Player
from accounts.schools import access, classes
from accounts.schools.models import SchoolClass
from accounts.schools.pupils import short_labels
from games.leaderboards.boards import Board
from games.leaderboards.pages import Row
from games.progress import assignments, estimates

METRICS = ("games", "wins", "facts")


def access_board(viewer: Player, class_id: str) -> SchoolClass:
    """Returns a class whose leaderboard the viewer may read, and refuses any other.

    Its staff always may, and its pupils once the board is turned on.
    """
    if viewer.type != Player.Type.PUPIL:
        return access.access_class(viewer, class_id)
    return first_or_refuse(access.live_classes_of_pupil(viewer).filter(pk=class_id, show_leaderboard=True))


def rows(school_class: SchoolClass, metric: str, period: str) -> list[Row]:
    """Ranks every pupil of a class. An archived class's board stays as it was at its archiving."""
    pupils = classes.chosen_pupils(school_class, None)
    ids = [pupil.pk for pupil in pupils]
    names = short_labels(pupils)
    found = _values(school_class, ids, metric, period)
    values = [found.get(pupil_id, 0) for pupil_id in ids]
    best_first = sorted(values, reverse=True)
    ranks = [best_first.index(value) + 1 for value in values]
    return sorted(map(Row, ranks, ids, names, values), key=place)


def place(row: Row) -> tuple[int, str]:
    """The key by which rows are sorted and paged. It goes into a page's URL, and so holds no name."""
    return -row.value, row.player_id


def _values(school_class: SchoolClass, ids: Sequence[str], metric: str, period: str) -> Mapping[str, int]:
    zone, before = school_class.school.zone, school_class.archived_at
    first_day = Board.on(timezone.localdate(before, zone), "", metric, period).start
    since = datetime.combine(first_day, time(), zone) if first_day else None
    if metric == "facts":
        return estimates.secure_counts(ids, since, before)
    seats = assignments.played_seats(ids)
    if since:
        seats = seats.filter(game__ended_at__gte=since)
    if before:
        seats = seats.filter(game__ended_at__lt=before)
    if metric == "wins":
        seats = seats.filter(won=True)
    return dict(seats.values_list("player").order_by().annotate(Count("pk")))
