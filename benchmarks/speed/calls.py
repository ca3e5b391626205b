"""What a call costs, with its evidence, beside a flip at the same tables of Beggar-my-neighbour."""

import asyncio
import random
from abc import abstractmethod
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.speed.http import Connection, make_many
from benchmarks.speed.options import Options
from benchmarks.speed.report import Report
from benchmarks.speed.rounds import PATIENCE_SECONDS, Load, Round, alternate
from benchmarks.speed.servers import Server, Stage
from benchmarks.speed.service import Game, sign_up_two, stored_answers, stored_moves
from benchmarks.speed.war import is_first_try, next_move, pending_call

# A family's deck has only additions, so every card is called.
WAR = {"kind": "war", "seat_count": 2, "calls": True, "family": "near_doubles"}
TABLES_A_CLIENT = 8


class OneSort(Load):
    """Times one sort of move. The moves that lead up to it are made before a round's clock starts."""

    def __init__(self, server: Server, clients: int, tables: list[Game]) -> None:
        super().__init__(server, clients)
        self._tables = tables
        self._due: deque[Game] = deque()
        self._chance = random.Random(0)

    @abstractmethod
    def is_due(self, table: Game) -> bool: ...

    @asynccontextmanager
    async def ready(self, moves: float) -> AsyncIterator[None]:
        tables = iter(self._tables)

        async def lead_up(connection: Connection) -> Game:
            table = next(tables)
            while table.over or not self.is_due(table):
                if table.over:
                    table = await Game.start(connection, table.tokens, WAR)
                else:
                    await table.move(connection, next_move(table.game, self._chance))
            return table

        self._tables[:] = await make_many(self.server.port, len(self._tables), lead_up)
        self._due = deque(self._tables)
        yield

    async def play(self, connection: Connection, round: Round) -> None:
        while round.running and self._due:
            table = self._due.popleft()
            while not table.over and self.is_due(table):
                round.latencies.append(await table.move(connection, next_move(table.game, self._chance)))


class Flips(OneSort):
    def is_due(self, table: Game) -> bool:
        return not pending_call(table.game)

    def stored(self) -> int:
        return stored_moves(self.server)


class Calls(OneSort):
    """Only first tries, since they alone are evidence."""

    def is_due(self, table: Game) -> bool:
        return is_first_try(table.game)

    def stored(self) -> int:
        return stored_answers(self.server)


async def measure(stage: Stage, database: str, options: Options, report: Report) -> None:
    async def set_up(connection: Connection) -> Game:
        return await Game.start(connection, await sign_up_two(connection), WAR)

    server = await stage.service(database)
    async with asyncio.timeout(PATIENCE_SECONDS):
        tables = await make_many(server.port, TABLES_A_CLIENT * options.clients, set_up)
    loads = {"flip": Flips(server, options.clients, tables), "call": Calls(server, options.clients, tables)}
    series = await alternate(loads, options.rounds, options.seconds)
    report.add_series(series)
    meaning = "calls a second, with their evidence / flips a second"
    report.add_ratio("call", meaning, series["call"].against(series["flip"]))
