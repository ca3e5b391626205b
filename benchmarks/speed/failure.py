"""What ends a run without figures."""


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
