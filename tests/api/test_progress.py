"""Players', classes' and schools' progress."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from games.progress import estimates, summaries
from games.progress.facts import GRID, GRID_FAMILIES, facts_up_to
from games.progress.models import Summary
from tests.api.downloads import book_of, rows_of
from tests.api.test_offline_answers import entry, send
from tests.caller import Caller, play_out
from tests.games.progress.drills import answer, drill, finish

FRENCH = {"Accept-Language": "fr"}


def by(key, rows):
    return {row[key]: row for row in rows}


def test_a_player_with_no_answers_is_unknown_everywhere_and_weak_nowhere(wait, ann):
    play_out(ann.create("war", bots=["easy"]), ann, moves=3)
    progress = ann.get("/me/progress")
    assert len(progress["facts"]) == 100
    assert progress["facts"][23] == {"fact": "3+4", "state": "unknown", "attempts": 0, "correct": 0}
    assert {row["state"] for row in progress["facts"] + progress["families"]} == {"unknown"}
    assert (progress["help"], progress["as_of"], progress["time_zone"]) == ([], "2026-03-04", "UTC")


def test_a_fact_shows_its_counts_and_median_and_others_follow_the_grid(wait, ann):
    drill(ann.id, ["3+4"], off_by=1, elapsed_ms=9000)
    wait(days=1)
    drill(ann.id, ["3+4"] * 2, elapsed_ms=3000)
    drill(ann.id, ["3+4"] * 2, elapsed_ms=1000)
    drill(ann.id, ["20+5", "0+3"], elapsed_ms=None)
    facts = ann.get("/me/progress")["facts"]
    shown = [facts[23][name] for name in ("state", "attempts", "correct", "median_ms")]
    assert shown == ["fluent", 5, 4, 3000]
    assert [(row["fact"], row.get("median_ms")) for row in facts[100:]] == [("0+3", None), ("20+5", None)]


def test_a_family_is_named_in_the_readers_language_and_becomes_fluent(ann):
    drill(ann.id, GRID_FAMILIES["bonds_to_ten"] * 2)
    bonds = by("family", ann.get("/me/progress", headers=FRENCH)["families"])["bonds_to_ten"]
    assert bonds["name"] == "Compléments à dix"
    assert (bonds["state"], bonds["attempts"], bonds["states"]["fluent"]) == ("fluent", 18, 9)


def test_a_parent_sees_their_own_childs_progress_only(ann):
    parent = Caller.account("parent")
    child = parent.post("/me/children", {})
    drill(child["id"], ["3+4"])
    path = f"/me/children/{child['id']}/progress"
    assert (parent.get(path)["attempts"], parent.get("/me/progress")["attempts"]) == (1, 0)
    assert Caller.account("another").refusal("GET", path) == (404, "not_found")


def test_fast_is_the_classs_setting_unless_the_pupil_has_their_own(school):
    zoe = school.pupil("Zoé")
    drill(zoe.id, ["3+4"] * 4, elapsed_ms=8000)

    def fluent():
        row = school.teacher.get(f"{school.path}/progress")["pupils"][0]
        own = zoe.get("/me/progress")
        assert own == school.teacher.get(f"/pupils/{zoe.id}/progress")
        assert row["states"] == own["states"]
        return own["states"]["fluent"]

    assert fluent() == 0
    school.teacher.patch(school.path, {"fast_seconds": 10})
    assert fluent() == 1
    school.teacher.patch(f"/pupils/{zoe.id}", {"fast_seconds": 7})
    assert fluent() == 0
    school.teacher.patch(f"/pupils/{zoe.id}", {"fast_seconds": 0})
    assert fluent() == 1


def test_weeks_and_days_follow_the_schools_time_zone(wait, school, ann):
    zoe = school.add_pupil("Zoé")["id"]
    # Sunday at 22:30 UTC, then at 23:30, when it is Monday in Paris.
    for hours in (4 * 24 + 13.5, 1):
        wait(hours=hours)
        drill(zoe, ["3+4"])
        drill(ann.id, ["3+4"])
    wait(days=8)

    def weeks(caller, path):
        return [(week["start"], week["answers"]) for week in caller.get(path)["weeks"]]

    assert weeks(ann, "/me/progress") == [("2026-03-02", 2), ("2026-03-09", 0), ("2026-03-16", 0)]
    for path in (f"/pupils/{zoe}/progress", f"{school.path}/progress"):
        assert weeks(school.teacher, path) == [("2026-03-02", 1), ("2026-03-09", 1), ("2026-03-16", 0)]
        assert school.teacher.get(f"{path}?as_of=2026-03-08")["attempts"] == 1


def test_an_earlier_days_report_is_what_it_was_on_that_day(wait, school):
    zoe = school.add_pupil("Zoé")["id"]
    drill(zoe, GRID_FAMILIES["doubles"], off_by=3)
    paths = [f"/pupils/{zoe}/progress", f"{school.path}/progress", f"/schools/{school.id}/progress"]
    then = [school.teacher.get(path) for path in paths]
    wait(days=9)
    drill(zoe, GRID_FAMILIES["doubles"])
    for path, report in zip(paths, then, strict=True):
        assert school.teacher.get(f"{path}?as_of=2026-03-04") == report
        assert school.teacher.get(f"{path}?as_of=2999-12-31") == school.teacher.get(path) != report
    assert school.teacher.get(f"{paths[0]}?as_of=2000-01-01")["attempts"] == 0
    assert school.teacher.errors("GET", f"{paths[1]}?as_of=2026-02-30") == {"as_of": "invalid_date"}


def test_a_week_counts_finished_games_wins_and_minutes(wait, ann):
    won = ann.create("memory", local_players=["Sam"])
    ann.move(won)
    ann.post(f"/games/{won['id']}/resign", {"seat": 1})
    lost = ann.create("war", bots=["easy"])
    ann.post(f"/games/{lost['id']}/resign")
    ann.create("war", bots=["easy"])
    Game.objects.update(played_seconds=50)
    assert ann.get("/me/progress")["weeks"] == [
        {"start": "2026-03-02", "games": 2, "wins": 1, "minutes": 2.5, "answers": 0, "correct": 0}
    ]


def test_a_classs_true_counts_take_a_game_of_two_pupils_once(wait, school):
    pair = [school.pupil("Ali"), school.pupil("Zoé")]
    [game] = school.teacher.post(f"{school.path}/games", {"kind": "war"})["results"]
    for pupil in pair:
        pupil.move(game)
    school.teacher.post(f"{school.path}/games/stop")
    Game.objects.update(played_seconds=300)
    report = school.teacher.get(f"{school.path}/progress")
    for counts in report, *report["weeks"], *school.admin.pages(f"/schools/{school.id}/progress"):
        assert [counts[name] for name in ("games", "minutes", "games_played", "minutes_played")] == [
            2,
            10,
            1,
            5,
        ]


def test_a_pupils_games_as_of_a_day_leave_out_later_ones(wait, school):
    pupil = school.add_pupil("Zoé")
    earlier = school.sign_in(pupil).create()
    wait(days=1)
    school.sign_in(pupil).create()
    listed = school.teacher.pages(f"/pupils/{pupil['id']}/games?as_of=2026-03-04")
    assert [game["id"] for game in listed] == [earlier["id"]]


def test_the_help_list_says_who_what_why_and_in_which_games(school):
    zoe, ali = school.add_pupil("Zoé", "Roy")["id"], school.add_pupil("Ali")["id"]
    school.add_pupil("Absent")
    for pupil in (zoe, ali):
        drill(pupil, [*GRID[10:20] * 2, "6+8", "7+8", "8+9", "9+7", "9+6", "6+5"])
    drill(zoe, ["6+6", "7+7", "8+8"], off_by=2, game_id="first")
    drill(zoe, ["7+7", "8+8", "7+7"], off_by=2, game_id="second")
    report = school.teacher.get(f"{school.path}/progress")
    assert report["help"] == [
        {
            "pupil_id": zoe,
            "first_name": "Zoé",
            "last_name": "Roy",
            "label": "Zoé Roy",
            "family": "doubles",
            "family_name": "Doubles",
            "reason": "family_gap",
            "detail": "6 of the last 8 answers were wrong (7+7, 8+8, 6+6), far more than on other facts.",
            "attempts": 8,
            "wrong": 6,
            "facts": ["7+7", "8+8", "6+6"],
            "game_ids": ["second", "first"],
        }
    ]
    doubles = [
        (row["first_name"], by("family", row["families"])["doubles"]["state"]) for row in report["pupils"]
    ]
    assert doubles == [("Absent", "unknown"), ("Ali", "learning"), ("Zoé", "struggling")]
    assert by("fact", report["facts"])["7+7"]["states"]["struggling"] == report["help_count"] == 1
    (need,) = school.teacher.get(f"{school.path}/progress", headers=FRENCH)["help"]
    assert need["detail"].startswith("6 erreurs sur les 8 dernières réponses")


@pytest.mark.parametrize("query", ["", "?as_of=2026-03-04", "?format=xlsx"])
@pytest.mark.slow
def test_a_class_report_takes_as_many_queries_for_35_pupils_as_for_5(wait, school, query):
    counts = []
    for newcomers in (5, 30):
        for _ in range(newcomers):
            drill(school.add_pupil("Sam")["id"], ["3+4"])
        wait(days=1)
        with CaptureQueriesContext(connection) as queries:
            assert school.teacher.send("GET", f"{school.path}/progress{query}").status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.sqlite
@pytest.mark.parametrize("query", ["", "?as_of=2020-01-01"])
def test_a_class_report_reaches_every_row_by_an_index(school, query):
    drill(school.add_pupil("Sam")["id"], ["3+4"])
    school.add_pupil("Ali")
    with CaptureQueriesContext(connection) as queries:
        school.teacher.get(f"{school.path}/progress{query}")
    with connection.cursor() as cursor:
        steps = [
            row[3] for each in list(queries) for row in cursor.execute(f"EXPLAIN QUERY PLAN {each['sql']}")
        ]
    assert any("progress_answer" in step for step in steps)
    assert [step for step in steps if step.startswith("SCAN")] == []


def test_a_schools_progress_loads_no_model_and_follows_every_change(wait, school):
    zoe, games = school.pupil("Zoé"), []
    for change in (
        lambda: drill(zoe.id, GRID, elapsed_ms=4000),
        lambda: send(zoe, entry("late", days_ago=3)),
        lambda: games.append(zoe.create("war", bots=["easy"])),
        lambda: (wait(seconds=20), play_out(games[0], zoe, moves=2)),
        lambda: zoe.post(f"/games/{games[0]['id']}/resign", {"seat": 0}),
        lambda: school.teacher.patch(school.path, {"fast_seconds": 0, "name": "Owls"}),
        lambda: school.add_pupil("Ali"),
        lambda: wait(days=6),
    ):
        change()
        for query in "", "?as_of=2026-03-02":
            [row] = school.teacher.get(f"/schools/{school.id}/progress{query}", headers=FRENCH)["results"]
            assert row.items() <= school.teacher.get(f"{school.path}/progress{query}", headers=FRENCH).items()
    drill(zoe.id, ["3+4"])
    summaries.keep_up()
    with CaptureQueriesContext(connection) as queries:
        school.teacher.get(f"/schools/{school.id}/progress")
    assert not [each for each in queries if "mastery" in each["sql"] or "progress_day" in each["sql"]]


def test_one_pupils_answer_has_only_that_pupil_worked_out_again(school, monkeypatch):
    zoe, sam = school.pupil("Zoé"), school.pupil("Sam")
    school.admin.get(f"/schools/{school.id}/progress")
    drill(zoe.id, ["3+4"])
    loaded, records = [], estimates.records
    monkeypatch.setattr(estimates, "records", lambda ids, before: loaded.extend(ids) or records(ids, before))
    [row] = school.admin.pages(f"/schools/{school.id}/progress")
    assert (loaded, row["attempts"], row["pupil_count"]) == ([zoe.id], 1, 2)
    school.admin.delete(f"/pupils/{sam.id}")
    assert list(Summary.objects.values_list("pupil", flat=True)) == [zoe.id]


def test_a_game_of_two_classmates_counts_once_as_they_are_worked_out_one_by_one(school):
    zoe, sam = school.pupil("Zoé"), school.pupil("Sam")
    play_out(school.teacher.post(f"{school.path}/games", {"kind": "war"})["results"][0], zoe, sam)

    def games():
        [row] = school.admin.pages(f"/schools/{school.id}/progress")
        return row["games"], row["games_played"]

    for pupil in zoe, sam:
        assert games() == (2, 1)
        drill(pupil.id, ["3+4"])
    school.admin.delete(f"{school.path}/pupils/{zoe.id}")
    assert games() == (1, 1)


def test_the_heads_figures_count_a_pupil_once_on_every_page_and_in_files(wait, school):
    club, path = school.add_class("=Club", totals_up_to=5), f"/schools/{school.id}/progress"
    zoe, sam, _ = (school.pupil(name) for name in ("Zoé", "Sam", "Ali"))
    school.admin.put(f"/classes/{club['id']}/pupils/{zoe.id}")
    drill(sam.id, ["3+4"])
    drill(zoe.id, facts_up_to(5) * 2)
    finish(zoe, zoe.post("/practices", {"length": 10}))
    wait(days=5)
    zoe = school.sign_in(school.admin.pages(f"/classes/{club['id']}/cards")[0] | {"id": zoe.id})
    practice = zoe.post("/practices", {})
    for _ in range(2):
        wait(minutes=1)
        practice = answer(zoe, practice)["practice"]

    def figures(row):
        return [row[name] for name in ("pupil_count", "active_count", "week_minutes", "reached_count")]

    page = school.admin.get(f"{path}?limit=1")
    assert list(map(figures, school.admin.pages(f"{path}?limit=1"))) == [[1, 1, 2, 1], [3, 1, 2, 0]]
    assert figures(page["total"]) == [3, 1, 2, 1]
    assert page["total"]["growth"] == school.teacher.get(f"{school.path}/progress")["growth"]
    assert school.admin.get(f"{path}?as_of=2026-03-08")["total"]["active_count"] == 2
    assert school.hire("other").get(path)["total"]["pupil_count"] == 0

    rows = [list(row.values()) for row in rows_of(school.admin.send("GET", f"{path}?format=csv&limit=1"))]
    assert [(*row[:6], row[-1]) for row in rows] == [
        ("'=Club", "1", "1", "2", "1", "100", club["id"]),
        ("Year 2", "3", "1", "2", "0", "0", school.room["id"]),
        ("All classes", "3", "1", "2", "1", "33", ""),
    ]
    [sheet] = book_of(school.admin.send("GET", f"{path}?format=xlsx", headers=FRENCH))
    assert (sheet["B1"].value, sheet["A2"].value, sheet["A2"].data_type) == ("Élèves", "=Club", "s")
    actions = [entry["action"] for entry in school.admin.pages(f"/schools/{school.id}/audit-log")]
    assert actions.count("school_report_exported") == 2


def test_a_schools_progress_is_by_class_and_a_teacher_sees_only_their_own(school):
    other = school.hire("other")
    room = school.add_class("Year 1", other)
    school.teacher.patch(f"/classes/{school.add_class('Old')['id']}", {"archived": True})
    zoe = school.pupil("Zoé")
    drill(zoe.id, ["3+4", "2+2"])

    def classes(caller):
        rows = caller.pages(f"/schools/{school.id}/progress?limit=1")
        return [(row["name"], row["pupil_count"], row["attempts"]) for row in rows]

    assert classes(school.admin) == [("Year 1", 0, 0), ("Year 2", 1, 2)]
    assert classes(other) == [("Year 1", 0, 0)]
    assert other.get(f"/classes/{room['id']}/progress")["pupils"] == []
    for caller in (other, school.pupil("Classmate")):
        for path in (f"{school.path}/progress?format=csv", f"/pupils/{zoe.id}/progress"):
            assert caller.refusal("GET", path) == (404, "not_found")
    assert zoe.refusal("GET", f"/schools/{school.id}/progress") == (404, "not_found")


@pytest.mark.parametrize("limit", [1, 2, 5])
def test_a_classs_answers_come_in_order_whichever_pupil_gave_the_most(school, wait, limit):
    pupils, given = [school.pupil(name) for name in ("Ann", "Bo", "Cy")], []
    for number, place in enumerate([0, 0, 0, 1, 2, 1, 1, 1, 0, 2, 2, 2, 2, 0, 1]):
        wait(seconds=number % 2)
        pupils[place].post("/me/answers", {"answers": [{"id": str(number), "card": "3+4", "total": number}]})
        given.insert(0, number)
    listed = school.teacher.pages(f"{school.path}/progress/answers?limit={limit}")
    assert [each["total"] for each in listed] == given
