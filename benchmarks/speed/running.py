"""Running a benchmark as a command, which cleans up when stopped and says plainly why it failed."""

import resource
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from benchmarks.speed.failure import Failure, reason_for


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
