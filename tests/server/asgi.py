"""Calls the front in this process, as uvicorn would."""

import asyncio

from addicat_service.server.http import front
from addicat_service.server.http.bridge import Bridge
from addicat_service.server.http.slow_clients import ARRIVAL, Arrival


class Caller:
    """One client, as uvicorn presents it."""

    def __init__(self, headers=()):
        self.scope = {
            "type": "http",
            "http_version": "1.1",
            "scheme": "http",
            "method": "POST",
            "path": "/",
            "raw_path": b"/",
            "query_string": b"",
            "headers": list(headers),
            "server": ("127.0.0.1", 8000),
            "client": ("127.0.0.1", 9),
            ARRIVAL: Arrival(began=0),
        }
        self.inbox = asyncio.Queue()
        self.inbox.put_nowait({"type": "http.request", "body": b"", "more_body": False})
        self.sent = []

    async def call(self, application):
        await application(self.scope, self.inbox.get, self.send)
        return self

    async def send(self, message):
        self.sent.append(message)

    async def leave(self):
        self.inbox.put_nowait({"type": "http.disconnect"})
        await asyncio.sleep(0.01)

    @property
    def body(self):
        return b"".join(message.get("body", b"") for message in self.sent)


def serving(view, threads=1):
    def application(environ, start_response):
        start_response("200 OK", [])
        return view(environ)

    return front.Front(Bridge(application, threads))
