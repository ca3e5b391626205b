"""The answers behind a player's progress."""

from django.urls import path
from rest_framework.request import Request

from accounts import children
from accounts.models import Player
from accounts.schools import access
from addicat_service.api.cards import AdditionLabel
from addicat_service.api.fields import Choice, Day, Flag
from addicat_service.api.operations import Route, operation
from addicat_service.api.paging import PageQuery, page, page_of
from addicat_service.api.shapes import Json, Shape, flag, moment, present, text, whole
from games import replays
from games.engine.families import FAMILIES
from games.progress import answers, reports
from games.progress.models.evidence import Answer


class AnswerQuery(PageQuery):
    fact = AdditionLabel(required=False, help_text="Only answers to this addition, such as `3+4`.")
    family = Choice(FAMILIES, required=False, help_text="Only answers in this family.")
    correct = Flag(required=False, help_text="Only right answers, or only wrong ones and passes.")
    as_of = Day(required=False, help_text="Only answers given by the end of this day.")


class ProgressAnswerShape(Shape):
    """A first try at an addition."""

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


class AnswerList(Route):
    tag = "Progress"

    def answers_of(self, player: Player, query: Json) -> Json:
        found = answers.chosen(player, query.get("fact"), query.get("family"), query.get("correct"))
        if "as_of" in query:
            found = found.filter(at__lt=reports.calendar_of(player, query["as_of"]).end)
        shown = page(self.request, query, found, lambda answer: {"row": answer}, ("-at", "-pk"))
        rows: list[Answer] = [each["row"] for each in shown["results"]]
        places = replays.places({(row.game_id, row.event or 0) for row in rows if row.game_id})
        # A parent cannot open a child's games.
        may_open = player.parent_id != self.player.id
        return shown | {
            "results": [_show(row, places.get((row.game_id, row.event or 0)), may_open) for row in rows]
        }


def _show(answer: Answer, place: replays.Place | None, may_open: bool) -> Json:
    return present(
        card=answer.card,
        total=answer.total,
        correct=answer.correct,
        elapsed_ms=answer.elapsed_ms,
        answered_at=answer.at,
        game_id=answer.game_id,
        frame=place and place.frame,
        can_replay=place and place.is_over and may_open,
        practice_id=answer.practice_id,
        offline=bool(answer.offline_id),
    )


class MyAnswers(AnswerList):
    @operation("listMyAnswers", "List my answers", query=AnswerQuery, reply=AnswerPageShape)
    def get(self, request: Request, query: Json) -> Json:
        """Newest first, from games, practices and offline play."""
        return self.answers_of(self.player, query)


class ChildAnswers(AnswerList):
    @operation("listChildAnswers", "List a child's answers", query=AnswerQuery, reply=AnswerPageShape)
    def get(self, request: Request, child_id: str, query: Json) -> Json:
        """As the child's own `/me/progress/answers`."""
        return self.answers_of(children.access_child(self.player, child_id), query)


class PupilAnswers(AnswerList):
    @operation("listPupilAnswers", "List a pupil's answers", query=AnswerQuery, reply=AnswerPageShape)
    def get(self, request: Request, pupil_id: str, query: Json) -> Json:
        """For the pupil's teachers and the school's admins."""
        return self.answers_of(access.access_pupil(self.player, pupil_id).player, query)


urlpatterns = [
    path("me/progress/answers", MyAnswers.as_view()),
    path("me/children/<id:child_id>/progress/answers", ChildAnswers.as_view()),
    path("pupils/<id:pupil_id>/progress/answers", PupilAnswers.as_view()),
]
