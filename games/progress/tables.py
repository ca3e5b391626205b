"""Seating a class at tables, and clearing them."""

from collections.abc import Sequence
from random import Random

from django.db import transaction
from django.db.models import QuerySet

from accounts import players
from accounts.errors import Invalid
from accounts.models import Player
from accounts.schools import access as schools
from accounts.schools import classes
from accounts.schools.models import SchoolClass
from games import access, lobby
from games.engine.kinds import KINDS
from games.models import Game, Seat
from games.progress import assignments
from games.progress.models.assignments import Assignment
from games.progress.plans import Plan

USUAL_SIZE = 2


@transaction.atomic
def seat(
    teacher: Player,
    school_class: SchoolClass,
    plan: Plan,
    assignment: Assignment | None = None,
    pupil_ids: Sequence[str] | None = None,
    table_size: int | None = None,
    tables: Sequence[Sequence[str]] | None = None,
    turn_seconds: int | None = None,
    calls: bool = False,
) -> list[Game]:
    """Start every table, or none. Follow it with `clear_former`, once it is committed."""
    players.lock(teacher)
    # While it is held nobody leaves the class, and no other transaction locks several of its pupils.
    schools.lock_and_reload(school_class)
    register = _Register(school_class, assignment)
    rules = KINDS[plan.kind]
    if tables is None:
        size = table_size or USUAL_SIZE
        if size > rules.max_seats:
            raise Invalid("table_size", "out_of_range", low=1, high=rules.max_seats)
        groups = register.in_groups(pupil_ids, size)
        fewest_seats = max(rules.min_seats, min(size, 2))
    elif pupil_ids or table_size:
        raise Invalid("tables", "not_together", other="pupil_ids" if pupil_ids else "table_size")
    else:
        groups, fewest_seats = register.at_tables(tables, rules.max_seats), rules.min_seats

    for group in groups:
        for player in group:
            lobby.make_room(player)
    games = []
    for group, deck in zip(
        groups, plan.decks_for([[one.id for one in group] for group in groups]), strict=True
    ):
        seats = [Seat(type=Seat.Type.PLAYER, player=player) for player in group]
        seats += [Seat(type=Seat.Type.BOT, bot_level="easy") for _ in range(fewest_seats - len(seats))]
        game = lobby.draft(teacher, plan.kind, deck, plan.options, seats, calls=calls)
        game.school_id, game.school_class = school_class.school_id, school_class
        game.assignment_id = assignment.id if assignment else ""
        game.ask_totals, game.turn_seconds = school_class.ask_totals, turn_seconds
        games.append(lobby.open_game(game))
    return games


def live(school_class: SchoolClass) -> QuerySet[Game]:
    return school_class.games.filter(status__in=Game.UNFINISHED)


def stop_all(teacher: Player, school_class: SchoolClass) -> list[str]:
    """The bell. Gives the ids of the games that it ended."""
    found = list(live(school_class).order_by("created_at").values_list("pk", flat=True))
    return [game_id for game_id in found if _end(teacher, game_id, even_unplayed=True)]


def clear_former(teacher: Player, school_class: SchoolClass, new_ids: Sequence[str]) -> None:
    """End the class's earlier tables at which a newly seated pupil still sits."""
    new = Game.objects.filter(pk__in=new_ids)
    moved = Seat.objects.filter(game__in=new, type=Seat.Type.PLAYER).values("player")
    former = live(school_class).filter(
        created_at__lte=new.earliest("created_at").created_at, seat__player__in=moved
    )
    for game_id in set(former.exclude(pk__in=new_ids).values_list("pk", flat=True)):
        _end(teacher, game_id, even_unplayed=False)


def _end(teacher: Player, game_id: str, even_unplayed: bool) -> bool:
    """In a transaction of its own. A game that is not scored is called off, and counts for nothing."""
    with access.changing_game(teacher, game_id) as recorder:
        game = recorder.game
        if game.is_over:
            return False
        # A class's clocks start at a pupil's first move.
        if game.status == Game.Status.PLAYING and (even_unplayed or game.clocks_running):
            recorder.stop(by_staff=True)
        else:
            recorder.abandon("cancelled")
    return True


class _Register:
    """Calls a class's pupils by id, each at most once."""

    def __init__(self, school_class: SchoolClass, assignment: Assignment | None) -> None:
        pupils = classes.chosen_pupils(school_class, None)
        self.in_class = {pupil.pk for pupil in pupils}
        wanted = assignments.pupils_set(assignment, pupils) if assignment else pupils
        self.wanted = {pupil.pk: pupil.player for pupil in wanted}
        self.called: set[str] = set()

    def in_groups(self, pupil_ids: Sequence[str] | None, size: int) -> list[list[Player]]:
        """In the order given. With nobody named it takes everyone, shuffled so that partners vary."""
        if not self.wanted and pupil_ids is None:
            raise Invalid("pupil_ids", "nobody_to_seat")
        present = self._call(pupil_ids or Random().sample(list(self.wanted), len(self.wanted)), "pupil_ids")
        return [present[start : start + size] for start in range(0, len(present), size)]

    def at_tables(self, tables: Sequence[Sequence[str]], most: int) -> list[list[Player]]:
        for index, table in enumerate(tables):
            if len(table) > most:
                raise Invalid(f"tables[{index}]", "wrong_length", low=1, high=most)
        return [self._call(table, f"tables[{index}]") for index, table in enumerate(tables)]

    def _call(self, pupil_ids: Sequence[str], field: str) -> list[Player]:
        for index, pupil_id in enumerate(pupil_ids):
            if pupil_id not in self.wanted:
                raise Invalid(
                    f"{field}[{index}]", "not_assigned" if pupil_id in self.in_class else "unknown_id"
                )
            if pupil_id in self.called:
                raise Invalid(f"{field}[{index}]", "seated_twice")
            self.called.add(pupil_id)
        return [self.wanted[pupil_id] for pupil_id in pupil_ids]
