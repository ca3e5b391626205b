"""Players and their tokens. Operators, who use the admin site, are Django's own users."""

from datetime import datetime, timedelta

from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from accounts.aliases import new_alias, translated
from accounts.codes import ID_LENGTH, new_id

# A week and three hours, so that a weekly job is no jump when it starts late or summer time ends.
JUMP = timedelta(weeks=1, hours=3)

# The largest totals that a player can be taught up to.
TARGETS = (5, 10, 20)


def soon() -> datetime:
    """The time five minutes from now, when a new notice expires."""
    return timezone.now() + timedelta(minutes=5)


def save_changes(row: models.Model, /, **changes: object) -> None:
    """Sets some fields of a row, and writes only those."""
    for field, value in changes.items():
        setattr(row, field, value)
    row.save(update_fields=list(changes))


class Resource(models.Model):
    """A row that the API names by an id that cannot be guessed."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        abstract = True


class Player(Resource):
    class Type(models.TextChoices):
        GUEST = "guest"
        ACCOUNT = "account"
        CHILD = "child"
        PUPIL = "pupil"
        # A school's key plays nothing. As a player it has a name, a rate and audit entries.
        KEY = "key"

    class PlaysWith(models.TextChoices):
        FAMILY = "family"
        FRIENDS = "friends"

    class EmailStatus(models.TextChoices):
        DOUBTFUL = "doubtful"  # Whoever held a token may have typed it.
        GIVEN = "given"  # The owner typed it, perhaps wrongly.
        VERIFIED = "verified"

    type = models.CharField(max_length=16, choices=Type)
    alias = models.CharField(max_length=40, default=new_alias)
    display_name = models.CharField(max_length=100, blank=True)
    username = models.CharField(max_length=150, blank=True)
    # The username with case and Unicode forms folded, so that "Zoé" and "ZOÉ" are one account.
    username_key = models.TextField(unique=True, null=True, blank=True, editable=False)
    password = models.CharField(max_length=200, blank=True, editable=False)
    email = models.EmailField(blank=True)
    email_status = models.CharField(
        max_length=16, choices=EmailStatus, default=EmailStatus.DOUBTFUL, db_default=EmailStatus.DOUBTFUL
    )
    protected = models.BooleanField(
        default=True, db_default=True, help_text="Whether an account's grave changes need a confirmation."
    )
    listed = models.BooleanField(default=True, help_text="Whether the player wants to be on leaderboards.")
    calls = models.BooleanField(default=True, help_text="Whether apps should ask for games with calls.")
    time_zone = models.CharField(max_length=64, blank=True, help_text="Where their days begin, if chosen.")
    language = models.CharField(max_length=16, blank=True, default="", db_default="")
    totals_up_to = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The largest total that they are taught. It overrides a class's."
    )
    barred = models.BooleanField(default=False, help_text="Kept off the leaderboards by an operator.")
    suspended = models.BooleanField(
        default=False, db_default=False, help_text="Kept from play with others by an operator."
    )
    plays_with = models.CharField(
        max_length=16,
        choices=PlaysWith,
        default=PlaysWith.FRIENDS,
        db_default=PlaysWith.FRIENDS,
        help_text="Whom a child may meet by code or invitation.",
    )
    parent = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="children")
    adopted_at = models.DateTimeField(null=True, blank=True, help_text="When a guest became this child.")
    last_seen_at = models.DateTimeField(default=timezone.now, help_text="A guest's, to within an hour.")
    # An erased player's row stays, blank, so that games and ratings can still be rebuilt.
    erased_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["last_seen_at"],
                condition=models.Q(type="guest", erased_at=None),
                name="guests_by_last_seen",
            ),
            models.Index(fields=["created_at", "id"], name="players_in_order"),
            models.Index(Lower("email"), condition=models.Q(email__gt=""), name="players_by_email"),
        ]

    # DRF's permission classes read this from `request.user`.
    is_authenticated = True
    # Set on a pupil who was read with a home token.
    at_home = False

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        """The name that friends, family and schoolmates see. Strangers see the alias."""
        return self.display_name or self.alias

    @property
    def staff_name(self) -> str:
        """The name that colleagues at a school see. An account that a provider made may lack a username."""
        return self.display_name or self.username or ("" if self.erased_at else translated(self.alias))

    @property
    def is_protected(self) -> bool:
        """Whether grave changes need a confirmation, which only an account can give."""
        return self.protected and self.type == self.Type.ACCOUNT

    @property
    def email_verified(self) -> bool:
        return bool(self.email) and self.email_status == self.EmailStatus.VERIFIED

    @property
    def is_managed(self) -> bool:
        """Whether an adult answers for this player."""
        return self.type not in (self.Type.GUEST, self.Type.ACCOUNT)


class Scope(models.TextChoices):
    """What a token is limited to. `api/core/scopes.py` lists the operations of each."""

    READ = "read"
    ROSTER = "roster"
    HOME = "home"


class Token(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, db_index=True)
    tablet_id = models.CharField(
        max_length=64,
        blank=True,
        default="",
        db_default="",
        help_text="The same for pupils who share a tablet.",
    )
    device_name = models.CharField(max_length=100, blank=True, default="", db_default="")
    last_used_at = models.DateTimeField(null=True, help_text="To within an hour. Null for the first hour.")
    confirmed_until = models.DateTimeField(null=True)
    # Not a foreign key: a child stays signed in when the parent signs out to hand the device over.
    issued_through = models.CharField(
        max_length=64,
        blank=True,
        default="",
        db_default="",
        help_text="For a child's token, the digest of the parent's token that asked for it.",
    )
    scope = models.CharField(max_length=8, choices=Scope, blank=True, default="", db_default="")
    # A school's key is deleted with its maker's post, and a home token with its link.
    maker = models.ForeignKey("schools.Staff", models.CASCADE, null=True, related_name="keys")
    link = models.ForeignKey("schools.HomeLink", models.CASCADE, null=True, related_name="tokens")

    @property
    def id(self) -> str:
        """The token's id in the API. The secret cannot be worked out from it."""
        return self.digest[:ID_LENGTH]


class PasswordReset(models.Model):
    """The one code with which an account can now set a new password."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    mailed = models.BooleanField(default=False, db_default=False, help_text="If not, an operator gave it.")
    expires_at = models.DateTimeField()


class OwnerCode(models.Model):
    """A code that, together with an account's token, verifies its address or confirms the token."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="codes")
    expires_at = models.DateTimeField()


class Attempts(models.Model):
    """How many tries at a secret have failed lately. The key is a keyed hash of what is counted."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)


class Notice(models.Model):
    """The ids of things that have just changed, stored for minutes because SQLite cannot notify."""

    ids = models.TextField()
    expires_at = models.DateTimeField(default=soon)


class ClockWatch(models.Model):
    """The one row in which servers note what the clock shows, so that a jump is noticed."""

    seen_at = models.DateTimeField()
    # After a jump ahead: what the clock showed before it, and how long the service has run since.
    held_at = models.DateTimeField(null=True)
    run_seconds = models.FloatField(default=0)
    # After a jump back: what the clock showed before it, and the earliest and latest that it has shown since.
    left_at = models.DateTimeField(null=True)
    behind_from = models.DateTimeField(null=True)
    behind_until = models.DateTimeField(null=True)

    @classmethod
    def trusted(cls, now: datetime) -> datetime:
        """The time for decisions that cannot be undone.

        It is `now`, or what the clock showed before a jump ahead that is not yet trusted or not yet noted.
        """
        watch = cls.objects.first()
        if watch is None:
            return now
        if watch.held_at:
            return min(now, watch.held_at)
        return watch.seen_at if now - watch.seen_at > JUMP else now
