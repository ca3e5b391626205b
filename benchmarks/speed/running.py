"""Running a benchmark as a command, which cleans up when stopped and says plainly why it failed."""

import resource
import signal
import sys
from collections.abc import Callable
from contextlib import suppress


class Failure(Exception):
    """A wrong reply, a lost move or a missing program. The message says which."""


def reason_for(error: Exception) -> str:
    """Words for a failure or a lost connection. Any other error is the benchmark's own, and is raised."""
    cause = error
    while isinstance(cause, ExceptionGroup):
        cause = cause.exceptions[0]
    if not isinstance(cause, Failure | OSError):
        raise error
    return "A server did not answer in time." if isinstance(cause, TimeoutError) else str(cause)


def run_command(run: Callable[[], None]) -> None:
    # Being told to stop, or losing the terminal, cleans up as Ctrl-C does.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    # Each connection is an open file. macOS calls its hard limit infinite, and refuses that much.
    for wanted in (10_240, most_files):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most_files))
    try:
        run()
    except KeyboardInterrupt:
        sys.exit(130)
    except (Failure, OSError, ExceptionGroup) as error:
        sys.exit(f"The benchmark failed. {reason_for(error)}")
