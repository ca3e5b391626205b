"""What a result does to its players' marks. Live counting and the rebuild share this arithmetic."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from openskill.models import PlackettLuce

from games.engine.kinds import GAME_TYPES
from games.leaderboards.boards import PERIODS, Board
from games.leaderboards.models import Result

MODEL = PlackettLuce()
FIRST_RATING = 1000
POINTS_PER_SKILL = 40
# The kind of a result that is no game's: its first player's marks pass to its second.
HANDOVER = ""


class Mark(NamedTuple):
    """Where a player stands on one board. A lower score is better."""

    score: int
    mu: float | None = None
    sigma: float | None = None


# By player id, then by board key.
Marks = dict[str, dict[str, Mark]]


def apply(result: Result, marks: Marks, today: date) -> None:
    """Change the marks of the result's players, on every board that is not past."""
    if result.kind == HANDOVER:
        _hand_over(*(marks[player_id] for player_id in result.player_ids))
        return
    if result.turns is not None:
        own = marks[result.player_ids[0]]
        for key in _open_boards(result.kind, "turns", result.pairs, result.day, today):
            if key not in own or result.turns < own[key].score:
                own[key] = Mark(result.turns)
        return
    for own in (marks[player_id] for player_id, rank in result.places if rank == 1):
        for key in _open_boards(result.kind, "wins", None, result.day, today):
            own[key] = Mark(own[key].score - 1 if key in own else -1)
    if GAME_TYPES[result.kind].rated:
        _rate(result, marks)


def _hand_over(given: dict[str, Mark], own: dict[str, Mark]) -> None:
    """Adds up wins, and keeps the fewer turns and the surer rating."""
    while given:
        key, mark = given.popitem()
        if key not in own:
            own[key] = mark
        elif Board.from_key(key).metric == "wins":
            own[key] = Mark(own[key].score + mark.score)
        else:
            own[key] = min(own[key], mark, key=lambda each: (each.sigma or 0, each.score))


def _rate(result: Result, marks: Marks) -> None:
    key = Board(result.kind, "rating").key
    before = [marks[player_id].get(key) for player_id in result.player_ids]
    teams = [[MODEL.rating(mark.mu, mark.sigma) if mark else MODEL.rating()] for mark in before]
    after = MODEL.rate(teams, ranks=[rank for _, rank in result.places])
    for player_id, [skill] in zip(result.player_ids, after, strict=True):
        # Whole points: players who see the same number share a rank, and a board has few tallies.
        points = round(FIRST_RATING + POINTS_PER_SKILL * skill.ordinal())
        marks[player_id][key] = Mark(-points, skill.mu, skill.sigma)


@lru_cache(maxsize=256)
def _open_boards(kind: str, metric: str, pairs: int | None, day: date, today: date) -> tuple[str, ...]:
    boards = (Board.on(day, kind, metric, period, pairs) for period in PERIODS)
    return tuple(board.key for board in boards if today < (board.closes_on or date.max))
