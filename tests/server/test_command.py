"""The `addicat` command, as an operator meets it."""

import re
import shutil
import signal
import socket
import sqlite3
from contextlib import closing
from importlib.metadata import version

import pytest
import yaml

from tests.rigs.client import Client
from tests.rigs.server import ADDICAT, ROOT, serve_with
from tests.rigs.waiting import free_port, wait_until
from tests.server.steps import one_line_error


@pytest.mark.sqlite
@pytest.mark.first_run
def test_ctrl_c_stops_the_server_quietly(site):
    server = site.serve()

    server.process.send_signal(signal.SIGINT)

    assert server.process.wait(30) == 0
    assert server.output.splitlines() == [
        f"Addi Cat's is at {server.url}",
        f"API docs: {server.url}/api/docs",
        f"Data: {site.data}",
    ]


@pytest.mark.sqlite
@pytest.mark.first_run
def test_a_stopped_server_leaves_all_its_data_in_one_private_file(site, tmp_path):
    server = site.serve(workers=2)
    token = server.sign_up().token
    server.stop()

    (tmp_path / "copy").mkdir()
    for name in ("addicat.sqlite3", "secret-key"):
        shutil.copy(site.data / name, tmp_path / "copy")

    site.serve(env={"ADDICAT_DATA_DIR": str(tmp_path / "copy")}).client(token).get("/me", expect=200)
    assert (site.data / "addicat.sqlite3").stat().st_mode & 0o077 == 0


@pytest.mark.sqlite
def test_workers_give_up_the_port_when_their_parent_is_killed(site):
    server = site.serve(workers=2)

    server.process.kill()
    server.wait_until_port_is_free()

    with pytest.raises(ConnectionRefusedError):
        server.client().connect()


@pytest.mark.sqlite
@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_a_server_on_every_ipv6_address_does_not_announce_ipv4(site):
    server = site.serve(command=(*ADDICAT, "serve", "--host", "::"), wait=False)

    url, reach = wait_until(lambda: re.search(r"is at (\S+) (.*)\n", server.output), "the greeting").groups()

    assert reach == "(and this machine's other IPv6 addresses, but not on IPv4)"
    assert Client(url).fetch("/readyz").status == 200


def test_a_port_in_use_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = site.run("serve", "--port", port)

    assert f"Port {port} is already in use" in one_line_error(run)


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ADDICAT_THREADS", "0"),
        ("ADDICAT_WAITING_DAYS", "soon"),
        ("ADDICAT_DATA_DIR", __file__),
        ("ADDICAT_METRICS_TOKEN", "short"),
        ("ADDICAT_HTTPS", "on"),
    ],
    ids=["threads", "days", "a file for a folder", "a short token", "https with no proxy"],
)
def test_a_bad_setting_is_named_in_one_line(site, name, value):
    assert name in one_line_error(site.run("serve", "--port", 0, env={name: value}))


@pytest.mark.sqlite
def test_a_postgresql_that_does_not_answer_is_named_in_one_line(site):
    env = {
        "DATABASE_URL": f"postgresql://u:hunter2@127.0.0.1:{free_port()}/d",
        "ADDICAT_SECRET_KEY": "k" * 50,
    }

    line = one_line_error(site.run("serve", "--port", 0, env=env))

    assert "DATABASE_URL" in line
    assert "hunter2" not in line


@pytest.mark.sqlite
@pytest.mark.first_run
def test_a_damaged_database_is_named_and_left_alone(site):
    site.data.mkdir()
    (site.data / "addicat.sqlite3").write_text("not a database " * 100)

    assert "addicat.sqlite3" in one_line_error(site.run("serve", "--port", 0))
    assert (site.data / "addicat.sqlite3").read_text() == "not a database " * 100


@pytest.mark.sqlite
@pytest.mark.first_run
def test_writing_the_schema_leaves_the_data_folder_alone(site):
    run = site.run("spectacular")

    assert run.stdout.startswith("openapi: 3.0.3")
    assert not site.data.exists()


@pytest.mark.sqlite
@pytest.mark.first_run
def test_commands_on_an_old_database_say_what_to_run(site):
    assert site.run("migrate", "contenttypes").returncode == 0

    assert "addicat migrate" in one_line_error(site.run("clearsessions"))


@pytest.mark.parametrize("command", ["tidy", "verify", "after_restore", "accept_new_key"])
@pytest.mark.first_run
def test_a_command_that_looks_after_data_refuses_a_database_that_was_never_used(site, command):
    assert "is empty" in one_line_error(site.run(command))


@pytest.mark.sqlite
def test_an_operator_is_not_made_with_a_weak_password_from_the_environment(site):
    def create(password):
        arguments = ["createsuperuser", "--no-input", "--username", "operator", "--email", ""]
        return site.run(*arguments, env={"DJANGO_SUPERUSER_PASSWORD": password})

    assert "too short" in one_line_error(create("admin"))
    assert "too similar" in one_line_error(create("operator1234"))
    assert site.sql("SELECT username FROM auth_user") == []
    assert create("seven plus five").returncode == 0


@pytest.mark.sqlite
def test_the_server_runs_on_a_python_that_lacks_a_name_for_a_socket_option(site):
    program = "import socket; vars(socket).pop('TCP_NOTSENT_LOWAT', 0)\n" + serve_with({})[2]

    site.serve(command=(ADDICAT[0], "-c", program, "serve")).sign_up().get("/me")


@pytest.mark.first_run
def test_composes_settings_take_any_database_password(site, postgresql):
    password = "a/b#c@d?e f:"
    site.sql(f"CREATE ROLE composed LOGIN SUPERUSER PASSWORD '{password}'")
    given = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["addicat"]["environment"]
    env = {name: re.sub(r"\$\{POSTGRES_PASSWORD.*?}", password, value) for name, value in given.items()}
    place = site.environment["DATABASE_URL"].rpartition("@")[2]
    url = env["DATABASE_URL"].replace("//addicat", "//composed").replace("database/addicat", place)

    site.serve(env=env | {"DATABASE_URL": url}).sign_up().get("/me")


@pytest.mark.first_run
def test_commands_work_before_the_first_serve_and_commit_durably(site):
    program = """
from django.contrib.auth.models import User
from django.db import connection
cursor = connection.cursor()
cursor.execute("PRAGMA synchronous" if connection.vendor == "sqlite" else "SHOW synchronous_commit")
print(User.objects.count(), cursor.fetchone()[0])
"""
    run = site.run("shell", "--no-imports", "-c", program)

    assert run.stdout == ("0 on\n" if "DATABASE_URL" in site.environment else "0 2\n"), run.stderr


@pytest.mark.sqlite
def test_sqlite_keeps_a_write_ahead_log(server, shared_site):
    with closing(sqlite3.connect(shared_site.data / "addicat.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.sqlite
def test_only_a_trusted_proxy_may_say_that_a_request_came_by_https(site, server):
    def scheme_of_links(server):
        player = server.sign_up()
        for _ in range(2):
            player.post("/games", {"kind": "memory"}, expect=201)
        headers = {"Authorization": f"Bearer {player.token}", "X-Forwarded-Proto": "https"}
        return player.fetch("/api/v1/games?limit=1", headers=headers).json()["next"].partition(":")[0]

    assert scheme_of_links(server) == "http"
    assert scheme_of_links(site.serve(env={"ADDICAT_TRUSTED_PROXIES": "127.0.0.0/8"})) == "https"


@pytest.mark.sqlite
@pytest.mark.parametrize("argument", ["--version", "version"])
def test_the_version_is_ours_and_not_djangos(site, argument):
    assert site.run(argument).stdout == f"{version('addicat')}\n"
