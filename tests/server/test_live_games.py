"""Two clients on two servers finish a game, and move only on what a stream or a long poll tells them."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from tests.rigs.live import Pending, poll, stream, updates_in
from tests.rigs.waiting import wait_until

CUT_OFF = (ConnectionError, HTTPException)


class Follower:
    """With `cuts`, it drops most connections at a random byte of the reply, or before the first."""

    def __init__(self, client, game, cuts=None):
        self.client = client
        self.path = f"/games/{game['id']}"
        self.cuts = cuts
        self.choices = random.Random(1)
        self.events = []
        self.connections = 0
        self.times_cut = 0

    def play(self, way):
        def reached():
            self.connections += 1
            with suppress(*CUT_OFF):
                for update in getattr(self, way)():
                    self.events += update["events"]
                    if moves := update["game"]["legal_moves"]:
                        wait_until(lambda: self._move(moves), "the move to be answered")
            return self.events and self.events[-1]["type"] == "game_ended"

        wait_until(reached, "the end of the game", seconds=120)

    def stream(self):
        with Pending(self.client, f"{self.path}/stream", last_event_id=len(self.events)) as pending:
            yield from updates_in(self._until_cut(pending.opened().response))

    def poll(self):
        with Pending(self.client, f"{self.path}/events?after={len(self.events)}&wait=30") as pending:
            if self.cuts and self.cuts.random() < 0.5:
                self.times_cut += 1
                pending.socket.recv(self.cuts.choice([0, 1, 600]))
            else:
                yield pending.reply().json()

    def _until_cut(self, lines):
        room = self.cuts.randrange(4000) if self.cuts else float("inf")
        for line in lines:
            if len(line) > room:
                self.times_cut += 1
                yield line[:room]
                return
            room -= len(line)
            yield line

    def _move(self, moves):
        with suppress(*CUT_OFF):
            reply = self.client.post(f"{self.path}/moves", self.choices.choice(moves), expect=None)
            # A move may answer a board that another message has since overtaken.
            assert reply.status == 200 or reply.json()["code"] == "stale_turn", reply.body
            return True


def seat_two(first, second):
    host, guest = first.sign_up(), second.sign_up()
    options = {"kind": "memory", "seat_count": 2, "seed": "live", "memory": {"pairs": 3}}
    game = host.post("/games", options, expect=201).json()
    return host, guest, guest.post("/games/join", {"code": game["join_code"]}).json()


def play_together(followers, way, meanwhile=lambda: None):
    with ThreadPoolExecutor(2) as pool:
        playing = [pool.submit(follower.play, way) for follower in followers]
        meanwhile()
        for play in playing:
            play.result()
    for follower in followers:
        stored = follower.client.get(f"{follower.path}/events?limit=1000").json()
        assert stored["game"]["status"] == "finished"
        assert follower.events == stored["events"]


@pytest.mark.parametrize("way", ["stream", "poll"])
def test_two_clients_on_two_servers_finish_a_game(server, second_server, way):
    *clients, game = seat_two(server, second_server)
    followers = [Follower(client, game) for client in clients]

    play_together(followers, way)

    most = 1 if way == "stream" else len(followers[0].events)
    assert all(follower.connections <= most for follower in followers)


@pytest.mark.parametrize("way", ["stream", "poll"])
def test_cut_connections_change_nothing_that_clients_receive(server, second_server, way):
    *clients, game = seat_two(server, second_server)
    followers = [Follower(client, game, random.Random(n)) for n, client in enumerate(clients)]

    play_together(followers, way)

    assert all(follower.times_cut for follower in followers)


@pytest.mark.slow
def test_a_restart_changes_nothing_that_clients_receive(site):
    servers = [site.serve(wait=False), site.serve(wait=False)]
    for server in servers:
        server.wait_until_ready()

    for way, stop in [("stream", servers[0].kill), ("poll", servers[0].stop)]:
        *clients, game = seat_two(*servers)
        followers = [Follower(client, game) for client in clients]

        def restart(events=followers[0].events, stop=stop):
            wait_until(lambda: len(events) > 5, "a few moves")
            stop()
            assert events[-1]["type"] != "game_ended"
            servers[0].start()

        play_together(followers, way, restart)


def test_a_stream_catches_up_page_by_page_and_closes_after_the_last_event(server):
    player = server.sign_up()
    options = {"kind": "war", "local_players": list("abcde"), "seed": "s", "war": {"round_limit": 35}}
    game = player.post("/games", options, expect=201).json()
    while game["status"] == "playing":
        game = player.post(f"/games/{game['id']}/moves", game["legal_moves"][0]).json()["game"]

    with stream(player, game | {"last_event": 0}) as pending:
        pages = [update["events"] for update in pending.updates()]

    assert len(pages) > 1
    assert [event["seq"] for page in pages for event in page] == list(range(1, game["last_event"] + 1))
    assert player.get(f"/games/{game['id']}/stream?after={game['last_event']}", expect=204).body == b""
    with poll(player, game) as pending:
        pending.socket.settimeout(10)
        assert pending.reply().json()["events"] == []
