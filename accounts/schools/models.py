"""Schools, staff, classes, pupils, and the audit log."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from accounts.codes import CODE_LENGTH, ID_LENGTH, new_code, new_secret
from accounts.models import TARGETS, Player, Resource
from accounts.schools.names import numbered
from accounts.schools.pictures import new_pictures

NAME_LENGTH = 100
FAST_SECONDS = 6
FAILURES_TO_LOCK = 10
FAILURES_TO_CLOSE = 60
GRACE = timedelta(days=30)


class School(Resource):
    name = models.CharField(max_length=NAME_LENGTH)
    time_zone = models.CharField(max_length=64, default="UTC")
    retention_days = models.PositiveIntegerField(default=365)
    grace_from = models.DateTimeField(
        null=True, editable=False, help_text="When its retention was last lowered, or a backup restored."
    )
    revision = models.PositiveBigIntegerField(
        default=0, db_default=0, editable=False, help_text="Rises with each change to its classes or pupils."
    )

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def grace_until(self) -> datetime | None:
        """Until when the retention setting erases nothing, if that time is still to come."""
        until = self.grace_from and self.grace_from + GRACE
        return until if until and until > timezone.now() else None

    def purge_at(self, unused_since: datetime | None) -> datetime | None:
        """When the retention setting erases something that has been unused since the given time."""
        if unused_since is None:
            return None
        due = unused_since + timedelta(days=self.retention_days)
        return max(due, self.grace_until or due)


class Role(models.TextChoices):
    ADMIN = "admin"
    TEACHER = "teacher"


class Staff(models.Model):
    """A post: one player's place on one school's staff."""

    school = models.ForeignKey(School, models.CASCADE, related_name="staff", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="posts")
    role = models.CharField(max_length=16, choices=Role)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "staff"
        constraints = [models.UniqueConstraint(fields=["school", "player"], name="one_post_a_school")]

    def __str__(self) -> str:
        return f"{self.player} ({self.role})"

    @property
    def is_admin(self) -> bool:
        return self.role == Role.ADMIN


class Invitation(Resource):
    school = models.ForeignKey(School, models.CASCADE, related_name="invitations")
    # It lasts only while its sender is a school admin, who could otherwise use it to regain the role.
    invited_by = models.ForeignKey(Staff, models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=16, choices=Role)
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class Pupil(models.Model):
    """What a school knows of one of its players. Its primary key is the player's id."""

    player = models.OneToOneField(Player, models.PROTECT, primary_key=True, related_name="pupil")
    school = models.ForeignKey(School, models.PROTECT, related_name="pupils")
    first_name = models.CharField(max_length=NAME_LENGTH)
    last_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    sort_key = models.TextField(editable=False)
    # Rises with each pupil that a school adds, so that namesakes keep their order.
    number = models.PositiveIntegerField()
    namesake_number = models.PositiveIntegerField(
        null=True, blank=True, help_text="Given on sharing a class with a pupil of the same name."
    )
    outside_key = models.CharField(max_length=64, blank=True, help_text="A keyed hash of a roster's id.")
    role_key = models.CharField(
        max_length=64, blank=True, default="", db_default="", help_text="A keyed hash of their role's id."
    )
    in_roster = models.BooleanField(null=True, blank=True, help_text="Null until a sync matches them.")
    # Both are kept readable, since staff must be able to print a card again.
    pictures = models.JSONField(default=new_pictures)
    card_secret = models.CharField(max_length=64, unique=True, default=new_secret)
    failures = models.PositiveSmallIntegerField(
        default=0, help_text="Wrong pictures since the last right ones."
    )
    fast_seconds = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Overrides the class's.")
    inactive_since = models.DateTimeField(null=True, blank=True, help_text="Set while in no live class.")
    last_class = models.ForeignKey(
        "SchoolClass",
        models.SET_NULL,
        null=True,
        blank=True,
        editable=False,
        related_name="+",
        help_text="While inactive: the live class that they were in last.",
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["school", "outside_key"],
                condition=~models.Q(outside_key=""),
                name="one_pupil_an_outside_id",
            )
        ]
        indexes = [
            models.Index(
                fields=["school", "inactive_since"],
                condition=models.Q(inactive_since__isnull=False),
                name="inactive_pupils",
            )
        ]

    def __str__(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def label(self) -> str:
        """The whole name, and the number that tells namesakes apart, if any."""
        return numbered(str(self), self.namesake_number)

    @property
    def first_label(self) -> str:
        """The first name and any namesake's number, cut to fit `display_name`. Schoolmates see this."""
        room = NAME_LENGTH - len(numbered("", self.namesake_number))
        return numbered(self.first_name[:room], self.namesake_number)

    @property
    def is_locked(self) -> bool:
        return self.failures >= FAILURES_TO_LOCK


class SchoolClass(Resource):
    """A class of pupils. It is live until it is archived."""

    school = models.ForeignKey(School, models.CASCADE, related_name="classes")
    name = models.CharField(max_length=NAME_LENGTH)
    name_key = models.TextField(editable=False)
    outside_key = models.CharField(
        max_length=64, blank=True, default="", db_default="", help_text="A keyed hash of a roster's id."
    )
    in_roster = models.BooleanField(null=True, blank=True, help_text="Null until a sync matches it.")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    teachers = models.ManyToManyField(Staff, related_name="classes")
    pupils = models.ManyToManyField(Pupil, related_name="classes")
    ask_totals = models.BooleanField(default=True)
    calls = models.BooleanField(default=True)
    show_leaderboard = models.BooleanField(default=False)
    fast_seconds = models.PositiveSmallIntegerField(default=FAST_SECONDS, help_text="0 is untimed.")
    totals_up_to = models.PositiveSmallIntegerField(default=TARGETS[-1], db_default=TARGETS[-1])
    failures = models.PositiveSmallIntegerField(default=0, help_text="Wrong pictures in the present hour.")
    failures_until = models.DateTimeField(null=True, blank=True, help_text="When that hour ends.")
    archived_at = models.DateTimeField(null=True, blank=True)
    cards_renewed_at = models.DateTimeField(null=True, blank=True, help_text="Older cards may not work.")

    class Meta:
        verbose_name = "class"
        verbose_name_plural = "classes"
        constraints = [
            models.UniqueConstraint(
                fields=["school", "name_key"],
                condition=models.Q(archived_at=None),
                name="one_live_class_a_name",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def closed_until(self) -> datetime | None:
        """Until when picture sign-in is closed, after too many failures."""
        until = self.failures_until
        return until if until and until > timezone.now() and self.failures >= FAILURES_TO_CLOSE else None


Enrolment = SchoolClass.pupils.through


class HomeCode(models.Model):
    """The code in a letter for home, with which a parent links their account to a pupil."""

    digest = models.CharField(primary_key=True, max_length=64)
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="home_codes")
    maker = models.ForeignKey(Staff, models.CASCADE, related_name="home_codes")
    uses = models.PositiveSmallIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)


class HomeLink(Resource):
    """A parent's right to follow a pupil, and to sign them in at home."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="home_links", db_index=False)
    parent = models.ForeignKey(Player, models.CASCADE, related_name="home_links")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pupil", "parent"], name="one_link_a_parent")]


class RosterPlace(models.Model):
    """A pupil's or a teacher's place in a class, as a sync was told it. A delta is applied to these."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="+")
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, related_name="+")
    teacher_key = models.CharField(max_length=64, blank=True, help_text="A keyed hash of a teacher's id.")
    outside_key = models.CharField(max_length=64, blank=True, help_text="A keyed hash of the enrolment's id.")
    begins = models.DateField(null=True)
    ends = models.DateField(null=True, help_text="The first day without it.")
    staff = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")


class RosterSource(models.Model):
    """What a school's syncs have said that a delta will not repeat. It holds only keyed hashes."""

    school = models.OneToOneField(School, models.CASCADE, primary_key=True, related_name="+")
    school_key = models.CharField(max_length=64, blank=True, help_text="The school's id in its district.")
    addresses = models.JSONField(default=dict, help_text="Each teacher's e-mail address, by their id.")


class AuditEntry(Resource):
    """An entry in a school's audit log. It holds ids and no names, so an erasure leaves it as it is."""

    school = models.ForeignKey(School, models.CASCADE, related_name="audit_log", db_index=False)
    actor = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    action = models.CharField(max_length=32)
    subject_id = models.CharField(max_length=ID_LENGTH)
    class_id = models.CharField(max_length=ID_LENGTH, blank=True, help_text="The class of an enrolment.")

    class Meta:
        verbose_name_plural = "audit entries"
        indexes = [models.Index(fields=["school", "created_at"], name="audit_in_order")]
