"""Downloads a school's export, and notes how soon it began and how much memory the server took for it."""

import asyncio
from contextlib import closing
from dataclasses import dataclass
from time import perf_counter

from benchmarks.speed.http import PREFIX, Connection
from benchmarks.speed.running import Failure
from benchmarks.speed.servers import Server

SAMPLE_SECONDS = 0.05


@dataclass
class School:
    """`token` is its admin's."""

    id: str
    class_id: str
    token: str


class Download(Connection):
    """Counts a reply's bytes, and keeps none."""

    size = 0
    first_byte_at = 0.0

    def on_body(self, body: bytes) -> None:
        self.first_byte_at = self.first_byte_at or perf_counter()
        self.size += len(body)


async def download(port: int, school: School) -> Download:
    with closing(await Download.open(port)) as connection:
        status, _ = await connection.send(f"{PREFIX}/schools/{school.id}/export", school.token)
    if status != 200:
        raise Failure(f"An export was answered {status}.")
    return connection


async def measure(server: Server, school: School) -> dict[str, float]:
    began, resident = perf_counter(), [server.processes.resident_bytes()]
    task = asyncio.create_task(download(server.port, school))
    while not task.done():
        await asyncio.wait([task], timeout=SAMPLE_SECONDS)
        resident.append(server.processes.resident_bytes())
    return {
        "megabytes": round(task.result().size / 1e6, 1),
        "seconds": round(perf_counter() - began, 1),
        "first_byte_ms": round(1000 * (task.result().first_byte_at - began)),
        "memory_before_mb": round(resident[0] / 1e6, 1),
        "memory_peak_mb": round(max(resident) / 1e6, 1),
    }
