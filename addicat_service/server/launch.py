"""Opens the port and runs uvicorn's workers on it."""

import logging
import os
import shutil
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, cast

import django
import uvicorn
from django.conf import settings
from django.core.files import locks
from uvicorn.supervisors import Multiprocess

from addicat_service import environment

METRICS_PREFIX = "addicat-metrics-"
# The metrics' files are mapped, and writing to one on a full disk would kill the worker.
MEMORY = "/dev/shm"
# A folder this new may be one that its server is about to lock.
NEW_SECONDS = 60
BACKLOG = 2048
# Longer than the usual proxy's 60 seconds, so that the proxy closes first.
KEEP_ALIVE_SECONDS = 75
UNSENT_BYTES = 64 * 1024
# Linux's number for it. Pythons built against old headers, such as conda-forge's, lack the name.
TCP_NOTSENT_LOWAT = 25
# Each worker has its own connections, and PostgreSQL allows 100 unless told otherwise.
MOST_DEFAULT_WORKERS = 8
# Linux deals new connections among the sockets on a port. Each worker has its own, so that
# the one which they all share, and which the first to wake can empty, gets a small part.
OWN_SOCKETS = 4 if sys.platform == "linux" else 0

logger = logging.getLogger(__name__)


class OwnSocket:
    """A stand-in that unpickles, in each worker, as a new socket bound to the listener's port."""

    def __init__(self, listener: socket.socket) -> None:
        self._arguments = listener.family, listener.getsockname()

    def __reduce__(self) -> tuple[Callable[..., socket.socket], tuple[Any, ...]]:
        return _bound, self._arguments

    def close(self) -> None:
        """Does nothing, since the socket exists only in the workers."""


class Supervisor(Multiprocess):
    """uvicorn's supervisor, which also logs a worker's death and closes the port when it stops."""

    def keep_subprocess_alive(self) -> None:
        before = list(self.processes)
        for worker in before:
            # With our copy of its end open, a ping to a dying worker would wait out the whole health check.
            worker.child_conn.close()
        super().keep_subprocess_alive()
        for dead in set(before).difference(self.processes):
            logger.error("Worker %s died with status %s, and was replaced", dead.pid, dead.exitcode)
            if settings.ADDICAT_METRICS_TOKEN:
                from prometheus_client.multiprocess import mark_process_dead

                mark_process_dead(dead.pid)  # type: ignore[no-untyped-call]

    def terminate_all(self) -> None:
        # Left open, the port would take connections that no worker will ever answer.
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, MOST_DEFAULT_WORKERS)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
    # A socket that shares its port would not be told that another server has it.
    with socket.create_server(address, family=family) as trial:
        address = trial.getsockname()
    listener = _bound(family, address)
    listener.listen(BACKLOG)
    return listener


def _bound(family: socket.AddressFamily, address: Any) -> socket.socket:
    bound = socket.socket(family)
    if sys.platform != "win32":
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if OWN_SOCKETS:
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    if family == socket.AF_INET6:
        bound.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
    # Connections inherit this. Without it a reply's body can wait 40 ms behind its head.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Left alone, the kernel would keep megabytes for each client that does not read its reply.
        bound.setsockopt(socket.IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES)
    bound.bind(address)
    return bound


def configure(workers: int) -> uvicorn.Config:
    proxies = environment.networks("ADDICAT_TRUSTED_PROXIES")
    if settings.ADDICAT_HTTPS and not proxies:
        raise environment.BadSetting(
            "ADDICAT_HTTPS needs ADDICAT_TRUSTED_PROXIES, or every request would be redirected for ever."
        )
    return uvicorn.Config(
        "addicat_service.server.launch:load_worker",
        factory=True,
        workers=workers,
        http="addicat_service.server.http.protocol:Protocol",
        ws="none",
        interface="asgi3",
        lifespan="on",
        backlog=BACKLOG,
        access_log=False,  # Paths can hold codes that open a game or a replay.
        log_config=None,  # Its records go to our log.
        log_level="warning",
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=10,
        timeout_worker_healthcheck=30,  # A busy machine is no reason to kill a worker.
    )


def load_worker() -> object:
    """Sets Django up in a worker, and then imports and returns the worker's ASGI application."""
    django.setup()
    from addicat_service.server.worker import application

    return application


def run(config: uvicorn.Config, listener: socket.socket) -> None:
    _allow_many_connections()
    # After a graceful shutdown uvicorn raises the signal again, which should end us as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        if settings.ADDICAT_METRICS_TOKEN:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(metrics_folder())
        if config.workers > 1:
            own = [cast(socket.socket, OwnSocket(listener)) for _ in range(OWN_SOCKETS)]
            Supervisor(config, sockets=[listener, *own]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


def _allow_many_connections() -> None:
    """Raises the limit on open files, which the workers inherit.

    Each waiting client is an open file, and the usual allowance is 1,024.
    """
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and refuses that much.
        for wanted in (hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


@contextmanager
def metrics_folder() -> Iterator[str]:
    """Yields a new folder for the files in which this server's workers count, and clears away old ones."""
    parent = Path(MEMORY if os.access(MEMORY, os.W_OK) else tempfile.gettempdir())
    for path in parent.glob(f"{METRICS_PREFIX}*/lock"):
        with suppress(OSError), path.open("rb") as lock:
            is_old = time.time() - path.stat().st_mtime > NEW_SECONDS
            if is_old and locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):  # Its server was killed.
                shutil.rmtree(path.parent)
    with (
        tempfile.TemporaryDirectory(prefix=METRICS_PREFIX, dir=parent) as folder,
        Path(folder, "lock").open("wb") as lock,
    ):
        locks.lock(lock, locks.LOCK_EX)
        yield folder
