"""Finds a request's lane, and queues it there, fairly between addresses and between the clients at each."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field

from django.urls import Resolver404, resolve

from accounts.errors import Refusal
from addicat_service.api.core import json, lanes
from addicat_service.api.core.lanes import Lane
from addicat_service.operations.logs import ROUTE
from addicat_service.server.asgi import Left, Scope

# A longer body is not parsed on the event loop, and is taken to hold a password if it may.
LONGEST_BODY_READ = 32 * 1024
# How many requests may wait. One counts once more for each `BYTES_A_PLACE` of its body, which bounds memory.
PLACES = 400
BYTES_A_PLACE = 128 * 1024


def lane_of(scope: Scope, body: bytes) -> Lane | None:
    """Returns a heavy request's lane, or None for a light one. It also notes the route, for the log."""
    try:
        match = resolve(scope["path"])
    except Resolver404:
        return None
    scope[ROUTE] = f"/{match.route}"
    if match.app_name == "admin":
        signs_in = match.url_name == "login" and scope["method"] == "POST"
        return lanes.PASSWORDS if signs_in else lanes.HEAVY
    method = "get" if scope["method"] == "HEAD" else scope["method"].lower()
    handler = getattr(getattr(match.func, "view_class", None), method, None)
    if not (operation := getattr(handler, "operation", None)):
        return None
    return lanes.PASSWORDS if operation.takes_password and _has_password(body) else operation.lane


def _has_password(body: bytes) -> bool:
    try:
        return len(body) > LONGEST_BODY_READ or json.object_in(body).get("password") is not None
    except Refusal:
        return False


@dataclass(eq=False)
class Ticket:
    """One request's claim to a thread."""

    address: str
    credentials: str
    body_bytes: int
    granted: asyncio.Future[bool] = field(default_factory=asyncio.Future)

    @property
    def client(self) -> tuple[str, str]:
        return self.address, self.credentials

    @property
    def places(self) -> int:
        return 1 + self.body_bytes // BYTES_A_PLACE


class Turns:
    """Hands out a lane's threads to the requests that wait for them, in turn.

    Credentials are not checked yet, so made-up ones must win nothing from any other address.
    """

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._waiting: list[Ticket] = []
        self._running: list[Ticket] = []

    async def take(self, ticket: Ticket, left: Left) -> bool:
        """Waits for a thread, which the caller must `give_back`. False if refused, or if the client left."""
        self._waiting.append(ticket)
        self._grant()
        while sum(each.places for each in self._waiting) > PLACES:
            self._decide(self._greediest(), granted=False)
        try:
            if not ticket.granted.done():
                ends, patience = [ticket.granted, left], self._lane.longest_wait_seconds
                await asyncio.wait(ends, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            if ticket in self._running:
                self.give_back(ticket)
            raise
        finally:
            if not ticket.granted.done():
                self._decide(ticket, granted=False)
        return ticket.granted.result()

    def give_back(self, ticket: Ticket) -> None:
        self._running.remove(ticket)
        self._send_back(ticket)
        self._grant()

    def _grant(self) -> None:
        while len(self._running) < self._lane.threads:
            ticket = next(filter(self._is_within_share, self._waiting), None)
            if ticket is None:
                return
            self._decide(ticket, granted=True)
            self._running.append(ticket)
            self._send_back(ticket)

    def _is_within_share(self, ticket: Ticket) -> bool:
        at_address = [each.credentials for each in self._running if each.address == ticket.address]
        lane = self._lane
        return len(at_address) < lane.each_address and at_address.count(ticket.credentials) < lane.each_client

    def _send_back(self, served: Ticket) -> None:
        """Puts the address's other requests at the back of the queue, and the client's own behind those."""
        self._waiting.sort(key=lambda each: (each.address == served.address, each.client == served.client))

    def _decide(self, ticket: Ticket, *, granted: bool) -> None:
        self._waiting.remove(ticket)
        ticket.granted.set_result(granted)

    def _greediest(self) -> Ticket:
        """Picks the request to refuse: the latest of the busiest client at the busiest address."""
        places: Counter[object] = Counter()
        for ticket in self._waiting:
            places[ticket.address] += ticket.places
            places[ticket.client] += ticket.places
        return max(reversed(self._waiting), key=lambda each: (places[each.address], places[each.client]))
