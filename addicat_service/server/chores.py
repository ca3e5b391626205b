"""Work that a worker repeats for as long as it lives, each kind on a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from django.db import close_old_connections, connection

from addicat_service.operations.logs import Reminder

logger = logging.getLogger(__name__)
T = TypeVar("T")


def as_a_request(work: Callable[..., T], *arguments: object) -> T:
    """Does some work, and then gives the database connection back, as the end of a request does."""
    try:
        return work(*arguments)
    finally:
        close_old_connections()


class Chores:
    def __init__(self) -> None:
        self.stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self, name: str, work: Callable[[], object], *, every: float, first_after: float = 0) -> None:
        def repeat() -> None:
            reminder, pause = Reminder(), first_after
            while not self.stopping.wait(pause):
                pause = every
                try:
                    as_a_request(work)
                except Exception:
                    if reminder.is_due():
                        logger.exception("%s failed, and will be tried again", name)
            connection.close()

        thread = threading.Thread(target=repeat, name=name, daemon=True)
        self._threads.append(thread)
        thread.start()

    def stop(self, patience: float = 2) -> None:
        """Stops the chores, waiting at most `patience` seconds for those that are running.

        Slower work is left to die with the process, and the database undoes its open transaction.
        """
        self.stopping.set()
        end = time.monotonic() + patience
        for thread in self._threads:
            thread.join(max(0, end - time.monotonic()))
