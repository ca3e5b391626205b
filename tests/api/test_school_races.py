"""A colleague's request lands between this one's reading a row and its writing it."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import resets, tokens
from accounts.models import Player
from accounts.schools import access, staff
from accounts.schools.models import Invitation, Pupil
from accounts.schools.rosters import planning
from tests.caller import Caller


@pytest.fixture
def just_after(monkeypatch):
    """Runs `other` once, as soon as the module's function has returned."""

    def arrange(module, name, other):
        fetch = getattr(module, name)

        def fetch_then_other(*args, **kwargs):
            monkeypatch.setattr(module, name, fetch)
            found = fetch(*args, **kwargs)
            other()
            return found

        monkeypatch.setattr(module, name, fetch_then_other)

    return arrange


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "", {"name": "Year 3"}),
        ("DELETE", "", None),
        ("POST", "/code", None),
        ("POST", "/reopen", None),
        ("POST", "/sign-out", None),
        ("POST", "/move-up", {"name": "Year 3"}),
        ("POST", "/pupils", {"first_name": "Bo"}),
        ("PUT", "/pupils/{id}", None),
        ("POST", "/assignments", {"kind": "war"}),
        ("POST", "/games", {"kind": "war"}),
    ],
)
def test_a_class_that_was_just_deleted_is_not_found(school, just_after, method, path, body):
    path = school.path + path.format(**school.add_pupil("Ada"))
    just_after(access, "access_class", lambda: school.admin.delete(school.path))
    assert school.teacher.refusal(method, path, body) == (404, "not_found")


@pytest.mark.parametrize(
    ("method", "path"), [("PATCH", ""), ("POST", "/reset-pictures"), ("POST", "/unlock")]
)
def test_a_pupil_who_was_just_erased_is_not_found(school, just_after, method, path):
    pupil = f"/pupils/{school.add_pupil('Ada')['id']}"
    just_after(access, "access_pupil", lambda: school.admin.delete(pupil))
    assert school.teacher.refusal(method, pupil + path) == (404, "not_found")


@pytest.mark.parametrize(
    ("method", "path", "body"), [("PATCH", "", {"name": "Dale"}), ("POST", "/invitations", None)]
)
def test_a_school_that_was_just_erased_is_not_found(school, just_after, method, path, body):
    just_after(access, "access_school", lambda: school.admin.delete(f"/schools/{school.id}"))
    assert school.admin.refusal(method, f"/schools/{school.id}{path}", body) == (404, "not_found")


@pytest.mark.parametrize(("method", "body"), [("PATCH", {"role": "admin"}), ("DELETE", None)])
def test_a_colleague_who_has_just_left_is_not_found(school, just_after, method, body):
    path = f"/schools/{school.id}/staff/{school.teacher.id}"
    just_after(staff, "colleague", lambda: school.teacher.delete(path))
    assert school.admin.refusal(method, path, body) == (404, "not_found")


def test_an_invitation_under_way_does_not_outlive_a_password_reset(school, just_after):
    code = resets.new_reset_code(Player.objects.get(pk=school.admin.id), timedelta(hours=1))
    school.admin.post(f"/schools/{school.id}/invitations", status=201)
    just_after(tokens, "require_if_protected", lambda: resets.confirm(code, "five plus five"))
    assert school.admin.refusal("POST", f"/schools/{school.id}/invitations") == (401, "invalid_token")
    assert not Invitation.objects.exists()


@pytest.mark.postgresql
def test_a_reset_locks_the_school_before_its_codes_and_keys_as_other_changes_do(school):
    school.key("read")
    code = resets.new_reset_code(Player.objects.get(pk=school.admin.id), timedelta(hours=1))
    with CaptureQueriesContext(connection) as queries:
        resets.confirm(code, "five plus five")
    on_schools = [query["sql"] for query in queries if '"schools_' in query["sql"]]
    first = next(sql for sql in on_schools if sql.startswith("DELETE") or "FOR NO KEY UPDATE" in sql)
    assert 'FROM "schools_school"' in first


def test_two_changes_to_one_pupil_both_last(school, just_after):
    path = f"/pupils/{school.add_pupil('Ada', 'Lovlace')['id']}"
    just_after(access, "access_pupil", lambda: school.admin.patch(path, {"last_name": "Lovelace"}))
    school.teacher.patch(path, {"fast_seconds": 9})
    pupil = school.teacher.get(path)
    assert (pupil["last_name"], pupil["fast_seconds"]) == ("Lovelace", 9)


def test_a_pupil_who_signs_in_while_being_withdrawn_keeps_no_token(school):
    pupil = Pupil.objects.get(pk=school.add_pupil("Ada")["id"])
    tries = []

    def sign_in_after_the_revoking(execute, sql, *details):
        result = execute(sql, *details)
        if sql.startswith('DELETE FROM "accounts_token"'):
            tries.append(Caller().send("POST", "/pupil-tokens", {"card_secret": pupil.card_secret}))
        return result

    with connection.execute_wrapper(sign_in_after_the_revoking):
        school.teacher.delete(f"{school.path}/pupils/{pupil.pk}")
    assert len(tries) == 1
    assert not pupil.player.tokens.exists()


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "", {"retention_days": 1}),
        ("DELETE", "", None),
        ("POST", "/invitations", {"role": "admin"}),
        ("DELETE", "/invitations/{invitation}", None),
        ("PATCH", "/staff/{teacher}", {"role": "admin"}),
        ("PATCH", "/staff/{deputy}", {"role": "admin"}),
        ("DELETE", "/staff/{teacher}", None),
        ("DELETE", "/share-links", None),
    ],
)
def test_an_admin_who_was_just_demoted_changes_nothing(school, just_after, method, path, body):
    deputy, base = school.hire("deputy", "admin"), f"/schools/{school.id}"
    pupil = school.add_pupil("Ada")
    invitation = school.admin.post(f"{base}/invitations")["id"]
    path = base + path.format(invitation=invitation, teacher=school.teacher.id, deputy=deputy.id)
    just_after(
        access, "access_school", lambda: school.admin.patch(f"{base}/staff/{deputy.id}", {"role": "teacher"})
    )
    assert deputy.refusal(method, path, body) == (403, "admin_required")
    assert [post["role"] for post in school.admin.pages(f"{base}/staff")] == ["admin", "teacher", "teacher"]
    assert school.admin.pages(f"{school.path}/pupils") == [pupil]


@pytest.mark.parametrize(("method", "path"), [("PATCH", ""), ("DELETE", ""), ("POST", "/reset-pictures")])
def test_a_teacher_who_was_just_removed_changes_no_pupil(school, just_after, method, path):
    pupil = school.add_pupil("Ada")
    just_after(
        access, "access_pupil", lambda: school.admin.delete(f"/schools/{school.id}/staff/{school.teacher.id}")
    )
    assert school.teacher.refusal(method, f"/pupils/{pupil['id']}{path}") == (404, "not_found")
    assert school.admin.get(f"/pupils/{pupil['id']}") == pupil


def import_roster(school, by=None, **options):
    data = b"Name,Class\nAda Lee,Year 2\nBo Ray,Year 3"
    reply = (by or school.teacher).post(
        f"/schools/{school.id}/roster", data, content_type="text/csv", **options
    )
    return reply.get("code") or [pupil["action"] for pupil in reply["pupils"]]


@pytest.mark.parametrize(
    ("change", "actions", "names"),
    [
        (lambda school, ada: import_roster(school), ["unchanged"] * 2, ["Ada Lee", "Bo Ray"]),
        (lambda school, ada: school.add_class("Year 3"), ["unchanged", "create"], ["Ada Lee", "Bo Ray"]),
        (lambda school, ada: school.admin.delete(ada), ["create"] * 2, ["Ada Lee", "Bo Ray"]),
        (
            lambda school, ada: school.admin.patch(ada, {"first_name": "Cy"}),
            ["create"] * 2,
            ["Cy Lee", "Ada Lee", "Bo Ray"],
        ),
    ],
    ids=["the same import", "a new class", "an erasure", "a new name"],
)
def test_an_import_that_was_overtaken_is_planned_again(school, just_after, change, actions, names):
    ada = f"/pupils/{school.add_pupil('Ada', 'Lee')['id']}"
    just_after(planning, "Plan", lambda: change(school, ada))
    assert import_roster(school) == actions
    assert [str(pupil) for pupil in Pupil.objects.order_by("number")] == names
    assert len(school.admin.pages(f"/schools/{school.id}/classes")) == 2


def test_an_admin_who_was_just_demoted_imports_as_a_teacher(school, just_after):
    deputy = school.hire("deputy", "admin")
    post = f"/schools/{school.id}/staff/{deputy.id}"
    just_after(planning, "Plan", lambda: school.admin.patch(post, {"role": "teacher"}))
    assert import_roster(school, deputy, status=422) == "roster_has_errors"
    assert not Pupil.objects.exists()


def test_an_import_that_is_overtaken_for_too_long_stores_nothing(school, just_after, monkeypatch):
    monkeypatch.setattr(planning, "PATIENCE_SECONDS", 0)
    just_after(planning, "Plan", lambda: school.add_class("Year 4"))
    if connection.vendor == "postgresql":
        assert import_roster(school) == ["create"] * 2
    else:
        assert import_roster(school, status=503) == "unavailable"
        assert not Pupil.objects.exists()
