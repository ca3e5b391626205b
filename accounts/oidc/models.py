"""Accounts' identities at providers, and the nonces that have been used."""

from django.db import models
from django.utils import timezone

from accounts.models import Player


class Identity(models.Model):
    """An account's identity at a provider. The issuer and the subject identify it, never the address."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="identities")
    provider = models.CharField(max_length=32)
    issuer = models.TextField()
    subject = models.CharField(max_length=255)
    email = models.CharField(max_length=254, blank=True, help_text="Its address at the provider.")
    email_verified = models.BooleanField(default=False, db_default=False, help_text="As the provider says.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_account_an_identity")]


class SpentNonce(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    expires_at = models.DateTimeField(db_index=True)
