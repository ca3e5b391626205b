"""The heavy loads. Each runs once, and returns how its requests ended."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count

from addicat_service.api.core.fields import ROSTER_BYTES
from benchmarks.heavy import exports
from benchmarks.heavy.exports import School
from benchmarks.speed.http import HOST, PREFIX, connected
from benchmarks.speed.running import Failure
from benchmarks.speed.servers import Family

REPORTS = 12
PATIENCE_SECONDS = 0.5
SIGN_INS = 200
UPLOADS = 50
STALL_SECONDS = 5
ACCOUNT = {"username": "staff-room", "password": "three plus four"}

_school_numbers = count(1)


@dataclass
class Scene:
    """`pupils` is the length of the roster to import."""

    port: int
    processes: Family
    school: School
    pupils: int

    async def ask(self, path: str, token: str = "", body: object = None) -> str:
        """The status of a request on a connection of its own, which may only succeed or be told to wait."""
        async with connected(self.port) as connection:
            status, reply = await connection.send(PREFIX + path, token, body)
        if status not in (200, 201, 429, 503):
            raise Failure(f"{path} answered {status}: {reply[:500]!r}")
        return str(status)

    async def report(self) -> str:
        return await self.ask(f"/classes/{self.school.class_id}/progress", self.school.token)


async def nothing(scene: Scene) -> list[str]:
    await asyncio.sleep(1)
    return []


async def abandoned_reports(scene: Scene) -> list[str]:
    async def hang_up() -> str:
        with suppress(TimeoutError):
            return await asyncio.wait_for(scene.report(), PATIENCE_SECONDS)
        return "hung up"

    return await asyncio.gather(*(hang_up() for _ in range(REPORTS)))


async def awaited_reports(scene: Scene) -> list[str]:
    return await asyncio.gather(*(scene.report() for _ in range(REPORTS)))


async def sign_ins(scene: Scene) -> list[str]:
    return await asyncio.gather(*(scene.ask("/tokens", body=ACCOUNT) for _ in range(SIGN_INS)))


async def roster_import(scene: Scene) -> list[str]:
    token, name = scene.school.token, f"New school {next(_school_numbers)}"
    async with connected(scene.port) as connection:
        school = await connection.call(f"{PREFIX}/schools", token, {"name": name})
    rows = (f"Cat{number},Family{number},Class {number // 25}" for number in range(scene.pupils))
    roster = "\n".join(["First name,Last name,Class", *rows]).encode()
    return [await scene.ask(f"/schools/{school['id']}/roster?accept_doubts=odd_name", token, roster)]


async def stalled_uploads(scene: Scene) -> list[str]:
    """Each has no token, and sends all but the last byte of the largest roster."""
    line = f"POST {PREFIX}/schools/{scene.school.id}/roster HTTP/1.1"
    sent = f"{line}\r\nHost: {HOST}\r\nContent-Length: {ROSTER_BYTES}\r\n\r\n".encode() + bytes(
        ROSTER_BYTES - 1
    )

    async def stall() -> str:
        reader, writer = await asyncio.open_connection(HOST, scene.port)
        # A real sender's buffers are on another machine. Filling large ones here would stall the tables.
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 17)
        status = "stalled"
        with closing(writer), suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(STALL_SECONDS):
                for start in range(0, len(sent), 1 << 16):
                    writer.write(sent[start : start + (1 << 16)])
                    await writer.drain()
                    await asyncio.sleep(0)  # The tables share this loop.
                status = (await reader.readline())[9:12].decode() or "dropped"
        return status

    *statuses, _ = await asyncio.gather(*(stall() for _ in range(UPLOADS)), asyncio.sleep(STALL_SECONDS))
    return [str(status) for status in statuses]


async def school_export(scene: Scene) -> list[str]:
    await exports.download(scene.port, scene.school)
    return ["200"]


Load = Callable[[Scene], Awaitable[list[str]]]
LOADS: dict[str, Load] = {
    "abandoned_reports": abandoned_reports,
    "awaited_reports": awaited_reports,
    "sign_ins": sign_ins,
    "uploads": stalled_uploads,
    "export": school_export,
    "import": roster_import,
}
