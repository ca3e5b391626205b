"""Each pupil's share of their class's totals, stored so that a school's report loads few learner models."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from django.db import IntegrityError, OperationalError, transaction
from django.db.models import Count, Max

from accounts.codes import digest
from accounts.errors import Refusal
from accounts.schools import access
from accounts.schools.models import SchoolClass
from games.models import Seat
from games.play.access import unfinished_games
from games.progress import awards, estimates, evidence_storage, reports, teaching
from games.progress.activity import Activity, Calendar, Weeks
from games.progress.mastery import VERSION
from games.progress.models import Summary
from games.progress.teaching import Teaching


class Share(NamedTuple):
    """What one pupil adds to their class's totals."""

    # Answers, and right answers.
    answered: Sequence[int]
    # How many facts are in each of `STATES`.
    states: Sequence[int]
    # Each family's answers, right answers and state.
    families: Sequence[tuple[int, int, str]]
    needs_help: bool
    has_reached: bool
    # Their chance at placement, and now.
    growth: Sequence[float] | None
    weeks: Weeks

    @classmethod
    def of(cls, progress: reports.Progress) -> "Share":
        first = progress.placement
        return cls(
            (progress.attempts, progress.correct),
            list(progress.state_counts.values()),
            [(cell.attempts, cell.correct, cell.state) for cell in progress.families],
            bool(progress.needs or progress.concerns),
            progress.has_reached,
            (round(first.chance or 0, 2), progress.chance or 0) if first else None,
            progress.weeks,
        )

    def pack(self) -> bytes:
        return estimates.pack([self[:-1], [(monday, *week) for monday, week in self.weeks.items()]])

    @classmethod
    def unpack(cls, packed: bytes | memoryview) -> "Share":
        rest, weeks = estimates.unpack(packed)
        return cls._make([*rest, {date.fromisoformat(week[0]): Activity._make(week[1:]) for week in weeks}])


def of_class(school_class: SchoolClass, calendar: Calendar) -> dict[str, Share]:
    """The share of each pupil of a live class. Only those who have changed are worked out again."""
    ids = sorted(school_class.pupils.values_list("pk", flat=True))
    taught = teaching.of(ids, school_class)
    bases = _bases(taught, digest(repr((VERSION, calendar, ids))))
    stored = Summary.objects.filter(school_class=school_class, is_past=calendar.is_past)
    rows = stored.values_list("pupil", "basis", "share")
    kept = {each: Share.unpack(share) for each, basis, share in rows if basis == bases.get(each)}
    changed = {each: settings for each, settings in taught.items() if each not in kept}
    if not changed:
        return kept
    new = {each: Share.of(found) for each, found in reports.of_players(changed, calendar, ids).items()}
    which = {"school_class": school_class, "is_past": calendar.is_past}
    made = [Summary(**which, pupil_id=each, basis=bases[each], share=new[each].pack()) for each in new]
    # The disk may be full, or the class or a pupil just erased.
    with suppress(OperationalError, IntegrityError, Refusal), transaction.atomic():
        access.lock(school_class.school_id)
        stored.exclude(pupil__in=kept).delete()
        Summary.objects.bulk_create(made)
    return kept | new


def keep_up() -> None:
    """Brings estimates, awards and live classes' summaries up to date, and deletes the other summaries."""
    Summary.objects.exclude(is_past=False, school_class__archived_at=None).delete()
    awards.keep_up()
    for school_class in SchoolClass.objects.filter(archived_at=None).select_related("school").order_by("?"):
        of_class(school_class, Calendar.up_to(school_class.school.zone, None))


def _bases(taught: Mapping[str, Teaching], shared: str) -> dict[str, str]:
    """A digest for each pupil, which changes with `shared`, their settings, their answers and their games."""
    seats = Seat.objects.filter(player__in=taught, type=Seat.Type.PLAYER)
    playing = seats.filter(game__in=unfinished_games()).order_by("pk")
    games = defaultdict(list)
    for each, *row in (
        *seats.values_list("player").annotate(Count("player"), Max("game_created_at")),
        *playing.values_list("player", "pk", "idle", "game__active_at"),
    ):
        games[each].append(row)
    answers = evidence_storage.answer_counts(list(taught))
    return {each: digest(repr((shared, taught[each], answers[each][0], games[each]))) for each in taught}
