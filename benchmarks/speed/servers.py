"""The processes of a run: starting them, reading what they use, and removing every trace of them."""

import asyncio
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import psutil
import psycopg

from benchmarks.speed.running import Failure
from tests.rigs import postgresql
from tests.rigs.server import NOT_INHERITED, ROOT

PEER = ROOT / "benchmarks" / "peer"
POSTGRESQL_SETTINGS = ("fsync=on", "synchronous_commit=on", "max_connections=400")
# Two of the service's workers have as many between them.
PEER_CONNECTIONS = 16
START_SECONDS = 180


class Family:
    """A process and its descendants."""

    def __init__(self, pid: int) -> None:
        self._parent = psutil.Process(pid)

    def members(self) -> list[psutil.Process]:
        return [self._parent, *self._parent.children(recursive=True)]

    def cpu_seconds(self) -> dict[int, float]:
        """By process. A parent's share includes its children that have ended."""
        seconds = {}
        for member in self.members():
            with suppress(psutil.NoSuchProcess):
                seconds[member.pid] = sum(member.cpu_times()[:4])
        return seconds

    def resident_bytes(self) -> int:
        return sum(member.memory_info().rss for member in self.members())

    def kill(self) -> None:
        for member in self.members():
            with suppress(psutil.NoSuchProcess):
                member.kill()


@dataclass
class Server:
    port: int
    processes: Family
    database: psycopg.Connection | sqlite3.Connection
    database_processes: Family | None
    environment: dict[str, str]

    def database_cpu_seconds(self) -> float:
        return sum(self.database_processes.cpu_seconds().values()) if self.database_processes else 0

    def sql(self, query: str) -> list[Any]:
        """Runs a statement behind the server's back."""
        return self.database.execute(query).fetchall()


class Stage(ExitStack):
    """Starts servers, each on an empty database of its own, and stops them as it closes."""

    def __init__(self, workers: int) -> None:
        super().__init__()
        self.workers = workers

    async def service(self, database: str, *, rate_limits: bool = False) -> Server:
        return await self._django([str(ROOT / "manage.py"), "serve"], database, rate_limits)

    async def floor(self, database: str) -> Server:
        return await self._django(["-m", "benchmarks.floor"], database, rate_limits=False)

    async def peer(self) -> Server:
        if not shutil.which("node") or not (PEER / "node_modules").exists():
            raise Failure("The peer needs Node, and the packages that script/bench installs with npm.")
        settings = {"NODE_ENV": "production", "POOL_SIZE": str(PEER_CONNECTIONS)}
        return await self._start(["node", str(PEER / "server.js")], "postgresql", settings)

    @cached_property
    def _cluster(self) -> postgresql.Cluster:
        if not (programs := postgresql.find_programs()):
            raise Failure("PostgreSQL is not installed. `--database sqlite` runs without it.")
        cluster = postgresql.Cluster(programs, POSTGRESQL_SETTINGS)
        self.callback(cluster.remove)
        cluster.start()
        return cluster

    async def _django(self, arguments: list[str], database: str, rate_limits: bool) -> Server:
        settings = {
            "ADDICAT_RATE_LIMITS": "on" if rate_limits else "off",
            "ADDICAT_SECRET_KEY": postgresql.SECRET_KEY,
            "ADDICAT_THREADS": os.environ.get("ADDICAT_THREADS", ""),
        }
        command = [sys.executable, *arguments, "--port", "0", "--workers", str(self.workers)]
        return await self._start(command, database, settings)

    async def _start(self, command: list[str], database: str, settings: dict[str, str]) -> Server:
        url = self._cluster.new_database() if database == "postgresql" else None
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="addicat-bench-")))
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)}
        environment = inherited | settings | {"ADDICAT_DATA_DIR": str(folder), "DATABASE_URL": url or ""}
        log = folder / "log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                command,
                cwd=ROOT,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        self.callback(_kill, process)
        self.push(lambda kind, error, trace: _show_end(log) if isinstance(error, Exception) else None)
        port = await _announced_port(process, log)
        database_processes = Family(self._cluster.process.pid) if url else None
        link = (
            psycopg.connect(url, autocommit=True)
            if url
            else sqlite3.connect(folder / "addicat.sqlite3", timeout=30, isolation_level=None)
        )
        self.callback(link.close)
        return Server(port, Family(process.pid), link, database_processes, environment)


async def _announced_port(process: subprocess.Popen[bytes], log: Path) -> int:
    async with asyncio.timeout(START_SECONDS):
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)/", log.read_text())):
            if process.poll() is not None:
                raise Failure("A server stopped as it was starting.")
            await asyncio.sleep(0.05)
    return int(found[1])


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _show_end(log: Path) -> None:
    print("The end of a server's log:", *log.read_text().splitlines()[-25:], sep="\n    ", file=sys.stderr)
