"""Guests who invite each other, play and follow their inboxes, through whichever server answers."""

import itertools
import json
import random
import time
from contextlib import suppress
from http.client import HTTPException

from tests.rigs.client import PREFIX, Client
from tests.rigs.live import Pending, messages_in
from tests.rigs.waiting import wait_until

CUT_OFF = (ConnectionError, TimeoutError, HTTPException)
SMALL_GAME = {"kind": "memory", "seat_count": 2, "memory": {"pairs": 2}}


class Friend:
    """Picks a server afresh for each try, and sends again what had no reply."""

    def __init__(self, servers, seed):
        session = servers[0].client().post("/players", {}, expect=201).json()
        self.id, self.token = session["player"]["id"], session["token"]
        self.lost_replies = 0
        self._urls = [server.url for server in servers]
        self._chance = random.Random(seed)
        self._keys = itertools.count()

    def post(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        if path == "/games":
            headers["Idempotency-Key"] = str(next(self._keys))

        def send():
            try:
                client = Client(self._chance.choice(self._urls))
                return client.fetch(PREFIX + path, "POST", json.dumps(body or {}), headers)
            except CUT_OFF:
                self.lost_replies += 1

        reply = wait_until(send, f"a reply from {path}")
        assert reply.status < 300, f"{path}: {reply.status} {reply.body}"
        return reply.json()


class Couple:
    """Two friends. `owed` holds the webhooks that their doings call for, as `Receiver.told` lists them."""

    def __init__(self, servers, seed):
        self.friends = [Friend(servers, f"{seed} {number}") for number in range(2)]
        self.owed = set()
        self.finished = 0
        self._chance = random.Random(seed)

    def start_by_code(self):
        host, guest = self.friends
        return guest.post("/games/join", {"code": host.post("/games", SMALL_GAME)["join_code"]})

    def invite(self, host, guest):
        game = host.post("/games", SMALL_GAME | {"invited_ids": [guest.id]})
        self.owed.add(("invited", game["id"], guest.id))
        return game

    def play_until(self, stopping):
        """A game by code, and then invitations and rematches in turn."""
        game = self._finish(self.start_by_code())
        while not stopping.is_set():
            host, guest = self._chance.sample(self.friends, 2)
            if self.finished % 2:
                game = self.invite(host, guest)
            else:
                game = host.post(f"/games/{game['id']}/rematch")
                self.owed.add(("invited", game["id"], guest.id))
            game = self._finish(guest.post(f"/games/{game['id']}/accept"))

    def due_in(self, game):
        player_id = game["seats"][game["to_move"][0]]["player_id"]
        return next(friend for friend in self.friends if friend.id == player_id)

    def _finish(self, game):
        first = None
        while game["status"] == "playing":
            places = [place["position"] for place in game["memory"]["table"] if place["face"] != "taken"]
            position = self._chance.choice([place for place in places if place != first])
            first = position if first is None else None
            move = {"type": "flip", "position": position, "seat": game["to_move"][0], "turn": game["turn"]}
            game = self.due_in(game).post(f"/games/{game['id']}/moves", move)["game"]
        self.owed |= {("game_ended", game["id"], friend.id) for friend in self.friends}
        self.finished += 1
        return game


class InboxFollower:
    """Keeps the latest inbox that it was sent. While `cutting`, it drops connections at random moments."""

    def __init__(self, friend, way, servers, seed):
        self.friend = friend
        self.inbox = None
        self.cutting = True
        self.times_cut = 0
        self._way = getattr(self, way)
        self._servers = servers
        self._chance = random.Random(seed)

    def follow_until(self, leaving):
        while not leaving.is_set():
            client = self._chance.choice(self._servers).client(self.friend.token)
            with suppress(*CUT_OFF):
                self._way(client, self.inbox and self.inbox["version"])
            time.sleep(0.05)

    def stream(self, client, version):
        with Pending(client, "/me/inbox/stream", last_event_id=version) as pending:
            self._doom(pending)
            for version, inbox in messages_in(pending.opened().response, "Inbox"):
                assert inbox["version"] == version
                self.inbox = inbox
                if self.cutting and self._chance.random() < 0.3:
                    self.times_cut += 1
                    return

    def poll(self, client, version):
        with Pending(client, f"/me/inbox?version={version}&wait=30" if version else "/me/inbox") as pending:
            self._doom(pending)
            reply = pending.reply()
            assert reply.status == 200, reply.body
            if self.cutting and self._chance.random() < 0.3:
                self.times_cut += 1
            else:
                self.inbox = reply.json()

    def _doom(self, pending):
        if self.cutting:
            pending.socket.settimeout(self._chance.uniform(0.01, 1))
