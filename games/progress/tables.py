"""Seating a class at tables, and clearing them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import players
from accounts.errors import Invalid
from accounts.models import Player
from accounts.schools import access, classes, sign_in
from accounts.schools.models import Enrolment, SchoolClass
from games.engine.kinds import KINDS
from games.lobby import seating
from games.models import Game, Seat
from games.play import clocks, storage
from games.play.access import unfinished_games
from games.play.recorder import Recorder
from games.progress import assignments
from games.progress.models import Assignment
from games.progress.plans import Plan

USUAL_SIZE = 2


class Choices(NamedTuple):
    """How a teacher wants a class to be seated. `tables` takes the place of the four before it."""

    pupil_ids: Sequence[str] = ()
    table_size: int | None = None
    partners: Sequence[Sequence[str]] = ()
    sharers_together: bool | None = None
    tables: Sequence[Sequence[str]] = ()
    turn_seconds: int | None = None
    calls: bool = False


def arrange(
    present: Sequence[str], size: int, most: int, sharers: Sequence[Sequence[str]]
) -> list[list[str]]:
    """Fills tables of `size` in order. One grows, up to `most`, to keep a tablet's pupils together."""
    parties = [[pupil for pupil in present if pupil in tablet] for tablet in sharers] if size > 1 else []
    parties = [party for party in parties if len(party) > 1]
    sharing = {pupil for party in parties for pupil in party}
    tables: list[list[str]] = []
    in_turns: list[list[str]] = []
    for party in [*parties, *([pupil] for pupil in present if pupil not in sharing)]:
        if len(party) > most:
            # They must take turns with their tablet, so nobody else is made to wait for them.
            in_turns += [party[start : start + size] for start in range(0, len(party), size)]
        elif table := next((table for table in tables if len(table) + len(party) <= size), None):
            table += party
        else:
            tables.append(party)
    return tables + in_turns


def prepare(
    teacher: Player, school_class: SchoolClass, plan: Plan, assignment: Assignment | None, choices: Choices
) -> Callable[[], list[Game]]:
    """Chooses a class's tables and deals their cards, with no lock, so that other people's moves go on.

    Returns the function that starts them all, and first prepares them again if a pupil has since left.
    Follow that with `clear_former`, once it is committed.
    """
    rules = KINDS[plan.kind]
    in_class = classes.chosen_pupils(school_class, None)
    wanted = assignments.pupils_set(assignment, in_class) if assignment else in_class
    player_of = {pupil.pk: pupil.player for pupil in wanted}
    _check(choices, rules.max_seats, player_of, {pupil.pk for pupil in in_class})
    groups = choices.tables or _groups(school_class, list(player_of), choices, rules.max_seats)
    # Only a pupil who is seated alone on purpose may play alone.
    fewest_seats = max(rules.min_seats, 1 if choices.tables or choices.table_size == 1 else 2)
    recorders = []
    for group, deck in zip(groups, plan.decks_for(groups), strict=True):
        seats = [Seat(type=Seat.Type.PLAYER, player=player_of[pupil_id]) for pupil_id in group]
        seats += [Seat(type=Seat.Type.BOT, bot_level="easy") for _ in range(fewest_seats - len(seats))]
        game = seating.draft(teacher, plan.kind, deck, plan.options_for(deck), seats, calls=choices.calls)
        game.school_id, game.school_class = school_class.school_id, school_class
        game.assignment_id = assignment.id if assignment else ""
        game.ask_totals, game.turn_seconds = school_class.ask_totals, choices.turn_seconds
        recorders.append(seating.dealt(game))
    again = partial(prepare, teacher, school_class, plan, assignment, choices)
    return lambda: _start(teacher, school_class, recorders) or again()()


def _check(choices: Choices, most: int, wanted: Collection[str], in_class: Collection[str]) -> None:
    """Refuses choices that conflict, overfill a table, or name a pupil who is not `wanted`, or twice."""
    for other in "pupil_ids", "table_size", "partners", "sharers_together":
        if choices.tables and getattr(choices, other):
            raise Invalid("tables", "not_together", other=other)
    if choices.table_size and choices.table_size > most:
        raise Invalid("table_size", "out_of_range", low=1, high=most)
    if not (wanted or choices.pupil_ids or choices.tables):
        raise Invalid("pupil_ids", "nobody_to_seat")

    def check_ids(field: str, pupil_ids: Sequence[str], seated: set[str]) -> None:
        for index, pupil_id in enumerate(pupil_ids):
            if pupil_id not in wanted:
                raise Invalid(f"{field}[{index}]", "not_assigned" if pupil_id in in_class else "unknown_id")
            if pupil_id in seated:
                raise Invalid(f"{field}[{index}]", "seated_twice")
            seated.add(pupil_id)

    name, given = ("tables", choices.tables) if choices.tables else ("partners", choices.partners)
    at_tables: set[str] = set()
    for number, table in enumerate(given):
        if len(table) > most:
            raise Invalid(f"{name}[{number}]", "wrong_length", low=1, high=most)
        check_ids(f"{name}[{number}]", table, at_tables)
    check_ids("pupil_ids", choices.pupil_ids, set())


def _groups(school_class: SchoolClass, wanted: list[str], choices: Choices, most: int) -> list[Sequence[str]]:
    """Groups pupils for tables: the partners as given, then the rest.

    With nobody named it takes everyone, shuffled so that tables vary. Those who are not signed in may then be
    absent, so they get each other as partners.
    """
    size, tablet_of = choices.table_size or USUAL_SIZE, sign_in.signed_in(school_class)
    placed = {pupil_id for table in choices.partners for pupil_id in table}
    rest = [each for each in choices.pupil_ids or Random().sample(wanted, len(wanted)) if each not in placed]
    here = [pupil_id for pupil_id in rest if choices.pupil_ids or pupil_id in tablet_of]
    away = [pupil_id for pupil_id in rest if pupil_id not in here]
    sharers = [] if choices.sharers_together is False else sign_in.sharers(tablet_of)
    return [*choices.partners, *arrange(here, size, most, sharers), *arrange(away, size, most, [])]


@transaction.atomic
def _start(teacher: Player, school_class: SchoolClass, recorders: Sequence[Recorder]) -> list[Game] | None:
    players.lock(teacher)
    # Under this lock nobody leaves the class, and no other transaction locks several of its pupils.
    assignments.lock_live(school_class)
    games = [recorder.game for recorder in recorders]
    seated = [seat.player_id for game in games for seat in game.seats if seat.player_id]
    if school_class.pupils.filter(pk__in=seated).count() < len(seated):
        return None
    seating.make_room_for_all(seated)
    for recorder in recorders:
        # Dated under the lock, so that `clear_former` knows which of two seatings came last.
        game = recorder.game
        game.created_at = game.started_at = recorder.now = timezone.now()
        for entry in recorder.entries:
            entry.at = recorder.now
        for place in game.seats:
            place.game_created_at = recorder.now
    seating.store(recorders)
    return games


def live(school_class: SchoolClass, teacher: Player | None = None) -> QuerySet[Game]:
    """A class's live tables. There are none for a `teacher` who has just lost the class."""
    games = school_class.games.filter(status__in=Game.UNFINISHED, ended_at=None)
    return games.filter(school_class__in=access.classes_of(teacher)) if teacher else games


def clear_former(teacher: Player, school_class: SchoolClass, new_ids: Sequence[str]) -> None:
    """Ends the class's earlier tables at which a newly seated pupil still sits."""
    new = Game.objects.filter(pk__in=new_ids)
    moved = Seat.objects.filter(game__in=new, type=Seat.Type.PLAYER).values("player")
    earlier = live(school_class, teacher).filter(created_at__lte=new.earliest("created_at").created_at)
    end(ids_of(earlier.filter(seat__player__in=moved).exclude(pk__in=new_ids).distinct()))


def stranded() -> QuerySet[Game]:
    """The unfinished tables whose class has been archived or deleted, or has lost one of their pupils."""
    # Pupils' own games have no class either, but a pupil made them and their clocks run from the start.
    seated = ~Q(creator__type=Player.Type.PUPIL) | Q(status=Game.Status.PLAYING, clocks_running=False)
    enrolled = Enrolment.objects.filter(pupil=OuterRef("player"), schoolclass=OuterRef("game__school_class"))
    gone = Seat.objects.filter(~Exists(enrolled), game=OuterRef("pk"), type=Seat.Type.PLAYER)
    return unfinished_games().filter(
        Q(school_class__archived_at__isnull=False)
        | Q(seated, school_class=None)
        | Q(Exists(gone), school_class__isnull=False),
        school__isnull=False,
    )


def end_stranded(school_id: str) -> None:
    """Ends a school's stranded tables, so that nobody waits for a pupil who has been taken out of a class."""
    end(ids_of(stranded().filter(school=school_id)))


def ids_of(games: QuerySet[Game]) -> list[str]:
    return list(games.order_by("created_at").values_list("pk", flat=True))


def end(game_ids: Sequence[str]) -> list[str]:
    """Ends these tables, each in a transaction of its own, and returns the ids of those ended.

    A table ends by its present score, or is called off if nobody has moved at it.
    """
    ended = []
    for game_id in game_ids:
        with clocks.changing(partial(storage.fetch, game_id, lock=True)) as recorder:
            if not recorder.game.is_over:
                recorder.close_table()
                ended.append(game_id)
    return ended


def end_with_class(school_class: SchoolClass, game_ids: Sequence[str]) -> None:
    """Ends a closing class's tables, and dates any archiving after them, so that its records include them."""
    if end(game_ids):
        archived = SchoolClass.objects.filter(pk=school_class.pk).exclude(archived_at=None)
        archived.update(archived_at=timezone.now())
