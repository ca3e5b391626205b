"""Setting assignments, playing for them, and what counts."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from addicat_service.api.schools.assignments import assignment_records
from tests.caller import play_out

SHORT = {"kind": "memory", "memory": {"pairs": 2}}


def assign(school, **body):
    return school.teacher.post(f"{school.path}/assignments", SHORT | body)


def start(pupil, task, **body):
    return pupil.post("/games", {"assignment_id": task["id"], **body})


def counts(school, task):
    pupils = school.teacher.get(f"/assignments/{task['id']}")["pupils"]
    return {pupil["first_name"]: pupil["games_done"] for pupil in pupils}


def mine(pupil):
    return pupil.get("/me/assignments")["results"]


def test_staff_see_everyones_count_and_a_pupil_only_their_own(school):
    ada = school.pupil("Ada")
    task = assign(school, games=2, family="doubles", title="Twins")
    late = school.pupil("Bo")
    for _ in range(2):
        game = play_out(start(ada, task), ada)
    play_out(ada.create(**SHORT), ada)
    assert (game["assignment_id"], game["deck_id"], game["ask_totals"]) == (task["id"], "doubles", True)
    assert counts(school, task) == {"Ada": 2, "Bo": 0}
    assert school.teacher.get(f"{school.path}/assignments")["results"][0]["done_count"] == 1
    assert [(seen["games_done"], seen["done"]) for seen in mine(ada) + mine(late)] == [(2, True), (0, False)]
    assert ada.id not in str(mine(late))
    assert ada.refusal("GET", f"/assignments/{task['id']}") == (404, "not_found")
    assert [record["games_done"] for record in assignment_records(Player.objects.get(pk=ada.id))] == [2]


def test_resigned_and_self_stopped_games_do_not_count_and_one_stopped_by_staff_does(school):
    ada, bo = school.pupil("Ada"), school.pupil("Bo")
    task = assign(school, memory={"pairs": 19})
    ada.post(f"/games/{start(ada, task)['id']}/stop")
    ada.post(f"/games/{start(ada, task, bots=['easy', 'easy'])['id']}/resign")
    bo.post(f"/games/{bo.join(start(ada, task, seat_count=2))['id']}/resign")
    assert counts(school, task) == {"Ada": 0, "Bo": 0}
    game = bo.join(start(ada, task, seat_count=2))
    while not {0, 1} <= {event.get("seat") for event in ada.events(game) if "card" in event}:
        play_out(game, ada, bo, moves=1)
    school.teacher.post(f"/games/{game['id']}/stop")
    assert counts(school, task) == {"Ada": 1, "Bo": 1}


def test_it_keeps_its_own_copy_of_a_deck_and_draws_fresh_seeds(school):
    ada = school.pupil("Ada")
    deck = school.teacher.post("/decks", {"name": "Two", "cards": ["3+4", "7", "4+4", "8"]})
    task = assign(school, deck_id=deck["id"])
    school.teacher.delete(f"/decks/{deck['id']}")
    games = [play_out(start(ada, task), ada) for _ in range(2)]
    assert {place["card"]["label"] for place in games[0]["memory"]["table"]} == {"3+4", "7", "4+4", "8"}
    assert len({ada.get(f"/games/{game['id']}/replay")["seed"] for game in games}) == 2


def test_one_for_chosen_pupils_never_becomes_everyones(school):
    ada, bo, cy = (school.pupil(name) for name in ("Ada", "Bo", "Cy"))
    task = assign(school, pupil_ids=[ada.id, bo.id])
    assert cy.errors("POST", "/games", {"assignment_id": task["id"]}) == {"assignment_id": "unknown_id"}
    school.teacher.delete(f"{school.path}/pupils/{ada.id}")
    school.admin.delete(f"/pupils/{bo.id}")
    assert (counts(school, task), mine(cy)) == ({}, [])
    school.teacher.patch(f"/assignments/{task['id']}", {"everyone": True})
    assert [seen["id"] for seen in mine(cy)] == [task["id"]]


def test_a_change_leaves_the_rest_as_it_was(school):
    ada, bo = school.pupil("Ada"), school.pupil("Bo")
    task = assign(school, title="Pairs", due_date="2030-01-01", games=3)
    path = f"/assignments/{task['id']}"
    changed = school.teacher.patch(path, {"pupil_ids": [ada.id], "title": "", "clear_due_date": True})
    assert (changed["games"], changed["pupil_ids"], mine(bo)) == (3, [ada.id], [])
    assert not {"title", "due_date"} & set(changed)
    assert school.teacher.errors("PATCH", path, {"pupil_ids": ["abc"], "games": 1}) == {
        "pupil_ids[0]": "unknown_id"
    }
    assert school.teacher.patch(path, {}) == changed
    school.teacher.delete(path)
    assert mine(ada) == []


def test_the_due_date_ends_at_the_schools_midnight(wait, school):
    task = assign(school, due_date="2026-03-04")
    wait(hours=13, minutes=59)
    assert not school.teacher.get(f"/assignments/{task['id']}")["past_due"]
    wait(minutes=2)  # 23:01 UTC is 00:01 in Paris.
    assert school.teacher.get(f"/assignments/{task['id']}")["past_due"]


def test_a_game_may_repeat_its_assignment_but_not_contradict_it(school, ann):
    ada = school.pupil("Ada")
    task = assign(school, adaptive=True)
    assert start(ada, task, **SHORT)["deck_id"] == "adaptive"
    for body, errors in [
        ({"kind": "war"}, {"kind": "set_by_assignment"}),
        ({"deck_id": "box"}, {"deck_id": "set_by_assignment"}),
        ({"memory": {"pairs": 3}}, {"memory.pairs": "set_by_assignment"}),
        ({"war": {}}, {"war": "other_kind"}),
    ]:
        assert ada.errors("POST", "/games", {"assignment_id": task["id"], **body}) == errors
    assert ann.errors("POST", "/games", {"assignment_id": task["id"]}) == {"assignment_id": "unknown_id"}
    assert ann.errors("POST", "/games", {}) == {"kind": "required"}


def test_an_assignment_that_cannot_be_played_is_refused(school):
    tiny = school.teacher.post("/decks", {"name": "Tiny", "cards": ["3+4", "7"]})["id"]
    for body, errors in [
        ({"deck_id": tiny}, {"deck_id": "too_few_cards"}),
        ({"family": "doubles", "adaptive": True}, {"adaptive": "one_source_of_cards"}),
        ({"pupil_ids": []}, {"pupil_ids": "wrong_length"}),
        ({"pupil_ids": [school.admin.id]}, {"pupil_ids[0]": "unknown_id"}),
    ]:
        assert school.teacher.errors("POST", f"{school.path}/assignments", {"kind": "quick"} | body) == errors
    assert school.teacher.get(f"{school.path}/assignments")["results"] == []


@pytest.mark.parametrize("change", ["none", "deleted", "for_another", "moved_class"])
def test_a_rematch_counts_only_while_the_assignment_applies(school, change):
    ada, bo = school.pupil("Ada"), school.pupil("Bo")
    task = assign(school)
    game = play_out(start(ada, task), ada)
    if change == "deleted":
        school.teacher.delete(f"/assignments/{task['id']}")
    elif change == "for_another":
        school.teacher.patch(f"/assignments/{task['id']}", {"pupil_ids": [bo.id]})
        assign(school)
    elif change == "moved_class":
        school.teacher.post(f"{school.path}/move-up", {"name": "Year 3", "archive": True})
    again = ada.post(f"/games/{game['id']}/rematch")
    assert again.get("assignment_id") == (task["id"] if change == "none" else None)


def test_the_list_takes_as_many_queries_for_many_as_for_few(school):
    taken = []
    for count in (1, 5):
        for number in range(count):
            assign(school, pupil_ids=[school.add_pupil(f"Pupil {number}")["id"]])
        with CaptureQueriesContext(connection) as queries:
            school.teacher.get(f"{school.path}/assignments")
        taken.append(len(queries))
    assert taken[0] == taken[1]


def test_an_archived_classs_assignments_can_only_be_read(school):
    path = f"/assignments/{school.teacher.post(f'{school.path}/assignments', {'kind': 'war'})['id']}"
    school.teacher.patch(school.path, {"archived": True})
    assert school.teacher.refusal("PATCH", path, {"games": 5}) == (409, "class_archived")
    assert school.teacher.refusal("DELETE", path) == (409, "class_archived")
    assert school.teacher.get(path)["games"] == 1
