"""Routes that take the totals which players give beside a game, or offline."""

import re

from django.urls import path
from rest_framework.request import Request

from addicat_service.api.core.fields import Body, Id, Items, Moment, Whole, invalid
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json, Shape, flag, moment, text, whole
from addicat_service.api.games.cards import AdditionLabel, CardLabel, total_field
from games.progress import answers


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
    offline_id = text("The id that the client gave an offline answer.", required=False)
    received_at = moment("When an offline answer was sent.", required=False)
    total = whole("What the player answered. A pass has none.", required=False)


class NewAnswer(Body):
    """The total that a player gave for an addition card."""

    example = {"seat": 0, "event": 2, "card": "3+4", "total": 7, "elapsed_ms": 2400}

    seat = Whole(help_text="The seat that was asked.")
    event = Whole(help_text="The `seq` of the event that showed the card, or 0 for the seat's dealt hand.")
    card = CardLabel(help_text="The addition card's label.")
    total = total_field(help_text="What the player answered.")
    elapsed_ms = Whole(required=False, help_text="From the question to the answer, if it was timed.")


class AnswerId(Id):
    def read(self, text: str) -> str:
        if not re.fullmatch("[A-Za-z0-9_-]+", text):
            raise invalid("invalid_answer_id")
        return text


class OfflineAnswer(Body):
    """A first try that was given offline, or with the real cards."""

    id = AnswerId(help_text="The client's id for it: letters, digits, `_` and `-`. A repeat counts once.")
    card = AdditionLabel(help_text="The addition card's label.")
    total = total_field(required=False, help_text="What the player answered. A pass has none.")
    elapsed_ms = Whole(required=False, help_text="From the question to the answer, if it was timed.")
    answered_at = Moment(
        required=False, help_text="At most a year ago. By default, or if in the future, now."
    )


class OfflineAnswers(Body):
    """A batch of answers that were given offline, in any order."""

    example = {"answers": [{"id": "tablet-1_42", "card": "3+4", "total": 7, "elapsed_ms": 2400}]}

    answers = Items(OfflineAnswer(), 0, answers.MOST_AT_ONCE, help_text="A player can send 2,000 a day.")


class AnswersStoredShape(Shape):
    """What became of a batch of answers."""

    stored = whole("How many were new.")
    repeated = whole("How many had an id that was already known.")


class VerdictShape(Shape):
    """Whether an answer was right."""

    example = {"correct": True, "total": 7}

    correct = flag("Whether the answer was right. A repeat gets the first answer's verdict.")
    total = whole("The right total.")


class Answers(Route):
    tag = "Progress"

    @operation(
        "answerCard",
        "Give an addition card's total",
        body=NewAnswer,
        reply=VerdictShape,
        refusals=["not_your_seat", "game_not_started", "card_not_shown"],
    )
    def post(self, request: Request, game_id: str, body: Json) -> Json:
        """Checks and stores a total that a player gave in a game without calls.

        An answer never alters the game, and may come after its end.

        Only a player's first answer for an event and card counts, so it is safe to send again. A local
        player's answer, or any in a game with calls, gets a verdict and is not stored.
        """
        return answers.record(self.player, game_id, **body)._asdict()


class MyOfflineAnswers(Route):
    tag = "Progress"

    @operation(
        "sendAnswers",
        "Send answers that were given offline",
        body=OfflineAnswers,
        reply=AnswersStoredShape,
        refusals=["too_many_answers"],
        lane=HEAVY,
    )
    def post(self, request: Request, body: Json) -> Json:
        """Stores a batch of answers, each at the time when it was given.

        They count for progress, but for no leaderboard or assignment.

        A batch is stored whole or not at all, and is safe to send again.
        """
        stored = answers.record_offline(self.player, body["answers"])
        return {"stored": stored, "repeated": len(body["answers"]) - stored}


urlpatterns = [
    path("games/<id:game_id>/answers", Answers.as_view()),
    path("me/answers", MyOfflineAnswers.as_view()),
]
