"""Nothing that an erased person typed is in the data folder."""

import sqlite3
from contextlib import closing

import pytest

from tests.rigs.waiting import wait_until

pytestmark = pytest.mark.sqlite


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_an_erased_name_is_in_no_file_after_a_clean_stop(site, workers):
    server = site.serve(workers)
    for name in ("erasedname", "livingname"):
        account = {"username": name, "password": "three plus four", "email": f"{name}@example.org"}
        session = server.client().post("/players", account | {"display_name": name}, expect=201).json()
        player = server.client(session["token"])
        player.post("/me/children", {"display_name": name}, expect=201)
        player.post("/decks", {"name": name, "cards": ["3+4", "7"]}, expect=201)
        player.post("/games", {"kind": "memory", "local_players": [name]}, expect=201)
        if name == "erasedname":
            player.call("DELETE", "/me", expect=204)

    # An open connection keeps the log from being deleted. This one also leaves a stale copy in free space.
    with closing(sqlite3.connect(site.data / "addicat.sqlite3", timeout=30)) as other:
        other.executescript(
            "PRAGMA secure_delete=OFF; CREATE TABLE old AS SELECT 'erasedname' AS name; DROP TABLE old"
        )
        server.stop()
        stored = b"".join(path.read_bytes() for path in site.data.iterdir() if path.is_file())

    assert (stored.count(b"erasedname"), b"livingname" in stored) == (0, True)
    assert server.log() == []
    assert site.sql("PRAGMA integrity_check") == [("ok",)]


def test_an_erased_name_leaves_the_log_while_the_server_runs_even_if_a_reader_is_in_the_way(site):
    def is_stored(name):
        return any(name.encode() in path.read_bytes() for path in site.data.glob("addicat.sqlite3*"))

    server, password = site.serve(), "three plus four"
    session = server.client().post("/players", {"username": "head", "password": password}, 201).json()
    head = server.client(session["token"])
    school = head.post("/schools", {"name": "Hill"}, 201).json()
    room = head.post(f"/schools/{school['id']}/classes", {"name": "Year 2"}, 201).json()
    first, second = (
        head.post(f"/classes/{room['id']}/pupils", {"first_name": name}, 201).json()
        for name in ("Zebedee", "Quintilla")
    )
    guest = server.sign_up()
    guest.patch("/me", {"display_name": "Xanthippe"})
    head.post("/me/confirm", {"password": password})
    assert all(map(is_stored, ["Zebedee", "Quintilla", "Xanthippe"]))

    head.call("DELETE", f"/pupils/{first['id']}", expect=204)
    wait_until(lambda: not is_stored("Zebedee"), "the pupil's name to go")
    guest.call("DELETE", "/me", expect=204)
    wait_until(lambda: not is_stored("Xanthippe"), "the guest's name to go")

    with closing(sqlite3.connect(site.data / "addicat.sqlite3", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM accounts_player").fetchall()
        head.call("DELETE", f"/pupils/{second['id']}", expect=204)
        assert is_stored("Quintilla")
    wait_until(lambda: not is_stored("Quintilla"), "the name to go once the reader has")
