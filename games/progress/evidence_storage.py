"""Reads and writes answers, estimates and practices in plain SQL, since every answer runs these."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.db import connection

from accounts.plain_sql import Columns, prepared_cursor, run
from games.progress import feed
from games.progress.mastery import VERSION
from games.progress.models import Answer, Estimate, Practice

LONG_AGO, FAR_AHEAD = datetime(1, 1, 2, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)
# An old SQLite takes 999 parameters.
PLAYERS_AT_ONCE = 300

ANSWER = Columns(Answer, but=["id"])
WHOLE_ESTIMATE, MASTERY_ALONE = Columns(Estimate), Columns(Estimate, but=["extras"])
PRACTICE = Columns(Practice)
PRACTICE_CHANGES = Columns(Practice, only=["questions", "finished_at", "chance"])

DELETE_ESTIMATES = 'DELETE FROM progress_estimate WHERE player_id = %s AND "until" >= %s'
LATEST_ESTIMATE = (
    'SELECT id FROM progress_estimate WHERE player_id = accounts_player.id AND version = %s AND "until" < %s'
    ' ORDER BY "until" DESC LIMIT 1'
)
LATEST_ESTIMATES = f"SELECT ({LATEST_ESTIMATE}) FROM accounts_player WHERE id IN ({{ids}})"
COUNT_ANSWERS = (
    "SELECT accounts_player.id, COALESCE(e.answers, 0), (SELECT COUNT(*) FROM progress_answer"
    ' WHERE player_id = accounts_player.id AND "at" > COALESCE(e."until", %s)) FROM accounts_player'
    f" LEFT JOIN progress_estimate e ON e.id = ({LATEST_ESTIMATE}) WHERE accounts_player.id IN ({{ids}})"
)
SELECT_ANSWERS = (
    'SELECT player_id, card, total, game_id, elapsed_ms, offline_id, correct, "at", id FROM progress_answer'
    ' WHERE player_id = %s AND "at" > %s AND "at" < %s'
)
SELECT_PRACTICE = f"SELECT {PRACTICE.selected} FROM progress_practice WHERE id = %s AND player_id = %s"
UPDATE_PRACTICE = f"UPDATE progress_practice SET {' = %s, '.join(PRACTICE_CHANGES.names)} = %s WHERE id = %s"


class Row(NamedTuple):
    """The columns of an answer that the learner model reads."""

    player_id: str
    card: str
    total: int | None
    game_id: str
    elapsed_ms: int | None
    offline_id: str
    correct: bool
    at: datetime


def insert(answers: Sequence[Answer]) -> None:
    """Inserts some answers of one player. Call it in a transaction."""
    school_id = feed.announce(answers[0].player_id)
    for answer in answers:
        answer.school_id = school_id
    ANSWER.insert(answers)


def drop_estimates(player_id: str, since: datetime) -> None:
    run(DELETE_ESTIMATES, [player_id, _moment(since)])


def latest_estimates(player_ids: Sequence[str], before: datetime, whole: bool) -> dict[str, Estimate]:
    """Each player's last estimate before a moment, if they have one. Only a `whole` one has its extras."""
    columns = WHOLE_ESTIMATE if whole else MASTERY_ALONE
    select = f"SELECT {columns.selected} FROM progress_estimate WHERE id IN ({LATEST_ESTIMATES})"
    rows = _for_players(select, [VERSION, _moment(before)], player_ids)
    return {estimate.player_id: estimate for estimate in map(columns.read, rows)}


def answer_counts(player_ids: Sequence[str]) -> dict[str, tuple[int, int]]:
    """How many answers each player has, and how many of those their last estimate does not cover."""
    rows = _for_players(COUNT_ANSWERS, [_moment(LONG_AGO), VERSION, _moment(FAR_AHEAD)], player_ids)
    return {each: (covered + behind, behind) for each, covered, behind in rows}


def answers_between(
    after: Mapping[str, datetime], before: datetime, latest: int | None = None
) -> dict[str, list[Row]]:
    """Each player's answers since their own moment, or only the `latest`, in the model's order."""
    found: dict[str, list[Row]] = {player_id: [] for player_id in after}
    select, end = SELECT_ANSWERS, _moment(before)
    if latest:
        select = f'SELECT * FROM ({select} ORDER BY "at" DESC LIMIT {latest:d}) AS latest'
    for some in _batches(list(after)):
        with prepared_cursor() as cursor:
            cursor.execute(
                " UNION ALL ".join(select for _ in some),
                [value for player_id in some for value in (player_id, _moment(after[player_id]), end)],
            )
            # Offline answers of one moment go by the client's ids, whichever of them arrived first.
            for *values, at, _ in sorted(cursor.fetchall(), key=lambda row: (row[7], row[5], row[8])):
                # SQLite keeps no time zone.
                found[values[0]].append(Row._make((*values, at if at.tzinfo else at.replace(tzinfo=UTC))))
    return found


def fetch_practice(player_id: str, practice_id: str) -> Practice | None:
    return next(map(PRACTICE.read, run(SELECT_PRACTICE, [practice_id, player_id])), None)


def update_practice(practice: Practice) -> None:
    run(UPDATE_PRACTICE, [*PRACTICE_CHANGES.values(practice), practice.id])


def _for_players(select: str, params: list[Any], player_ids: Sequence[str]) -> Iterator[Any]:
    """Yields the rows of a query whose last parameters are `{ids}`."""
    for some in _batches(player_ids):
        with prepared_cursor() as cursor:
            cursor.execute(select.format(ids=", ".join("%s" for _ in some)), [*params, *some])
            yield from cursor.fetchall()


def _batches(player_ids: Sequence[str]) -> Iterator[Sequence[str]]:
    for start in range(0, len(player_ids), PLAYERS_AT_ONCE):
        yield player_ids[start : start + PLAYERS_AT_ONCE]


def _moment(moment: datetime) -> Any:
    return connection.ops.adapt_datetimefield_value(moment)
