"""The totals that players give for addition cards."""

from django.urls import path
from rest_framework.request import Request

from addicat_service.api.calls import total_field
from addicat_service.api.cards import CardLabel
from addicat_service.api.fields import Body, Whole
from addicat_service.api.operations import Route, operation
from addicat_service.api.shapes import Json, Shape, flag, moment, text, whole
from games.progress import answers


class NewAnswer(Body):
    """The total that a player gave for an addition card."""

    example = {"seat": 0, "event": 2, "card": "3+4", "total": 7, "elapsed_ms": 2400}

    seat = Whole(help_text="The seat that was asked.")
    event = Whole(help_text="The `seq` of the event that showed the card, or 0 for the seat's dealt hand.")
    card = CardLabel(help_text="The addition card's label.")
    total = total_field(help_text="What the player answered.")
    elapsed_ms = Whole(required=False, help_text="From the question to the answer, if it was timed.")


class VerdictShape(Shape):
    """Whether an answer was right."""

    example = {"correct": True, "total": 7}

    correct = flag("Whether it was. A repeat gets the first answer's verdict.")
    total = whole("The right total.")


class AnswerRecordShape(Shape):
    """An answer, as it came."""

    game_id = text("The game in which it was given.")
    event = whole("The `seq` of the call, or of the event that showed the card, or 0 for the dealt hand.")
    card = text("The addition card's label.")
    total = whole("What the player answered.")
    correct = flag("Whether that was right.")
    elapsed_ms = whole("How long it took, if it was timed.", required=False)
    at = moment("When it was given.")


class OtherAnswerRecordShape(AnswerRecordShape):
    """An answer that has no total."""

    total = whole("What the player answered. A pass has none.", required=False)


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
        """For games without calls. An answer never alters the game, and may come after its end.

        Only a player's first answer for an event and card counts, so it is safe to send again. A local
        player's answer, or any in a game with calls, gets a verdict and is not stored.
        """
        return answers.record(self.player, game_id, **body)._asdict()


urlpatterns = [path("games/<id:game_id>/answers", Answers.as_view())]
