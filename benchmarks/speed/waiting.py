"""What thousands of waiting clients cost: memory for each, and the moves of others."""

import asyncio
import random
from abc import abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.speed.http import Connection, Stream, connected, make_many
from benchmarks.speed.options import Options
from benchmarks.speed.report import Report
from benchmarks.speed.rounds import PATIENCE_SECONDS, alternate
from benchmarks.speed.running import Failure
from benchmarks.speed.servers import Stage
from benchmarks.speed.service import MEMORY, Game, Service, keep_present, sign_up_two

POLL_SECONDS = 30
ARRIVING_AT_ONCE = 8
SETTLING_SECONDS = 0.5
WAKING_SECONDS = 10
MOST_ROUNDS = 3
GAMES_AT_ONCE = 200


class Crowded(Service):
    """Both players of many other games wait for a move that does not come.

    They leave between rounds. On a server of their own, they would still slow the quiet rounds.
    """

    def __init__(self, quiet: Service, idle: list[Game]) -> None:
        super().__init__(quiet.server, quiet.clients)
        self.couples = quiet.couples
        self.bytes_each: float | None = None
        self._idle = idle
        self._arriving = asyncio.Semaphore(ARRIVING_AT_ONCE)

    @abstractmethod
    async def wait(self, game: Game, token: str, arrived: asyncio.Event) -> None:
        """One client, until the game's next event."""

    @asynccontextmanager
    async def ready(self, moves: float) -> AsyncIterator[None]:
        async with super().ready(moves), asyncio.TaskGroup() as group:
            before = self.server.processes.resident_bytes()
            clients = [(game, token, asyncio.Event()) for game in self._idle for token in game.tokens]
            waits = [group.create_task(self.wait(*client)) for client in clients]
            for _, _, arrived in clients:
                await arrived.wait()
            await asyncio.sleep(SETTLING_SECONDS)
            if self.bytes_each is None:  # A later crowd moves into the memory that this one leaves.
                self.bytes_each = (self.server.processes.resident_bytes() - before) / len(clients)
            # So that renewing the crowd's presence is part of the round.
            keep_present(self.server, until="CURRENT_TIMESTAMP")
            yield
            keep_present(self.server)
            if any(wait.done() for wait in waits):
                raise Failure("A waiting client was woken though nothing had happened.")
            await self._wake_first_game(waits[:2])
            for wait in waits:
                wait.cancel()
        await asyncio.sleep(SETTLING_SECONDS + len(clients) / 5000)

    async def _wake_first_game(self, waits: list[asyncio.Task[None]]) -> None:
        """Shows that the clients were really waiting."""
        game = self._idle[0]
        async with connected(self.server.port) as connection:
            await game.flip(connection, next(at["position"] for at in game.places if at["face"] == "down"))
        if (await asyncio.wait(waits, timeout=WAKING_SECONDS))[1]:
            raise Failure("A waiting client did not hear of a move.")


class Streaming(Crowded):
    async def wait(self, game: Game, token: str, arrived: asyncio.Event) -> None:
        next_event = game.game["last_event"] + 1
        async with self._arriving:
            stream = await Stream.open(self.server.port)
            await stream.follow(game.game["id"], token)
        arrived.set()
        try:
            await stream.hear(next_event)
        finally:
            stream.close()


class Polling(Crowded):
    async def wait(self, game: Game, token: str, arrived: asyncio.Event) -> None:
        path = f"{game.path}/events?after={game.game['last_event']}&wait="
        async with self._arriving:
            connection = await Connection.open(self.server.port)
            await connection.call(f"{path}0", token)
        arrived.set()
        # Real clients did not all arrive together, so their polls run out at an even rate.
        seconds = random.randint(1, POLL_SECONDS)
        try:
            while not (await connection.call(f"{path}{seconds}", token))["events"]:
                seconds = POLL_SECONDS
        finally:
            connection.close()


async def measure_streams(stage: Stage, database: str, options: Options, report: Report) -> None:
    await _measure(Streaming, f"streams_{database}", stage, database, options, report)


async def measure_polls(stage: Stage, database: str, options: Options, report: Report) -> None:
    await _measure(Polling, f"polls_{database}", stage, database, options, report)


async def _measure(
    crowd: type[Crowded], name: str, stage: Stage, database: str, options: Options, report: Report
) -> None:
    async def set_up(connection: Connection) -> Game:
        return await Game.start(connection, await sign_up_two(connection), MEMORY)

    quiet = Service(await stage.service(database), options.clients)
    async with asyncio.timeout(PATIENCE_SECONDS):
        idle: list[Game] = []
        while wanted := min(options.waiting // 2 - len(idle), GAMES_AT_ONCE):
            idle += await make_many(quiet.server.port, wanted, set_up)
            keep_present(quiet.server)
    crowded = crowd(quiet, idle)
    rounds = min(options.rounds, MOST_ROUNDS)
    series = await alternate({f"no_{name}": quiet, name: crowded}, rounds, options.waiting_seconds)
    report.add_series(series)
    assert crowded.bytes_each is not None
    report.add_figures(name, waiting=2 * len(idle), kb_each=crowded.bytes_each / 1000)
    report.add_ratio(name, "moves a second, with / without them", series[name].against(series[f"no_{name}"]))
