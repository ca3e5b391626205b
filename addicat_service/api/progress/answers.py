"""Answers: giving them beside a game or offline, and listing those behind a progress report."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any

from django.core import signing
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from accounts import families
from accounts.codes import ID_LENGTH, digest
from accounts.models import Player
from accounts.schools import access
from addicat_service.api.core import fields
from addicat_service.api.core.fields import Body, Choice, Day, Elapsed, Flag, Id, Items, Moment, Whole
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, following, page, read_cursor, url_with
from addicat_service.api.core.shapes import Json, Shape, flag, many, moment, present, text, whole
from addicat_service.api.games.cards import AdditionLabel, CardLabel, total_field
from games.engine.cards import value_of
from games.engine.decks import FAMILIES
from games.models import Game
from games.progress import answers, feed, reports
from games.progress.activity import Calendar
from games.replays import frames


class AnswerRecordShape(Shape):
    """An answer that a player gave in a game, as it is stored."""

    game_id = text("The game in which it was given.")
    event = whole("The `seq` of the call, or of the event that showed the card, or 0 for the dealt hand.")
    card = text("The addition card's label.")
    total = whole("What the player answered.")
    correct = flag("Whether that was right.")
    elapsed_ms = whole("How long it took, if it was timed.", required=False)
    at = moment("When it was given.")


class OtherAnswerRecordShape(AnswerRecordShape):
    """A pass, or an answer from a practice or from offline play."""

    game_id = text("The game in which it was given.", required=False)
    event = whole("The `seq` of the call.", required=False)
    practice_id = text("The practice in which it was given.", required=False)
    offline_id = text(
        "An offline answer's id: the client's, or one made from its practice's.", required=False
    )
    received_at = moment("When an offline answer was sent.", required=False)
    total = whole("What the player answered. A pass has none.", required=False)


class NewAnswer(Body):
    """The total that a player gave for an addition card."""

    example = {"seat": 0, "event": 2, "card": "3+4", "total": 7, "elapsed_ms": 2400}

    seat = Whole(help_text="The seat that was asked.")
    event = Whole(help_text="The `seq` of the event that showed the card, or 0 for the seat's dealt hand.")
    card = CardLabel(help_text="The addition card's label.")
    total = total_field(help_text="What the player answered.")
    elapsed_ms = Elapsed()


class AnswerId(Id):
    def read(self, text: str) -> str:
        if not re.fullmatch("[A-Za-z0-9_-]+", text):
            raise fields.invalid("invalid_answer_id")
        return text


class OfflineAnswer(Body):
    """A first try that was given offline, or with the real cards."""

    id = AnswerId(help_text="The client's id for it: letters, digits, `_` and `-`. A repeat counts once.")
    card = AdditionLabel(help_text="The addition card's label.")
    total = total_field(required=False, help_text="What the player answered. A pass has none.")
    elapsed_ms = Elapsed()
    answered_at = Moment(
        required=False,
        help_text="By the device's clock. By default, or if in the future or over a year ago, now.",
    )


def sent_at_field() -> Moment:
    return Moment(required=False, help_text="The device's clock as it sends this. It corrects `answered_at`.")


class Entries(Items):
    """A list in which a bad item gives way to its error, and spoils no other."""

    def run_child_validation(self, data: list[Any]) -> list[Any]:
        checked = []
        for item in data:
            try:
                checked.append(self.child.run_validation(item))
            except ValidationError as error:
                checked.append(error)
        return checked


class OfflineAnswers(Body):
    """A batch of answers that were given offline, in any order."""

    example = {"answers": [{"id": "tablet-1_42", "card": "3+4", "total": 7, "elapsed_ms": 2400}]}

    answers = Entries(OfflineAnswer(), 0, answers.MOST_AT_ONCE, help_text="A player can send 2,000 a day.")
    sent_at = sent_at_field()


class RefusedAnswerShape(Shape):
    """An entry that can never be stored as it is, and its first fault."""

    index = whole("Its place in the batch, from 0.")
    field = text("The field at fault, unless the whole entry is.", required=False)
    code = text("The fault, as a field's error code.")
    detail = text("The fault in words.")


def _show_refused(index: int, detail: Any) -> Json:
    field, faults = next(iter(detail.items())) if isinstance(detail, dict) else (None, detail)
    return present(index=index, field=field, code=faults[0].code, detail=str(faults[0]))


class AnswersStoredShape(Shape):
    """What became of a batch of answers."""

    stored = whole("How many were new.")
    repeated = whole("How many had an id that was already known.")
    refused = many(RefusedAnswerShape, "The entries that were not valid. The others are stored without them.")


class VerdictShape(Shape):
    """Whether an answer was right."""

    correct = flag("Whether the answer was right. A repeat gets the first answer's verdict.")
    total = whole("The right total.")


class AnswerQuery(PageQuery):
    fact = AdditionLabel(required=False, help_text="Only answers to this addition, such as `3+4`.")
    family = Choice(FAMILIES, required=False, help_text="Only answers in this family.")
    correct = Flag(required=False, help_text="Only right answers, or only wrong ones and passes.")
    as_of = Day(required=False, help_text="Only answers given by the end of this day.")


class ClassAnswerQuery(AnswerQuery):
    pupil_id = Id(required=False, help_text="Only this pupil's answers.")


class ProgressAnswerShape(Shape):
    """A first try at an addition."""

    id = text("Its own id, which no other answer ever has.")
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
    offline = flag("Whether it was sent later: by `POST /me/answers`, or in an offline practice.")


class SchoolAnswersQuery(PageQuery):
    limit = Whole(1, 5000, default=500, help_text="The most results to give.")


class SchoolAnswersShape(Shape):
    """One page of a school's answers."""

    results = many(ProgressAnswerShape, "This page's answers, in the order in which they were stored.")
    next = text("The URL of the next page. Absent on the last.", required=False)
    resume = text("On the last page: the `cursor` that will give the answers stored since.", required=False)


listing = partial(operation, query=AnswerQuery, lists=ProgressAnswerShape, lane=HEAVY)
NEWEST_ANSWERS = ("-at", "-pk")


def _show_answer(answer: Any, may_open: bool = True) -> Json:
    """Shows an answer that `frames.with_places` has placed."""
    return present(
        # A restored database gives the same primary keys again.
        id=digest(f"{answer.pk} {answer.at.timestamp()}")[:ID_LENGTH],
        pupil_id=answer.school_id and answer.player_id,
        card=answer.card,
        total=answer.total,
        correct=answer.correct,
        elapsed_ms=answer.elapsed_ms,
        answered_at=answer.at,
        game_id=answer.game_id,
        frame=answer.status and answer.frame,
        can_replay=answer.status and answer.status not in Game.UNFINISHED and may_open,
        practice_id=answer.practice_id,
        offline=bool(answer.offline_id),
    )


class Answers(Route, url="games/<id:game_id>/answers"):
    @operation(
        "answerCard",
        "Give an addition card's total",
        body=NewAnswer,
        reply=VerdictShape,
        refusals=["not_your_seat", "game_not_started", "card_not_shown"],
    )
    def post(self, game_id: str, body: Json) -> Json:
        """Checks and stores a total that a player gave in a game without calls.

        An answer never alters the game, and may come after its end.

        Only a player's first answer for an event and card counts, so it is safe to send again. A local
        player's answer, or any in a game with calls, gets a verdict and is not stored.
        """
        return {"correct": answers.record(self.player, game_id, **body), "total": value_of(body["card"])}


class MyOfflineAnswers(Route, url="me/answers"):
    @operation(
        "sendAnswers",
        "Send answers that were given offline",
        body=OfflineAnswers,
        reply=AnswersStoredShape,
        refusals=["too_many_answers"],
        lane=HEAVY,
    )
    def post(self, body: Json) -> Json:
        """Stores a batch of answers, each at the time when it was given.

        They count for progress, but for no leaderboard or assignment.

        A batch is safe to send again. An entry that is not valid is named in `refused`, and stops no other.
        """
        good = [entry for entry in body["answers"] if isinstance(entry, dict)]
        bad = {index: entry for index, entry in enumerate(body["answers"]) if not isinstance(entry, dict)}
        refused = [_show_refused(index, error.detail) for index, error in bad.items()]
        stored = answers.record_offline(self.player, good, body.get("sent_at"))
        return {"stored": stored, "repeated": len(good) - stored, "refused": refused}


class AnswerList(Route):
    def answers_of(self, player: Player, query: Json) -> Json:
        calendar = reports.calendar_of(player, query.get("as_of"))
        # A parent cannot open a child's games.
        return self.page_for([player.id], calendar, query, lambda _: player.parent_id != self.player.id)

    def page_for(
        self, player_ids: list[str], calendar: Calendar, query: Json, may_open: Callable[[Any], bool]
    ) -> Json:
        found = answers.chosen(player_ids, query.get("fact"), query.get("family"), query.get("correct"))
        found = found.filter(at__lt=calendar.end)
        if len(player_ids) > 1:
            # One pupil's page reaches back as far as the class's can, which spares sorting a year of answers.
            own = following(self.request, query, found.filter(player=player_ids[0]), NEWEST_ANSWERS)
            for earliest in own.values_list("at", flat=True)[query["limit"] : query["limit"] + 1]:
                found = found.filter(at__gte=earliest)
        placed = frames.with_places(found)
        return page(self.request, query, placed, lambda row: _show_answer(row, may_open(row)), NEWEST_ANSWERS)


class MyAnswers(AnswerList, url="me/progress/answers"):
    @listing("listMyAnswers", "List my answers")
    def get(self, query: Json) -> Json:
        """Lists the caller's answers from games, practices and offline play, newest first."""
        return self.answers_of(self.player, query)


class ChildAnswers(AnswerList, url="me/children/<id:child_id>/progress/answers"):
    @listing("listChildAnswers", "List a child's answers")
    def get(self, child_id: str, query: Json) -> Json:
        """Lists a child's answers, as their own `/me/progress/answers` does."""
        return self.answers_of(families.access_child(self.player, child_id), query)


class PupilAnswers(AnswerList, url="pupils/<id:pupil_id>/progress/answers"):
    @listing("listPupilAnswers", "List a pupil's answers")
    def get(self, pupil_id: str, query: Json) -> Json:
        """Lists a pupil's answers, newest first, for their teachers and school admins."""
        return self.answers_of(access.access_pupil(self.player, pupil_id).player, query)


class ClassAnswers(AnswerList, url="classes/<id:class_id>/progress/answers"):
    @listing("listClassAnswers", "List a class's answers", query=ClassAnswerQuery)
    def get(self, class_id: str, query: Json) -> Json:
        """Lists the answers of the class's present pupils, newest first, wherever they gave them.

        An archived class's list ends at its archiving.
        """
        school_class = access.access_class(self.player, class_id)
        calendar = Calendar.up_to(school_class.school.zone, query.get("as_of"), school_class.archived_at)
        gone = access.moved_on(self.player, school_class)

        def may_open(answer: Any) -> bool:
            ended, archived = answer.ended_at, school_class.archived_at
            return answer.player_id not in gone or bool(ended and archived and ended <= archived)

        pupils = school_class.pupils.all()
        if "pupil_id" in query:
            pupils = pupils.filter(pk=query["pupil_id"])
        return self.page_for(list(pupils.values_list("pk", flat=True)), calendar, query, may_open)


class SchoolAnswers(Route, url="schools/<id:school_id>/answers"):
    @operation(
        "listSchoolAnswers",
        "Follow a school's answers",
        query=SchoolAnswersQuery,
        reply=SchoolAnswersShape,
        refusals=["admin_required"],
        lane=HEAVY,
    )
    def get(self, school_id: str, query: Json) -> Json:
        """Lists every pupil's answers in the order in which they were stored, for a school admin.

        The last page has a `resume`. Sent as `cursor` at any later time and with any token, it gives the
        answers stored since, with none missed or repeated.
        """
        access.access_school(self.player, school_id, as_admin=True)
        last = None
        if "cursor" in query and (mark := read_cursor(self.request, query["cursor"])):
            last = feed.last_read(school_id, mark[0], *map(datetime.fromisoformat, mark[1:]))
        found = list(frames.with_places(feed.after(school_id, last.pk if last else 0))[: query["limit"] + 1])
        shown = found[: query["limit"]]
        last = shown[-1] if shown else last
        mark = [last.pk, str(last.at), str(timezone.now())] if last else []
        cursor = signing.Signer(salt=self.request.path).sign_object(mark)
        end = {"next": url_with(self.request, "cursor", cursor)} if found != shown else {"resume": cursor}
        return {"results": [_show_answer(answer) for answer in shown], **end}
