"""The log: one JSON object a line, with nothing in it that a player typed or that opens anything."""

import errno
import logging
import math
import traceback
from collections.abc import Callable
from contextvars import ContextVar
from datetime import UTC, datetime
from time import monotonic

import orjson
from django.http import HttpRequest, HttpResponse

# The key, in a request's WSGI environ and then in its ASGI scope, for the pattern of its route.
ROUTE = "addicat.route"
NO_ROUTE = "(none)"
OWN_LOGGERS = ("accounts", "games", "addicat_service")
QUIET_SECONDS = 60

request_id: ContextVar[str] = ContextVar("request_id", default="")

View = Callable[[HttpRequest], HttpResponse]


def route_of(request: HttpRequest) -> str:
    return f"/{request.resolver_match.route}" if request.resolver_match else NO_ROUTE


def note_route(get_response: View) -> View:
    """Makes the middleware that tells the server's front which route answered."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        request.META[ROUTE] = route_of(request)
        return response

    return middleware


class Reminder:
    """Keeps a fault that recurs to one line of the log a minute."""

    def __init__(self) -> None:
        self._given_at = -math.inf

    def is_due(self) -> bool:
        """Says whether to log now. After a yes, it says no for `QUIET_SECONDS`."""
        if due := monotonic() - self._given_at >= QUIET_SECONDS:
            self._given_at = monotonic()
        return due


class JsonLines(logging.Formatter):
    """Formats each record as one line of JSON.

    An exception's message can quote a row or a request, so it is left out unless `details` is on.
    """

    def __init__(self, details: bool = False) -> None:
        super().__init__()
        self._details = details

    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest):  # Django's record of a failed request would name its path.
            route, status = route_of(request), getattr(record, "status_code", 500)
            record.msg, record.args = f"{request.method} {route} answered {status}", ()
            record.fields = {"method": request.method, "route": route, "status": status}
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname,
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage() if self._details else _discreet_message(record),
            **getattr(record, "fields", {}),
        }
        if known_id := request_id.get():
            line["request_id"] = known_id
        if record.exc_info and record.exc_info[1]:
            line["exceptions"] = [self._exception(error) for error in _chain(record.exc_info[1])]
        return orjson.dumps(line, option=orjson.OPT_UTC_Z).decode()

    def _exception(self, error: BaseException) -> dict[str, object]:
        frames = traceback.walk_tb(error.__traceback__)
        return {
            "type": _kind(error),
            **({"message": ascii(str(error))} if self._details else {}),
            "frames": [f"{at.f_code.co_filename}:{line} {at.f_code.co_name}" for at, line in frames],
        }


def _discreet_message(record: logging.LogRecord) -> str:
    """Formats a record's first line, leaving out the arguments that could hold personal data.

    A library may put anything among its arguments, so of those only numbers and kinds of error are kept.
    """
    harmless = (int, float, str) if record.name.startswith(OWN_LOGGERS) else (int, float)

    def shown(value: object) -> object:
        if isinstance(value, BaseException):
            return " from ".join(map(_kind, _chain(value)))
        return value if isinstance(value, harmless) else "…"

    message = str(record.msg if isinstance(record.msg, str) else shown(record.msg))
    if record.args and isinstance(record.args, tuple):
        message %= tuple(map(shown, record.args))
    return message.partition("\n")[0]


def _chain(error: BaseException | None) -> list[BaseException]:
    """Lists an exception and then each of its causes."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return chain


def _kind(error: BaseException) -> str:
    """Names an exception's class, with the system's or the database's code for it."""
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None)
    if isinstance(error, OSError):
        code = errno.errorcode.get(error.errno or 0)
    elif name == "psycopg.OperationalError":
        # With no class of its own, it is about the connection and not about any statement.
        code = str(error).partition("\n")[0]
    return f"{name} ({code})" if code else name
