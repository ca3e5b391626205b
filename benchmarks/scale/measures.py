"""What is timed, and against what."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any

from benchmarks.scale.stand import Stand

API = "/api/v1"
TENFOLD_TARGET = 1.5
AROUND_TARGET = 5
WARM_UP = 3
# A slow measure stops early, once it has the least number of rounds.
SECONDS_A_MEASURE = 4
LEAST_ROUNDS = 25
ROSTERS = (5000, 20_000)
# It does a thing once, and gives the seconds that it took.
Timer = Callable[[], float]
Figure = dict[str, Any]


def compare(small: Stand, full: Stand, rounds: int) -> Iterator[Figure]:
    for name, (target, timer) in MEASURES.items():
        yield figure(name, timer(small), timer(full), target, rounds)
    for metric in ("wins", "rating"):
        role, path = f"last_by_{metric}", f"{API}/leaderboards/memory?metric={metric}"
        top, around = partial(full.request, role, path), partial(full.request, role, f"{path}&around=me")
        around()
        last = full.json()["results"][-1]
        if last["player_id"] != full.ids[role] or "next" in full.json():
            raise RuntimeError(f"The page around the last player by {metric} does not end with them.")
        yield figure(f"around the last by {metric} (rank {last['rank']})", top, around, AROUND_TARGET, rounds)


def long_jobs(small: Stand, full: Stand) -> dict[str, float]:
    """The seconds that each took, done once."""
    seconds = {}
    for count in ROSTERS:
        full.request("teacher", f"{API}/schools", {"name": f"School of {count}"})
        lines = ["First name,Last name,Class", *(f"Cat{n},Family{n},Class {n // 25}" for n in range(count))]
        path = f"{API}/schools/{full.json()['id']}/roster?accept_doubts=odd_name"
        seconds[f"first import of {count} pupils"] = full.request("teacher", path, "\n".join(lines).encode())
    seconds[f"rebuild of {small.rows['leaderboards_result']} results"] = small.chore("rebuild")
    return seconds


def figure(name: str, base: Timer, other: Timer, target: float | None, rounds: int) -> Figure:
    """The two take turns, and turns at going first, so that a busy machine slows both alike."""
    times: dict[Timer, list[float]] = {base: [], other: []}
    for number in range(WARM_UP + rounds):
        for timer in (base, other) if number % 2 else (other, base):
            times[timer].append(timer())
        if number >= WARM_UP + LEAST_ROUNDS and sum(map(sum, times.values())) > SECONDS_A_MEASURE:
            break
    base_ms, ms = (1000 * median(each[WARM_UP:]) for each in times.values())
    return {
        "name": name,
        "base_ms": round(base_ms, 2),
        "ms": round(ms, 2),
        "ratio": round(ms / base_ms, 2),
        "target": target,
        "rounds": len(times[base]) - WARM_UP,
        "machine_load": round(os.getloadavg()[0], 1),
    }


def _get(role: str, path: str) -> Callable[[Stand], Timer]:
    return lambda stand: partial(stand.request, role, path.format(**stand.ids))


def _chore(name: str) -> Callable[[Stand], Timer]:
    return lambda stand: partial(stand.chore, name)


def _moves(stand: Stand) -> Timer:
    """The same moves at either size."""

    def play() -> Iterator[float]:
        while True:
            stand.request(
                "regular", f"{API}/games", {"kind": "war", "local_players": ["Sam"], "seed": "scale"}
            )
            game = stand.json()
            while game["legal_moves"]:
                yield stand.request("regular", f"{API}/games/{game['id']}/moves", game["legal_moves"][0])
                game = stand.json()["game"]

    return partial(next, play())


def _new_games(stand: Stand) -> Timer:
    def make() -> float:
        seconds = stand.request("regular", f"{API}/games", {"kind": "memory"})
        stand.request("regular", f"{API}/games/{stand.json()['id']}/stop", {})
        return seconds

    return make


MEASURES: dict[str, tuple[float | None, Callable[[Stand], Timer]]] = {
    "a player's game list": (TENFOLD_TARGET, _get("regular", f"{API}/games")),
    "a move": (TENFOLD_TARGET, _moves),
    "top by wins": (TENFOLD_TARGET, _get("regular", f"{API}/leaderboards/memory?metric=wins")),
    "top by rating": (TENFOLD_TARGET, _get("regular", f"{API}/leaderboards/memory?metric=rating")),
    "a class report": (TENFOLD_TARGET, _get("teacher", API + "/classes/{class}/progress")),
    "GET /me": (None, _get("regular", f"{API}/me")),
    "making a game": (None, _new_games),
    "the busiest player's game list": (None, _get("busiest", f"{API}/games")),
    "the busiest player's GET /me": (None, _get("busiest", f"{API}/me")),
    "the sweeper": (None, _chore("sweep")),
    "tidying": (None, _chore("tidy")),
    "admin: players": (None, _get("operator", "/admin/accounts/player/")),
    "admin: search of players": (None, _get("operator", "/admin/accounts/player/?q={regular}")),
    "admin: games": (None, _get("operator", "/admin/games/game/")),
    "admin: waiting games": (None, _get("operator", "/admin/games/game/?status=waiting")),
    "admin: a player's games": (None, _get("operator", "/admin/games/game/?q={regular}")),
    "admin: log entries": (None, _get("operator", "/admin/games/logentry/")),
    "admin: decks": (None, _get("operator", "/admin/games/deck/")),
    "admin: schools": (None, _get("operator", "/admin/schools/school/")),
}
