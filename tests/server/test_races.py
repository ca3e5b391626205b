"""Requests that arrive together.

They go to a server with two workers and to a second server on its database: the kernel may hand every
connection to one worker, and the race must cross processes.
"""

import uuid
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from tests.rigs.client import at_once

ROUNDS = 5


@pytest.fixture
def race(server, second_server):
    def post_together(requests):
        calls = [
            partial((server, server, second_server)[n % 3].client(player.token).post, path, body, None)
            for n, (player, path, body) in enumerate(requests)
        ]
        return at_once(calls)

    return post_together


def test_six_seats_flipping_at_once_all_count(server, race):
    players = [server.sign_up() for _ in range(6)]
    game = players[0].post("/games", {"kind": "war", "seat_count": 6}, expect=201).json()
    for player in players[1:]:
        game = player.post("/games/join", {"code": game["join_code"]}).json()
    path = f"/games/{game['id']}"
    assert game["to_move"] == [0, 1, 2, 3, 4, 5]

    sent = []
    for _ in range(ROUNDS):
        turn = game["turn"]
        flips = [{"type": "flip", "seat": seat, "turn": turn} for seat in game["to_move"]]
        replies = race([(players[flip["seat"]], f"{path}/moves", flip) for flip in flips])

        assert [reply.status for reply in replies] == [200] * len(flips)
        game = players[0].get(path).json()
        assert game["turn"] == turn + 1
        sent += [event["seq"] for reply in replies for event in reply.json()["events"]]

    assert sorted(sent) == list(range(min(sent), game["last_event"] + 1))


def test_twenty_copies_of_one_move_count_once(server, race):
    player = server.sign_up()
    game = player.post("/games", {"kind": "memory"}, expect=201).json()
    path = f"/games/{game['id']}"

    for _ in range(ROUNDS):
        replies = race([(player, f"{path}/moves", game["legal_moves"][0])] * 20)

        assert [reply.status for reply in replies] == [200] * 20
        stored = player.get(f"{path}/events?after={game['last_event']}").json()
        assert stored["events"]
        assert all(reply.json()["events"] == stored["events"] for reply in replies)
        assert stored["game"]["turn"] == game["turn"] + 1
        game = stored["game"]


def test_ten_players_racing_for_one_seat_leave_one_seated(server, race):
    host = server.sign_up()
    players = [server.sign_up() for _ in range(10)]

    for _ in range(ROUNDS):
        game = host.post("/games", {"kind": "quick"}, expect=201).json()
        replies = race([(player, "/games/join", {"code": game["join_code"]}) for player in players])

        outcomes = Counter((reply.status, reply.json().get("code")) for reply in replies)
        assert outcomes == {(200, None): 1, (409, "game_full"): 9}
        can_see = [player.get(f"/games/{game['id']}", expect=None).status == 200 for player in players]
        assert can_see == [reply.status == 200 for reply in replies]
        assert len(host.get(f"/games/{game['id']}").json()["seats"]) == 2


def test_calls_sent_twice_by_every_seat_at_once_leave_one_answer_each(server, race):
    players = [server.sign_up() for _ in range(4)]
    deck = players[0].post("/decks", {"name": "Sums", "cards": ["3+4"] * 499 + ["2"]}, expect=201).json()
    body = {"kind": "war", "seat_count": 4, "calls": True, "deck_id": deck["id"], "seed": "a"}
    game = players[0].post("/games", body, expect=201).json()
    for player in players[1:]:
        player.post("/games/join", {"code": game["join_code"], "calls": True})
    path = f"/games/{game['id']}/moves"

    for turn in range(2 * ROUNDS):
        move = {"type": "call", "total": 7} if turn % 2 else {"type": "flip"}
        moves = [(player, path, move | {"seat": seat, "turn": turn}) for seat, player in enumerate(players)]
        assert [reply.status for reply in race(moves * 2)] == [200] * 8

    for player in players:
        assert [answer["total"] for answer in player.get("/me/export").json()["answers"]] == [7] * ROUNDS
        assert sum(fact["attempts"] for fact in player.get("/me/progress").json()["facts"]) == ROUNDS


def test_answers_from_two_devices_at_once_count_once_and_come_to_what_a_rebuild_gives(
    shared_site, server, race
):
    child = server.sign_up()
    practice = child.post("/practices", {"length": 20}, expect=201).json()
    while question := practice.get("question"):
        number, card = question["number"], question["card"]
        answer = (
            f"/practices/{practice['id']}/answers",
            {"number": number, "attempt": 1, "total": card["value"]},
        )
        late = [
            {"id": f"{number}-{n}", "card": f"{n}+3", "total": 6, "answered_at": hours_ago(number * n)}
            for n in range(1, 9)
        ]
        batches = [("/me/answers", {"answers": answers}) for answers in (late, late[::-1])]
        replies = race([(child, *request) for request in (answer, answer, *batches)])
        assert [reply.status for reply in replies] == [200] * 4
        practice = replies[0].json()["practice"]

    progress = child.get("/me/progress").json()
    assert progress["attempts"] == 20 + 25 * 8
    shared_site.sql("DELETE FROM progress_estimate WHERE player_id = %s", progress["player_id"])
    assert child.get("/me/progress").json() == progress


def hours_ago(hours):
    return (datetime.now(UTC) - timedelta(hours=hours)).isoformat()


def test_a_guest_whom_two_parents_adopt_while_they_sign_up_goes_one_way(server):
    def account():
        return {"username": f"u{uuid.uuid4().hex[:12]}", "password": "three plus four"}

    parents = [server.client(server.client().post("/players", account(), 201).json()["token"]) for _ in "ab"]
    for _ in range(4):
        guest = server.sign_up()
        guest.post("/games", {"kind": "quick"}, expect=201)
        calls = [
            partial(parent.call, "POST", "/me/children", {"guest_token": guest.token}) for parent in parents
        ]
        *adoptions, signing_up = at_once([*calls, partial(guest.call, "PUT", "/me/credentials", account())])
        me = guest.get("/me").json()
        outcome = (
            me["type"],
            "username" in me,
            sorted(reply.status for reply in adoptions),
            signing_up.status,
        )
        assert outcome in [
            ("child", False, [201, 400], 403),
            ("child", False, [201, 400], 503),
            ("account", True, [400, 400], 200),
        ]
