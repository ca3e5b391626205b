"""Whom pupils meet, what staff see of their games, and export, erasure and retention."""

import json

from addicat_service.privacy import housekeeping
from games.models import Game
from tests.caller import play_out, seated
from tests.database import everything_stored
from tests.school import School


def answer_a_card(pupil, game):
    shown = next(event for event in pupil.events(game) if "addends" in event.get("card", {}))
    seat = next(seat["seat"] for seat in pupil.see(game)["seats"] if seat["yours"])
    body = {
        "seat": seat,
        "event": shown["seq"],
        "card": shown["card"]["label"],
        "total": 1,
        "elapsed_ms": 4321,
    }
    pupil.post(f"/games/{game['id']}/answers", body)


def test_pupils_play_only_schoolmates(school, ann):
    sam, schoolmate = school.pupil("Sam"), school.pupil("Al", room=school.add_class("Club"))
    game = sam.create("quick")
    for outsider in (ann, school.teacher, School("vale").pupil("Bo")):
        assert outsider.refusal("POST", "/games/join", {"code": game["join_code"]}) == (404, "unknown_code")
    assert sam.refusal("POST", "/games/join", {"code": ann.create("war")["join_code"]}) == (
        404,
        "unknown_code",
    )
    assert sam.refusal("POST", "/games/match", {"kind": "quick"}) == (403, "managed_account")
    assert [seat["name"] for seat in schoolmate.join(game)["seats"]] == ["Sam", "Al"]


def test_pupils_are_on_no_public_leaderboard_and_have_no_name_in_a_shared_replay(anyone, school, ann):
    pupils = [school.pupil("Samira"), school.pupil("Alistair")]
    game = play_out(seated(pupils, memory={"pairs": 3}), *pupils)
    assert ann.pages("/leaderboards/memory") == []
    shared = json.dumps(anyone.get(school.teacher.post(f"/games/{game['id']}/replay/share")["url"]))
    assert "Samira" not in shared
    assert pupils[0].player["alias"] in shared


def test_a_pupils_games_ask_for_totals_unless_the_class_turns_it_off(school, ann):
    sam = school.pupil("Sam")
    assert [
        game["ask_totals"]
        for game in (sam.create(ask_totals=False), ann.create(), ann.create(ask_totals=True))
    ] == [True, False, True]
    school.teacher.patch(school.path, {"ask_totals": False})
    assert sam.create()["ask_totals"] is False


def test_a_teacher_watches_a_game_without_seeing_a_hand_and_can_stop_it(school):
    game = seated([school.pupil("Sam"), school.pupil("Al")], "quick")
    [watched] = school.teacher.pages(f"/pupils/{game['seats'][0]['player_id']}/games?status=playing")
    assert (watched["quick"]["hands"], watched["legal_moves"]) == (
        [{"seat": 0, "count": 12}, {"seat": 1, "count": 12}],
        [],
    )
    assert school.teacher.post(f"/games/{game['id']}/stop")["result"]["reason"] == "stopped"
    assert school.teacher.get(f"/games/{game['id']}/replay")["frame_count"] == 2


def test_exports_hold_a_pupils_record_games_and_answers(school):
    sam = school.pupil("Samira", "Stone")
    game = play_out(sam.create(memory={"pairs": 2}), sam)
    answer_a_card(sam, game)
    school.teacher.post(f"{school.path}/assignments", {"kind": "memory", "family": "doubles", "games": 2})
    export = school.teacher.get(f"/pupils/{sam.id}/export")
    assert export == sam.get("/me/export")
    assert (export["pupil"]["last_name"], export["games"][0]["game"]["id"]) == ("Stone", game["id"])
    assert ([answer["elapsed_ms"] for answer in export["answers"]], len(export["assignments"])) == ([4321], 1)
    whole = school.admin.get(f"/schools/{school.id}/export")
    assert whole["pupils"] == [export]
    assert [len(whole[part]) for part in ("staff", "classes", "assignments")] == [2, 1, 1]


def test_after_an_erasure_the_name_is_in_no_table_and_the_opponents_replay_plays(school):
    sam, al = school.pupil("Samira", "Stonebridge"), school.pupil("Al")
    done = play_out(seated([sam, al], memory={"pairs": 2}), sam, al)
    answer_a_card(sam, done)
    running = seated([sam, al], "quick")
    frames = al.pages(f"/games/{done['id']}/replay/frames")
    assert all(text in everything_stored() for text in ("samira", "stonebridge", " 4321"))
    school.teacher.delete(f"/pupils/{sam.id}", status=204)
    assert not any(text in everything_stored() for text in ("samira", "stonebridge", " 4321,"))
    assert sam.refusal("GET", "/me") == (401, "invalid_token")
    assert al.pages(f"/games/{done['id']}/replay/frames") == frames
    assert al.see(running)["result"]["winners"] == [1]


def test_erasing_a_school_leaves_nothing_of_it_and_spares_other_schools(wait, school):
    other = School("vale")
    bo, sam = other.pupil("Bo"), school.pupil("Samira")
    sam.create()
    school.teacher.post(f"{school.path}/games", {"kind": "war", "pupil_ids": [sam.id]})
    school.admin.delete(f"/schools/{school.id}", status=204)
    assert not any(text in everything_stored() for text in ("samira", school.id))
    # On SQLite the class's id is in a notice, which wakes its inboxes, for a few minutes more.
    wait(minutes=5)
    housekeeping.tidy()
    assert school.room["id"] not in everything_stored()
    assert not Game.objects.filter(status="playing").exists()
    assert school.teacher.get("/me")["schools"] == []
    assert bo.get("/me")["display_name"] == "Bo"


def test_retention_purges_only_inactive_pupils_and_archived_classes(wait, school):
    old = school.add_class("Last year")
    school.add_pupil("Leaver", room=old)
    stayer = school.add_pupil("Stayer", room=old)
    school.teacher.put(f"{school.path}/pupils/{stayer['id']}")
    school.teacher.patch(f"/classes/{old['id']}", {"archived": True})
    school.admin.patch(f"/schools/{school.id}", {"retention_days": 30})

    def kept():
        housekeeping.tidy()
        pupils, rooms = (school.admin.pages(f"/schools/{school.id}/{part}") for part in ("pupils", "classes"))
        return [pupil["first_name"] for pupil in pupils] + [room["name"] for room in rooms]

    wait(days=29)
    assert kept() == ["Leaver", "Stayer", "Last year", "Year 2"]
    wait(days=1)
    assert kept() == ["Stayer", "Year 2"]
    purged = school.admin.get(f"/schools/{school.id}/audit-log?limit=2")["results"]
    assert {(entry["action"], "actor_id" in entry) for entry in purged} == {
        ("pupil_erased", False),
        ("class_erased", False),
    }
