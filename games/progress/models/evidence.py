"""Answers, and the estimates that follow from them."""

from django.db import models
from django.utils import timezone

from accounts.codes import ID_LENGTH
from accounts.models import Player


class Answer(models.Model):
    """A total that a player gave for an addition card, stored as it came. Ids give a player's order."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="answers", db_index=False)
    # Not a foreign key: what a child knows outlives the game that showed it.
    game_id = models.CharField(max_length=ID_LENGTH)
    event = models.PositiveIntegerField()
    card = models.CharField(max_length=8)
    total = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A pass has none.")
    correct = models.BooleanField()
    elapsed_ms = models.PositiveIntegerField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game_id", "event", "card"], name="one_answer_a_showing"
            )
        ]
        indexes = [models.Index(fields=["player", "at"], name="answers_by_time")]

    def __str__(self) -> str:
        return f"{self.card} = {self.total}"


class Estimate(models.Model):
    """A player's `Mastery` after all their answers. `addicat rebuild_mastery` works it out again."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    mastery = models.JSONField()

    def __str__(self) -> str:
        return f"Estimate for {self.pk}"
