"""Routes that list the answers behind a player's or a class's progress."""

from collections.abc import Callable

from django.urls import path
from rest_framework.request import Request

from accounts import families
from accounts.models import Player
from accounts.schools import access
from addicat_service.api.core.fields import Choice, Day, Flag, Id
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, page, page_of
from addicat_service.api.core.shapes import Json, Shape, flag, moment, present, text, whole
from addicat_service.api.games.cards import AdditionLabel
from games.engine.decks import FAMILIES
from games.progress import answers, reports
from games.progress.activity import Calendar
from games.progress.models import Answer
from games.replays import frames


class AnswerQuery(PageQuery):
    fact = AdditionLabel(required=False, help_text="Only answers to this addition, such as `3+4`.")
    family = Choice(FAMILIES, required=False, help_text="Only answers in this family.")
    correct = Flag(required=False, help_text="Only right answers, or only wrong ones and passes.")
    as_of = Day(required=False, help_text="Only answers given by the end of this day.")


class ClassAnswerQuery(AnswerQuery):
    pupil_id = Id(required=False, help_text="Only this pupil's answers.")


class ProgressAnswerShape(Shape):
    """A first try at an addition."""

    pupil_id = text("Who gave it, if they are a pupil.", required=False)
    card = text("The addition's label.")
    total = whole("What the player answered. A pass has none.", required=False)
    correct = flag("Whether that was right.")
    elapsed_ms = whole("How long it took, if it was timed.", required=False)
    answered_at = moment("When it was given.")
    game_id = text("The game in which it was given.", required=False)
    frame = whole("The frame of that game's replay that has the call, or shows the card.", required=False)
    can_replay = flag("With a game: whether it is over, and the caller may open its replay.", required=False)
    practice_id = text("The practice in which it was given.", required=False)
    offline = flag("Whether it was sent later, by `POST /me/answers`.")


AnswerPageShape = page_of(ProgressAnswerShape)
# Whether the caller may open the game in which an answer was given, once it is over.
MayOpen = Callable[[Answer, frames.Place], bool]


class AnswerList(Route):
    tag = "Progress"

    def answers_of(self, player: Player, query: Json) -> Json:
        calendar = reports.calendar_of(player, query.get("as_of"))
        # A parent cannot open a child's games.
        return self.listing(
            [player.id], calendar, query, lambda answer, place: player.parent_id != self.player.id
        )

    def listing(self, player_ids: list[str], calendar: Calendar, query: Json, may_open: MayOpen) -> Json:
        found = answers.chosen(player_ids, query.get("fact"), query.get("family"), query.get("correct"))
        found = found.filter(at__lt=calendar.end).select_related("player")
        return page(self.request, query, found, lambda answer: _show(answer, may_open), ("-at", "-pk"))


def _show(answer: Answer, may_open: MayOpen) -> Json:
    place = frames.place_of(answer.game_id, answer.event or 0) if answer.game_id else None
    return present(
        pupil_id=answer.player_id if answer.player.type == Player.Type.PUPIL else None,
        card=answer.card,
        total=answer.total,
        correct=answer.correct,
        elapsed_ms=answer.elapsed_ms,
        answered_at=answer.at,
        game_id=answer.game_id,
        frame=place and place.frame,
        can_replay=place and place.is_over and may_open(answer, place),
        practice_id=answer.practice_id,
        offline=bool(answer.offline_id),
    )


class MyAnswers(AnswerList):
    @operation("listMyAnswers", "List my answers", query=AnswerQuery, reply=AnswerPageShape, lane=HEAVY)
    def get(self, request: Request, query: Json) -> Json:
        """Lists the caller's answers from games, practices and offline play, newest first."""
        return self.answers_of(self.player, query)


class ChildAnswers(AnswerList):
    @operation(
        "listChildAnswers", "List a child's answers", query=AnswerQuery, reply=AnswerPageShape, lane=HEAVY
    )
    def get(self, request: Request, child_id: str, query: Json) -> Json:
        """Lists a child's answers, as their own `/me/progress/answers` does."""
        return self.answers_of(families.access_child(self.player, child_id), query)


class PupilAnswers(AnswerList):
    @operation(
        "listPupilAnswers", "List a pupil's answers", query=AnswerQuery, reply=AnswerPageShape, lane=HEAVY
    )
    def get(self, request: Request, pupil_id: str, query: Json) -> Json:
        """Lists a pupil's answers, newest first, for their teachers and school admins."""
        return self.answers_of(access.access_pupil(self.player, pupil_id).player, query)


class ClassAnswers(AnswerList):
    @operation(
        "listClassAnswers",
        "List a class's answers",
        query=ClassAnswerQuery,
        reply=AnswerPageShape,
        lane=HEAVY,
    )
    def get(self, request: Request, class_id: str, query: Json) -> Json:
        """Lists the answers of the class's present pupils, newest first, wherever they gave them.

        An archived class's list ends at its archiving.
        """
        school_class = access.access_class(self.player, class_id)
        calendar = Calendar.up_to(school_class.school.zone, query.get("as_of"), school_class.archived_at)
        gone = access.moved_on(self.player, school_class)

        def may_open(answer: Answer, place: frames.Place) -> bool:
            ended, archived = place.ended_at, school_class.archived_at
            return answer.player_id not in gone or bool(ended and archived and ended <= archived)

        pupils = school_class.pupils.all()
        if "pupil_id" in query:
            pupils = pupils.filter(pk=query["pupil_id"])
        return self.listing(list(pupils.values_list("pk", flat=True)), calendar, query, may_open)


urlpatterns = [
    path("classes/<id:class_id>/progress/answers", ClassAnswers.as_view()),
    path("me/progress/answers", MyAnswers.as_view()),
    path("me/children/<id:child_id>/progress/answers", ChildAnswers.as_view()),
    path("pupils/<id:pupil_id>/progress/answers", PupilAnswers.as_view()),
]
