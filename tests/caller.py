"""An in-process caller of the API. Every reply it gets is checked against openapi.yaml."""

import json
import random
from urllib.parse import urlsplit

from django.test import Client

from tests import contract
from tests.rigs.client import PASSWORD, PREFIX, wants_confirmation


class Caller:
    """`get`, `post` and the rest return the reply's JSON, and expect success unless given a status.

    Like a real client, it gives the password and tries again when told to, unless `confirms` is turned off.
    """

    confirms = True

    def __init__(self, token=None, player=None):
        self.token = token
        self.player = player
        self.id = player and player["id"]
        self.client = Client()

    @classmethod
    def of(cls, session):
        return cls(session["token"], session["player"])

    @classmethod
    def guest(cls, **body):
        return cls.of(cls().post("/players", body))

    @classmethod
    def account(cls, username, **body):
        return cls.guest(username=username, password=PASSWORD, **body)

    def send(self, method, path, body=None, headers=None, content_type="application/json", **environ):
        """The whole response. A body that is bytes is sent as it is."""
        response = self._send(method, path, body, headers, content_type, **environ)
        if (
            self.confirms
            and wants_confirmation(path, response.status_code, response.body)
            and self._send("POST", "/me/confirm", {"password": PASSWORD}).status_code == 200
        ):
            return self._send(method, path, body, headers, content_type, **environ)
        return response

    def _send(self, method, path, body, headers=None, content_type="application/json", **environ):
        path = PREFIX + path.rpartition(PREFIX)[2]
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (headers or {})
        data = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
        response = self.client.generic(method, path, data, content_type, headers=headers, **environ)
        response.body = b"".join(response.streaming_content) if response.streaming else response.content
        contract.check(
            method, urlsplit(path).path, response.status_code, response.get("Content-Type", ""), response.body
        )
        return response

    def call(self, method, path, body=None, status=None, **options):
        response = self.send(method, path, body, **options)
        expected = response.status_code == status if status else response.status_code < 300
        assert expected, f"{method} {path}: {response.status_code} {response.body[:500]}"
        return json.loads(response.body) if response.body else None

    def get(self, path, **options):
        return self.call("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def put(self, path, body=None, **options):
        return self.call("PUT", path, body, **options)

    def patch(self, path, body=None, **options):
        return self.call("PATCH", path, body, **options)

    def delete(self, path, **options):
        return self.call("DELETE", path, **options)

    def refusal(self, method, path, body=None, **options):
        """The status and code of a request that should fail."""
        response = self.send(method, path, body, **options)
        assert response.status_code >= 400, response.body[:500]
        return response.status_code, response.json()["code"]

    def errors(self, method, path, body=None, **options):
        """The code for each field of a request that should be invalid."""
        problem = self.call(method, path, body, status=400, **options)
        assert problem["code"] == "invalid", problem
        return {error["field"]: error["code"] for error in problem["errors"]}

    def pages(self, path, key="results"):
        items = []
        while path:
            page = self.get(path)
            items += page[key]
            path = page.get("next")
        return items

    def child(self, name=None, **details):
        """A new child of this account, signed in."""
        added = self.post("/me/children", details | ({"display_name": name} if name else {}), status=201)
        return self.of(self.post(f"/me/children/{added['id']}/tokens"))

    def create(self, kind="memory", **body):
        return self.post("/games", {"kind": kind, **body})

    def join(self, game):
        return self.post("/games/join", {"code": game["join_code"]})

    def see(self, game):
        return self.get(f"/games/{game['id']}")

    def events(self, game):
        return self.pages(f"/games/{game['id']}/events", "events")

    def move(self, game, move=None, **options):
        """Plays the move given, or else the first legal one. Returns `{game, events}`."""
        return self.post(f"/games/{game['id']}/moves", move or self.see(game)["legal_moves"][0], **options)


def seated(callers, kind="memory", **body):
    """A started game with one seat for each caller, as its creator sees it."""
    game = callers[0].create(kind, seat_count=len(callers), **body)
    for caller in callers[1:]:
        caller.join(game)
    return callers[0].see(game)


def play_out(game, *callers, moves=100_000, seed=0):
    """Random legal moves until the game is over or `moves` are made. The game as the first caller sees it."""
    chance = random.Random(seed)
    while moves and game["status"] == "playing":
        for caller in callers:
            game = caller.see(game)
            while moves and game["legal_moves"]:
                game = caller.move(game, chance.choice(game["legal_moves"]))["game"]
                moves -= 1
    return callers[0].see(game)
