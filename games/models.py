"""Decks, games, their seats and their logs."""

from collections.abc import Sequence
from typing import Any

from django.db import models
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.codes import CODE_LENGTH, ID_LENGTH, digest, new_id
from accounts.models import Player, Resource
from accounts.schools.models import School, SchoolClass
from games.engine import table as engine
from games.engine.calls import WithCalls
from games.engine.kinds import rules_for
from games.engine.rules import Event, Setup


class Deck(Resource):
    """A player's own deck. The built-in one is not stored."""

    owner = models.ForeignKey(Player, models.CASCADE, related_name="decks")
    name = models.CharField(max_length=100)
    cards = models.JSONField()
    recipe = models.JSONField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["created_at", "id"], name="decks_in_order")]

    def __str__(self) -> str:
        return self.name


class CardList(models.Model):
    """The cards that games are played with. It never changes, and all games with the same cards share it."""

    digest = models.CharField(primary_key=True, max_length=32)
    labels = models.JSONField()

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def of(cls, labels: Sequence[str]) -> "CardList":
        return cls(digest(" ".join(labels))[:32], list(labels))


class Game(Resource):
    """A game, with all that a move needs to read in one row. `state` is what replaying the log gives."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        FINISHED = "finished"
        ABANDONED = "abandoned"

    UNFINISHED = (Status.WAITING, Status.PLAYING)

    kind = models.CharField(max_length=20)
    rules_version = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=16, choices=Status, default=Status.WAITING)
    creator = models.ForeignKey(Player, models.PROTECT, related_name="+")
    join_code = models.CharField(max_length=CODE_LENGTH, unique=True, null=True, blank=True)
    unranked_reason = models.CharField(max_length=20, blank=True)
    public = models.BooleanField(default=False, help_text="Its players were matched, and see only aliases.")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="rematch_of")
    # The seats of a public game that is still filling, which is what matching looks for.
    seats_wanted = models.PositiveSmallIntegerField(null=True, blank=True)
    # Tells apart the public games of one sort that fill at once, because blocks keep their players apart.
    matching_slot = models.PositiveIntegerField(default=0, db_default=0, db_column="lane")

    # A pupils' game has a school, and one that a teacher seated has a class too.
    school = models.ForeignKey(School, models.SET_NULL, null=True, blank=True, related_name="games")
    school_class = models.ForeignKey(
        SchoolClass, models.SET_NULL, null=True, blank=True, related_name="games"
    )
    assignment_id = models.CharField(max_length=ID_LENGTH, blank=True)
    ask_totals = models.BooleanField(default=False)

    # Not a foreign key: the game outlives the deck, and keeps its cards when the deck changes.
    deck_id = models.CharField(max_length=ID_LENGTH)
    card_list = models.ForeignKey(CardList, models.PROTECT, related_name="games")
    options = models.JSONField()
    seed = models.CharField(max_length=200)

    state = models.JSONField(null=True, blank=True)
    bot_memories = models.JSONField(default=dict, blank=True)
    log_length = models.PositiveIntegerField(default=0)
    last_event = models.PositiveIntegerField(default=0)

    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    clocks_running = models.BooleanField(default=False)
    turn_deadline = models.DateTimeField(null=True, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True, help_text="When the time limit is up.")
    deadline = models.DateTimeField(null=True, blank=True, help_text="When the server next acts by itself.")
    active_at = models.DateTimeField(null=True, blank=True, help_text="When it last changed, presence aside.")
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    end_reason = models.CharField(max_length=20, blank=True, help_text="Copied from its last event.")
    unplayed = models.BooleanField(default=False, help_text="It was cut short before each person had moved.")
    stopped_by_staff = models.BooleanField(default=False)
    played_seconds = models.FloatField(default=0, help_text="Time spent playing, long pauses left out.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "seats_wanted", "rules_version", "matching_slot"],
                condition=models.Q(seats_wanted__isnull=False),
                name="one_public_game_a_lane",
            )
        ]
        indexes = [
            models.Index(
                fields=["deadline"], condition=models.Q(deadline__isnull=False), name="games_by_deadline"
            ),
            models.Index(
                fields=["assignment_id"], condition=models.Q(assignment_id__gt=""), name="games_by_assignment"
            ),
            models.Index(
                fields=["school_class"],
                condition=models.Q(school_class__isnull=False, ended_at=None),
                name="live_tables",
            ),
            models.Index(fields=["created_at", "id"], name="games_in_order"),
            models.Index(
                fields=["school", "created_at"],
                condition=models.Q(school__isnull=False),
                name="games_of_school",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"

    @property
    def cards(self) -> list[str]:
        return list(self.card_list.labels)

    @property
    def is_over(self) -> bool:
        return self.status not in self.UNFINISHED

    @property
    def calls(self) -> bool:
        """Whether its players call totals, which its version of the rules decides."""
        return isinstance(rules_for(self.kind, self.rules_version), WithCalls)

    @cached_property
    def seats(self) -> list["Seat"]:
        return list(self.seat_set.select_related("player"))

    def seats_of(self, player: Player) -> list["Seat"]:
        """The player's own seat, then those of their local players."""
        return [seat for seat in self.seats if seat.player_id == player.id]

    def own_seat(self, player: Player) -> "Seat | None":
        return next((seat for seat in self.seats_of(player) if seat.type == Seat.Type.PLAYER), None)

    def kept_for(self, player: Player) -> list["Seat"]:
        """The open seats to which the player is invited."""
        return [seat for seat in self.seats if seat.invited_id == player.id]

    def seats_or_invites(self, player: Player) -> bool:
        return any(player.id in (seat.player_id, seat.invited_id) for seat in self.seats)

    @property
    def open_seats(self) -> list["Seat"]:
        return [seat for seat in self.seats if seat.type == Seat.Type.OPEN]

    @property
    def player_ids(self) -> set[str]:
        return {seat.player_id for seat in self.seats if seat.player_id}

    @property
    def invited_ids(self) -> set[str]:
        """The ids of the invited players, leaving out those whose invitation is quiet."""
        return {seat.invited_id for seat in self.seats if seat.invited_id and not seat.quiet}

    @property
    def absentees(self) -> set[str]:
        away = {seat.player_id for seat in self.seats if seat.player_id and seat.is_away}
        return set() if self.is_over else away

    @property
    def awaited(self) -> set[str]:
        """The ids of the players whose move it waits for."""
        due = engine.to_move(self.setup, self.table) if self.status == self.Status.PLAYING else ()
        return {player_id for number in due if (player_id := self.seats[number].player_id)}

    @property
    def awaited_absentees(self) -> set[str]:
        return (absentees := self.absentees) and absentees & self.awaited

    def has_resigned(self, player: Player) -> bool:
        """Whether the player has given up every seat that they hold."""
        return bool(self.started_at) and all(
            seat.number in self.table.resigned for seat in self.seats_of(player)
        )

    @cached_property
    def setup(self) -> Setup:
        """What the engine needs besides the table. Read it only once the seats are final."""
        return Setup(
            kind=self.kind,
            version=self.rules_version,
            options=self.options,
            seed=self.seed,
            seat_count=len(self.seats),
            bots=frozenset(seat.number for seat in self.seats if seat.type == Seat.Type.BOT),
        )

    @cached_property
    def table(self) -> engine.Table:
        """The state of a game that has started."""
        assert self.state is not None
        return engine.load(self.setup, self.state)


class Seat(models.Model):
    """One place at a game's table.

    It is the only link between a game and a person: logs, events and states name seats.
    """

    class Type(models.TextChoices):
        PLAYER = "player"
        LOCAL = "local"
        BOT = "bot"
        OPEN = "open"

    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    game_created_at = models.DateTimeField(
        db_default=Now(), editable=False, help_text="Copied, so that an index orders a player's games."
    )
    number = models.PositiveSmallIntegerField()
    type = models.CharField(max_length=8, choices=Type)
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="seats", help_text="Whose token plays it."
    )
    local_name = models.CharField(max_length=100, blank=True, help_text="A name typed for this game alone.")
    name = models.CharField(max_length=100, blank=True, help_text="Its player's name when they sat down.")
    as_guest = models.BooleanField(
        default=False, db_default=False, help_text="A guest took it, so no stranger's words pass either way."
    )
    invited = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        help_text="If it is open.",
    )
    quiet = models.BooleanField(default=False, help_text="The invitation reaches no inbox and no webhook.")
    present = models.BooleanField(default=False)
    # It has no index, so that PostgreSQL can rewrite it cheaply.
    heard_at = models.DateTimeField(
        null=True, blank=True, help_text="Its player's last request, within seconds."
    )
    bot_level = models.CharField(max_length=8, blank=True)
    held_until = models.DateTimeField(null=True, blank=True, help_text="When a silent player loses the seat.")
    # Copied from the result, so that totals need no game's state.
    rank = models.PositiveSmallIntegerField(null=True, blank=True)
    won = models.BooleanField(default=False)
    resigned = models.BooleanField(default=False)
    idle = models.BooleanField(default=False, help_text="Its pupil never moved, and so gets no credit.")
    inherited = models.BooleanField(
        default=False, db_default=False, help_text="A guest played it, so it makes its child no friends."
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(
                fields=["game", "player"], condition=models.Q(type="player"), name="one_seat_a_player"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "type"], condition=models.Q(rank=None), name="seats_unplaced"),
            models.Index(
                fields=["player", "game_created_at", "game"],
                condition=models.Q(type="player"),
                name="seats_in_order",
            ),
            models.Index(fields=["id"], condition=models.Q(present=True), name="seats_present"),
            models.Index(fields=["invited"], condition=models.Q(invited__isnull=False), name="seats_kept"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    @property
    def is_away(self) -> bool:
        """Whether the seat's player has gone silent. Only a seat of type `player` can be away."""
        return self.heard_at is not None and not self.present

    @property
    def living_player(self) -> Player | None:
        return self.player if self.player and not self.player.erased_at else None

    def welcome(self) -> None:
        """Notes the name and the type of a player who has just sat down, and marks them present."""
        if self.player and self.player.type == Player.Type.GUEST:
            self.as_guest = True
        if self.type == self.Type.PLAYER and self.player:
            self.name, self.present, self.heard_at = self.player.display_name, True, timezone.now()


class LogEntry(models.Model):
    """One thing that happened to a game. Entries are only ever added."""

    class Type(models.TextChoices):
        JOIN = "join"
        LEAVE = "leave"
        START = "start"
        ABANDON = "abandon"
        DECLINE = "decline"
        PRESENCE = "presence"
        # The engine's actions.
        MOVE = "move"
        RESIGN = "resign"
        STOP = "stop"
        TIME_UP = "time_up"

    class By(models.TextChoices):
        PLAYER = "player"
        BOT = "bot"
        CLOCK = "clock"

    game = models.ForeignKey(Game, models.CASCADE, related_name="log", db_index=False)
    index = models.PositiveIntegerField()
    type = models.CharField(max_length=8, choices=Type)
    by = models.CharField(max_length=8, choices=By)
    at = models.DateTimeField()
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    turn = models.PositiveIntegerField(null=True, blank=True)
    move = models.JSONField(null=True, blank=True)
    events = models.JSONField()
    last_event = models.PositiveIntegerField()
    # The state after this entry: kept at the start, where it is the deal, and at checkpoints.
    state = models.JSONField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "log entries"
        constraints = [
            models.UniqueConstraint(fields=["game", "index"], name="one_entry_an_index"),
            models.UniqueConstraint(fields=["game", "seat", "turn"], name="one_move_a_turn"),
        ]
        indexes = [
            models.Index(fields=["game", "last_event"], name="log_by_event"),
            models.Index(
                fields=["game", "index"], condition=models.Q(type="presence"), name="log_of_presence"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.index}: {self.type}"

    def numbered_events(self) -> list[Event]:
        first = self.last_event - len(self.events) + 1
        return [{"seq": seq, **event, "at": self.at} for seq, event in enumerate(self.events, first)]

    def action(self) -> engine.Action | None:
        """What the engine was asked to do, if this entry went through it."""
        if self.type not in (self.Type.MOVE, self.Type.RESIGN, self.Type.STOP, self.Type.TIME_UP):
            return None
        kind: Any = self.type
        timeout = self.by == self.By.CLOCK and self.seat is not None
        return engine.Action(kind, seat=self.seat, turn=self.turn, move=self.move, timeout=timeout)


class ShareLink(models.Model):
    """A link that opens a game's replay to anyone. Each player shares, and revokes, their own."""

    code = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="share_links")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_link_a_player")]


class Decline(models.Model):
    """A declined invitation. Until it expires, an inviter outside the family may not ask again."""

    inviter = models.ForeignKey(Player, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="declines")
    game_id = models.CharField(max_length=ID_LENGTH)
    expires_at = models.DateTimeField(db_index=True)


class Block(models.Model):
    """One player's refusal to play with another. It lasts until it is removed or either is erased."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    seat = models.ForeignKey(
        Seat, models.SET_NULL, null=True, blank=True, related_name="+", help_text="Where they last met."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "blocked"], name="one_block_a_pair")]


class Report(Resource):
    """A complaint about a player, which waits in the operator's queue."""

    class Reason(models.TextChoices):
        NAME = "name"
        PESTERING = "pestering"
        CHEATING = "cheating"

    class Outcome(models.TextChoices):
        OPEN = "open"
        DISMISSED = "dismissed"
        SUSPENDED = "suspended"

    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports_made", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=16, choices=Reason)
    name_seen = models.TextField(help_text="What the reporter read at the player's seats.")
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.OPEN)
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["reporter", "player", "game", "reason"], name="one_report_a_reason"
            )
        ]

    def __str__(self) -> str:
        return f"Report {self.id}"


class Webhook(models.Model):
    """A message that the operator's receiver has not yet taken. It holds ids, and never a name."""

    key = models.CharField(
        max_length=ID_LENGTH, default=new_id, help_text="By which a receiver knows a repeat."
    )
    type = models.CharField(max_length=20)
    data = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)
