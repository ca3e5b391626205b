"""Which leaderboards there are, and the key under which each one is stored."""

from datetime import UTC, date, timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.errors import Invalid
from games.engine.kinds import GAME_TYPES

METRICS = ("wins", "rating", "turns")
PERIODS = ("day", "week", "month", "all")


class Board(NamedTuple):
    kind: str
    metric: str
    period: str = "all"
    start: date | None = None
    pairs: int | None = None

    @classmethod
    def on(cls, day: date, kind: str, metric: str, period: str, pairs: int | None = None) -> "Board":
        """The board whose period holds that day."""
        starts = {"day": day, "week": day - timedelta(day.weekday()), "month": day.replace(day=1)}
        return cls(kind, metric, period, starts.get(period), pairs)

    @classmethod
    def from_key(cls, key: str) -> "Board":
        kind, metric, period, start, pairs = key.split("/")
        first_day = date.fromisoformat(start) if start else None
        return cls(kind, metric, period, first_day, int(pairs) if pairs else None)

    @property
    def key(self) -> str:
        return "/".join(str(part or "") for part in self)

    @property
    def closes_on(self) -> date | None:
        """The first day of the next period."""
        if self.start is None:
            return None
        if self.period == "month":
            return (self.start + timedelta(31)).replace(day=1)
        return self.start + timedelta(7 if self.period == "week" else 1)

    def value(self, score: int) -> int:
        """Turns a stored score into the value that players see.

        Scores are stored so that lower is better, which lets one index serve every board.
        """
        return score if self.metric == "turns" else -score


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def metrics_of(kind: str) -> list[str]:
    has = {"wins": True, "rating": GAME_TYPES[kind].rated, "turns": GAME_TYPES[kind].ranks_turns}
    return [metric for metric in METRICS if has[metric]]


def current(kind: str, metric: str, period: str, pairs: int | None) -> Board:
    """Returns the board of the present period, and refuses a combination that has no board."""
    if metric not in metrics_of(kind):
        raise Invalid("metric", "no_such_board", kind=kind, metric=metric)
    if metric == "rating" and period != "all":
        raise Invalid("period", "all_time_only")
    if metric == "turns" and pairs is None:
        raise Invalid("pairs", "required")
    if metric != "turns" and pairs is not None:
        raise Invalid("pairs", "turns_only")
    return Board.on(today(), kind, metric, period, pairs)
