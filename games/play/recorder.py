"""The one way a game changes: each change becomes a log entry, and all are stored together."""

from collections.abc import Collection
from contextlib import nullcontext
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.errors import Refusal
from accounts.models import save_changes
from games.engine import bots
from games.engine import table as engine
from games.engine.rules import Event, RuleError
from games.leaderboards import ranking
from games.models import Game, LogEntry, Seat
from games.play import deadlines, storage
from games.play.announcing import Announcement

CHECKPOINT_EVERY = 200
# The most that one move adds to the time spent playing.
LONGEST_PAUSE = timedelta(minutes=1)

LOBBY_EVENT_TYPES = {
    "seat_joined": "Someone took `seat` before the start.",
    "seat_left": "`seat` is open again: its player left before the start.",
    "invitation_declined": "The player who was invited to `seat` said no.",
    "seat_away": "The player at `seat` has not been heard from for a while. It is no move.",
    "seat_back": "The player at `seat` is heard from again. It is no move.",
}
ABANDON_REASONS = {
    "expired": "Abandoned: it waited too long for players.",
    "idle": "Abandoned: nobody moved for too long.",
    "cancelled": "Abandoned: it was called off, or everyone left, before play began.",
    "displaced": "Abandoned: its only player needed room for a new game.",
    "declined": "Abandoned: it was a rematch, and a player said no.",
    "deserted": "Abandoned: it waited for players who were away, and another stopped it.",
    "interrupted": "Abandoned: its players could not go on together.",
}


class Recorder:
    """Collects changes to one game as log entries, and stores them together.

    Nothing reaches the log before `save`, which fails if the game has since changed.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.now = timezone.now()
        self.entries: list[LogEntry] = []
        self._paused = timedelta()
        self._announcement = Announcement(game)

    def joined(self, seat: int) -> None:
        self._add(LogEntry.Type.JOIN, [{"type": "seat_joined", "seat": seat}], seat=seat)

    def seat(self, seat: Seat) -> None:
        """Put someone in the open seat with the same number."""
        self._replace(seat)
        self.joined(seat.number)

    def unseat(self, seats: list[Seat], by: str = LogEntry.By.PLAYER) -> None:
        """Open seats again. A public game passes to a player who is left, or ends if nobody is."""
        game = self.game
        for seat in seats:
            self._replace(Seat(number=seat.number, type=Seat.Type.OPEN))
            self._add(LogEntry.Type.LEAVE, [{"type": "seat_left", "seat": seat.number}], by, seat=seat.number)
        left = [seat.player_id for seat in game.seats if seat.player_id]
        if not left:
            self.abandon("cancelled", by)
        elif game.creator_id not in left:
            save_changes(game, creator_id=left[0])

    def decline(self, seats: list[Seat]) -> None:
        """Ends the invitations to these seats, so that anyone may take them."""
        for seat in seats:
            self._replace(Seat(number=seat.number, type=Seat.Type.OPEN))
            declined = {"type": "invitation_declined", "seat": seat.number}
            self._add(LogEntry.Type.DECLINE, [declined], seat=seat.number)

    def mark_presence(self, seats: list[Seat], present: bool) -> None:
        """Mark players' seats present or away. It is logged only where another device plays."""
        game = self.game
        logged = game.status == Game.Status.PLAYING and len(game.player_ids) > 1
        for seat in seats:
            seat.present, seat.heard_at = present, self.now if present else seat.heard_at
            storage.store_presence(seat)
            if logged:
                event = {"type": "seat_back" if present else "seat_away", "seat": seat.number}
                by = LogEntry.By.PLAYER if present else LogEntry.By.CLOCK
                self._add(LogEntry.Type.PRESENCE, [event], by, seat=seat.number)
        if seats and not logged:
            self._announcement.prepare([])
            self._announcement.send()

    def start(self) -> None:
        game = self.game
        game.status = Game.Status.PLAYING
        game.started_at = self.now
        game.seats_wanted = None
        game.unranked_reason = game.unranked_reason or ranking.reason_from_setup(game)
        # Pupils whom a teacher has seated may not be at their tablets yet.
        if game.school_class_id is None:
            self._start_clocks()
        game.table, events = engine.deal(game.setup, game.cards)
        self._add(LogEntry.Type.START, events, state=engine.dump(game.table))
        self._tell_bots(events)

    def play(self, action: engine.Action, by: str = LogEntry.By.PLAYER) -> None:
        """Put a move, a resignation, a stop or the end of time through the rules."""
        game = self.game
        turn = game.table.turn
        try:
            game.table, events = engine.apply(game.setup, game.table, action)
        except RuleError as error:
            raise Refusal(error.code, **error.params) from None
        if action.type == "move" and by == LogEntry.By.PLAYER:
            pause_before = max(self.now - (game.active_at or self.now), timedelta())  # Clocks get set back.
            game.played_seconds += min(pause_before, LONGEST_PAUSE).total_seconds()
            if not game.clocks_running:
                self._start_clocks()
        self._tell_bots(events)
        if by == LogEntry.By.BOT and (pause := bots.pause_ms(game.kind)):
            events[0] = events[0] | {"pause_ms": pause}
            self._paused += timedelta(milliseconds=pause)
        if game.table.turn != turn and game.turn_seconds and game.clocks_running:
            # The time that a client spends showing the bots' moves is not the player's.
            game.turn_deadline = self.now + self._paused + timedelta(seconds=game.turn_seconds)
        self._add(
            action.type,
            events,
            by,
            seat=action.seat,
            turn=turn if action.type == "move" else None,
            move=action.move,
            state=engine.dump(game.table) if game.log_length % CHECKPOINT_EVERY == 0 else None,
        )

    def stop(self, by_staff: bool) -> None:
        self.play(engine.Action("stop"))
        self.game.stopped_by_staff = by_staff

    def close_table(self) -> None:
        """End a class's table by its present score, or call it off if nobody has moved at it."""
        # A class's clocks start at a pupil's first move.
        if self.game.status == Game.Status.PLAYING and self.game.clocks_running:
            self.stop(by_staff=True)
        else:
            self.abandon("cancelled")

    def abandon(self, reason: str, by: str = LogEntry.By.PLAYER) -> None:
        self._add(LogEntry.Type.ABANDON, [{"type": "game_ended", "reason": reason, "winners": []}], by)
        self._end(Game.Status.ABANDONED, reason)
        if self.game.started_at is None:
            self.withdraw_rematch()

    def withdraw_rematch(self) -> None:
        """If this game is a rematch, let another be asked for in its place."""
        Game.objects.filter(rematch=self.game).update(rematch=None)

    def save(self) -> list[Event]:
        """Let any bots reply, store it all, and give the events stored."""
        if not self.entries:
            return []
        game = self.game
        if game.status == Game.Status.PLAYING:
            self._let_bots_play()
            game.state = engine.dump(game.table)
            if game.table.result:
                self._note_who_played(game.table.result.winners)
                self._end(Game.Status.FINISHED, game.table.result.reason)
        if any(entry.type != LogEntry.Type.PRESENCE for entry in self.entries):
            game.active_at = self.now
        deadlines.update(game, self.now)
        entries, self.entries = self.entries, []
        finished = game.status == Game.Status.FINISHED
        announcement, self._announcement = self._announcement, Announcement(game)
        announcement.prepare(entries)
        alone = not (finished or announcement.webhooks) and storage.appends_alone()
        with nullcontext() if alone else transaction.atomic():
            storage.append(game, entries)
            if finished:
                storage.store_places(game)
                ranking.count(game)
            announcement.send()
        return [event for entry in entries for event in entry.numbered_events()]

    def _add(self, type: str, events: list[Event], by: str = LogEntry.By.PLAYER, **details: Any) -> None:
        game = self.game
        game.last_event += len(events)
        self.entries.append(
            LogEntry(
                game_id=game.id,
                index=game.log_length,
                type=type,
                by=by,
                at=self.now,
                events=events,
                last_event=game.last_event,
                **details,
            )
        )
        game.log_length += 1

    def _start_clocks(self) -> None:
        game = self.game
        game.clocks_running = True
        game.ends_at = self._in(game.options.get("time_limit_seconds"))
        game.turn_deadline = self._in(game.turn_seconds)

    def _replace(self, seat: Seat) -> None:
        seat.pk, seat.game = self.game.seats[seat.number].pk, self.game
        seat.game_created_at = self.game.created_at
        seat.welcome()
        seat.save(force_update=True)
        self.game.seats[seat.number] = seat

    def _tell_bots(self, events: list[Event]) -> None:
        game = self.game
        for number in game.setup.bots:
            level, memory = game.seats[number].bot_level, game.bot_memories.get(str(number))
            game.bot_memories[str(number)] = bots.remember(
                game.setup, number, level, memory, events, game.table.turn
            )

    def _let_bots_play(self) -> None:
        game = self.game
        while due := [seat for seat in engine.to_move(game.setup, game.table) if seat in game.setup.bots]:
            seat = game.seats[due[0]]
            memory = game.bot_memories.get(str(seat.number))
            move = bots.choose(game.setup, game.table, seat.number, seat.bot_level, memory)
            self.play(engine.Action("move", seat.number, game.table.turn, move), LogEntry.By.BOT)

    def _note_who_played(self, winners: Collection[int]) -> None:
        """Mark the pupils who never moved, and the game if its ending is therefore nobody's win."""
        game, last = self.game, self.entries[-1]
        cut_short = last.type == LogEntry.Type.STOP or last.by == LogEntry.By.CLOCK
        game.unplayed = not any(game.table.moves)
        if not (cut_short or game.school_id):
            return
        unmoved = [seat for seat in game.seats if seat.player_id and not self._has_moved(seat.number)]
        for seat in unmoved:
            seat.idle = game.school_id is not None
        game.unplayed |= any(cut_short or seat.number in winners for seat in unmoved)

    def _has_moved(self, seat: int) -> bool:
        """Whether a seat has made a move of its own. Only the log tells those from a turn clock's."""
        game = self.game
        if not (game.turn_seconds and game.table.timeouts[seat]):
            return game.table.moves[seat] > 0
        return game.log.filter(type=LogEntry.Type.MOVE, by=LogEntry.By.PLAYER, seat=seat).exists()

    def _end(self, status: Game.Status, reason: str) -> None:
        game = self.game
        game.status, game.end_reason = status, reason
        game.ended_at = self.now
        game.turn_deadline = game.ends_at = game.seats_wanted = None
        game.unranked_reason = game.unranked_reason or ranking.reason_from_ending(game)

    def _in(self, seconds: int | None) -> datetime | None:
        return self.now + timedelta(seconds=seconds) if seconds else None
