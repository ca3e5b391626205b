"""Trying a number of classes, and choosing the number to try next."""

import asyncio
import math
import time
from dataclasses import dataclass

from benchmarks.lesson.classroom import PUPILS
from benchmarks.lesson.school import School
from benchmarks.lesson.tally import PROMPT_SECONDS, is_held, percentile, prompt_share
from benchmarks.speed.servers import Server

ROUNDS = 2
TICK_SECONDS = 0.05
# Beyond either of these, the clients' own process may have caused a step's delays.
MOST_CLIENT_CORES = 0.8
MOST_CLIENT_LAG_MS = 100


@dataclass
class Step:
    classes: int
    held: bool
    errors: list[str]
    figures: dict[str, float]

    @property
    def clients_were_the_limit(self) -> bool:
        cores, lag_ms = self.figures["client_cores"], self.figures["client_lag_ms"]
        return not self.held and (cores > MOST_CLIENT_CORES or lag_ms > MOST_CLIENT_LAG_MS)


def most_held(steps: list[Step]) -> int:
    return max((step.classes for step in steps if step.held), default=0)


def next_classes(steps: list[Step], stride: int, most: int) -> int | None:
    """Climbs until a step is not held, and then halves the gap. None once there is nothing left to try."""
    held = most_held(steps)
    lost = min((step.classes for step in steps if not step.held), default=None)
    classes = min(held + stride, most) if lost is None else (held + lost) // 2
    return classes if classes > held else None


async def take_step(school: School, server: Server, classes: int) -> Step:
    tally = school.tally
    tally.errors.clear()
    await school.seat(classes)
    # New tables begin with flips, and their first calls come within half a round.
    await asyncio.sleep(school.round_seconds / 2)
    before, start = _cpu_seconds(server), time.perf_counter()
    lags = await _lags_for(ROUNDS * school.round_seconds)
    after, end = _cpu_seconds(server), time.perf_counter()
    await asyncio.sleep(PROMPT_SECONDS)
    delays = tally.delays(start, end)
    figures = {
        "pupils": PUPILS * classes,
        "moves": len(delays),
        "prompt_percent": 100 * prompt_share(delays),
        "p50_ms": 1000 * percentile(delays, 0.5),
        "p99_ms": 1000 * percentile(delays, 0.99),
        **{f"{name}_cores": (after[name] - before[name]) / (end - start) for name in before},
        "client_lag_ms": 1000 * percentile(lags, 0.99),
    }
    # JSON has no infinity, so a percentile among moves that never arrived is left out.
    known = {name: value for name, value in figures.items() if math.isfinite(value)}
    return Step(classes, is_held(delays, tally.errors), list(tally.errors), known)


async def _lags_for(seconds: float) -> list[float]:
    """How late this process wakes from short sleeps."""
    lags = []
    end = time.perf_counter() + seconds
    while (now := time.perf_counter()) < end:
        await asyncio.sleep(TICK_SECONDS)
        lags.append(time.perf_counter() - now - TICK_SECONDS)
    return lags


def _cpu_seconds(server: Server) -> dict[str, float]:
    return {
        "server": sum(server.processes.cpu_seconds().values()),
        "database": server.database_cpu_seconds(),
        "client": time.process_time(),
    }
