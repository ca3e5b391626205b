"""Inboxes, presence and webhooks through a killed server, and what viewers get from a shared read."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.caller import PASSWORD
from tests.rigs.crowd import check_verified
from tests.rigs.friends import Couple, InboxFollower
from tests.rigs.live import poll, stream, updates_in
from tests.rigs.receiver import Receiver
from tests.rigs.waiting import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.postgresql]

# Less than a poll's 30 seconds, so that a change that woke nobody cannot arrive by the poll's running out.
INBOX_SECONDS = 10


def test_inboxes_presence_and_webhooks_come_right_after_cuts_and_a_killed_server(site):
    stopping, leaving = threading.Event(), threading.Event()
    with Receiver(refusing=0.2) as receiver, ThreadPoolExecutor(20) as pool, ExitStack() as stack:
        servers = survivor, victim = [site.serve(env=receiver.settings) for _ in range(2)]
        for end in (site.close, leaving.set, stopping.set):
            stack.callback(end)
        couples = [Couple(servers, seed) for seed in range(3)]
        followers = [
            InboxFollower(friend, way, servers, seed=f"{number} {way}")
            for number, friend in enumerate(friend for couple in couples for friend in couple.friends)
            for way in ("stream", "poll")
        ]
        following = [pool.submit(follower.follow_until, leaving) for follower in followers]
        playing = [pool.submit(couple.play_until, stopping) for couple in couples]

        def until(condition, what, seconds=60):
            def reached():
                for work in (*following, *playing):
                    if work.done():
                        work.result()
                return condition()

            wait_until(reached, what, seconds)

        def play_on():
            goals = {couple: couple.finished + 3 for couple in couples}
            until(lambda: all(couple.finished >= goal for couple, goal in goals.items()), "three more games")

        def read(friend, path):
            return survivor.client(friend.token).get(path).json()

        def inboxes_are_fresh():
            return all(follower.inbox == read(follower.friend, "/me/inbox") for follower in followers)

        # At one more table, both follow through the server that dies, and only one of them comes back.
        parted = couples[0]
        game = parted.start_by_code()
        leaver = parted.due_in(game)
        [stayer] = set(parted.friends) - {leaver}
        for friend in parted.friends:
            stack.enter_context(stream(victim.client(friend.token), game))
        play_on()
        victim.kill()
        staying = stack.enter_context(stream(survivor.client(stayer.token), game))
        play_on()
        until(lambda: sum(follower.times_cut for follower in followers) >= len(followers), "enough cuts")
        for follower in followers:
            follower.cutting = False
        stopping.set()
        for work in playing:
            work.result(60)
        assert all(friend.lost_replies for couple in couples for friend in couple.friends)

        update = next(updates_in(staying.response))
        assert [event["type"] for event in update["events"]] == ["seat_away"]
        assert [seat["player_id"] for seat in update["game"]["seats"] if seat.get("away")] == [leaver.id]
        parted.owed.add(("your_turn", game["id"], leaver.id))
        invitations = [couple.invite(*couple.friends) for couple in couples]
        until(inboxes_are_fresh, "the inboxes", INBOX_SECONDS)
        assert [summary["game_id"] for summary in read(leaver, "/me/inbox")["your_turn"]] == [game["id"]]
        for couple, invitation in zip(couples, invitations, strict=True):
            invited = couple.friends[1]
            assert [one["game_id"] for one in read(invited, "/me/inbox")["invitations"]] == [invitation["id"]]
            invited.post(f"/games/{invitation['id']}/decline")

        assert not any(seat.get("away") for seat in read(leaver, f"/games/{game['id']}")["seats"])
        assert [event["type"] for event in next(updates_in(staying.response))["events"]] == ["seat_back"]
        until(inboxes_are_fresh, "the inboxes to empty", INBOX_SECONDS)
        assert not any(one.inbox["your_turn"] or one.inbox["invitations"] for one in followers)

        erased = survivor.client().post("/players", {}, expect=201).json()
        survivor.client(erased["token"]).call("DELETE", "/me", expect=204)
        owed = {("player_erased", None, erased["player"]["id"])}.union(*(couple.owed for couple in couples))
        until(lambda: site.sql("SELECT count(*) FROM games_webhook") == [(0,)], "the webhooks to be sent")
        assert owed - receiver.told() == set()
        assert set() < receiver.refused <= set(receiver.accepted)
        assert receiver.badly_signed == []
        assert [line for line in survivor.log() if line["level"].upper() == "ERROR"] == []
    check_verified(site)


def seat_pupils(server):
    """Two pupils at a quick game, and their teacher, who alone may know their last names."""
    teacher = server.client(sign_up(server, "teacher", "Teacher"))
    school = teacher.post("/schools", {"name": "Hill", "time_zone": "UTC"}, 201).json()
    room = teacher.post(f"/schools/{school['id']}/classes", {"name": "Year 2"}, 201).json()
    pupils = {}
    for first_name, last_name in (("Samira", "Stonebridge"), ("Al", "Riverbank")):
        name = {"first_name": first_name, "last_name": last_name}
        pupil = teacher.post(f"/classes/{room['id']}/pupils", name, 201).json()
        body = {"class_code": room["code"], "pupil_id": pupil["id"], "pictures": pupil["pictures"]}
        pupils[pupil["id"]] = server.client(server.client().post("/pupil-tokens", body, 201).json()["token"])
    seating = {"kind": "quick", "pupil_ids": list(pupils)}
    [game] = teacher.post(f"/classes/{room['id']}/games", seating, 201).json()["results"]
    return game, {teacher: []} | {pupil: ["Stonebridge", "Riverbank"] for pupil in pupils.values()}


def match_strangers(server):
    """Two accounts at a public quick game, where neither may know the other's own name."""
    first, second = (server.client(sign_up(server, name.lower(), name)) for name in ("Rosalind", "Barnaby"))
    for player in (first, second):
        game = player.post("/games/match", {"kind": "quick"}, expect=None).json()
    assert (game["public"], game["status"]) == (True, "playing")
    return game, {first: ["Barnaby"], second: ["Rosalind"]}


def sign_up(server, username, display_name):
    body = {"username": username, "password": PASSWORD, "display_name": display_name}
    return server.client().post("/players", body, 201).json()["token"]


@pytest.mark.parametrize("set_table", [seat_pupils, match_strangers])
def test_a_shared_read_gives_each_viewer_their_own_hand_and_names_and_no_others(site, set_table):
    game, secrets = set_table(site.serve(workers=1))
    path, chance = f"/games/{game['id']}", random.Random(1)
    with ExitStack() as stack:
        streams = {
            viewer: updates_in(stack.enter_context(stream(viewer, game)).response) for viewer in secrets
        }
        views = {viewer: viewer.get(path).json() for viewer in secrets}
        for _ in range(4):
            mover = next(viewer for viewer, view in views.items() if view["legal_moves"])
            polls = {viewer: stack.enter_context(poll(viewer, views[viewer])) for viewer in secrets}
            mover.post(f"{path}/moves", chance.choice(views[mover]["legal_moves"]))
            views = {viewer: viewer.get(path).json() for viewer in secrets}
            for viewer, view in views.items():
                own = [seat["seat"] for seat in view["seats"] if seat["yours"]]
                for update in (next(streams[viewer]), polls[viewer].reply().json()):
                    assert update["game"] | {"server_time": None} == view | {"server_time": None}
                    assert [
                        hand["seat"] for hand in update["game"]["quick"]["hands"] if "cards" in hand
                    ] == own
                    assert [name for name in secrets[viewer] if name in json.dumps(update)] == []
