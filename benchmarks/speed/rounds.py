"""Short rounds of load, taken in turn, so that a noisy machine treats every contender alike."""

import asyncio
import math
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from statistics import median

from tqdm import tqdm

from benchmarks.speed.http import Connection, connected
from benchmarks.speed.running import Failure
from benchmarks.speed.servers import Server

MOST_MOVES_A_ROUND = 200_000
# For setting a round up, and for its last replies.
PATIENCE_SECONDS = 300
LATE_REPLY_SECONDS = 40


@dataclass
class Round:
    ends_at: float
    latencies: list[float] = field(default_factory=list)
    seconds: float = 0
    server_cpu: list[float] = field(default_factory=list)
    database_cpu: float = 0
    client_cpu: float = 0
    resident_bytes: int = 0

    @property
    def running(self) -> bool:
        moves = len(self.latencies)
        return not moves or (time.perf_counter() < self.ends_at and moves < MOST_MOVES_A_ROUND)

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def end(self) -> None:
        self.ends_at = 0


class Load(ABC):
    """What a number of clients do to one server. Each has one move in flight."""

    late_write_seconds = 0.0
    """How long an acknowledged move may take to appear in the database."""

    def __init__(self, server: Server, clients: int) -> None:
        self.server = server
        self.clients = clients

    @asynccontextmanager
    async def ready(self, moves: float) -> AsyncIterator[None]:
        """Surrounds a round of about so many moves with whatever is not to be timed."""
        yield

    @abstractmethod
    async def play(self, connection: Connection, round: Round) -> None:
        """One client, until the round ends. It notes the latency of each acknowledged move."""

    @abstractmethod
    def stored(self) -> int:
        """The moves in the database."""


@dataclass
class Series:
    """One contender's rounds."""

    load: Load
    rounds: list[Round] = field(default_factory=list)
    stored: int = 0
    best_rate: float = 0

    async def play(self, seconds: float, *, counts: bool = True) -> None:
        load = self.load
        async with AsyncExitStack() as stack, asyncio.timeout(PATIENCE_SECONDS) as patience:
            await stack.enter_async_context(load.ready(self.best_rate * seconds))
            port = load.server.port
            connections = [await stack.enter_async_context(connected(port)) for _ in range(load.clients)]
            before = load.stored()
            patience.reschedule(asyncio.get_running_loop().time() + seconds + LATE_REPLY_SECONDS)
            round = await _timed(load, connections, seconds)
            stored = await _confirm(load, before, len(round.latencies))
        self.best_rate = max(self.best_rate, round.rate)
        if counts:
            self.rounds.append(round)
            self.stored += stored

    def figures(self) -> dict[str, float]:
        rounds = self.rounds
        latencies = sorted(latency for round in rounds for latency in round.latencies)
        server_cpu = sum(sum(round.server_cpu) for round in rounds)

        def a_move(seconds: float) -> float:
            return 1000 * seconds / len(latencies)

        return {
            "acknowledged": len(latencies),
            "stored": self.stored,
            "moves_a_second": self.stored / sum(round.seconds for round in rounds),
            "p50_ms": 1000 * median(latencies),
            "p99_ms": 1000 * latencies[math.ceil(0.99 * len(latencies)) - 1],
            "server_cpu_ms": a_move(server_cpu),
            "database_cpu_ms": a_move(sum(round.database_cpu for round in rounds)),
            "client_cpu_ms": a_move(sum(round.client_cpu for round in rounds)),
            "busiest_process": sum(max(round.server_cpu) for round in rounds) / (server_cpu or 1),
            "memory_mb": max(round.resident_bytes for round in rounds) / 1e6,
        }

    def against(self, other: "Series") -> list[float]:
        """This one's rate over the other's, round by round."""
        return [ours.rate / theirs.rate for ours, theirs in zip(self.rounds, other.rounds, strict=True)]


async def alternate(loads: Mapping[str, Load], rounds: int, seconds: float) -> dict[str, Series]:
    """Warms each contender up, then plays the rounds forwards and backwards, which cancels a drift."""
    series = {name: Series(load) for name, load in loads.items()}
    names = list(series)
    with tqdm(total=len(names) * (rounds + 1), unit="round", leave=False, disable=None) as bar:
        for name in names:
            # The second shows the rate, and so how many games a round will need.
            for _ in range(2):
                await series[name].play(min(seconds, 1), counts=False)
            bar.update()
        for number in range(rounds):
            for name in reversed(names) if number % 2 else names:
                await series[name].play(seconds)
                bar.update()
    return series


async def _timed(load: Load, connections: list[Connection], seconds: float) -> Round:
    server = load.server
    server_before, database_before = server.processes.cpu_seconds(), server.database_cpu_seconds()
    client_before, start = time.process_time(), time.perf_counter()
    round = Round(ends_at=start + seconds)
    async with asyncio.TaskGroup() as group:
        for connection in connections:
            group.create_task(load.play(connection, round))
    round.seconds = time.perf_counter() - start
    round.client_cpu = time.process_time() - client_before
    round.server_cpu = [
        now - server_before.get(pid, 0) for pid, now in server.processes.cpu_seconds().items()
    ]
    round.database_cpu = server.database_cpu_seconds() - database_before
    round.resident_bytes = server.processes.resident_bytes()
    return round


async def _confirm(load: Load, before: int, acknowledged: int) -> int:
    end = time.monotonic() + load.late_write_seconds
    while (stored := load.stored() - before) != acknowledged:
        if time.monotonic() >= end:
            raise Failure(f"{acknowledged} moves were acknowledged, and {stored} are stored.")
        await asyncio.sleep(0.1)
    return stored
