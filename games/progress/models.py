"""The tables of assignments, practices, answers, estimates, class summaries, days and awards."""

from typing import NotRequired, TypedDict

from django.db import models
from django.db.models.functions import Abs
from django.utils import timezone

from accounts.codes import ID_LENGTH
from accounts.models import Player, Resource
from accounts.schools.models import Pupil, SchoolClass
from games.engine.calls import TRIES
from games.engine.cards import value_of


class Assignment(Resource):
    """A number of games or practices that a teacher sets. Each of those holds its `assignment_id`."""

    # The `kind` of one that sets practices.
    PRACTICE = "practice"

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=100, blank=True)
    kind = models.CharField(max_length=20)
    options = models.JSONField()
    # It has a deck with its own copy of the cards, or a family, or else it is adaptive.
    deck_id = models.CharField(max_length=ID_LENGTH, blank=True)
    cards = models.JSONField(default=list, blank=True)
    family = models.CharField(max_length=20, blank=True)
    calls = models.BooleanField(default=False)
    games = models.PositiveSmallIntegerField(default=1)
    due_date = models.DateField(null=True, blank=True)
    # Not inferred from `pupils`, which is also empty once all the chosen ones are erased.
    everyone = models.BooleanField(default=True)
    pupils = models.ManyToManyField(Pupil, related_name="+", blank=True)


class Question(TypedDict):
    card: str
    # The total of each try so far. A pass is None.
    tries: list[int | None]
    # Of the first try: how long it took, when it came in seconds since 1970, and whether its fact moved on.
    elapsed_ms: NotRequired[int | None]
    at: NotRequired[float]
    grew: NotRequired[bool]


def is_open(asked: Question) -> bool:
    """Whether a question waits for a try. A card to copy has only one."""
    tries = asked["tries"]
    return len(tries) < (TRIES if "+" in asked["card"] else 1) and value_of(asked["card"]) not in tries


class Practice(Resource):
    """One player's run of questions, each chosen once the one before is answered, unless it is offline."""

    class Purpose(models.TextChoices):
        PLACEMENT = "placement"
        PRACTICE = "practice"

    player = models.ForeignKey(Player, models.CASCADE, related_name="practices", db_index=False)
    purpose = models.CharField(max_length=16, choices=Purpose)
    length = models.PositiveSmallIntegerField(help_text="Its additions. Cards to copy are not counted.")
    family = models.CharField(max_length=20, blank=True)
    assignment_id = models.CharField(max_length=ID_LENGTH, blank=True)
    questions = models.JSONField(help_text="A `Question` for each card that has been chosen.")
    finished_at = models.DateTimeField(null=True, blank=True)
    chance = models.FloatField(
        null=True, blank=True, help_text="On a player's first finished practice: their overall chance then."
    )
    issued_at = models.DateTimeField(null=True, blank=True, help_text="When an offline one was given out.")
    expires_at = models.DateTimeField(null=True, blank=True, help_text="Until an offline one has an answer.")

    class Meta:
        indexes = [
            models.Index(fields=["player", "created_at"], name="practices_by_time"),
            models.Index(fields=["player"], condition=models.Q(chance__isnull=False), name="placements"),
            models.Index(fields=["assignment_id", "player"], name="practices_by_assignment"),
            models.Index(
                fields=["expires_at"],
                condition=models.Q(expires_at__isnull=False),
                name="practices_kept_ready",
            ),
        ]

    @property
    def additions(self) -> list[tuple[int, Question]]:
        """The additions that have had a first try, each with its number."""
        numbered = enumerate(self.questions, 1)
        return [(number, asked) for number, asked in numbered if asked["tries"] and "+" in asked["card"]]

    @property
    def pending(self) -> tuple[int, Question] | None:
        """The question that waits for a try, and its number."""
        for number, asked in enumerate(self.questions, 1):
            if is_open(asked):
                return number, asked
        return None


class Answer(models.Model):
    """A player's first try at a card, stored as it came: in a game, in a practice or offline.

    The card is an addition, or else a sum card that was copied to measure typing.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="answers", db_index=False)
    school_id = models.CharField(max_length=ID_LENGTH, null=True, blank=True)  # noqa: DJ001
    # Not a foreign key: what a child knows outlives the game that showed it.
    game_id = models.CharField(max_length=ID_LENGTH, blank=True)
    event = models.PositiveIntegerField(null=True, blank=True)
    practice_id = models.CharField(max_length=ID_LENGTH, blank=True)
    offline_id = models.CharField(max_length=64, blank=True, help_text="The client's own id.")
    received_at = models.DateTimeField(null=True, blank=True, help_text="When an offline answer was sent.")
    card = models.CharField(max_length=8)
    total = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A pass has none.")
    correct = models.BooleanField()
    elapsed_ms = models.PositiveIntegerField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game_id", "event", "card"], name="one_answer_a_showing"
            ),
            models.UniqueConstraint(
                fields=["player", "offline_id"],
                condition=models.Q(received_at__isnull=False),
                name="one_answer_an_offline_id",
            ),
        ]
        indexes = [
            models.Index(fields=["player", "at"], name="answers_by_time"),
            models.Index(
                fields=["player", "received_at"],
                condition=models.Q(received_at__isnull=False),
                name="answers_by_arrival",
            ),
            # Asked for the order of the bare id, PostgreSQL may walk through every school's answers.
            models.Index(
                "school_id", Abs("id"), condition=models.Q(school_id__isnull=False), name="answers_by_school"
            ),
        ]


class Estimate(models.Model):
    """A snapshot of a player's mastery at one moment, so that no reader has to go through every answer.

    Any of these can be deleted: the next reader works it out again.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    version = models.PositiveSmallIntegerField(help_text="The version of the model that made it.")
    until = models.DateTimeField(help_text="It covers every answer given at this moment or before.")
    answers = models.PositiveIntegerField(help_text="How many answers it covers.")
    kept_at = models.PositiveIntegerField(
        help_text="The `answers` of the last estimate that is kept for good. Any other gives way to the next."
    )
    mastery = models.BinaryField(help_text="Compressed JSON.")
    extras = models.BinaryField(help_text="Compressed JSON: what only reports and leaderboards need.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "until", "version"], name="one_estimate_a_moment")
        ]


class Summary(models.Model):
    """A pupil's share of a class's totals, as it was last worked out. Any of these can be deleted."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="+", db_index=False)
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    is_past = models.BooleanField(help_text="Whether it is of an earlier day.")
    basis = models.CharField(max_length=64, help_text="A digest of all that it follows from.")
    share = models.BinaryField(help_text="Compressed JSON.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["school_class", "is_past", "pupil"], name="one_summary_a_pupil")
        ]


class Day(models.Model):
    """What a player answered on one date, in the time zone that they had then."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="days", db_index=False)
    date = models.DateField()
    zone = models.CharField(max_length=64)
    began_at = models.DateTimeField(help_text="The moment of its first answer.")
    answers = models.PositiveIntegerField(default=0)
    correct = models.PositiveIntegerField(default=0)
    seconds = models.FloatField(default=0, help_text="Time spent in practices, long pauses left out.")
    judged = models.BooleanField(default=False, help_text="Whether the awards that it earned are stored.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "date"], name="one_day_a_date")]


class Award(models.Model):
    """A cat in a player's album. It is never taken back."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="awards", db_index=False)
    code = models.CharField(max_length=32)
    earned_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "code"], name="one_award_a_code")]
