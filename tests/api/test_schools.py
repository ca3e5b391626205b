"""Schools, their staff, and the audit log."""

import pytest

from tests.caller import Caller


def audit(school):
    return [entry["action"] for entry in reversed(school.admin.pages(f"/schools/{school.id}/audit-log"))]


def test_an_account_makes_a_school_and_is_its_admin(ann):
    assert ann.refusal("POST", "/schools", {"name": "Hill"}) == (403, "account_required")
    head = Caller.account("head")
    made = head.post("/schools", {"name": "Hill"}, status=201)
    assert (made["role"], made["time_zone"], made["retention_days"]) == ("admin", "UTC", 365)
    assert head.pages("/schools") == [made]
    assert head.get("/me")["schools"] == [{"id": made["id"], "name": "Hill", "role": "admin"}]


@pytest.mark.parametrize("zone", ["Paris", "../../etc/passwd", "localtime", "europe/paris"])
def test_a_time_zone_must_be_a_real_one(school, zone):
    assert school.admin.errors("PATCH", f"/schools/{school.id}", {"time_zone": zone}) == {
        "time_zone": "invalid_time_zone"
    }


def test_an_invitation_works_once(school):
    invitation = school.admin.post(f"/schools/{school.id}/invitations", {"role": "admin"})
    code = {"code": invitation.pop("code").lower()}
    assert school.admin.post("/schools/join", code)["role"] == "admin"
    assert school.admin.pages(f"/schools/{school.id}/invitations") == [invitation]
    assert Caller.account("first").post("/schools/join", code)["role"] == "admin"
    assert Caller.account("second").refusal("POST", "/schools/join", code) == (404, "unknown_code")


def test_an_invitation_promotes_a_teacher_and_demotes_nobody(school):
    path = f"/schools/{school.id}"
    plain, admins = (
        school.admin.post(f"{path}/invitations", {"role": role}) for role in ("teacher", "admin")
    )
    assert school.teacher.post("/schools/join", {"code": plain["code"]})["role"] == "teacher"
    assert school.teacher.post("/schools/join", {"code": admins["code"]})["role"] == "admin"
    assert school.teacher.post("/schools/join", {"code": plain["code"]})["role"] == "admin"
    assert [each["id"] for each in school.teacher.pages(f"{path}/invitations")] == [plain["id"]]
    assert school.admin.get(f"{path}/audit-log")["results"][0]["action"] == "staff_role_changed"


def test_an_invitation_can_be_revoked_and_lapses_after_two_weeks(wait, school):
    revoked, lapsed = (school.admin.post(f"/schools/{school.id}/invitations") for _ in range(2))
    school.admin.delete(f"/schools/{school.id}/invitations/{revoked['id']}")
    newcomer = Caller.account("newcomer")
    assert newcomer.refusal("POST", "/schools/join", {"code": revoked["code"]}) == (404, "unknown_code")
    wait(days=14)
    assert newcomer.refusal("POST", "/schools/join", {"code": lapsed["code"]}) == (404, "unknown_code")


@pytest.mark.parametrize(("method", "body"), [("DELETE", None), ("PATCH", {"role": "teacher"})])
def test_an_invitation_dies_when_its_maker_stops_being_an_admin(school, method, body):
    deputy = school.hire("deputy", "admin")
    code = deputy.post(f"/schools/{school.id}/invitations", {"role": "admin"})["code"]
    school.admin.call(method, f"/schools/{school.id}/staff/{deputy.id}", body)
    assert Caller.account("friend").refusal("POST", "/schools/join", {"code": code}) == (404, "unknown_code")


def test_the_last_admin_cannot_leave_step_down_or_be_erased(school):
    own = f"/schools/{school.id}/staff/{school.admin.id}"
    for method, path, body in [
        ("DELETE", own, None),
        ("PATCH", own, {"role": "teacher"}),
        ("DELETE", "/me", None),
    ]:
        assert school.admin.refusal(method, path, body) == (409, "last_admin")
    assert school.admin.get("/me")["username"] == "hill.head"
    school.admin.patch(f"/schools/{school.id}/staff/{school.teacher.id}", {"role": "admin"})
    school.admin.delete("/me")
    assert [member["name"] for member in school.teacher.pages(f"/schools/{school.id}/staff")] == [
        "hill.teacher"
    ]


def test_a_teacher_who_leaves_loses_the_class_and_the_school_keeps_it(school):
    pupil = school.add_pupil("Sam")
    school.teacher.delete(f"/schools/{school.id}/staff/{school.teacher.id}")
    for path in (school.path, f"/pupils/{pupil['id']}", f"/schools/{school.id}"):
        assert school.teacher.refusal("GET", path) == (404, "not_found")
    assert school.admin.get(school.path)["teachers"] == []


def test_exports_resets_and_erasures_are_audited_without_a_pupils_name(school):
    pupil = school.add_pupil("Samira")
    school.teacher.get(f"/pupils/{pupil['id']}/export")
    school.teacher.post(f"/pupils/{pupil['id']}/reset-pictures")
    school.admin.get(f"/schools/{school.id}/export")
    school.teacher.delete(f"/pupils/{pupil['id']}")
    assert audit(school) == [
        "staff_joined",
        "pupil_exported",
        "pupil_reset",
        "school_exported",
        "pupil_erased",
    ]
    latest = school.admin.get(f"/schools/{school.id}/audit-log")["results"][0]
    assert (latest["actor_name"], latest["subject_id"]) == ("hill.teacher", pupil["id"])


def test_a_school_has_a_limited_number_of_unused_invitations(wait, school, monkeypatch):
    monkeypatch.setattr("accounts.schools.staff.MAX_INVITATIONS", 2)
    path = f"/schools/{school.id}/invitations"
    first, _ = school.admin.post(path), school.admin.post(path)
    assert school.admin.refusal("POST", path) == (409, "too_many_staff_invitations")
    school.admin.delete(f"{path}/{first['id']}")
    school.admin.post(path)
    wait(days=14)
    school.admin.post(path)
