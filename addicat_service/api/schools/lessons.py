"""Routes by which staff seat a class, watch its tables, and end them."""

from collections.abc import Callable, Sequence
from functools import partial

from accounts.errors import Refusal
from accounts.models import Player
from accounts.schools import access, sign_in
from accounts.schools.classes import MAX_CLASS_SIZE
from accounts.schools.models import SchoolClass
from addicat_service.api.core import waiting
from addicat_service.api.core.fields import Choice, Flag, Id, Items, Whole
from addicat_service.api.core.idempotency import create_many_once
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json, Shape, many, text
from addicat_service.api.core.waiting import VersionQuery
from addicat_service.api.games.games import GamePageShape, GameQuery, page_of_games
from addicat_service.api.games.kinds import KINDS, clock_field
from addicat_service.api.games.shapes import GameShape
from addicat_service.api.games.view import show_game
from addicat_service.api.games.what_to_play import WithPlan, take_plan
from games.models import Game
from games.play import storage
from games.play.access import settled, with_seats
from games.progress import assignments, estimates, plans, tables


class Seating(WithPlan):
    """What a class is to play, by `kind` or `assignment_id`, and who sits where.

    With nobody named, everyone is seated.
    """

    example = {"kind": "memory", "adaptive": True, "table_size": 2}

    kind = Choice(KINDS, required=False, help_text="Which game to play. Required without `assignment_id`.")
    assignment_id = Id(
        required=False, help_text="One of the class's assignments, which sets the game and cards."
    )
    pupil_ids = Items(
        Id(), 1, MAX_CLASS_SIZE, required=False, help_text="Those present. Tables fill in this order."
    )
    table_size = Whole(1, 6, required=False, help_text="Pupils at each table. By default 2.")
    tables = Items(
        Items(Id(), 1, 6),
        1,
        MAX_CLASS_SIZE,
        required=False,
        help_text="Instead of `pupil_ids` and `table_size`: the pupils' ids for each table.",
    )
    partners = Items(
        Items(Id(), 1, 6),
        1,
        MAX_CLASS_SIZE,
        required=False,
        help_text="The pupils' ids for some tables. The others who are present are seated as usual.",
    )
    sharers_together = Flag(
        required=False, help_text="Seat pupils who share a tablet together. On by default."
    )
    calls = Flag(required=False, help_text="Have pupils call totals. By default as the assignment says.")
    turn_seconds = clock_field("A turn clock. Off by default.")


class ClassTablesShape(Shape):
    """The tables that a request seated or stopped."""

    results = many(GameShape, "Their games, in order.")


class SharedTabletShape(Shape):
    """A tablet at which several pupils are signed in."""

    pupil_ids = many(str, "This class's pupils who are signed in at it.")


class LessonShape(Shape):
    """What a teacher sees of a class during a lesson."""

    version = text("It changes with the tables, their seats and who is signed in where, but not with moves.")
    games = many(GameShape, "The live tables, newest first.")
    signed_in_ids = many(str, "The pupils who have a token that still works.")
    shared_tablets = many(SharedTabletShape, "Who shares a tablet, by the `tablet_id` of their sign-ins.")


def _prepare(teacher: Player, school_class: SchoolClass, asked: Json) -> Callable[[], list[Game]]:
    assignment = None
    if "assignment_id" in asked:
        assignment = assignments.chosen(school_class.assignments.all(), asked.pop("assignment_id"))
        asked.setdefault("calls", assignment.calls)
    wanted = take_plan(asked, assignment)
    plan = assignments.plan_of(assignment) if assignment else plans.plan(teacher, **wanted)
    return tables.prepare(teacher, school_class, plan, assignment, tables.Choices(**asked))


def _refuse(refusal: Refusal) -> list[Game]:
    raise refusal


def _show_tables(teacher: Player, school_class: SchoolClass, game_ids: Sequence[str]) -> Json:
    found = with_seats(settled(school_class.games.filter(pk__in=game_ids))).in_bulk()
    return {"results": [show_game(found[game_id], teacher) for game_id in game_ids]}


class ClassGames(Route, url="classes/<id:class_id>/games"):
    @operation("listClassGames", "Watch a class's tables", query=GameQuery, reply=GamePageShape)
    def get(self, class_id: str, query: Json) -> Json:
        """Lists the tables that staff seated, and their rematches, newest first.

        Unless the query filters by status or by end, it lists only the live ones.
        """
        school_class = access.access_class(self.player, class_id)
        filtered = query.keys() & {"status", "statuses", "ended_after"}
        found = school_class.games.all() if filtered else tables.live(school_class)
        return page_of_games(self.request, query, settled(found), self.player)

    @operation(
        "seatClass",
        "Seat a class",
        body=Seating,
        reply=ClassTablesShape,
        status=201,
        refusals=["class_archived", "too_many_games", "daily_limit"],
        idempotent=True,
        lane=HEAVY,
    )
    def post(self, class_id: str, body: Json) -> Json:
        """Seats the class's pupils at tables and starts their games, all of them or none.

        A pupil left over gets an easy bot. If a pupil is still at an earlier table of this class, that table
        is ended by its present score, or called off if nobody has moved at it.
        """
        school_class = access.access_class(self.player, class_id, live=True)
        estimates.refresh(school_class.pupils.values_list("pk", flat=True))
        try:
            start = _prepare(self.player, school_class, dict(body))
        except Refusal as refusal:
            access.access_class(self.player, class_id, live=True)  # The class may have just gone.
            # A repeat gets its first reply, whatever has changed since.
            start = partial(_refuse, refusal)
        game_ids = create_many_once(self, body, lambda: [game.id for game in start()])
        tables.clear_former(self.player, school_class, game_ids)
        return _show_tables(self.player, school_class, game_ids)


class Lesson(Route, url="classes/<id:class_id>/lesson"):
    @operation(
        "getLesson",
        "Watch a lesson, or wait for it to change",
        query=VersionQuery,
        reply=LessonShape,
        refusals=["too_many_waiting"],
    )
    def get(self, class_id: str, query: Json) -> Json:
        """Returns the class's live tables, and which pupils are signed in.

        With the present `version` and `wait`, the reply comes as soon as there is another version. Moves do
        not end the wait, but a reply whose time ran out has the present scores.
        """
        school_class = access.access_class(self.player, class_id)
        live = settled(tables.live(school_class)).order_by("-created_at", "-pk").values_list("pk", flat=True)
        game_ids = list(live[:MAX_CLASS_SIZE])
        found = storage.fetch_many(game_ids)
        games = [show_game(found[game_id], self.player) for game_id in game_ids]
        tablet_of = sign_in.signed_in(school_class)
        signed_in, sharers = sorted(tablet_of), sign_in.sharers(tablet_of)
        seats = [
            (game["id"], game["status"], seat["type"], "away" in seat, "resigned" in seat)
            for game in games
            for seat in game["seats"]
        ]
        version = waiting.version_of([seats, signed_in, sharers])
        if query["wait"] and query.get("version") == version:
            ids = (class_id, school_class.school_id, *school_class.pupils.values_list("pk", flat=True))
            self.wait_for_changes(seconds=query["wait"], ids=ids, ages=True)
        tablets = [{"pupil_ids": pupil_ids} for pupil_ids in sharers]
        return {"version": version, "games": games, "signed_in_ids": signed_in, "shared_tablets": tablets}


class Bell(Route, url="classes/<id:class_id>/games/stop"):
    @operation("stopClassGames", "Stop a class's tables", reply=ClassTablesShape)
    def post(self, class_id: str) -> Json:
        """Ends every live table by its present score, or calls it off if nobody has moved at it.

        A game counts, in totals and towards its assignment, for each pupil who moved in it.
        """
        school_class = access.access_class(self.player, class_id)
        ended = tables.end(tables.ids_of(tables.live(school_class, self.player)))
        return _show_tables(self.player, school_class, ended)
