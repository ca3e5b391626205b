"""The database knows its secret key, and a restore revives no secret and says what it undoes."""

import hashlib
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.compatibility import stage
from tests.rigs.client import PREFIX
from tests.rigs.server import ROOT
from tests.server.steps import one_line_error

PASSWORD = "three plus four"
OTHER_KEY = {"ADDICAT_SECRET_KEY": "another key, which is quite long enough"}
ROSTER = "Pupil ID,First name,Last name,Class\nA7101,Ann,Lee,Year 2\nB9442,Bo,Ray,Year 2\n"


def account(server, name):
    session = server.client().post("/players", {"username": name, "password": PASSWORD}, 201).json()
    client = server.client(session["token"])
    client.id = session["player"]["id"]
    client.post("/me/confirm", {"password": PASSWORD})
    return client


def sign_in(server, name):
    session = server.client().post("/tokens", {"username": name, "password": PASSWORD}, 201).json()
    return server.client(session["token"])


def import_roster(head, school):
    headers = {"Authorization": f"Bearer {head.token}", "Content-Type": "text/csv"}
    reply = head.fetch(f"{PREFIX}{school}/roster", "POST", ROSTER, headers)
    assert reply.status == 200, reply.body
    return [pupil["action"] for pupil in reply.json()["pupils"]]


def with_a_school(server):
    head = account(server, "head")
    school = f"/schools/{head.post('/schools', {'name': 'Hill'}, 201).json()['id']}"
    assert import_roster(head, school) == ["create", "create"]
    return head, school


def succeeds(run):
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_servers_and_commands_refuse_another_key(site):
    for command in (["serve", "--port", 0], ["migrate"], ["tidy"], ["after_restore"]):
        assert "accept_new_key" in one_line_error(site.run(*command, env=OTHER_KEY))

    def load_wsgi(env):
        command = [sys.executable, "-c", "import addicat_service.wsgi"]
        return subprocess.run(command, cwd=ROOT, env=site.environment | env, capture_output=True, text=True)

    assert "is not the database's secret key" in load_wsgi(OTHER_KEY).stderr
    succeeds(load_wsgi({}))


@pytest.mark.sqlite
def test_a_lost_key_is_replaced_only_when_asked_and_then_no_pupil_is_doubled(site):
    server = site.serve()
    head, school = with_a_school(server)
    server.stop()
    assert "nothing was changed" in succeeds(site.run("accept_new_key"))
    (site.data / "secret-key").unlink()

    for command in (["serve", "--port", 0], ["backup", "file"]):
        assert str(site.data / "secret-key") in one_line_error(site.run(*command))
    site.run("check", "--deploy")
    assert not (site.data / "secret-key").exists()

    assert "Roster ids forgotten: 2." in succeeds(site.run("accept_new_key"))
    server.start()
    assert "create" not in import_roster(head, school)
    assert site.sql("SELECT count(*), min(length(outside_key)) FROM schools_pupil") == [(2, 64)]


@pytest.mark.sqlite
@pytest.mark.first_run
@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_a_released_database_needs_its_key_and_so_does_its_backup(site, tmp_path, release):
    stage.move_rows(site, "load", stage.RELEASES / release / "database.jsonl")
    site.sql("UPDATE schools_pupil SET outside_key = player_id")
    migrations = site.sql("SELECT * FROM django_migrations")
    backup = shutil.copy(site.data / "addicat.sqlite3", tmp_path / "backup")
    with closing(sqlite3.connect(backup)) as old:  # As those releases wrote it, with no key.
        key_digest = hashlib.sha256(stage.ENVIRONMENT["ADDICAT_SECRET_KEY"].encode()).hexdigest()
        old.execute(f"CREATE TABLE addicat_backup AS SELECT NULL AS generated_key, '{key_digest}' AS digest")

    assert "accept_new_key" in one_line_error(site.run("serve", "--port", 0))
    assert site.sql("SELECT * FROM django_migrations") == migrations

    said = succeeds(site.run("restore", backup, "--replace", env=OTHER_KEY))
    assert "The server will not start yet" in said
    assert "  Erased" not in said
    assert "accept_new_key" in one_line_error(site.run("verify", env=OTHER_KEY))
    succeeds(site.run("verify", env=stage.ENVIRONMENT))


@pytest.mark.sqlite
@pytest.mark.first_run
@pytest.mark.parametrize("cut_short", [False, True], ids=["restored", "cut short after its rename"])
def test_a_backup_alone_restores_on_a_new_machine(site, tmp_path, cut_short):
    head, school = with_a_school(site.serve(env=OTHER_KEY))
    succeeds(site.run("backup", "backup", env=OTHER_KEY))
    (tmp_path / "new").mkdir()
    elsewhere = {"ADDICAT_DATA_DIR": str(tmp_path / "new")}

    if cut_short:
        shutil.copy(tmp_path / "backup", tmp_path / "new/addicat.sqlite3")
    else:
        assert "cannot be listed" in succeeds(site.run("restore", "backup", env=elsewhere))

    server = site.serve(env=elsewhere)
    server.client(head.token).get("/me", 401)
    head = sign_in(server, "head")
    assert import_roster(head, school) == ["unchanged", "unchanged"]
    server.restart()
    head.get("/me")


def test_a_restore_ends_revived_secrets_and_lists_what_it_undoes(site, request):
    server = site.serve()
    head, school = with_a_school(server)
    teacher, leaver, guest = account(server, "teacher"), account(server, "leaver"), server.sign_up()
    used, unused = (head.post(f"{school}/invitations", {"role": "teacher"}, 201).json() for _ in range(2))
    teacher.post("/schools/join", {"code": used["code"]})
    ann, bo = head.pages(f"{school}/pupils")
    succeeds(site.run("reset_password", "head"))
    site.sql("INSERT INTO django_session VALUES ('operator', '', %s)", site.moment(3600))
    if url := site.environment.get("DATABASE_URL"):
        server.stop()
        copy = request.getfixturevalue("postgresql").new_database(like=url)
        server.start()
    else:
        succeeds(site.run("backup", "backup"))
    head.call("DELETE", f"/pupils/{ann['id']}", expect=204)
    head.call("DELETE", f"{school}/staff/{teacher.id}", expect=204)
    leaver.call("DELETE", "/me", expect=204)
    [room] = head.pages(f"{school}/classes")
    head.call("DELETE", f"/classes/{room['id']}/pupils/{bo['id']}", expect=204)
    server.stop()
    site.sql("UPDATE schools_schoolclass SET code = 'RENEWED'")
    site.sql("UPDATE accounts_player SET suspended = true WHERE id = %s", teacher.id)
    block = "INSERT INTO games_block (player_id, blocked_id, created_at) VALUES (%s, %s, %s)"
    site.sql(block, head.id, teacher.id, site.moment(0))

    if url:
        site.environment["DATABASE_URL"] = copy
        assert "cannot be read" in succeeds(site.run("after_restore", "--replaced", "missing"))
        said = succeeds(site.run("after_restore", "--replaced", url.rpartition("/")[2]))
    else:
        said = succeeds(site.run("restore", "backup", "--replace"))

    assert [line.strip() for line in said.splitlines() if line.startswith("  ")] == [
        f"Erased: pupil {ann['id']} (Ann) at Hill",
        f"Erased: account {leaver.id} (leaver)",
        f"Removed from the staff: account {teacher.id} (teacher) at Hill",
        f"Pupil taken out of a class: pupil {bo['id']} (Bo) from class {room['id']} (Year 2) at Hill",
        f"New class code: class {room['id']} (Year 2) at Hill",
        f"Suspended: account {teacher.id} (teacher)",
        f"Block: player {head.id} blocked player {teacher.id}",
    ]
    server = site.serve()
    server.client(guest.token).get("/me")
    for person in (head, teacher, leaver):
        server.client(person.token).get("/me", 401)
    sign_in(server, "leaver").post("/schools/join", {"code": unused["code"]}, 404)
    assert site.sql("SELECT digest FROM accounts_passwordreset") == []
    assert site.sql("SELECT * FROM django_session") == []
    assert "grace_until" in sign_in(server, "head").get(school).json()


@pytest.mark.sqlite
def test_a_damaged_or_unrelated_database_is_replaced_with_no_false_list(site, tmp_path):
    server = site.serve()
    with_a_school(server)
    succeeds(site.run("backup", "backup"))
    elsewhere = {"ADDICAT_DATA_DIR": str(tmp_path / "new")}
    succeeds(site.run("migrate", env=elsewhere))

    assert "another installation's" in succeeds(site.run("restore", "backup", "--replace", env=elsewhere))
    (tmp_path / "new/addicat.sqlite3").write_text("not a database " * 100)
    assert "cannot be read" in succeeds(site.run("restore", "backup", "--replace", env=elsewhere))
