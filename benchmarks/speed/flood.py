"""How much one player who floods the server slows the others, with rate limits on."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.speed.http import connected
from benchmarks.speed.options import Options
from benchmarks.speed.report import Report
from benchmarks.speed.rounds import PATIENCE_SECONDS, alternate
from benchmarks.speed.running import Failure
from benchmarks.speed.servers import Stage
from benchmarks.speed.service import MEMORY, Game, Service, sign_up_two

CONNECTIONS = 128


class Flooded(Service):
    """One more player asks for a game on many connections, again as soon as each reply comes."""

    def __init__(self, quiet: Service, game: Game) -> None:
        super().__init__(quiet.server, quiet.clients)
        self.couples = quiet.couples
        self._game = game
        self.statuses: Counter[int] = Counter()

    @asynccontextmanager
    async def ready(self, moves: float) -> AsyncIterator[None]:
        async with super().ready(moves), asyncio.TaskGroup() as group:
            refusals = [asyncio.Event() for _ in range(CONNECTIONS)]
            floods = [group.create_task(self._flood(refused)) for refused in refusals]
            # The round measures a flood that goes on, so the burst that any player is allowed comes first.
            for refused in refusals:
                await refused.wait()
            yield
            for flood in floods:
                flood.cancel()

    async def _flood(self, refused: asyncio.Event) -> None:
        async with connected(self.server.port) as connection:
            while True:
                status, body = await connection.send(self._game.path, self._game.tokens[0])
                self.statuses[status] += 1
                if status == 429:
                    refused.set()
                elif status != 200:
                    raise Failure(f"The flooding player was answered {status}: {body[:500]!r}")


async def measure(stage: Stage, database: str, options: Options, report: Report) -> None:
    quiet = Service(await stage.service(database, rate_limits=True), options.clients)
    async with asyncio.timeout(PATIENCE_SECONDS), connected(quiet.server.port) as connection:
        flooded = Flooded(quiet, await Game.start(connection, await sign_up_two(connection), MEMORY))
    name = f"flood_{database}"
    series = await alternate({f"no_{name}": quiet, name: flooded}, options.rounds, options.seconds)
    report.add_series(series)
    report.add_figures(
        name, connections=CONNECTIONS, served=flooded.statuses[200], refused=flooded.statuses[429]
    )
    report.add_ratio(
        name, "moves a second, with / without a flood", series[name].against(series[f"no_{name}"])
    )
