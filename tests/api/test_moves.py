"""Moves count exactly once, and their events are numbered without gaps."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player, Token
from games.engine.kinds import KINDS
from games.play import access
from tests.caller import Caller, play_out, seated
from tests.rigs.waiting import wait_until

SHORT = {"memory": {"pairs": 3}, "war": {"round_limit": 6}, "quick": {}}
TABLES = [
    (kind, count) for kind, rules in KINDS.items() for count in range(rules.min_seats, rules.max_seats + 1)
]


def refusal(caller, game, move):
    """The reply to a move, which must leave the game as it was."""
    before = caller.see(game)
    refused = caller.refusal("POST", f"/games/{game['id']}/moves", move)
    assert caller.see(game) | {"server_time": None} == before | {"server_time": None}
    return refused


@pytest.mark.django_db
@pytest.mark.parametrize(("kind", "count"), TABLES)
@pytest.mark.slow
@pytest.mark.sqlite
def test_every_table_is_played_to_its_end_by_legal_moves_alone(kind, count):
    callers = [Caller.guest() for _ in range(count)]
    game = play_out(seated(callers, kind, **{kind: SHORT[kind]}), *callers)
    assert (game["status"], game["to_move"], game["legal_moves"]) == ("finished", [], [])
    assert game["result"]["winners"] == [seat["seat"] for seat in game["seats"] if seat["rank"] == 1]
    events = callers[0].events(game)
    assert [event["seq"] for event in events] == list(range(1, game["last_event"] + 1))
    assert events[-1]["type"] == "game_ended"
    assert callers[-1].events(game) == events


def test_a_repeat_however_late_gets_its_first_events_and_the_present_game(ann):
    game = ann.create(memory={"pairs": 2})
    move = game["legal_moves"][0]
    first = ann.move(game, move)
    assert ann.move(game, move) == first
    finished = play_out(game, ann)
    assert ann.move(game, move) == {"game": finished, "events": first["events"]}


def test_a_repeat_is_recognised_with_its_card_spelt_another_way(ann):
    game = ann.create("quick", local_players=["Sam"])
    move = game["legal_moves"][0]
    assert ann.move(game, move) == ann.move(game, move | {"card": " ".join(move["card"].partition("+"))})


def test_in_war_the_turn_rises_once_everyone_has_flipped(ann, ben):
    game = seated([ann, ben], "war")
    flip = {"type": "flip", "seat": 0, "turn": 0}
    first = ann.move(game, flip)
    assert (first["game"]["turn"], first["game"]["to_move"], first["game"]["legal_moves"]) == (0, [1], [])
    assert ann.move(game, flip)["events"] == first["events"]
    assert ben.move(game)["game"]["turn"] == 1


def test_a_move_for_another_turn_is_stale(ann):
    game = ann.create()
    first, second = game["legal_moves"][:2]
    ann.move(game, first)
    assert refusal(ann, game, second) == (409, "stale_turn")
    assert refusal(ann, game, second | {"turn": 2}) == (409, "stale_turn")


def test_a_move_needs_the_callers_own_seat_and_its_turn(ann, ben):
    game = seated([ann, ben])
    due = game["to_move"][0]
    waiting = [ann, ben][1 - due]
    move = {"type": "flip", "position": 0, "turn": 0}
    assert refusal(waiting, game, move | {"seat": due}) == (403, "not_your_seat")
    assert refusal(waiting, game, move | {"seat": 9}) == (403, "not_your_seat")
    assert refusal(waiting, game, move | {"seat": 1 - due}) == (409, "not_your_turn")


def test_a_move_needs_a_game_under_way(ann):
    move = {"type": "flip", "position": 0, "seat": 0, "turn": 0}
    assert refusal(ann, ann.create(seat_count=2), move) == (409, "game_not_started")
    assert refusal(ann, ann.post(f"/games/{ann.create()['id']}/stop"), move) == (409, "game_over")


def test_a_move_against_the_rules_of_memory_names_the_rule(ann):
    game = ann.create()
    move = game["legal_moves"][0]
    ann.move(game, move)
    assert refusal(ann, game, move | {"turn": 1}) == (422, "card_not_face_down")
    assert refusal(ann, game, move | {"turn": 1, "position": 16}) == (422, "no_such_position")


def test_a_move_against_the_rules_of_the_quick_game_names_the_rule(ann):
    game = ann.create("quick", local_players=["Sam"], seed="rules")
    move = game["legal_moves"][0]
    hands, top = game["quick"]["hands"], game["quick"]["piles"][move["pile"]]["top"]
    misfit = next(card for card in hands[move["seat"]]["cards"] if abs(card["value"] - top["value"]) != 1)
    assert refusal(ann, game, move | {"card": misfit["label"]}) == (422, "not_adjacent")
    theirs = hands[1 - move["seat"]]["cards"][0]["label"]
    assert refusal(ann, game, move | {"card": theirs}) == (422, "card_not_in_hand")
    assert refusal(ann, game, move | {"pile": 2}) == (422, "no_such_pile")


@pytest.mark.parametrize(
    ("change", "errors"),
    [
        ({"position": None}, {"position": "required"}),
        ({"turn": None}, {"turn": "required"}),
        ({"type": "place"}, {"type": "invalid_choice"}),
        ({"pile": 0}, {"pile": "other_kind"}),
        ({"position": "1"}, {"position": "not_whole_number"}),
        ({"position": True}, {"position": "not_whole_number"}),
        ({"position": -1}, {"position": "out_of_range"}),
    ],
)
def test_a_malformed_move_names_its_field(ann, change, errors):
    game = ann.create()
    assert ann.errors("POST", f"/games/{game['id']}/moves", game["legal_moves"][0] | change) == errors


@pytest.mark.parametrize("limit", [1, 3])
def test_events_page_from_any_point(ann, limit):
    game = play_out(ann.create(), ann, moves=5)
    events = ann.events(game)
    for after in range(len(events) + 2):
        assert (
            ann.pages(f"/games/{game['id']}/events?after={after}&limit={limit}", "events") == events[after:]
        )


@pytest.mark.parametrize("kind", KINDS)
def test_a_move_runs_at_most_four_statements_and_reads_no_history(ann, ben, kind):
    game = seated([ann, ben], kind)
    for _ in range(6):
        mover = [ann, ben][ann.see(game)["to_move"][0]]
        move = mover.see(game)["legal_moves"][0]
        with CaptureQueriesContext(connection) as queries:
            mover.move(game, move)
        statements = [query["sql"] for query in queries]
        counted = [sql for sql in statements if "SAVEPOINT" not in sql]
        assert 0 < len(counted) <= 4, counted
        assert re.findall(r'(\w+) "?games_logentry', " ".join(counted)) == ["INTO"]


@pytest.mark.parametrize(
    ("ending", "code"),
    [("revoked", "invalid_token"), ("expired", "token_expired"), ("erased", "invalid_token")],
)
def test_a_seated_players_token_moves_nothing_once_it_has_ended(ann, ben, ending, code):
    game = seated([ann, ben], "war")
    flip, own = ann.see(game)["legal_moves"][0], Token.objects.filter(player=ann.id)
    if ending == "revoked":
        own.delete()
    elif ending == "expired":
        own.update(expires_at=timezone.now())
    else:
        Player.objects.filter(pk=ann.id).update(erased_at=timezone.now())
    reply = ann.send("POST", f"/games/{game['id']}/moves", flip)
    assert (reply.status_code, reply.json()["code"]) == (401, code)
    assert ben.see(game)["last_event"] == game["last_event"]


@pytest.mark.parametrize("rival", ["the other seat's flip", "a copy", "a resignation"])
def test_a_move_that_is_overtaken_between_its_read_and_its_write_is_judged_again(
    ann, ben, monkeypatch, rival
):
    game = seated([ann, ben], "war", seed="no tie")
    flip, read = game["legal_moves"][0], access.access_game

    def read_and_be_overtaken(player, game_id, fetched):
        stale = read(player, game_id, fetched)
        monkeypatch.undo()
        if rival == "a resignation":
            ben.post(f"/games/{game_id}/resign")
        else:
            (ann if rival == "a copy" else ben).move(game)
        return stale

    monkeypatch.setattr(access, "access_game", read_and_be_overtaken)
    reply = ann.send("POST", f"/games/{game['id']}/moves", flip).json()
    ready = [event["seat"] for event in ann.events(game) if event["type"] == "seat_ready"]
    assert (reply.get("code") or reply["game"]["turn"], ready) == {
        "the other seat's flip": (1, [1, 0]),
        "a copy": (0, [0]),
        "a resignation": ("game_over", []),
    }[rival]


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_a_move_that_waits_for_a_locked_game_does_not_deadlock_with_its_holder(ann, ben):
    game = seated([ann, ben], "war")

    def flip():
        with closing(connection):
            return ann.refusal("POST", f"/games/{game['id']}/moves", game["legal_moves"][0])

    def someone_waits():
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
            return cursor.fetchone()

    with ThreadPoolExecutor(1) as pool, access.changing_game(Player(id=ben.id), game["id"]) as recorder:
        reply = pool.submit(flip)
        wait_until(someone_waits, "the move to wait")
        recorder.stop(by_staff=False)
    assert reply.result() == (409, "game_over")
