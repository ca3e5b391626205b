"""HTTP clients for a real server. Every reply under /api/v1 is checked against openapi.yaml."""

import json
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage, HTTPResponse
from urllib.parse import urlsplit

PREFIX = "/api/v1"
PASSWORD = "three plus four"


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)


def checked(method, path, response):
    from tests import contract  # It may import Django's settings, which are not ready when the plugin loads.

    reply = Reply(response.status, response.headers, response.read())
    if path.startswith(PREFIX + "/"):
        content_type = reply.headers.get("Content-Type", "")
        contract.check(method, path.partition("?")[0], reply.status, content_type, reply.body)
    return reply


def wants_confirmation(path, status, body):
    """Whether a test's client should confirm and try again. Tests of identities confirm for themselves."""
    return status == 403 and b'"confirmation_required"' in body and not re.search("/identities|/oidc", path)


class Client:
    """Opens a connection for each request, so that requests spread over the workers and survive restarts."""

    def __init__(self, url, token=None):
        self.url = url
        self.token = token

    def get(self, path, expect=200):
        return self.call("GET", path, expect=expect)

    def post(self, path, body=None, expect=200):
        return self.call("POST", path, body, expect)

    def patch(self, path, body, expect=200):
        return self.call("PATCH", path, body, expect)

    def call(self, method, path, body=None, expect=None):
        """Calls a route of the API. With `expect=None`, any status will do.

        Unless it expects a 403, it gives the usual password and tries again when told to confirm.
        """
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if body is not None:
            headers["Content-Type"] = "application/json"
            body = json.dumps(body).encode()
        reply = self.fetch(PREFIX + path, method, body, headers)
        if expect != 403 and wants_confirmation(path, reply.status, reply.body):
            self.post("/me/confirm", {"password": PASSWORD}, expect=None)
            reply = self.fetch(PREFIX + path, method, body, headers)
        assert expect in (None, reply.status), f"{method} {path}: {reply.status} {reply.body[:500]}"
        return reply

    def pages(self, path):
        """Every result of a paged list."""
        while path:
            page = self.get(path).json()
            yield from page["results"]
            path = page.get("next", "").partition(PREFIX)[2]

    def fetch(self, path, method="GET", body=None, headers=None):
        """Any request, to any path. A body that is an iterator is sent in chunks."""
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=60)
        try:
            connection.request(method, path, body, headers or {})
            return checked(method, path, connection.getresponse())
        finally:
            connection.close()

    def connect(self):
        address = urlsplit(self.url)
        return socket.create_connection((address.hostname, address.port), timeout=60)

    def raw(self, request):
        """Sends bytes that no HTTP library would, and reads the reply."""
        method, path = request.decode("latin-1").split(" ")[:2]
        with self.connect() as connection, HTTPResponse(connection, method=method) as response:
            connection.sendall(request)
            response.begin()
            return checked(method, path, response)


def at_once(calls):
    """Makes the calls at the same moment, and returns their results in order."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
