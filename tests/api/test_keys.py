"""A school's keys. `test_access_table.py` tries every operation with them."""

from datetime import timedelta

import pytest

from accounts import resets
from accounts.models import Player, Token
from accounts.schools import keys
from addicat_service.operations import restoring
from tests.caller import PASSWORD, Caller

ENDED = (401, "invalid_token")


def log_of(school):
    return school.admin.pages(f"/schools/{school.id}/audit-log")


def test_a_key_needs_a_confirmation_is_shown_once_and_is_listed_with_its_last_use(school):
    path, body = f"/schools/{school.id}/keys", {"name": "Dashboard", "scope": "read"}
    Token.objects.update(confirmed_until=None)
    school.admin.confirms = False
    assert school.admin.refusal("POST", path, body) == (403, "confirmation_required")
    school.admin.confirms = True
    made = school.admin.post(path, body, status=201)
    secret = made.pop("key")
    assert school.admin.pages(path) == [made]
    assert (made["maker_name"], "last_used_at" in made) == ("hill.head", False)

    Caller(secret).get(school.path)
    assert school.admin.pages(path)[0]["last_used_at"] >= made["created_at"]
    export = school.admin.get(f"/schools/{school.id}/export")
    assert [key["name"] for key in export["keys"]] == ["Dashboard"]
    assert secret not in str([export, *Token.objects.values()])
    assert len(school.admin.pages(f"/schools/{school.id}/staff")) == 2
    assert len(school.admin.pages("/tokens")) == 1


def test_the_audit_log_names_a_key_even_after_it_has_ended(school):
    key = school.key("roster")
    key.post(f"/schools/{school.id}/roster", b"First name,Last name,Class\nBo,Stone,Year 3\n")
    school.admin.delete(f"/schools/{school.id}/keys/{key.id}")
    ended, imported, made = log_of(school)[:3]
    assert [(each["action"], each["subject_name"], each["actor_name"]) for each in (made, ended)] == [
        ("key_made", "Our roster", "hill.head"),
        ("key_ended", "Our roster", "hill.head"),
    ]
    assert (imported["actor_id"], imported["actor_name"], imported["by_key"]) == (key.id, "Our roster", True)
    [_, year_3] = school.admin.pages(f"/schools/{school.id}/classes")
    assert year_3["teachers"] == []


def test_an_empty_outside_id_finds_nobody(school):
    school.pupil("Cy")
    assert school.key("read").pages(f"/schools/{school.id}/pupils?outside_id=") == []


def test_a_key_finds_a_pupil_by_the_schools_own_id_and_sees_no_code(school):
    roster = b"Student ID,First name,Last name,Class\nS-0041,Bo,Stone,Year 2\n00977,Al,Reed,Year 2\n"
    school.admin.post(f"/schools/{school.id}/roster", roster)
    key, path = school.key("read"), f"/schools/{school.id}/pupils?outside_id="
    found = {
        each: [pupil["first_name"] for pupil in key.pages(path + each)] for each in ("S-0041", "00977", "98")
    }
    assert found == {"S-0041": ["Bo"], "00977": ["Al"], "98": []}
    assert school.hire("other").pages(path + "00977") == []

    pupil = school.pupil("Cy")
    waiting = pupil.create("war")
    assert "join_code" in school.admin.see(waiting)
    assert "join_code" not in key.see(waiting) | key.pages(f"/pupils/{pupil.id}/games")[0]


def reset(school, maker):
    code = resets.new_reset_code(Player.objects.get(pk=maker.id), timedelta(hours=1))
    Caller().post("/password-resets/confirm", {"code": code, "password": PASSWORD})


@pytest.mark.parametrize(
    "loss",
    [
        reset,
        lambda school, maker: school.admin.delete(f"/schools/{school.id}/staff/{maker.id}?keep_cards=true"),
        lambda school, maker: school.admin.patch(
            f"/schools/{school.id}/staff/{maker.id}", {"role": "teacher"}
        ),
        lambda school, maker: maker.delete("/me"),
    ],
    ids=["reset", "removal", "demotion", "erasure"],
)
def test_a_key_ends_with_its_makers_right_to_it(school, loss):
    deputy = school.hire("deputy", "admin")
    theirs, heads = school.key("read", deputy), school.key("read")
    loss(school, deputy)
    assert theirs.refusal("GET", school.path) == ENDED
    assert heads.get(school.path)["name"] == "Year 2"
    assert [each["subject_id"] for each in log_of(school) if each["action"] == "key_ended"] == [theirs.id]


def test_a_key_outlives_its_makers_sign_out_and_new_password_but_not_a_restore(school):
    key = school.key("read")
    school.admin.put("/me/credentials", {"current_password": PASSWORD, "password": "five plus eight"})
    school.admin.delete("/tokens/current")
    key.get(school.path)
    restoring.make_safe()
    assert key.refusal("GET", school.path) == ENDED


def test_erasing_a_school_erases_its_keys_and_their_names(school):
    key = school.key("read")
    school.admin.delete(f"/schools/{school.id}")
    assert key.refusal("GET", school.path) == ENDED
    assert Player.objects.get(pk=key.id).display_name == ""


def test_a_school_has_only_so_many_keys(school, monkeypatch):
    monkeypatch.setattr(keys, "MAX_KEYS", 1)
    school.key("read")
    body = {"name": "Another", "scope": "read"}
    assert school.admin.refusal("POST", f"/schools/{school.id}/keys", body) == (409, "too_many_keys")
