"""Practices, and the assignments that set them."""

import pytest

from accounts.models import Player
from benchmarks.learning.pupils import Pupil
from games.engine.cards import value_of
from games.models import Game
from games.progress import practices
from games.progress.facts import GRID_FAMILIES
from games.progress.models import Answer, Estimate, Practice
from tests.caller import Caller
from tests.games.progress.drills import answer, drill, finish, past_copying


def test_a_first_practice_is_a_placement_that_opens_with_five_cards_to_copy(ann):
    practice, cards = ann.post("/practices"), []
    assert [practice[name] for name in ("purpose", "status", "length")] == ["placement", "playing", 30]
    while "addends" not in practice["question"]["card"]:
        cards.append(practice["question"]["card"]["label"])
        practice = answer(ann, practice, off_by=len(cards) == 2)["practice"]

    assert (len(cards), practice["question"]["number"], practice["answered"]) == (5, 6, 0)
    assert (ann.get("/me/progress")["attempts"], ann.get("/me/progress/answers")["results"]) == (0, [])
    assert ann.post("/practices")["purpose"] == "practice"


def test_a_miss_brings_a_hint_and_a_second_try_that_is_no_evidence(ann):
    first = past_copying(ann, ann.post("/practices"))
    missed = answer(ann, first, off_by=1)
    question = missed["practice"]["question"]
    assert (missed["correct"], question["attempt"], question["card"]) == (False, 2, first["question"]["card"])
    assert question["hint"]["steps"]

    helped = answer(ann, missed["practice"])

    practice = helped["practice"]
    assert (helped["correct"], practice["answered"], practice["correct"]) == (True, 1, 0)
    assert (practice["question"]["number"], practice["answers"][0]["right_with_help"]) == (7, True)
    assert [ann.get("/me/progress")[name] for name in ("attempts", "correct")] == [1, 0]


def test_two_passes_move_on_to_the_next_question(ann):
    practice = past_copying(ann, ann.post("/practices"))
    for attempt in 1, 2:
        practice = ann.post(f"/practices/{practice['id']}/answers", {"number": 6, "attempt": attempt})[
            "practice"
        ]
    assert (practice["question"]["number"], "total" in practice["answers"][0]) == (7, False)


def test_a_repeat_gets_its_first_verdict_even_after_the_end(ann):
    first = past_copying(ann, ann.post("/practices", {"length": 10}))
    done = finish(ann, answer(ann, first, off_by=1)["practice"])
    assert answer(ann, first) == {"correct": False, "practice": done}
    assert (done["status"], done["answered"], done["correct"], "question" in done) == (
        "finished",
        10,
        9,
        False,
    )
    assert ann.get("/me/progress")["attempts"] == 10


def test_praise_is_only_for_what_grew(ann, wait):
    assert finish(ann, ann.post("/practices"))["grown"] == []
    drill(ann.id, ["3+4"], off_by=1)
    wait(days=1)
    assert finish(ann, ann.post("/practices", {"game_id": "drill"}))["grown"] == ["3+4"]


def test_what_was_missed_in_a_game_is_asked_again_and_is_no_placement(ann, ben):
    drill(ann.id, ["7+8", "20+3", "7+8"], off_by=1)
    drill(ann.id, ["2+2"])
    drill(ann.id, ["9+9"], off_by=1, game_id="other")
    first, again = (ann.post("/practices", {"game_id": "drill"}) for _ in range(2))
    assert first == again
    assert [each["card"] for each in finish(ann, first)["answers"]] == ["7+8", "20+3"]
    assert ann.post("/practices")["purpose"] == "placement"
    assert ben.refusal("POST", "/practices", {"game_id": "drill"}) == (409, "nothing_missed")
    body = {"game_id": "drill", "family": "doubles"}
    assert ann.errors("POST", "/practices", body) == {"game_id": "not_together"}


@pytest.mark.parametrize("target", [5, 10])
def test_practices_and_adaptive_decks_keep_within_the_totals_taught_unless_a_family_is_named(school, target):
    pupil = school.pupil("Léa")
    Player.objects.filter(pk=pupil.id).update(totals_up_to=target)
    asked = [each["card"] for _ in range(2) for each in finish(pupil, pupil.post("/practices"))["answers"]]
    for kind in "memory", "war", "quick":
        task = school.teacher.post(f"{school.path}/assignments", {"kind": kind, "adaptive": True})
        game = pupil.post("/games", {"assignment_id": task["id"], "bots": ["easy"]})
        asked += [card for card in Game.objects.get(pk=game["id"]).cards if "+" in card]
    assert max(map(value_of, [*asked, *pupil.get("/me/progress")["practise_next"]])) == target
    assert pupil.post("/practices", {"family": "plus_ten"})["question"]["card"]["value"] > 10


@pytest.mark.parametrize(("with_help", "done"), [(False, 0), (True, 1)])
def test_passing_every_question_completes_no_assignment(school, with_help, done):
    pupil, task = school.pupil("Léa"), school.teacher.post(f"{school.path}/assignments", {"practice": True})
    practice = past_copying(pupil, pupil.post("/practices", {"assignment_id": task["id"], "length": 10}))
    while question := practice.get("question"):
        body = {"number": question["number"], "attempt": question["attempt"]}
        if with_help and question["attempt"] == 2:
            body["total"] = question["card"]["value"]
        practice = pupil.post(f"/practices/{practice['id']}/answers", body)["practice"]
    assert school.teacher.get(f"/assignments/{task['id']}")["pupils"][0]["games_done"] == done


@pytest.mark.parametrize(("number", "attempt"), [(1, 2), (2, 2), (3, 1), (99, 1)])
def test_a_question_that_is_not_being_asked_is_refused(ann, number, attempt):
    practice = answer(ann, ann.post("/practices"))["practice"]
    body = {"number": number, "attempt": attempt, "total": 3}
    assert ann.refusal("POST", f"/practices/{practice['id']}/answers", body) == (409, "not_asked")
    assert ann.get(f"/practices/{practice['id']}") == practice


@pytest.mark.parametrize("total", [-1, 10_000, 2.5, "7"])
def test_a_bad_total_changes_nothing(ann, total):
    practice = ann.post("/practices")
    body = {"number": 1, "attempt": 1, "total": total}
    assert list(ann.errors("POST", f"/practices/{practice['id']}/answers", body)) == ["total"]
    assert ann.get(f"/practices/{practice['id']}") == practice


def test_a_practice_is_found_and_resumed_a_year_later(wait, ann):
    left = answer(ann, past_copying(ann, ann.post("/practices")), off_by=1)["practice"]
    finish(ann, ann.post("/practices", {"length": 10}))
    wait(days=360)
    assert ann.get("/practices?status=playing")["results"] == [left]
    assert finish(ann, left)["answered"] == 30


@pytest.mark.parametrize("family", GRID_FAMILIES)
@pytest.mark.sqlite
def test_a_familys_practice_keeps_to_it_and_repeats_none_of_the_last_three(ann, family):
    asked = [each["card"] for each in finish(ann, ann.post("/practices", {"family": family}))["answers"]]
    assert set(asked) <= set(GRID_FAMILIES[family])
    assert all(len(set(asked[start : start + 4])) == 4 for start in range(len(asked) - 3))


def test_a_parent_reads_a_childs_practices_and_cannot_answer_them(ann):
    parent = Caller.account("parent")
    child = parent.child()
    practice = answer(child, past_copying(child, child.post("/practices")))["practice"]
    assert parent.get(f"/practices?player_id={child.id}")["results"] == [practice]
    assert parent.get("/practices")["results"] == []
    body = {"number": 7, "attempt": 1}
    assert parent.refusal("POST", f"/practices/{practice['id']}/answers", body) == (403, "not_your_practice")
    assert ann.refusal("GET", f"/practices?player_id={child.id}") == (404, "not_found")


def test_starting_is_safe_to_repeat_and_has_a_daily_limit(wait, ann, monkeypatch):
    monkeypatch.setattr(practices, "MOST_A_DAY", 1)
    first, again = (ann.post("/practices", headers={"Idempotency-Key": "tap"}) for _ in range(2))
    assert first == again
    assert ann.refusal("POST", "/practices") == (409, "too_many_practices")
    wait(days=1)
    assert ann.post("/practices")["id"] != first["id"]


def test_practices_are_exported_whole_and_erased(ann):
    practice = answer(ann, past_copying(ann, ann.post("/practices")), off_by=1)["practice"]
    finish(ann, answer(ann, practice)["practice"])
    finish(ann, ann.post("/practices"))

    export = ann.get("/me/export")

    assert (export["answers"], len(export["other_answers"])) == ([], 60)
    assert [each["number"] for each in export["practices"][0]["other_tries"]] == [1, 2, 3, 4, 5, 6]
    assert Estimate.objects.exists()
    ann.delete("/me")
    assert [model.objects.count() for model in (Answer, Estimate, Practice)] == [0, 0, 0]


def test_an_assignment_of_practices_is_listed_unless_left_out_and_counts_finished_ones(school):
    pupil, path = school.pupil("Léa"), f"{school.path}/assignments"
    game = school.teacher.post(path, {"kind": "war"})
    task = school.teacher.post(path, {"practice": True, "family": "doubles", "games": 2})
    for caller, listing in (school.teacher, path), (pupil, "/me/assignments"):
        assert [each["kind"] for each in caller.pages(listing)] == ["practice", "war"]
        assert [each["kind"] for each in caller.pages(f"{listing}?practice=false")] == ["war"]

    done = finish(pupil, pupil.post("/practices", {"assignment_id": task["id"], "length": 10}))
    pupil.post("/practices", {"assignment_id": task["id"]})

    assert (done["family"], done["assignment_id"]) == ("doubles", task["id"])
    assert school.teacher.get(f"/assignments/{task['id']}")["pupils"][0]["games_done"] == 1
    other = {"assignment_id": "other_assignment"}
    assert pupil.errors("POST", "/games", {"assignment_id": task["id"]}) == other
    assert school.teacher.errors("POST", f"{school.path}/games", {"assignment_id": task["id"]}) == other
    assert pupil.errors("POST", "/practices", {"assignment_id": game["id"]}) == other
    body = {"assignment_id": task["id"], "family": "plus_one"}
    assert pupil.errors("POST", "/practices", body) == {"family": "set_by_assignment"}


@pytest.mark.parametrize("more", [{"kind": "war"}, {"deck_id": "box"}, {"memory": {"pairs": 4}}])
def test_an_assignment_is_of_practices_or_of_a_game(school, more):
    errors = school.teacher.errors("POST", f"{school.path}/assignments", {"practice": True, **more})
    assert errors == dict.fromkeys(more, "not_together")


@pytest.mark.parametrize("kind", ["memory", "war", "quick"])
def test_any_player_gets_adaptive_and_family_decks(ann, kind):
    decks = [
        ann.create(kind, bots=["easy"], **source) for source in ({"adaptive": True}, {"family": "doubles"})
    ]
    assert [(game["deck_id"], game["ranked"]) for game in decks] == [("adaptive", False), ("doubles", False)]
    body = {"kind": kind, "adaptive": True, "deck_id": "box"}
    assert ann.errors("POST", "/games", body) == {"adaptive": "one_source_of_cards"}


@pytest.mark.sqlite
@pytest.mark.slow
def test_two_sittings_group_a_class_by_need_and_a_group_is_assigned_as_it_stands(wait, school):
    children = {
        "Ali": Pupil(1, "steps", level=0.9, gap="plus_two"),
        "Bea": Pupil(2, "traces", level=0.9, gap="plus_two"),
        "Cy": Pupil(3, "steps", level=1),
        "Dot": Pupil(4, "steps", habit="guessing"),
    }
    pupils = {name: school.pupil(name) for name in (*children, "Eve")}
    for day in range(2):
        for name, child in children.items():
            finish(pupils[name], pupils[name].post("/practices"), child, day)
        wait(hours=1)

    report = school.teacher.get(f"{school.path}/progress")

    groups = {group.get("family", group["reason"]): group for group in report["groups"]}
    assert groups["plus_two"]["pupil_ids"] == [pupils["Ali"].id, pupils["Bea"].id]
    assert [groups[reason]["pupil_ids"] for reason in ("guessing", "not_placed")] == [
        [pupils["Dot"].id],
        [pupils["Eve"].id],
    ]
    assert report["growth"]["pupil_count"] == 4
    for group in groups.values():
        assert school.teacher.post(f"{school.path}/assignments", group["assignment"])["kind"] == "practice"
    assert [task["family"] for task in pupils["Ali"].pages("/me/assignments?practice=true")][-1] == "plus_two"
