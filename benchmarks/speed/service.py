"""Loads on the service, and on the floor beneath it."""

import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter
from typing import Any

from benchmarks.speed.http import PREFIX, Connection, Stream
from benchmarks.speed.memory import PAIRS, MemoryLoad, Table
from benchmarks.speed.rounds import Load, Round
from benchmarks.speed.servers import Server

MEMORY = {"kind": "memory", "seat_count": 2, "memory": {"pairs": PAIRS}}
# Enough that each keeps within the rate limits, and few enough that one address may sign them all up.
MOST_COUPLES = 400


async def sign_up_two(connection: Connection) -> list[str]:
    return [(await connection.call(f"{PREFIX}/players", body={}))["token"] for _ in range(2)]


def stored_moves(server: Server) -> int:
    return server.sql("SELECT count(*) FROM games_logentry WHERE type = 'move'")[0][0]


def stored_answers(server: Server) -> int:
    return server.sql("SELECT count(*) FROM progress_answer")[0][0]


def keep_present(server: Server, until: str = "'2999-01-01 00:00:00'") -> None:
    """Games lie idle between rounds. Their players' going away would be work for a later round to pay for."""
    server.sql(f"UPDATE games_seat SET heard_at = {until} WHERE present AND rank IS NULL RETURNING 1")


class Game(Table):
    """A game on the service, whose players follow it only if told to."""

    def __init__(self, tokens: list[str], game: dict[str, Any]) -> None:
        self.tokens = tokens
        self.game = game
        self.path = f"{PREFIX}/games/{game['id']}"
        self._streams: list[Stream] = []

    @classmethod
    async def start(cls, connection: Connection, tokens: list[str], options: dict[str, Any]) -> "Game":
        waiting = await connection.call(f"{PREFIX}/games", tokens[0], options)
        code = {"code": waiting["join_code"], "calls": waiting["calls"]}
        return cls(tokens, await connection.call(f"{PREFIX}/games/join", tokens[1], code))

    @property
    def places(self) -> list[dict[str, Any]]:
        return self.game["memory"]["table"]

    async def follow(self, port: int) -> None:
        for token in self.tokens:
            self._streams.append(await Stream.open(port))
            await self._streams[-1].follow(self.game["id"], token)

    async def flip(self, connection: Connection, position: int | None = None) -> float:
        move = {"type": "flip", "seat": self.game["to_move"][0], "turn": self.game["turn"]}
        if position is not None:
            move["position"] = position
        return await self.move(connection, move)

    async def move(self, connection: Connection, move: dict[str, Any]) -> float:
        start = perf_counter()
        self.game = (await connection.call(f"{self.path}/moves", self.tokens[move["seat"]], move))["game"]
        latency = perf_counter() - start
        self.over = self.game["status"] != "playing"
        for stream in self._streams:
            await stream.hear(self.game["last_event"])
        return latency

    def close(self) -> None:
        for stream in self._streams:
            stream.close()


class Service(MemoryLoad):
    """Ranked games between guests. If `followed`, a move reaches both players' streams before the next."""

    def __init__(self, server: Server, clients: int, *, followed: bool = False) -> None:
        super().__init__(server, clients)
        self._followed = followed
        self.couples: list[list[str]] = []

    @asynccontextmanager
    async def ready(self, moves: float) -> AsyncIterator[None]:
        async with super().ready(moves):
            yield
        keep_present(self.server)

    async def set_up(self, connection: Connection) -> Game:
        if len(self.couples) < MOST_COUPLES:
            self.couples.append(tokens := await sign_up_two(connection))
        else:
            tokens = random.choice(self.couples)
        game = await Game.start(connection, tokens, MEMORY)
        if self._followed:
            await game.follow(self.server.port)
        return game

    def stored(self) -> int:
        return stored_moves(self.server)


class Floor(Load):
    async def play(self, connection: Connection, round: Round) -> None:
        while round.running:
            start = perf_counter()
            await connection.call(f"{PREFIX}/rows", body={"position": 7})
            round.latencies.append(perf_counter() - start)

    def stored(self) -> int:
        return self.server.sql("SELECT count(*) FROM floor_row")[0][0]
