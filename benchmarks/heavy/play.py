"""Tables that move at a steady pace, whatever else the server is doing."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import orjson

from benchmarks.speed.http import PREFIX, Connection, connected, make_many
from benchmarks.speed.running import Failure

TABLES = 25
PAUSE_SECONDS = 0.5
WAR = {"kind": "war", "local_players": [""], "calls": False}


@dataclass
class Moves:
    """Each delay runs from when its move was due, so a stall counts against every move that it put off."""

    delays: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    ends_at: float = math.inf

    def percentile_ms(self, share: float) -> float:
        return round(1000 * sorted(self.delays)[math.ceil(share * len(self.delays)) - 1], 1)


@dataclass
class Table:
    """A guest who plays both seats of Beggar-my-neighbour."""

    token: str
    game: dict[str, Any]

    @classmethod
    async def deal(cls, connection: Connection) -> "Table":
        token = (await connection.call(f"{PREFIX}/players", body={}))["token"]
        return cls(token, await connection.call(f"{PREFIX}/games", token, WAR))

    async def play(self, port: int, due: float, moves: Moves) -> None:
        async with connected(port) as connection:
            while due < moves.ends_at:
                await asyncio.sleep(due - perf_counter())
                path = f"{PREFIX}/games/{self.game['id']}/moves"
                status, reply = await connection.send(path, self.token, self.game["legal_moves"][0])
                moves.delays.append(perf_counter() - due)
                moves.statuses[status] += 1
                if status in (200, 201):
                    self.game = orjson.loads(reply)["game"]
                elif status != 503:
                    raise Failure(f"A move was answered {status}: {reply[:500]!r}")
                if not self.game["legal_moves"]:
                    self.game = await connection.call(f"{PREFIX}/games", self.token, WAR)
                due += PAUSE_SECONDS


async def deal(port: int) -> list[Table]:
    return await make_many(port, TABLES, Table.deal)


@asynccontextmanager
async def playing(port: int, tables: list[Table]) -> AsyncIterator[Moves]:
    """The tables play, out of step, every move that falls due before the block ends."""
    moves, began = Moves(), perf_counter()
    async with asyncio.TaskGroup() as group:
        for number, table in enumerate(tables):
            group.create_task(table.play(port, began + PAUSE_SECONDS * number / len(tables), moves))
        yield moves
        moves.ends_at = perf_counter()
