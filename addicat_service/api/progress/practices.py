"""Practices, which are runs of questions that the server chooses for one player."""

from datetime import UTC, datetime

from addicat_service.api.core.fields import Body, Choice, Elapsed, Flag, Id, Moment, Whole
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import PageQuery, page
from addicat_service.api.core.shapes import Json, Shape, flag, many, moment, one, present, text, whole, word
from addicat_service.api.games.cards import CardShape, HintShape, show_hint, show_try, total_field
from addicat_service.api.progress.answers import sent_at_field
from games.engine.calls import TRIES
from games.engine.cards import show_card, value_of
from games.engine.decks import FAMILIES
from games.progress import estimates, practices
from games.progress.models import Practice, Question

PURPOSES = {
    "placement": "The player's first. It opens with five sum cards to copy, which measure typing.",
    "practice": "Any later one, an offline one, or one that asks again what was missed in a game.",
}
STATUSES = {"playing": "It has a `question`.", "finished": "Every question is answered."}


class PracticeQuestionShape(Shape):
    """What a player is asked now."""

    number = whole("Its place in the practice, from 1. Cards to copy are counted.")
    card = one(CardShape, "An addition, or a sum card to copy, which has one try.")
    attempt = whole("Which try this is, 1 or 2.")
    hint = one(HintShape, "Given for the second try.", required=False)


class OfflineQuestionShape(Shape):
    """A question that the app asks and marks by itself."""

    number = whole("Its place in the practice, from 1.")
    card = one(CardShape, "An addition.")
    hint = one(HintShape, "To show for the second try.")


class PracticeAnswerShape(Shape):
    """A first try at an addition."""

    number = whole("The question's number.")
    card = text("The addition's label.")
    total = whole("What the player answered. A pass has none.", required=False)
    correct = flag("Whether that was right.")
    right_with_help = flag("Whether the first try was not right, and the second was.")
    elapsed_ms = whole("How long it took, if it was timed.", required=False)
    answered_at = moment("When it was given.")


class PracticeShape(Shape):
    """A run of questions for one player."""

    id = text("The practice's id.")
    player_id = text("Whose it is.")
    purpose = word("What it is for.", PURPOSES)
    status = word("How far it has got.", STATUSES)
    length = whole("How many additions it asks.")
    answered = whole("How many of them have had a first try.")
    correct = whole("How many of those were right.")
    family = text("The fact family that it keeps to.", required=False)
    assignment_id = text("The assignment that it counts towards.", required=False)
    question = one(
        PracticeQuestionShape, "The question to answer now. Absent once it is finished.", required=False
    )
    offline = flag("Present if it was made to be answered with no network.", required=False)
    questions = many(OfflineQuestionShape, "All the questions of an offline practice.", required=False)
    expires_at = moment("When an offline practice is deleted, unless an answer arrives.", required=False)
    answers = many(PracticeAnswerShape, "The first tries so far, in order.")
    grown = many(str, "The facts that grew in it: missed before and now right, or slow before and now quick.")
    created_at = moment("When it was started. An offline one starts again with its first answer.")
    finished_at = moment("When its last question was answered.", required=False)


def show_practice(practice: Practice) -> Json:
    additions, question = practice.additions, None
    answers = [_show_answer(number, asked) for number, asked in additions]
    if pending := practice.pending:
        number, asked = pending
        question = {"number": number, **show_try(asked["card"], len(asked["tries"]))}
    missed = {answer["card"] for answer in answers if not answer["correct"]}
    return present(
        id=practice.id,
        player_id=practice.player_id,
        purpose=practice.purpose,
        status="finished" if practice.finished_at else "playing",
        length=practice.length,
        answered=len(answers),
        correct=sum(answer["correct"] for answer in answers),
        family=practice.family,
        assignment_id=practice.assignment_id,
        question=question,
        offline=practice.issued_at and True,
        questions=practice.issued_at
        and [
            {"number": number, "card": show_card(asked["card"]), "hint": show_hint(asked["card"])}
            for number, asked in enumerate(practice.questions, 1)
        ],
        expires_at=practice.expires_at,
        answers=answers,
        grown=list(
            {each["card"]: None for _, each in additions if each["grew"] and each["card"] not in missed}
        ),
        created_at=practice.created_at,
        finished_at=practice.finished_at,
    )


def _show_answer(number: int, asked: Question) -> Json:
    (first, *later), value = asked["tries"], value_of(asked["card"])
    return present(
        number=number,
        card=asked["card"],
        total=first,
        correct=first == value,
        right_with_help=value in later,
        elapsed_ms=asked["elapsed_ms"],
        answered_at=datetime.fromtimestamp(asked["at"], UTC),
    )


class NewPractice(Body):
    """A practice to start. It may be empty."""

    example = {"length": 20}

    length = Whole(
        practices.SHORTEST, practices.LONGEST, required=False, help_text="How many additions. By default 30."
    )
    family = Choice(FAMILIES, required=False, help_text="Ask only this family's facts.")
    assignment_id = Id(required=False, help_text="One of a pupil's assignments of kind `practice`.")
    game_id = Id(
        required=False,
        help_text="Ask only what the caller missed in this game, once each, and at most `length` of them.",
    )
    offline = Flag(required=False, help_text="Give all the `questions` now, to be answered with no network.")


class PracticeTry(Body):
    """A try at the pending question."""

    example = {"number": 1, "attempt": 1, "total": 7, "elapsed_ms": 2400}

    number = Whole(1, help_text="The question's `number`.")
    attempt = Whole(1, TRIES, help_text="The question's `attempt`.")
    total = total_field(required=False, help_text="What the player answered. Leave it out to ask for help.")
    elapsed_ms = Elapsed()
    answered_at = Moment(required=False, help_text="In an offline practice: when, by the device's clock.")
    sent_at = sent_at_field()


class PracticeQuery(PageQuery):
    status = Choice(STATUSES, required=False, help_text="Only practices with this status.")
    player_id = Id(required=False, help_text="One of the caller's children or pupils. By default the caller.")


class PracticeVerdictShape(Shape):
    """Whether a try was right, and what comes next."""

    correct = flag("Whether the try was right. A repeat gets the first verdict.")
    practice = one(PracticeShape, "The practice as it is now.")


class Practices(Route, url="practices"):
    @operation(
        "listPractices", "List practices", query=PracticeQuery, lists=PracticeShape, refusals=["not_found"]
    )
    def get(self, query: Json) -> Json:
        """Lists a player's practices, newest first. To resume one on any device, ask for `status=playing`."""
        found = practices.practices_of(self.player, query.get("player_id", self.player.id))
        if "status" in query:
            found = found.filter(finished_at__isnull=query["status"] == "playing")
        return page(self.request, query, found, show_practice)

    @operation(
        "startPractice",
        "Start a practice",
        body=NewPractice,
        reply=PracticeShape,
        status=201,
        refusals=["too_many_practices", "nothing_missed"],
        idempotent=True,
    )
    def post(self, body: Json) -> Json:
        """Starts a practice, whose questions the server chooses from all the player's answers so far."""
        estimates.refresh([self.player.id])
        practice_id = create_once(self, body, lambda: practices.start(self.player, **body).id)
        return show_practice(practices.access_practice(self.player, practice_id))


class OnePractice(Route, url="practices/<id:practice_id>"):
    @operation("getPractice", "Get a practice", reply=PracticeShape)
    def get(self, practice_id: str) -> Json:
        """Returns a practice to its player, their parent, or staff who may see their progress."""
        return show_practice(practices.access_practice(self.player, practice_id))


class PracticeAnswers(Route, url="practices/<id:practice_id>/answers"):
    @operation(
        "answerPractice",
        "Answer a practice's question",
        body=PracticeTry,
        reply=PracticeVerdictShape,
        refusals=["not_your_practice", "not_asked", "too_many_answers"],
    )
    def post(self, practice_id: str, body: Json) -> Json:
        """Marks a try at the pending question. A try counts once, so it is safe to send again.

        After a first miss the question comes back with a hint. After the second try, right or wrong, the next
        question is there. Only first tries at additions are evidence.

        An offline practice takes its questions in any order, each at the time when it was answered.
        """
        # Each late answer would outdate the estimates that were just made for it.
        if "answered_at" not in body or self.player.practices.filter(pk=practice_id, issued_at=None).exists():
            estimates.refresh([self.player.id])
        practice, correct = practices.answer(self.player, practice_id, **body)
        return {"correct": correct, "practice": show_practice(practice)}
