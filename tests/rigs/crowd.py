"""Clients that keep playing through a fault, retrying as docs/client.md says, and keep what they are told."""

import itertools
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from tests.rigs.client import PREFIX, Client
from tests.rigs.waiting import wait_until

GAMES = [
    {"kind": "war", "local_players": ["Sam"], "war": {"round_limit": 10}},
    {"kind": "memory", "bots": ["easy"], "memory": {"pairs": 4}},
    {"kind": "memory", "memory": {"pairs": 2}},  # Ranked, so that its end writes to the leaderboards.
    {"kind": "quick", "bots": ["easy"]},
    {"kind": "war", "calls": True, "local_players": ["Sam"], "war": {"round_limit": 4}},
]


def stored_events(client, game_id):
    events = []
    while page := client.get(f"/games/{game_id}/events?after={len(events)}").json()["events"]:
        events += page
    return events


class Player:
    """Plays game after game. Given several servers, it picks one afresh for each try."""

    def __init__(self, number, servers, repeats):
        self.token = servers[0].sign_up().token
        self.told = {}  # For each game, the events of every move that was acknowledged.
        self.moves = 0
        self.lost_replies = 0
        self.refusals = []  # How many seconds each 503 took to come.
        self.give_up = False
        self._dealt = {}  # For each game, the last event before the first move.
        self._number = number
        self._urls = [server.url for server in servers]
        self._repeats = repeats
        self._chance = random.Random(number)

    def play(self, stopping):
        for count in itertools.count():
            game = self._post("/games", GAMES[(self._number + count) % len(GAMES)], key=str(count))
            self._dealt[game["id"]] = game["last_event"]
            self.told[game["id"]] = []
            while game["status"] == "playing":
                if stopping.is_set():
                    return
                path, move = f"/games/{game['id']}/moves", self._chance.choice(game["legal_moves"])
                update = self._post(path, move)
                if self._chance.random() < self._repeats:
                    assert self._post(path, move)["events"] == update["events"]
                self.told[game["id"]] += update["events"]
                self.moves += 1
                game = update["game"]

    def stored(self, client, game_id):
        """The counterpart of `told`, as a server has it."""
        return stored_events(client, game_id)[self._dealt[game_id] :]

    def first_tries(self):
        """Those of the player's own seat that were acknowledged. Only Beggar-my-neighbour has calls here."""
        return sorted(
            (game_id, event["seq"], event.get("total"))
            for game_id, events in self.told.items()
            for event in events
            if event["type"] == "total_called" and (event["seat"], event["attempt"]) == (0, 1)
        )

    def stored_answers(self, client):
        export = client.get("/me/export").json()
        answers = export["answers"] + export["other_answers"]
        return sorted((answer["game_id"], answer["event"], answer.get("total")) for answer in answers)

    def _post(self, path, body, key=None):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        if key:
            headers["Idempotency-Key"] = key
        while not self.give_up:
            began = time.monotonic()
            try:
                client = Client(self._chance.choice(self._urls))
                reply = client.fetch(PREFIX + path, "POST", json.dumps(body), headers)
            except (ConnectionError, HTTPException):
                self.lost_replies += 1
                time.sleep(0.1)
                continue
            if reply.status != 503:
                assert reply.status < 300, f"{path}: {reply.status} {reply.body}"
                return reply.json()
            self.refusals.append(time.monotonic() - began)
            time.sleep(int(reply.headers["Retry-After"]) if reply.status == 503 else 1)
        raise TimeoutError("The service never came back.")


class Crowd:
    """Plays for as long as its `with` block lasts, and then checks what is stored against what it was told.

    `repeats` is the share of moves sent twice, as if the first reply had been lost. Any failure whose
    status is not 503 fails the test.
    """

    def __init__(self, site, *servers, size=6, repeats=0.1):
        self.players = [Player(number, servers, repeats) for number in range(size)]
        self._site = site
        self._server = servers[0]
        self._stopping = threading.Event()
        self._pool = ThreadPoolExecutor(size)

    def __enter__(self):
        self._playing = [self._pool.submit(player.play, self._stopping) for player in self.players]
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure:
                self.play_on()
                self._stopping.set()
                for playing in self._playing:
                    playing.result(60)
                self.check()
        finally:
            for player in self.players:
                player.give_up = True
            self._pool.shutdown()

    @property
    def refusals(self):
        return [seconds for player in self.players for seconds in player.refusals]

    @property
    def lost_replies(self):
        return sum(player.lost_replies for player in self.players)

    def play_on(self, moves=5):
        """Returns once every player has made so many more moves."""
        self._until_each(lambda player: player.moves, moves, "moves from everyone")

    def until_all_are_refused(self):
        self._until_each(lambda player: len(player.refusals), 1, "a 503 for everyone")

    def check(self):
        for player in self.players:
            client = self._server.client(player.token)
            assert sorted(game["id"] for game in client.pages("/games")) == sorted(player.told)
            for game_id, events in player.told.items():
                assert player.stored(client, game_id) == events
            assert player.stored_answers(client) == player.first_tries()
        check_verified(self._site)

    def _until_each(self, count, more, what):
        goals = {player: count(player) + more for player in self.players}

        def reached():
            for playing in self._playing:
                if playing.done():
                    playing.result()
            return all(count(player) >= goal for player, goal in goals.items())

        wait_until(reached, what)


def check_verified(site, env=None):
    run = site.run("verify", env=env)
    assert run.returncode == 0, run.stdout + run.stderr
    assert not run.stdout.startswith("Games checked: 0.")
