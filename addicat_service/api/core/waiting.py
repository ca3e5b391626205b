"""What a view and the ASGI front tell each other, through the WSGI environ, about a request that waits."""

import hashlib
from dataclasses import dataclass

import orjson
from django.http import HttpResponse
from django.utils import timezone

from addicat_service.api.core.fields import Query, Text, Whole
from addicat_service.api.core.json import dumps

# Set by the front: it can call the view again, and this call is such a repeat.
CAN_WAIT = "addicat.can_wait"
REPEAT = "addicat.repeat"
# Set by the view: a `Watch`. Any other WSGI server ignores it, and sends the reply as it is.
WATCH = "addicat.watch"

LONGEST_POLL_SECONDS = 30
MOST_WAITING = 64

EVENT_STREAM = "text/event-stream"
LAST_EVENT_ID = "Last-Event-ID"
# Tells a client to pause for a second before it reconnects.
OPENING = b"retry: 1000\n\n"


class VersionQuery(Query):
    version = Text(64, required=False, help_text="The `version` that the client has.")
    wait = Whole(
        0,
        LONGEST_POLL_SECONDS,
        default=0,
        help_text="Seconds to wait for a change, if `version` is still the current one.",
    )


@dataclass(frozen=True, slots=True)
class Follower:
    """A seated player who follows a game. The front can make their updates without the view."""

    game_id: str
    seat_id: int
    language: str
    limit: int  # The most events in one update.


@dataclass(frozen=True, slots=True)
class Watch:
    """A view's request to be called again when its game, or one of the things in `ids`, changes."""

    player_id: str
    token_digest: str
    # A public game is filling, and frees the seat unless the view is called now and then.
    holds_seat: bool = False
    seconds: int = 0  # How long a poll waits.
    after: int | str = 0  # The last event, or the version, that the client has been given.
    behind: bool = False  # The stream's next page is already there.
    ids: tuple[str, ...] = ()
    ages: bool = False  # The reply changes with no notice, so a poll that runs out calls the view again.
    follower: Follower | None = None

    @property
    def lasts(self) -> bool:
        """Whether the answer stands until a notice comes. A teacher can lose their right without one."""
        return bool(self.follower or self.ids) and not (self.ages or self.holds_seat)


def version_of(state: object) -> str:
    """Hashes a state into an opaque version, which is the same on every server."""
    return hashlib.blake2s(dumps(state), digest_size=12).hexdigest()


def message(event_id: int | str, data: object) -> bytes:
    return b"id: %b\ndata: %b\n\n" % (str(event_id).encode(), dumps(data))


def stream_response(messages: list[bytes], is_repeat: bool) -> HttpResponse:
    # The header stops nginx from holding messages back.
    return HttpResponse(
        messages if is_repeat else [OPENING, *messages],
        content_type=EVENT_STREAM,
        headers={"X-Accel-Buffering": "no"},
    )


def with_present_time(update: bytes) -> bytes:
    """Brings the `server_time` of a poll's reply up to date, since clients set their clocks by it."""
    if b'"server_time"' not in update:
        return update
    data = orjson.loads(update)
    if "server_time" in data.get("game", ()):
        data["game"]["server_time"] = timezone.now()
    return dumps(data)
