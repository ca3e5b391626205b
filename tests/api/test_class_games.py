"""Seating a class, watching it, and the bell."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.decks import FAMILIES
from games.lobby import seating
from tests.caller import play_out


@pytest.fixture
def five(school):
    return [school.pupil(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed")]


def ids(pupils):
    return [pupil.id for pupil in pupils]


def seat(school, headers=None, **body):
    return school.teacher.post(f"{school.path}/games", body, headers=headers)["results"]


def listed(school, query=""):
    return {game["id"] for game in school.teacher.get(f"{school.path}/games{query}")["results"]}


def sitters(games):
    return [[place.get("level") or place["name"] for place in game["seats"]] for game in games]


def test_those_present_are_seated_and_a_pupil_left_over_gets_an_easy_bot(school, five):
    games = seat(school, kind="memory", pupil_ids=ids(five), table_size=2)
    assert sitters(games) == [["Ada", "Bo"], ["Cy", "Di"], ["Ed", "easy"]]
    assert {(game["status"], game["ask_totals"]) for game in games} == {("playing", True)}
    assert five[2].get("/me")["current_game_id"] == games[1]["id"]
    assert listed(school) == {game["id"] for game in games}


def test_a_teacher_can_lay_out_the_tables_or_name_nobody(school, five):
    school.teacher.patch(school.path, {"ask_totals": False})
    games = seat(school, kind="war", tables=[ids(five[:3]), ids(five[4:])])
    assert sitters(games) == [["Ada", "Bo", "Cy"], ["Ed", "easy"]]
    assert not games[0]["ask_totals"]
    assert sorted(sitters(seat(school, kind="memory", table_size=1))) == [
        ["Ada"],
        ["Bo"],
        ["Cy"],
        ["Di"],
        ["Ed"],
    ]


def test_a_bad_seating_names_its_fault_and_seats_nobody(school, five):
    ada, bo, cy = ids(five[:3])
    task = school.teacher.post(f"{school.path}/assignments", {"kind": "quick", "pupil_ids": [ada]})["id"]
    for body, errors in [
        ({"tables": [[ada, bo], [cy, "abc"]]}, {"tables[1][1]": "unknown_id"}),
        ({"tables": [[ada, bo], [ada]]}, {"tables[1][0]": "seated_twice"}),
        ({"tables": [[ada, bo, cy]]}, {"tables[0]": "wrong_length"}),
        ({"tables": [[ada]], "table_size": 2}, {"tables": "not_together"}),
        ({"table_size": 3}, {"table_size": "out_of_range"}),
        ({"kind": None}, {"kind": "required"}),
        ({"assignment_id": task, "pupil_ids": [ada, bo]}, {"pupil_ids[1]": "not_assigned"}),
        ({"assignment_id": task, "family": "doubles"}, {"family": "set_by_assignment"}),
    ]:
        assert school.teacher.errors("POST", f"{school.path}/games", {"kind": "quick"} | body) == errors
    assert listed(school) == set()


def test_a_table_that_cannot_start_undoes_those_before_it(school, five):
    deck = school.teacher.post("/decks", {"name": "Tiny", "cards": ["3+4", "8"]})["id"]
    body = {"kind": "war", "deck_id": deck, "tables": [ids(five[:2]), ids(five[2:])]}
    assert school.teacher.errors("POST", f"{school.path}/games", body) == {"deck_id": "too_few_cards"}
    assert listed(school) == set()


def test_seating_keeps_to_the_cap_on_unfinished_games(school, five, monkeypatch):
    monkeypatch.setattr(seating, "MAX_UNFINISHED_GAMES", 1)
    own = five[0].create()
    seat(school, kind="memory")
    assert five[0].see(own)["status"] == "abandoned"


def test_a_repeat_with_the_same_key_changes_nothing(school, five):
    key = {"Idempotency-Key": "monday"}
    first = seat(school, key, kind="memory")
    assert seat(school, key, kind="memory") == first
    later = seat(school, kind="memory")
    seat(school, key, kind="memory")
    assert listed(school) == {game["id"] for game in later}


def test_the_bell_ends_every_table_and_they_count_for_the_assignment(school, five):
    task = school.teacher.post(f"{school.path}/assignments", {"kind": "war", "family": "doubles"})
    games = seat(school, assignment_id=task["id"])
    for pupil in five:
        pupil.move({"id": pupil.get("/me")["current_game_id"]})
    own = five[0].create()
    stopped = school.teacher.post(f"{school.path}/games/stop")["results"]
    assert [game["result"]["reason"] for game in stopped] == ["stopped"] * 3
    assert (listed(school), listed(school, "?status=finished")) == (set(), {game["id"] for game in games})
    assert school.teacher.get(f"/assignments/{task['id']}")["done_count"] == 5
    assert school.teacher.post(f"{school.path}/games/stop") == {"results": []}
    assert five[0].see(own)["status"] == "playing"


def test_the_bell_reaches_a_rematch(school, five):
    ada, bo = five[:2]
    [game] = seat(school, kind="memory", memory={"pairs": 2}, pupil_ids=ids([ada, bo]))
    again = ada.post(f"/games/{play_out(ada.see(game), ada, bo)['id']}/rematch")
    assert listed(school) == {again["id"]}
    school.teacher.post(f"{school.path}/games/stop")
    assert ada.see(again)["status"] == "abandoned"


def test_seating_again_stops_a_pupils_table_or_calls_it_off_if_nobody_moved(school, five):
    games = seat(school, kind="war", pupil_ids=ids(five))
    five[0].move(games[0])
    seat(school, kind="war", tables=[[five[0].id, five[2].id]])
    assert [school.teacher.see(game)["status"] for game in games] == ["finished", "abandoned", "playing"]


def test_watching_takes_as_many_queries_for_five_tables_as_for_one(school, five):
    taken = []
    for size in (5, 1):
        seat(school, kind="war", table_size=size)
        with CaptureQueriesContext(connection) as queries:
            listed(school)
        taken.append(len(queries))
    assert taken[0] == taken[1]


@pytest.mark.slow
@pytest.mark.sqlite
def test_every_family_can_be_assigned_and_played_in_every_game(school):
    ada = school.pupil("Ada")
    for cards in [*({"family": family} for family in FAMILIES), {"adaptive": True}]:
        for kind in ("memory", "war", "quick"):
            task = school.teacher.post(f"{school.path}/assignments", {"kind": kind, **cards})
            [game] = seat(school, assignment_id=task["id"])
            assert play_out(ada.see(game), ada, moves=2)["turn"] >= 2, (kind, cards)


@pytest.mark.parametrize("kind", ["memory", "war", "quick"])
@pytest.mark.slow
def test_one_lesson_with_no_assignment_puts_facts_in_the_grid(school, kind):
    pair = [school.pupil("Ada"), school.pupil("Bo")]
    [game] = seat(school, kind=kind)
    play_out(game, *pair, moves=16)
    school.teacher.post(f"{school.path}/games/stop")
    for pupil in pair:
        seen = pupil.see(game)
        assert seen["ask_totals"]
        [own] = [place["seat"] for place in seen["seats"] if place["yours"]]
        shown = [event for event in pupil.events(game) if "addends" in event.get("card", {})]
        for event in shown:
            card = event["card"]
            answer = {"seat": own, "event": event["seq"], "card": card["label"], "total": card["value"]}
            pupil.post(f"/games/{game['id']}/answers", answer | {"elapsed_ms": 2000})
        facts = school.teacher.get(f"/pupils/{pupil.id}/progress")["facts"]
        assert sum(fact["attempts"] for fact in facts) == len(shown) > 0
        rows = school.teacher.get(f"{school.path}/progress")["pupils"]
        [row] = [row for row in rows if row["id"] == pupil.id]
        assert row["attempts"] == len(shown)
        assert 100 - row["states"]["unknown"] == len({event["card"]["label"] for event in shown})
