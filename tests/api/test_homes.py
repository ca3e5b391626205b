"""A pupil at home, and the parents who follow them. `test_access_table.py` tries every operation as each."""

from datetime import timedelta

import pytest
from django.db.models import F

from accounts.models import Token
from accounts.schools.models import HomeCode, HomeLink
from addicat_service.operations import restoring
from addicat_service.privacy import housekeeping
from tests.api.test_keys import ENDED, reset
from tests.caller import Caller, play_out, seated

UNKNOWN = (404, "unknown_code")
SMALL = {"memory": {"pairs": 2}}


@pytest.fixture
def lea(school):
    return school.pupil("Léa", "Martin")


@pytest.fixture
def mum(db):
    return Caller.account("mum")


def refused(parent, code):
    return parent.refusal("POST", "/me/pupils", {"code": code})


def links_in(school):
    return school.admin.pages(f"{school.path}/home-links")


def test_a_code_links_two_accounts_however_it_is_typed_and_however_often_it_is_sent(school, lea, mum):
    sam = school.pupil("Sam")
    letters = school.teacher.post(f"{school.path}/home-codes", status=201)["results"]
    assert [letter["pupil_id"] for letter in letters] == [lea.id, sam.id]
    code, dad = letters[0]["code"], Caller.account("dad", display_name="Paul Martin")
    for parent in (mum, mum, dad, dad, mum):
        assert parent.post("/me/pupils", {"code": f" {code[:6].lower()}-{code[6:]}"})["id"] == lea.id
    assert refused(Caller.account("aunt"), code) == UNKNOWN
    assert [(each["first_name"], each["school_name"]) for each in mum.pages("/me/pupils")] == [
        ("Léa", "Hill")
    ]
    assert [link["parent_name"] for link in links_in(school)] == ["mum", "Paul Martin"]
    assert mum.refusal("GET", f"/me/pupils/{sam.id}/progress") == (404, "not_found")
    assert code not in str(list(HomeCode.objects.values()))


def test_letters_need_a_confirmation(school, lea):
    school.teacher.confirms = False
    assert school.teacher.refusal("POST", f"{school.path}/home-codes") == (403, "confirmation_required")


def test_printing_again_spoils_no_letter_until_there_are_five_newer(school, lea, mum):
    codes = [school.home_code(lea) for _ in range(6)]
    assert refused(mum, codes[0]) == UNKNOWN
    mum.post("/me/pupils", {"code": codes[1]})
    school.teacher.delete(f"/pupils/{lea.id}/home-codes")
    assert refused(Caller.account("dad"), codes[5]) == UNKNOWN
    assert len(links_in(school)) == 1


def test_a_code_lasts_thirty_days_and_is_then_deleted(school, lea, mum):
    code = school.home_code(lea)
    HomeCode.objects.update(expires_at=F("expires_at") - timedelta(days=29, hours=23))
    mum.post("/me/pupils", {"code": code})
    HomeCode.objects.update(expires_at=F("expires_at") - timedelta(hours=1))
    assert refused(Caller.account("dad"), code) == UNKNOWN
    housekeeping.tidy()
    assert (HomeCode.objects.count(), HomeLink.objects.count()) == (0, 1)


def test_wrong_codes_are_limited(school, lea, mum, settings):
    code, settings.ADDICAT_RATE_LIMITS = school.home_code(lea), True
    assert {refused(mum, f"WRONG{number}") for number in range(30)} == {UNKNOWN}
    assert refused(mum, code) == (429, "rate_limited")


def test_practice_and_games_at_home_are_the_pupils_own_and_count_for_assignments(school, lea, mum):
    home = school.at_home(lea, mum)
    assert [each.get("at_home") for each in (home.player, home.get("/me"), lea.get("/me"))] == [
        True,
        True,
        None,
    ]
    set_work = [{"practice": True}, {"kind": "memory", **SMALL}]
    practising, playing = (school.teacher.post(f"{school.path}/assignments", work)["id"] for work in set_work)
    practice = home.post("/practices", {"assignment_id": practising})
    while question := practice.get("question"):
        answer = {"number": question["number"], "attempt": 1, "total": question["card"]["value"]}
        practice = home.post(f"/practices/{practice['id']}/answers", answer)["practice"]
    play_out(home.post("/games", {"assignment_id": playing}), home)
    assert [each["done_count"] for each in school.teacher.pages(f"{school.path}/assignments")] == [1, 1]
    assert mum.get(f"/me/pupils/{lea.id}/progress") == school.teacher.get(f"/pupils/{lea.id}/progress")
    assert lea.get("/me/progress")["attempts"] == practice["length"]


def test_a_home_token_reaches_no_classmate_and_no_table_of_a_lesson(school, lea, mum):
    home, sam = school.at_home(lea, mum), school.pupil("Sam")
    seating = {"kind": "war", "tables": [[lea.id]]}
    hidden = [
        play_out(seated([lea, sam], **SMALL), lea, sam),
        seated([lea, sam], **SMALL),
        lea.create("war"),
        sam.create("war", invited_ids=[lea.id]),
        *school.teacher.post(f"{school.path}/games", seating)["results"],
    ]
    move = {"type": "flip", "position": 0, "seat": 0, "turn": 0}
    for game in hidden:
        for method, part, body in [("GET", "", None), ("POST", "/moves", move), ("POST", "/resign", {})]:
            assert home.refusal(method, f"/games/{game['id']}{part}", body) == (404, "not_found")
    assert home.pages("/games") == home.pages("/games?invited=true") == []
    assert "current_game_id" not in home.get("/me") | home.get("/me/inbox")
    for seats in ({}, {"invited_ids": [sam.id]}):
        assert home.refusal("POST", "/games", {"kind": "war"} | seats) == (403, "out_of_scope")

    own = [home.create("war", bots=["easy"]), home.create("war", local_players=[""])]
    assert [game["id"] for game in home.pages("/games")] == [game["id"] for game in reversed(own)]


def test_a_home_device_is_no_tablet_of_the_lesson_and_the_school_day_leaves_it_alone(school, lea, mum):
    home = school.at_home(lea, mum)
    assert lea.get("/me")
    school.teacher.post(f"{school.path}/sign-out")
    assert school.teacher.get(f"{school.path}/lesson")["signed_in_ids"] == []
    card = school.teacher.pages(f"{school.path}/cards")[0]
    Caller().post("/pupil-tokens", {"card_secret": card["card_secret"], "tablet_id": "blue"})
    school.teacher.post(f"{school.path}/move-up", {"name": "Year 3", "archive": True})
    school.admin.delete(f"/schools/{school.id}/staff/{school.teacher.id}")
    assert home.get("/me")["id"] == lea.id
    assert Token.objects.get(player=lea.id).expires_at is None


@pytest.mark.parametrize(
    ("ending", "stays_linked"),
    [
        (lambda school, lea, mum: school.teacher.post(f"/pupils/{lea.id}/reset-pictures"), True),
        (lambda school, lea, mum: restoring.make_safe(), True),
        (lambda school, lea, mum: mum.delete(f"/tokens/{mum.pages('/tokens')[0]['id']}"), True),
        (lambda school, lea, mum: mum.delete(f"/me/pupils/{lea.id}"), False),
        (lambda school, lea, mum: reset(school, mum), False),
        (lambda school, lea, mum: mum.delete("/me"), False),
        (lambda school, lea, mum: school.teacher.delete(f"{school.path}/pupils/{lea.id}"), False),
        (lambda school, lea, mum: school.teacher.delete(f"/pupils/{lea.id}"), False),
        (lambda school, lea, mum: school.admin.delete(f"/schools/{school.id}"), False),
    ],
    ids=[
        "lost-card",
        "restore",
        "lost-device",
        "unlinked",
        "reset",
        "parent-erased",
        "left",
        "erased",
        "school-erased",
    ],
)
def test_what_ends_a_home_token(school, lea, mum, ending, stays_linked):
    home = school.at_home(lea, mum)
    ending(school, lea, mum)
    assert home.refusal("GET", "/me") == ENDED
    assert HomeLink.objects.exists() == stays_linked


def test_staff_end_one_link_and_no_letter_brings_it_back(school, lea, mum):
    dad = Caller.account("dad")
    at_mums, at_dads, code = school.at_home(lea, mum), school.at_home(lea, dad), school.home_code(lea)
    school.teacher.delete(f"/pupils/{lea.id}/home-links/{links_in(school)[1]['id']}")
    assert (at_dads.refusal("GET", "/me"), refused(dad, code)) == (ENDED, UNKNOWN)
    assert at_mums.get("/me")["id"] == lea.id
    latest = school.admin.pages(f"/schools/{school.id}/audit-log")[0]
    assert (latest["action"], latest["actor_name"]) == ("pupil_unlinked", "hill.teacher")


def test_a_pupil_who_comes_back_needs_a_new_letter(school, lea, mum):
    code = school.home_code(lea)
    school.teacher.delete(f"{school.path}/pupils/{lea.id}")
    school.teacher.put(f"{school.path}/pupils/{lea.id}")
    assert refused(mum, code) == UNKNOWN


@pytest.mark.parametrize(
    "loss",
    [
        reset,
        lambda school, teacher: school.admin.delete(
            f"/schools/{school.id}/staff/{teacher.id}?keep_cards=true"
        ),
        lambda school, teacher: school.admin.patch(school.path, {"teacher_ids": [], "keep_cards": True}),
    ],
    ids=["reset", "removal", "taken-off"],
)
def test_a_teachers_codes_and_own_links_end_with_their_right_but_not_a_parents_link(school, lea, mum, loss):
    at_mums, at_teachers = school.at_home(lea, mum), school.at_home(lea, school.teacher)
    unused = school.home_code(lea)
    loss(school, school.teacher)
    assert (at_teachers.refusal("GET", "/me"), refused(Caller.account("dad"), unused)) == (ENDED, UNKNOWN)
    assert [link["parent_id"] for link in links_in(school)] == [mum.id]
    assert at_mums.get("/me")["id"] == lea.id


def test_links_and_codes_are_exported_without_the_others_name(school, lea, mum):
    school.at_home(lea, mum)
    [link] = links_in(school)
    del link["parent_name"]
    of_pupil = school.teacher.get(f"/pupils/{lea.id}/export")
    assert of_pupil["home_links"] == mum.get("/me/export")["home_links"] == [link]
    assert [code["uses"] for code in of_pupil["home_codes"]] == [1]
    assert {token.get("link_id") for token in of_pupil["tokens"]} == {None, link["id"]}


def test_a_sync_leaves_a_movers_home_alone_and_ends_a_leavers_link(school, mum):
    key, path = school.key("roster"), f"/schools/{school.id}/roster?sync=true"
    heading = b"Student ID,First name,Last name,Class\n"
    key.post(path, heading + b"S1,Al,Reed,Year 2\nS2,Bo,Stone,Year 2\n")
    mover, leaver = (
        school.at_home(school.sign_in(each), mum) for each in school.admin.pages(f"{school.path}/pupils")
    )
    key.post(path, heading + b"S1,Al,Reed,Year 3\n")
    assert [each["name"] for each in mover.get("/me")["schools"][0]["classes"]] == ["Year 3"]
    assert leaver.refusal("GET", "/me") == ENDED
    assert [each["id"] for each in mum.pages("/me/pupils")] == [mover.id]
