"""Long polls and streams: parked on the event loop, and answered again when what they watch changes."""

import asyncio
import logging
import random
import re
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from time import monotonic
from typing import Any

from django.db import Error

from accounts.errors import Refusal
from addicat_service.api.core import rates, waiting
from addicat_service.api.core.json import dumps
from addicat_service.api.core.waiting import CAN_WAIT, LONGEST_POLL_SECONDS, MOST_WAITING, REPEAT, Watch
from addicat_service.api.games import updates
from addicat_service.api.games.updates import Update
from addicat_service.operations import metrics
from addicat_service.operations.logs import ROUTE
from addicat_service.server import asgi
from addicat_service.server.asgi import CONNECTION, WAITED, Headers, Left, Scope, Send, header, send_whole
from addicat_service.server.http.bridge import Bridge, Request
from addicat_service.server.live.waiters import Waiter, by_game, by_player, by_seat, by_token

AT_ONCE = 200
PATH = re.compile(
    r"/api/v1/(games/(?P<game_id>[^/]+)/(events|stream)|me/inbox(/stream)?|classes/[^/]+/lesson)"
)
# Proxies drop a silent connection, and a client takes one that misses a beat for dead.
HEARTBEAT_SECONDS = 12.0
HEARTBEAT = b":\n\n"
RETRY_SECONDS = (0.5, 2.0)
KEPT_SECONDS = 1.0
WAIT = re.compile(rb"(?:^|&)wait=([0-9]{1,2})(?=&|$)")
# The headers on which a view's answer can depend.
HEADERS = (b"authorization", b"accept-language", b"origin", b"host")

logger = logging.getLogger(__name__)


class Relay:
    """Reads the updates of many waiting requests in one batch.

    One read runs at a time, so the busier the server is, the more each one serves.
    """

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._queue: list[tuple[Watch, asyncio.Future[Update | None]]] = []
        self._reading: asyncio.Task[None] | None = None

    async def update_for(self, watch: Watch) -> Update | None:
        """Returns a watch's update from the next batch, or None if its view must be asked instead."""
        promised: asyncio.Future[Update | None] = asyncio.get_running_loop().create_future()
        self._queue.append((watch, promised))
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read_queue())
        return await promised

    async def _read_queue(self) -> None:
        while self._queue:
            batch, self._queue = self._queue[:AT_ONCE], self._queue[AT_ONCE:]
            found = await self._bridge.run(_read_games, [watch for watch, _ in batch])
            for (_, promised), update in zip(batch, found, strict=True):
                if not promised.done():
                    promised.set_result(update)


def _read_games(watches: list[Watch]) -> list[Update | None]:
    """Reads the watches' updates. On a failure each gets None, so that its view reports the error."""
    try:
        return updates.read(watches)
    except Exception as error:
        if not isinstance(error, Error):
            logger.exception("A shared read of games failed")
        return [None] * len(watches)


@dataclass(slots=True)
class Answer:
    """A view's reply, read into memory. It has a `watch` if the request should go on waiting."""

    status: int
    headers: Headers
    body: bytes
    watch: Watch | None

    def headers_but_length(self) -> Headers:
        return [(name, value) for name, value in self.headers if name.lower() != b"content-length"]


# The answers of polls that have just run out, each with its route and the time until which it stood.
# Thousands of idle clients would otherwise each cost a whole request every 30 seconds.
_kept: dict[tuple[object, ...], tuple[Answer, str, float, asyncio.TimerHandle]] = {}


def _key(scope: Scope) -> tuple[object, ...]:
    """Is the same for two requests that differ only in their `wait`."""
    query = WAIT.sub(b"", scope["query_string"])
    return scope["scheme"], scope["path"], query, *(header(scope["headers"], name) for name in HEADERS)


class WaitingRequest:
    """Serves one long poll or stream, from the first call to its view until it ends."""

    def __init__(self, bridge: Bridge, relay: Relay, scope: Scope, send: Send, left: Left) -> None:
        self._bridge = bridge
        self._relay = relay
        self._scope = scope
        self._send = send
        self._left = left
        self._connection = scope[CONNECTION]
        self._waiter = Waiter()
        self._subscriptions = ExitStack()
        self._now = asyncio.get_running_loop().time

    async def serve(self, game_id: str, route: str) -> None:
        waiter = self._waiter
        self._left.add_done_callback(lambda _: waiter.wake())
        self._connection.on_shutdown = waiter.wake
        # Subscribing comes before the first read, so that no change can fall between the two.
        with by_game.holding(game_id, waiter), self._subscriptions:
            answer = self._resumed(game_id) or await self._call_view(self._left.done, {})
            if answer is None:
                return
            if not (watch := answer.watch):
                await send_whole(self._send, answer.status, answer.headers, answer.body)
            elif by_player.count(watch.player_id) >= MOST_WAITING:
                refused = asgi.refusal(self._scope["headers"], "too_many_waiting", limit=MOST_WAITING)
                await send_whole(self._send, *refused)
            else:
                self._scope[WAITED] = True
                with (
                    metrics.waiting.track_inprogress(),
                    by_player.holding(watch.player_id, waiter),
                    by_token.holding(watch.token_digest, waiter),
                ):
                    await (self._stream if route == "stream" else self._poll)(answer, watch)

    async def _poll(self, answer: Answer, watch: Watch) -> None:
        end = self._now() + watch.seconds
        while answer.watch and self._now() < end and not self._must_end():
            await self._until_stale(min(end, self._now() + HEARTBEAT_SECONDS))
            if self._waiter.stale or (answer.watch.holds_seat if self._now() < end else answer.watch.ages):
                update = await self._relayed(answer.watch)
                if update and update.content:
                    answer = Answer(200, answer.headers, dumps(update.content), None)
                else:
                    answer = await self._ask_again() or answer
        # If nothing happened, the view's last answer still stands.
        if (last := answer.watch) and last.lasts and not (self._waiter.stale or self._must_end()):
            self._keep(answer)
        body = waiting.with_present_time(answer.body) if answer.watch else answer.body
        headers = [*answer.headers_but_length(), (b"content-length", b"%d" % len(body))]
        await send_whole(self._send, answer.status, headers, body)

    async def _stream(self, first: Answer, watch: Watch) -> None:
        self._connection.reader.begin_stream()
        headers = [*first.headers_but_length(), (b"connection", b"close")]
        await self._send({"type": "http.response.start", "status": first.status, "headers": headers})
        await self._write(first.body)
        first.body = b""  # The stream may stay open for hours.
        beat = self._now() + HEARTBEAT_SECONDS
        while not self._must_end():
            if not watch.behind:
                await self._until_stale(beat)
            if beating := self._now() >= beat:
                await self._write(HEARTBEAT)
                beat = self._now() + HEARTBEAT_SECONDS
            if self._waiter.stale or watch.behind or (beating and watch.holds_seat):
                if not (next_watch := await self._send_news(watch)):
                    break
                watch = next_watch
        await self._send({"type": "http.response.body"})

    async def _send_news(self, watch: Watch) -> Watch | None:
        """Writes what is new to the stream, and returns the next watch, or None if the stream should end.

        A client that the view now refuses learns why on reconnecting.
        """
        if update := await self._relayed(watch):
            if update.content:
                await self._write(waiting.message(update.last_event, update.content))
            return None if update.is_over else replace(watch, after=update.last_event, behind=False)
        answer = await self._ask_again(HTTP_LAST_EVENT_ID=str(watch.after))
        if answer is None:
            return None
        if answer.status == 503:
            # The database is away. The stream keeps its place, and streams do not all retry together.
            await self._waiter.sleep(self._now() + random.uniform(*RETRY_SECONDS))
            self._waiter.stale = True
            return watch
        if answer.status == 200 and answer.body:
            await self._write(answer.body)
        return answer.watch

    async def _ask_again(self, **environ: str) -> Answer | None:
        async with self._bridge.repeats:
            if self._must_end():
                return None
            self._waiter.stale = False
            return await self._call_view(self._must_end, {REPEAT: True, **environ})

    async def _call_view(self, gone: Callable[[], bool], extras: dict[str, Any]) -> Answer | None:
        """Calls the view, and subscribes to what it asks to watch, which may differ from call to call."""
        request = Request(self._scope, b"", gone, {CAN_WAIT: True, **extras})
        if not (reply := await self._bridge.call(request)):
            return None
        watch = reply.watch if reply.status == 200 else None  # A view can ask to wait and then fail.
        if watch:
            self._subscribe(watch, request.queued_at)
        with closing(reply):
            return Answer(reply.status, reply.headers, reply.read(), watch)

    def _keep(self, answer: Answer) -> None:
        if (key := _key(self._scope)) not in _kept:
            expiry = asyncio.get_running_loop().call_later(KEPT_SECONDS, _kept.pop, key)
            _kept[key] = answer, self._scope[ROUTE], monotonic(), expiry

    def _resumed(self, game_id: str) -> Answer | None:
        """Returns the answer of the poll that this one follows on from, if nothing has changed since."""
        waits = WAIT.findall(self._scope["query_string"])
        if len(waits) != 1 or not 0 < int(waits[0]) <= LONGEST_POLL_SECONDS:
            return None
        if not (kept := _kept.pop(_key(self._scope), None)):
            return None
        answer, self._scope[ROUTE], stood_at, expiry = kept
        expiry.cancel()
        assert answer.watch
        watch = replace(answer.watch, seconds=int(waits[0]))
        if by_game.marked_since(stood_at, (game_id, *watch.ids)):
            return None
        try:
            rates.count_request(watch.player_id, header(self._scope["headers"], b"authorization"))
        except Refusal:
            return None
        self._subscribe(watch, stood_at)
        return Answer(answer.status, answer.headers, answer.body, watch)

    def _subscribe(self, watch: Watch, read_at: float) -> None:
        waiter = self._waiter
        self._subscriptions.close()
        for each in watch.ids:
            self._subscriptions.enter_context(by_game.holding(each, waiter))
        if watch.follower:
            self._subscriptions.enter_context(by_seat.holding(str(watch.follower.seat_id), waiter))
        if watch.ids and by_game.marked_since(read_at, watch.ids):
            waiter.stale = True

    async def _relayed(self, watch: Watch) -> Update | None:
        """Returns a seated player's update from a shared read, or None if the view must be asked."""
        if not (watch.follower and self._waiter.stale) or watch.holds_seat or self._must_end():
            return None
        self._waiter.stale = False
        return await self._relay.update_for(watch)

    async def _until_stale(self, at_latest: float) -> None:
        while not (self._waiter.stale or self._must_end()) and self._now() < at_latest:
            await self._waiter.sleep(at_latest)

    async def _write(self, data: bytes) -> None:
        await self._send({"type": "http.response.body", "body": data, "more_body": True})

    def _must_end(self) -> bool:
        return self._left.done() or self._connection.shutting_down
