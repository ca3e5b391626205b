"""Work that a worker repeats for as long as it lives, each kind on a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import close_old_connections, connection

from addicat_service.operations.logs import Reminder

logger = logging.getLogger(__name__)


class Chores:
    def __init__(self) -> None:
        self.stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self, name: str, work: Callable[[], object], *, every: float, first_after: float = 0) -> None:
        thread = threading.Thread(
            target=self._repeat, args=(name, work, every, first_after), name=name, daemon=True
        )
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

    def _repeat(self, name: str, work: Callable[[], object], every: float, pause: float) -> None:
        reminder = Reminder()
        while not self.stopping.wait(pause):
            pause = every
            try:
                try:
                    work()
                finally:
                    close_old_connections()  # As at the end of a request.
            except Exception:
                if reminder.is_due():
                    logger.exception("%s failed, and will be tried again", name)
        connection.close()
