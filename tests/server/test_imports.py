"""An import is all or nothing, with real processes and transactions."""

import signal

import pytest
from django.db import connection

from accounts.schools.models import Pupil
from tests.rigs.client import PREFIX, at_once
from tests.school import School

ROSTER = "Name,Class\n" + "".join(f"Ann Lee,Room {number // 20}\n" for number in range(200))
# Its process dies with the pupils and classes written, and the enrolments still to write.
KILLED_IMPORT = f"""
import os, signal
from django.db import connection
from accounts.schools.models import Staff
from accounts.schools.rosters import matching, planning, reading, records

def die(execute, sql, *details):
    if sql.startswith("INSERT INTO schools_schoolclass_pupils"):
        os.kill(os.getpid(), signal.SIGKILL)
    return execute(sql, *details)

roster = reading.read({ROSTER.encode()!r}, records.Choices({{}}))
with connection.execute_wrapper(die):
    planning.apply(Staff.objects.get(), roster, None, matching.Settlements(accepted=["perhaps_repeated"]))
"""


def test_a_killed_import_stores_nothing_and_two_at_once_store_one(site):
    servers = [site.serve(), site.serve()]
    account = {"username": "head", "password": "a long pass phrase"}
    token = servers[0].client().post("/players", account, expect=201).json()["token"]
    school = servers[0].client(token).post("/schools", {"name": "Hill"}, expect=201).json()

    def counts():
        tables = ("accounts_player", "schools_pupil", "schools_schoolclass", "schools_schoolclass_pupils")
        return [site.sql(f"SELECT count(*) FROM {table}")[0][0] for table in tables]

    def import_through(server):
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "text/csv"}
        path = f"{PREFIX}/schools/{school['id']}/roster?accept_doubts=perhaps_repeated"
        reply = server.client().fetch(path, "POST", ROSTER, headers)
        return sorted({pupil["action"] for pupil in reply.json()["pupils"]})

    assert site.run("shell", "-c", KILLED_IMPORT).returncode == -signal.SIGKILL
    assert counts() == [1, 0, 0, 0]

    actions = at_once([lambda server=server: import_through(server) for server in servers])
    assert sorted(actions) == [["create"], ["unchanged"]]
    assert counts() == [201, 200, 10, 200]


@pytest.mark.sqlite
@pytest.mark.django_db(transaction=True)
def test_an_import_of_any_length_holds_the_lock_for_a_few_statements_and_leaves_every_key_sound():
    school, locked = School(), []
    school.add_pupil("Ann", "Lee")

    def note(execute, sql, *details):
        if connection.in_atomic_block:
            locked.append(sql)
        return execute(sql, *details)

    roster = (ROSTER + "Ann Lee,Year 2\nBo Ray,Year 2\n").encode()
    with connection.execute_wrapper(note):
        school.admin.post(
            f"/schools/{school.id}/roster?ambiguous=new&accept_doubts=perhaps_repeated",
            roster,
            content_type="text/csv",
        )
    assert Pupil.objects.count() == 202
    assert len(locked) < 15
    assert max(map(len, locked)) < 1000
    connection.check_constraints()
    assert connection.cursor().execute("PRAGMA foreign_keys").fetchone() == (1,)
