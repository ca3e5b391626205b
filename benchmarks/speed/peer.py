"""The same load on boardgame.io, whose server is in benchmarks/peer/."""

from time import perf_counter
from typing import Any

import orjson

from benchmarks.speed.http import Connection
from benchmarks.speed.memory import PAIRS, MemoryLoad, Table
from benchmarks.speed.running import Failure
from benchmarks.speed.socketio import Socket

LOBBY = "/games/memory"


class Match(Table):
    """Each player has a socket, on which every move arrives."""

    def __init__(self, match_id: str) -> None:
        self._id = match_id
        self._seats: list[tuple[Socket, str]] = []
        self._state: dict[str, Any] = {}

    @property
    def places(self) -> list[dict[str, Any]]:
        return self._state["G"]["table"]

    async def connect(self, port: int, credentials: str) -> None:
        socket = await Socket.open(port)
        socket.emit("sync", self._id, str(len(self._seats)), credentials, 2)
        self._state = orjson.loads(await socket.hear(b"sync"))[2]["state"]
        await socket.hear(b"matchData")
        self._seats.append((socket, credentials))

    async def flip(self, connection: Connection, position: int) -> float:
        player, state_id = self._state["ctx"]["currentPlayer"], self._state["_stateID"]
        socket, credentials = self._seats[int(player)]
        move = {"type": "flip", "args": [position], "playerID": player, "credentials": credentials}
        start = perf_counter()
        socket.emit("update", {"type": "MAKE_MOVE", "payload": move}, state_id, self._id, player)
        self._state = orjson.loads(await socket.hear(b"update"))[2]
        latency = perf_counter() - start
        if self._state["_stateID"] != state_id + 1:
            raise Failure("boardgame.io refused a move.")
        self.over = "gameover" in self._state["ctx"]
        await self._seats[1 - int(player)][0].hear(b"update")
        return latency

    def close(self) -> None:
        for socket, _ in self._seats:
            socket.close()


class Peer(MemoryLoad):
    late_write_seconds = 10

    async def set_up(self, connection: Connection) -> Match:
        options = {"numPlayers": 2, "setupData": {"pairs": PAIRS}}
        match_id = (await connection.call(f"{LOBBY}/create", body=options))["matchID"]
        join = f"{LOBBY}/{match_id}/join"
        # Both join first: connecting rewrites the list of players, and could undo a join.
        seats = [await connection.call(join, body={"playerID": seat, "playerName": "Guest"}) for seat in "01"]
        match = Match(match_id)
        for seat in seats:
            await match.connect(self.server.port, seat["playerCredentials"])
        return match

    def stored(self) -> int:
        return self.server.sql(
            """SELECT count(*) FROM "Games", json_array_elements(log) AS entry
            WHERE entry -> 'action' ->> 'type' = 'MAKE_MOVE'"""
        )[0][0]
