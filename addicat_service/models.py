"""The service's own tables: idempotency keys, and what the database knows of its settings."""

from django.db import models

from accounts.models import Player


class IdempotencyKey(models.Model):
    """What a request with an `Idempotency-Key` created. Only hashes of the key and the request are kept."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64)
    request = models.CharField(max_length=64)
    created = models.JSONField(default=list)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_use_of_a_key")]


class Installation(models.Model):
    """The one row that holds the settings with which the database was last used, so that a change shows."""

    key_digest = models.CharField(max_length=64, blank=True, help_text="A hash of the secret key.")
    idle_guest_days = models.PositiveIntegerField(default=0)
    grace_from = models.DateTimeField(null=True, help_text="When `idle_guest_days` was last lowered.")
