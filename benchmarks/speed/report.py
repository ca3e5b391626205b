"""A run's figures, printed as they come and gathered for one line of JSON."""

import json
import os
import platform
import tempfile
from collections.abc import Mapping
from statistics import median
from time import perf_counter
from typing import Any

import psutil

from benchmarks.speed.rounds import Series

COLUMNS = {
    "moves_a_second": ("moves/s", ".0f"),
    "p50_ms": ("p50 ms", ".1f"),
    "p99_ms": ("p99 ms", ".1f"),
    "server_cpu_ms": ("server", ".2f"),
    "database_cpu_ms": ("database", ".2f"),
    "client_cpu_ms": ("clients", ".2f"),
    "busiest_process": ("busiest", ".0%"),
    "memory_mb": ("MB", ".0f"),
    "stored": ("stored", "d"),
}
NAME_WIDTH = 28
KEY = """\
server, database and clients are milliseconds of CPU a move. SQLite's work counts as the server's.
busiest is one process's share of the server's CPU, and MB is the resident memory of them all.
Games are set up outside the clock.
After each round, the database had gained exactly as many moves as were acknowledged.
A ratio is the median of its rounds, with the lowest and highest in brackets."""
DIFFERENCES = """\
Where the service and boardgame.io differ:
- Processes. The service's workers: {workers}. boardgame.io is one process, and orders moves in its memory.
- Acknowledgements. The service replies after the commit. boardgame.io replies before it writes, so its
  latency leaves out that write, and a crash can lose a move that the players have seen.
- The other player. boardgame.io sends each move to both players. The service does so in `followed`;
  in `postgresql` it answers only the player who moved.
- The end of a game. The service also updates ratings and leaderboards."""


class Report:
    def __init__(self, **load: float) -> None:
        machine = {
            "system": f"{platform.system()} {platform.machine()}",
            "cores": os.cpu_count(),
            "memory_gb": round(psutil.virtual_memory().total / 1e9, 1),
            "fsync_ms": round(1000 * _fsync_seconds(), 2),
            "python": platform.python_version(),
        }
        self._all: dict[str, Any] = {
            "machine": machine,
            "load": load,
            "results": {},
            "ratios": {},
            "ranges": {},
        }
        for facts in (machine, load):
            print(", ".join(f"{name} {value}" for name, value in facts.items()), flush=True)

    def add_series(self, series: Mapping[str, Series]) -> None:
        print("\n" + " " * NAME_WIDTH + "".join(f"{heading:>9}" for heading, _ in COLUMNS.values()))
        for name, one in series.items():
            figures = one.figures()
            self._keep(name, figures)
            cells = "".join(f"{figures[key]:9{form}}" for key, (_, form) in COLUMNS.items())
            print(f"{name:{NAME_WIDTH}}{cells}", flush=True)

    def add_figures(self, name: str, **figures: float) -> None:
        self._keep(name, figures)
        listed = ", ".join(f"{key} {round(value, 2)}" for key, value in figures.items())
        print(f"{name:{NAME_WIDTH}}{listed}", flush=True)

    def add_ratio(self, name: str, meaning: str, by_round: list[float]) -> None:
        middle, low, high = median(by_round), min(by_round), max(by_round)
        self._all["ratios"][name] = round(middle, 3)
        self._all["ranges"][name] = [round(low, 3), round(high, 3)]
        print(f"{'ratio ' + name:{NAME_WIDTH}}{middle:9.2f} ({low:.2f} to {high:.2f}): {meaning}", flush=True)

    def as_json(self, **more: object) -> str:
        return json.dumps(self._all | more)

    def _keep(self, name: str, figures: Mapping[str, float]) -> None:
        kept = self._all["results"].setdefault(name, {})
        kept.update({key: round(value, 3) for key, value in figures.items()})


def _fsync_seconds() -> float:
    """Of the folder that will hold the databases. Near zero, it is in memory, and nothing is durable."""
    times = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(21):
            file.write(bytes(4096))
            start = perf_counter()
            os.fsync(file.fileno())
            times.append(perf_counter() - start)
    return median(times)
