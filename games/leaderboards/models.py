"""The results that were counted, and what follows from them: standings, and tallies of standings."""

from django.db import models

from accounts.codes import ID_LENGTH
from accounts.models import Player

KEY_LENGTH = 64


class Result(models.Model):
    """The result of a game that counts for the leaderboards.

    Its id is drawn while its players are locked, so ids give the order of counting.
    """

    id = models.BigAutoField(primary_key=True)
    game_id = models.CharField(max_length=ID_LENGTH)
    kind = models.CharField(max_length=20)
    day = models.DateField(help_text="The UTC day on which it ended.")
    places = models.JSONField(help_text="[player id, rank] for each seat, in order. Rank 1 is a win.")
    # Only in a solo game.
    pairs = models.PositiveSmallIntegerField(null=True, blank=True)
    turns = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game_id"], name="one_result_a_game")]

    @property
    def player_ids(self) -> list[str]:
        return [player_id for player_id, _ in self.places]


class Standing(models.Model):
    """One player on one board."""

    id = models.BigAutoField(primary_key=True)
    # Checking a constraint would lock the player's row after their standings, and an erasure locks them
    # the other way round.
    player = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False, db_constraint=False)
    board = models.CharField(max_length=KEY_LENGTH)
    closes_on = models.DateField(null=True, blank=True)
    score = models.IntegerField(help_text="Lower is better: wins and ratings are negated.")
    mu = models.FloatField(null=True, blank=True)
    sigma = models.FloatField(null=True, blank=True)
    # Copied from the player, so that a page never has to step over hidden rows.
    shown = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_standing_a_board")]
        indexes = [
            models.Index(
                fields=["board", "score", "player"], condition=models.Q(shown=True), name="standings_in_order"
            ),
            models.Index(
                fields=["closes_on"], condition=models.Q(closes_on__isnull=False), name="standings_by_closing"
            ),
        ]


class Tally(models.Model):
    """How many shown players have a score. One score may have several rows, whose sum is the answer."""

    id = models.BigAutoField(primary_key=True)
    board = models.CharField(max_length=KEY_LENGTH)
    closes_on = models.DateField(null=True, blank=True, db_index=True)
    score = models.IntegerField()
    players = models.IntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        indexes = [models.Index(fields=["board", "score", "players"], name="tallies_in_order")]
