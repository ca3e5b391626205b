"""Clients that wait: long polls and streams. Every message is checked against openapi.yaml."""

import json
import socket
from http.client import HTTPResponse
from urllib.parse import urlsplit

from tests.rigs.client import PREFIX, checked


def messages_in(lines, shape):
    """Reads server-sent events as a browser does: a message counts once a blank line has ended it."""
    from tests import contract  # It may import Django's settings, which are not ready when the plugin loads.

    fields = {}
    for line in lines:
        if line != b"\n":
            name, _, value = line.rstrip(b"\n").partition(b":")
            fields[name] = value.removeprefix(b" ")
            continue
        if b"data" in fields:
            data = json.loads(fields[b"data"])
            contract.validator(f"#/components/schemas/{shape}").validate(data)
            yield fields[b"id"].decode(), data
        fields = {}


def updates_in(lines):
    for last_event, update in messages_in(lines, "GameUpdate"):
        assert int(last_event) == update["events"][-1]["seq"]
        yield update


class Pending:
    """A GET that has been sent, and whose reply is read only when the test asks."""

    def __init__(self, client, path, last_event_id=None, receive_buffer=None):
        self.path = PREFIX + path
        self.socket = socket.socket()
        self.socket.settimeout(60)
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.response = HTTPResponse(self.socket)
        head = f"GET {self.path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {client.token}\r\n"
        if last_event_id is not None:
            head += f"Last-Event-ID: {last_event_id}\r\n"
        try:
            self.socket.connect(("127.0.0.1", urlsplit(client.url).port))
            self.socket.sendall(f"{head}\r\n".encode())
        except OSError:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.response.close()
        self.socket.close()

    def reply(self):
        self.response.begin()
        return checked("GET", self.path, self.response)

    def opened(self):
        """Waits for a stream's head."""
        self.response.begin()
        assert self.response.status == 200, self.response.read()
        assert self.response.headers["Content-Type"] == "text/event-stream"
        return self

    def updates(self):
        return updates_in(self.opened().response)


def stream(client, game, **options):
    """The stream of what happens after `game`, once it is open."""
    return Pending(client, f"/games/{game['id']}/stream?after={game['last_event']}", **options).opened()


def poll(client, game, wait=30):
    return Pending(client, f"/games/{game['id']}/events?after={game['last_event']}&wait={wait}")
