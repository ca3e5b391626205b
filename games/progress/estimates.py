"""Works out players' mastery from their answers, as it is now or was at an earlier moment.

Storing an answer works nothing out. A reader starts from the last stored estimate and goes through the few
answers since. A late answer or a new model only has to drop the estimates that it outdates, and `refresh`
makes them again, outside any transaction.
"""

import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import orjson
from django.db import OperationalError, transaction
from django.db.models import F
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
from games.progress.tallies import SITTING, Attempt, Tally

# A player's current estimate is replaced once it is so many answers behind.
ESTIMATE_EVERY = 50
# One is kept for good after so many answers, or after more if it would take too many bytes for each.
KEEP_EVERY, BYTES_AN_ANSWER = 450, 35
MOST_UNDER_LOCK = 200
IN_GRID = frozenset(GRID)


@dataclass
class Record:
    """A player's mastery, with the facts outside the grid."""

    mastery: Mastery = field(default_factory=Mastery)
    # The same without offline answers, which nobody checked. There is none before the first of those.
    checked: "Record | None" = None

    def take(self, row: Row) -> None:
        """Adds the player's next answer."""
        if row.offline_id:
            self.checked = self.checked or deepcopy(self)
        elif self.checked:
            self.checked.take(row)
        if "+" in row.card:
            self.mastery.learn(Attempt(row.card, row.total, row.game_id), row.elapsed_ms, row.at.timestamp())
        else:
            self.mastery.learn_typing(row.card, row.total, row.elapsed_ms)

    def extras(self) -> list[Any]:
        """What `Mastery.dump` leaves out, as JSON values."""
        others = {fact: list(tally) for fact, tally in self.mastery.tallies.items() if fact not in IN_GRID}
        return [others, self.checked and [self.checked.mastery.dump(), *self.checked.extras()]]

    @classmethod
    def load(cls, dumped: Any, others: Any = None, checked: Any = None) -> "Record":
        mastery = Mastery.load(dumped)
        mastery.tallies |= {fact: Tally._make(tally) for fact, tally in (others or {}).items()}
        return cls(mastery, checked and cls.load(*checked))


def pack(values: Any) -> bytes:
    return zlib.compress(orjson.dumps(values))


def unpack(packed: bytes | memoryview) -> Any:
    return orjson.loads(zlib.decompress(packed))


def store(*answers: Answer) -> None:
    """Stores a player's new answers. Call it in a transaction, with the player locked."""
    storage.insert(answers)
    add(*answers)


def add(*answers: Answer) -> None:
    """Counts a player's newly stored answers, and drops the estimates that they outdate.

    Call it with the player locked.
    """
    player_id = answers[0].player_id
    days.add(player_id, days.of_answers(player_id, answers))
    storage.drop_estimates(player_id, since=min(answer.at for answer in answers))


def of_grid(player_ids: Iterable[str], now: datetime | None = None) -> dict[str, Mastery]:
    """Each player's mastery of the grid's facts, for choosing questions in a transaction.

    Call `refresh` before the transaction. If a late answer comes in between, or the disk is full, this skips
    to the latest answers and does not keep moves waiting.
    """
    found = {key: record.mastery for key, record in _read(list(player_ids), FAR_AHEAD, whole=False).items()}
    for player_id, taught in teaching.of(found).items():
        found[player_id].teaching, found[player_id].now = taught, (now or timezone.now()).timestamp()
    return found


def records(player_ids: Iterable[str], before: datetime | None = None) -> dict[str, Record]:
    """Each player's record as it is now, or as it was on the day that ends `before` a moment."""
    refresh(ids := list(player_ids))
    found = _read(ids, before or FAR_AHEAD, whole=True)
    for record in found.values():
        # All through a day, its report is then the same.
        record.mastery.now = before.timestamp() - SITTING if before else timezone.now().timestamp()
    return found


def history(player_id: str, since: datetime) -> tuple[Record, Iterator[Row]]:
    """A player's record of the grid from shortly before a moment, and every answer that followed it."""
    last = storage.latest_estimates([player_id], since, whole=False).get(player_id)
    return _loaded(last, whole=False), (row for rows in _stretches(player_id, last) for row in rows)


def secure_counts(
    player_ids: Iterable[str], since: datetime | None = None, before: datetime | None = None
) -> dict[str, int]:
    """How many facts are secure or fluent, now or `before`. With `since`, only those answered since count.

    It is for leaderboards, so offline answers are left out.
    """
    counts, start = {}, since.timestamp() if since else 0
    for player_id, record in records(player_ids, before).items():
        mastery = (record.checked or record).mastery
        answered = [fact for fact, tally in mastery.tallies.items() if tally.answered_at >= start]
        counts[player_id] = sum(map(mastery.is_secure, answered))
    return counts


def refresh(player_ids: Iterable[str]) -> None:
    """Stores new estimates for those of these players who are behind. Never call it in a transaction.

    It does nothing on a full disk, since readers can do without.
    """
    with suppress(OperationalError):
        for player_id, (_, behind) in storage.answer_counts(list(player_ids)).items():
            if behind >= ESTIMATE_EVERY:
                _catch_up(player_id)


def rebuild() -> int:
    """Works out every estimate again, and returns how many players have answers.

    It takes one player at a time, so that servers may keep running.
    """
    Estimate.objects.exclude(player__in=Answer.objects.values("player")).delete()
    player_ids = list(Answer.objects.values_list("player", flat=True).distinct())
    for player_id in player_ids:
        Estimate.objects.filter(player=player_id).delete()
        _catch_up(player_id)
    return len(player_ids)


def _read(player_ids: list[str], before: datetime, whole: bool) -> dict[str, Record]:
    stored = storage.latest_estimates(player_ids, before, whole)
    after = {each: stored[each].until if each in stored else LONG_AGO for each in player_ids}
    found = {each: _loaded(stored.get(each), whole) for each in player_ids}
    for player_id, rows in storage.answers_between(after, before, None if whole else MOST_UNDER_LOCK).items():
        for row in rows:
            found[player_id].take(row if whole else row._replace(offline_id=""))
    return found


def _loaded(estimate: Estimate | None, whole: bool) -> Record:
    if estimate is None:
        return Record()
    return Record.load(unpack(estimate.mastery), *unpack(estimate.extras) if whole else ())


def _stretches(player_id: str, last: Estimate | None) -> Iterator[list[Row]]:
    """Yields the answers after an estimate, a few hundred at a time, and never parts those of one moment.

    Heavy work gives way to moves between its queries.
    """
    after, end = last.until if last else LONG_AGO, LONG_AGO
    while end < FAR_AHEAD:
        later = Answer.objects.filter(player=player_id, at__gt=after).order_by("at")
        cut = later.values_list("at", flat=True)[KEEP_EVERY - 1 : KEEP_EVERY].first()
        end = cut + cut.resolution if cut else FAR_AHEAD
        if rows := storage.answers_between({player_id: after}, end)[player_id]:
            yield rows
            after = rows[-1].at


def _catch_up(player_id: str) -> None:
    """Stores an estimate after each stretch of new answers. Each is worked out before its transaction."""
    last = storage.latest_estimates([player_id], FAR_AHEAD, whole=True).get(player_id)
    for rows in _stretches(player_id, last):
        record = _loaded(last, whole=True)
        for place, row in enumerate(rows):
            record.take(row)
            if place % 10 == 0:
                time.sleep(0)  # Lets a move have the interpreter's lock.
        mastery, extras = pack(record.mastery.dump()), pack(record.extras())
        new = Estimate(
            player_id=player_id, version=VERSION, until=rows[-1].at, mastery=mastery, extras=extras
        )
        new.answers, new.kept_at = (last.answers + len(rows), last.kept_at) if last else (len(rows), 0)
        if new.answers - new.kept_at >= max(KEEP_EVERY, len(mastery + extras) / BYTES_AN_ANSWER):
            new.kept_at = new.answers
        if not _store_after(last, new):
            return
        last = new


def _store_after(last: Estimate | None, new: Estimate) -> bool:
    """Stores the estimate that follows `last`, or replaces it, and says whether it did.

    It does not if a late answer has arrived, or another reader has stored one first.
    """
    with suppress(Refusal), transaction.atomic():  # The player has just been erased.
        players.lock(Player(pk=new.player_id))
        own = Estimate.objects.filter(player=new.player_id)
        latest = own.filter(version=VERSION).order_by("until").values_list("pk", flat=True).last()
        pk, until, covered = (last.pk, last.until, last.answers) if last else (None, LONG_AGO, 0)
        since = Answer.objects.filter(player=new.player_id, at__gt=until, at__lte=new.until)
        if latest == pk and covered + since.count() == new.answers:
            own.exclude(version=VERSION, kept_at=F("answers")).delete()
            new.save()
            return True
    return False
