"""Works out players' mastery from their answers, as it is now or was at an earlier moment.

Storing an answer works nothing out. A reader starts from the last stored estimate and goes through the few
answers since, and stores new estimates if there were many. So neither costs more as a history grows, and a
late answer or a new model only has to drop the estimates that it outdates.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db import OperationalError, transaction
from django.utils import timezone

from accounts import players
from accounts.errors import Refusal
from accounts.models import Player
from games.progress import days, teaching
from games.progress import evidence_storage as storage
from games.progress.evidence_storage import FAR_AHEAD, LONG_AGO, Row
from games.progress.facts import GRID
from games.progress.mastery import VERSION, Mastery
from games.progress.models import Answer, Estimate
from games.progress.tallies import SITTING, Attempt

ESTIMATE_EVERY = 50
IN_GRID = frozenset(GRID)


@dataclass
class Record:
    """A player's mastery, and which kinds of answers went into it."""

    mastery: Mastery = field(default_factory=Mastery)
    has_offline: bool = False
    has_other_facts: bool = False

    def take(self, row: Row) -> None:
        """Adds the player's next answer to their mastery."""
        if "+" not in row.card:
            self.mastery.learn_typing(row.card, row.total, row.elapsed_ms)
            return
        self.mastery.learn(Attempt(row.card, row.total, row.game_id), row.elapsed_ms, row.at.timestamp())
        self.has_offline |= bool(row.offline_id)
        self.has_other_facts |= row.card not in IN_GRID

    def counts(self) -> dict[str, Any]:
        return {"has_offline": self.has_offline, "has_other_facts": self.has_other_facts}


def store(answer: Answer) -> None:
    """Store a new answer. Call it in a transaction, with the player locked."""
    storage.insert(answer)
    add(answer)


def add(*answers: Answer) -> None:
    """Counts a player's newly stored answers, and drops the estimates that they outdate.

    Call it with the player locked.
    """
    player_id = answers[0].player_id
    days.add(player_id, days.of_answers(player_id, answers))
    storage.drop_estimates(player_id, since=min(answer.at for answer in answers))


def of_grid(player_ids: Iterable[str], now: datetime | None = None) -> dict[str, Mastery]:
    """Each player's mastery of the grid's facts, which is all that choosing questions needs."""
    found = _read(list(player_ids), FAR_AHEAD, counted=False)
    for player_id, taught in teaching.of(found).items():
        found[player_id].mastery.teaching = taught
    for record in found.values():
        record.mastery.now = (now or timezone.now()).timestamp()
    return {player_id: record.mastery for player_id, record in found.items()}


def records(player_ids: Iterable[str], before: datetime | None = None) -> dict[str, Record]:
    """Each player's record as it is now, or as it was on the day that ends `before` a moment."""
    found = _read(list(player_ids), before or FAR_AHEAD, counted=True)
    _count_other_facts(
        {key: record.mastery for key, record in found.items() if record.has_other_facts}, before
    )
    for record in found.values():
        # All through a day, its report is then the same.
        record.mastery.now = before.timestamp() - SITTING if before else timezone.now().timestamp()
    return found


def history(player_id: str, since: datetime) -> tuple[Record, list[Row]]:
    """A player's record from shortly before a moment, and every answer that followed it."""
    last = storage.latest_estimates([player_id], since, counted=False).get(player_id)
    rows = storage.answers_between({player_id: last.until if last else LONG_AGO}, FAR_AHEAD)
    return _going_on(last, (), counted=False), rows[player_id]


def secure_counts(
    player_ids: Iterable[str], since: datetime | None = None, before: datetime | None = None
) -> dict[str, int]:
    """How many facts are secure or fluent, now or `before`. With `since`, only those answered since count.

    It is for leaderboards, so offline answers, which nobody checked, are left out.
    """
    found = records(player_ids, before)
    with_offline = {player_id: LONG_AGO for player_id, record in found.items() if record.has_offline}
    for player_id, rows in storage.answers_between(with_offline, before or FAR_AHEAD).items():
        found[player_id] = _going_on(None, [row for row in rows if not row.offline_id])
    start = since.timestamp() if since else 0
    return {
        player_id: sum(
            tally.answered_at >= start and record.mastery.is_secure(fact)
            for fact, tally in record.mastery.tallies.items()
        )
        for player_id, record in found.items()
    }


def rebuild() -> int:
    """Works out every estimate again, and returns how many players have answers.

    It takes one player at a time, so that servers may keep running.
    """
    Estimate.objects.exclude(player__in=Answer.objects.values("player")).delete()
    player_ids = list(Answer.objects.values_list("player", flat=True).distinct())
    for player_id in player_ids:
        Estimate.objects.filter(player=player_id).delete()
        _store_estimates(player_id)
    return len(player_ids)


def _read(player_ids: Sequence[str], before: datetime, counted: bool) -> dict[str, Record]:
    stored, rows = _stored_and_since(player_ids, before, counted)
    if behind := [player_id for player_id in player_ids if len(rows[player_id]) >= ESTIMATE_EVERY]:
        # A report can do without new estimates, as on a full disk. Other callers are in a transaction.
        with suppress(OperationalError) if counted else nullcontext():
            for player_id in behind:
                _store_estimates(player_id)
        stored, rows = _stored_and_since(player_ids, before, counted)
    return {player_id: _going_on(stored.get(player_id), rows[player_id], counted) for player_id in player_ids}


def _stored_and_since(
    player_ids: Sequence[str], before: datetime, counted: bool
) -> tuple[dict[str, Estimate], dict[str, list[Row]]]:
    stored = storage.latest_estimates(player_ids, before, counted)
    after = {each: stored[each].until if each in stored else LONG_AGO for each in player_ids}
    return stored, storage.answers_between(after, before)


def _going_on(estimate: Estimate | None, rows: Iterable[Row], counted: bool = True) -> Record:
    """Builds a record from a stored estimate, if there is one, and the answers that followed it."""
    record = (
        Record(Mastery.load(estimate.mastery), **estimate.counts if counted else {}) if estimate else Record()
    )
    for row in rows:
        record.take(row)
    return record


def _store_estimates(player_id: str) -> None:
    """Stores an estimate after every `ESTIMATE_EVERY` answers that the last one does not cover.

    Each is worked out before its transaction, which on SQLite keeps every move waiting.
    """
    stored, found = _stored_and_since([player_id], FAR_AHEAD, counted=True)
    last, rows = stored.get(player_id), found[player_id]
    record, taken = _going_on(last, ()), 0
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        record.take(row)
        taken += 1
        if taken >= ESTIMATE_EVERY and (following is None or following.at > row.at):
            details = {"mastery": record.mastery.dump(), "counts": record.counts()}
            estimate = Estimate(player_id=player_id, version=VERSION, until=row.at, **details)
            if not _store_after(last, estimate, taken):
                return
            last, record.mastery, taken = estimate, Mastery.load(record.mastery.dump()), 0


def _store_after(last: Estimate | None, estimate: Estimate, answers: int) -> bool:
    """Stores an estimate that covers `answers` more answers than `last`, and says whether it did.

    It does not if a late answer has arrived, or another reader has stored one first.
    """
    with suppress(Refusal), transaction.atomic():  # The player has just been erased.
        players.lock(Player(pk=estimate.player_id))
        own = Estimate.objects.filter(player=estimate.player_id)
        if last is None:
            own.exclude(version=VERSION).delete()
        latest = own.filter(version=VERSION).order_by("until").values_list("pk", flat=True).last()
        since = Answer.objects.filter(player=estimate.player_id, at__gt=last.until if last else LONG_AGO)
        if latest == (last.pk if last else None) and since.filter(at__lte=estimate.until).count() == answers:
            estimate.save()
            return True
    return False


def _count_other_facts(found: Mapping[str, Mastery], before: datetime | None) -> None:
    """Adds to each mastery the tallies of facts outside the grid, from the player's whole history.

    Estimates leave those out, as a player can have ten thousand. Histories are read one at a time, since a
    report gives way to moves between its queries.
    """
    for player_id, mastery in found.items():
        mastery.tallies = {fact: tally for fact, tally in mastery.tallies.items() if fact in IN_GRID}
        for row in storage.answers_between({player_id: LONG_AGO}, before or FAR_AHEAD)[player_id]:
            if "+" in row.card and row.card not in IN_GRID:
                mastery.count(Attempt(row.card, row.total, ""), row.elapsed_ms, row.at.timestamp())
