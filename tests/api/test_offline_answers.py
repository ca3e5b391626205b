"""Answers that are sent later, and the list of all a player's answers."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games.engine.cards import value_of
from games.progress import estimates
from games.progress.facts import GRID
from games.progress.models import Answer, Estimate
from tests.caller import Caller
from tests.games.progress.drills import answer, drill, past_copying

pytestmark = pytest.mark.usefixtures("wait")


def entry(key, card="3+4", days_ago=0, **more):
    at = timezone.now() - timedelta(days=days_ago)
    return {"id": str(key), "card": card, "total": value_of(card), "answered_at": at.isoformat(), **more}


def send(caller, *entries):
    return caller.post("/me/answers", {"answers": list(entries)})


def progress(caller, query=""):
    # An award is never taken back, so it can depend on the order in which answers arrived.
    return caller.get(f"/me/progress{query}") | {"player_id": "", "awards": []}


def test_answers_sent_twice_late_and_out_of_order_come_to_what_a_rebuild_gives(ann, ben):
    chance = Random(1)
    cards = [*GRID, "0+5", "11+11", "20+30"]
    entries = [
        entry(number, chance.choice(cards), chance.randint(0, 60), elapsed_ms=chance.randint(900, 9000))
        | ({"total": 3} if chance.random() < 0.3 else {})
        for number in range(400)
    ]
    send(ann, *entries)
    for _ in range(12):
        send(ben, *chance.sample(entries, 60))
        ben.get("/me/progress")
    send(ben, *entries[::-1])

    days = ["", "?as_of=2026-02-01", "?as_of=2026-02-20"]
    reports = [progress(ann, day) for day in days]
    assert reports[0]["attempts"] == 400
    assert [progress(ben, day) for day in days] == reports
    assert Estimate.objects.filter(player=ben.id).exists()
    estimates.rebuild()
    assert [progress(ben, day) for day in days] == reports


def test_stored_estimates_change_nothing_that_a_report_says(ann, monkeypatch):
    chance = Random(2)
    send(
        ann,
        *(
            entry(
                number,
                chance.choice([*GRID, "0+1", "1+50"]),
                30 - number / 10,
                elapsed_ms=chance.randint(0, 9000),
            )
            | ({"total": 3} if chance.random() < 0.4 else {})
            for number in range(300)
        ),
    )
    with monkeypatch.context() as patch:
        patch.setattr(estimates, "ESTIMATE_EVERY", 10_000)
        from_scratch = progress(ann)
    assert not Estimate.objects.exists()
    assert progress(ann) == from_scratch
    assert Estimate.objects.count() == 1


def test_a_repeat_counts_once_and_a_future_time_is_now(ann):
    assert send(ann, entry("a", days_ago=-400), entry("a"), entry("b", total=None)) == {
        "stored": 2,
        "repeated": 1,
        "refused": [],
    }
    assert send(ann, entry("a", total=9)) == {"stored": 0, "repeated": 1, "refused": []}
    listed = ann.get("/me/progress/answers")["results"]
    assert sorted((each["correct"], each["offline"]) for each in listed) == [(False, True), (True, True)]
    assert {each["answered_at"][:10] for each in listed} == {"2026-03-04"}


@pytest.mark.parametrize(
    ("bad", "errors"),
    [
        ({"id": "a b"}, {"id": "invalid_answer_id"}),
        ({"id": "x" * 65}, {"id": "too_long"}),
        ({"card": "7"}, {"card": "not_an_addition"}),
        ({"card": "3-4"}, {"card": "invalid_card"}),
        ({"total": 10_000}, {"total": "out_of_range"}),
        ({"elapsed_ms": -1.5}, {"elapsed_ms": "out_of_range"}),
        ({"answered_at": "2026-03-01T09:00:00"}, {"answered_at": "invalid_moment"}),
        ({"answered_at": "0001-01-01T00:00:00+14:00"}, {"answered_at": "invalid_moment"}),
        ({"answered_at": 1772000000}, {"answered_at": "invalid_moment"}),
    ],
)
def test_a_batch_names_a_bad_entry_and_stores_the_others(ann, bad, errors):
    reply = send(ann, entry("a", elapsed_ms=1200.7), entry("b") | bad, None)
    assert [(each["index"], each.get("field"), each["code"]) for each in reply["refused"]] == [
        (1, *errors, *errors.values()),
        (2, None, "null"),
    ]
    assert (reply["stored"], reply["repeated"], Answer.objects.get().elapsed_ms) == (1, 0, 1201)


@pytest.mark.parametrize("days_behind", [6000, 0, -400])
def test_sent_at_corrects_a_wrong_clock(ann, days_behind):
    entries = [entry(age, days_ago=days_behind + age) for age in (1, 3, 500, -2)]
    sent_at = timezone.now() - timedelta(days=days_behind)
    ann.post("/me/answers", {"answers": entries, "sent_at": sent_at.isoformat()})
    days = {each.offline_id: each.at.day for each in Answer.objects.all()}
    assert days == {"1": 3, "3": 1, "500": 4, "-2": 4}


def test_a_batch_and_a_day_have_their_limits(wait, ann):
    assert ann.errors("POST", "/me/answers", {"answers": [entry(n) for n in range(501)]}) == {
        "answers": "wrong_length"
    }
    for batch in range(4):
        send(ann, *(entry(f"{batch}-{number}") for number in range(500)))
        wait(hours=1)
    refused = ann.send("POST", "/me/answers", {"answers": [entry("more")]})
    assert (refused.status_code, round(int(refused["Retry-After"]) / 3600)) == (429, 20)
    assert send(ann, entry("0-0"))["repeated"] == 1
    wait(hours=20)
    assert send(ann, entry("more"))["stored"] == 1


def test_offline_answers_count_for_no_leaderboard(school):
    pupil = school.pupil("Léa")
    drill(pupil.id, ["2+2", "2+2", "3+4"])
    send(pupil, *(entry(number, card) for number, card in enumerate(GRID * 2)))
    assert pupil.get("/me/progress")["states"]["unknown"] == 0
    assert school.teacher.get(f"{school.path}/leaderboard?metric=facts")["results"][0]["value"] == 1


def test_a_new_day_follows_the_parents_choice_of_time_zone_and_earlier_ones_stay(db):
    parent = Caller.account("parent")
    path = f"/me/children/{parent.post('/me/children', {})['id']}"
    child = Caller.of(parent.post(f"{path}/tokens"))
    # 02:00 UTC on 3 March, 23:00 on 1 March and 09:00 on 28 February.
    send(child, entry("a", days_ago=31 / 24), entry("b", days_ago=58 / 24), entry("c", days_ago=4))

    def days():
        found = parent.get(f"{path}/progress")
        return found["time_zone"], [day["day"][5:] for day in found["days"]], found["streak_days"]

    assert days() == ("UTC", ["02-28", "03-01", "03-03"], 1)
    parent.patch("/me", {"time_zone": "Asia/Kathmandu"})
    send(child, entry("d", days_ago=58 / 24))
    assert days() == ("Asia/Kathmandu", ["02-28", "03-01", "03-02", "03-03"], 4)
    parent.patch(path, {"time_zone": "America/New_York"})
    assert days() == ("America/New_York", ["02-28", "03-01", "03-02", "03-03"], 4)
    assert parent.errors("PATCH", path, {"time_zone": "Mars"}) == {"time_zone": "invalid_time_zone"}


def test_answers_are_listed_newest_first_by_fact_family_verdict_and_day(ann):
    send(ann, entry(1, "7+8", 3, total=14), entry(2, "7+8", 2), entry(3, "12+12", 1, total=None))
    practice = answer(ann, past_copying(ann, ann.post("/practices", {"family": "plus_one"})))["practice"]

    def cards(query):
        return [
            (each["card"], each.get("total")) for each in ann.pages(f"/me/progress/answers?limit=1&{query}")
        ]

    assert ann.get("/me/progress/answers")["results"][0]["practice_id"] == practice["id"]
    assert cards("fact=7+8") == cards("fact=7%2B8") == [("7+8", 15), ("7+8", 14)]
    assert cards("correct=false") == [("12+12", None), ("7+8", 14)]
    assert cards("family=doubles&as_of=2026-03-03") == [("12+12", None)]
    assert cards("as_of=2026-03-01") == [("7+8", 14)]


def test_a_wrong_call_points_at_its_frame_and_says_when_the_replay_is_open(school):
    pupil = school.pupil("Léa")
    game = pupil.create("war", calls=True, family="bridging_ten", bots=["easy"])
    game = pupil.move(game)["game"]
    pupil.move(game, {"type": "call", "total": 99, "seat": 0, "turn": game["turn"]})
    path = f"/pupils/{pupil.id}/progress/answers?correct=false"
    assert school.teacher.get(path)["results"][0]["can_replay"] is False
    pupil.post(f"/games/{game['id']}/stop")

    (found,) = school.teacher.get(path)["results"]

    assert school.teacher.pages(f"{school.path}/progress/answers") == [found | {"pupil_id": pupil.id}]
    frame = school.teacher.get(f"/games/{found['game_id']}/replay/frames?from={found['frame']}")["results"][0]
    assert (found["can_replay"], frame["move"]["total"], frame["move"]["seat"]) == (True, 99, 0)
