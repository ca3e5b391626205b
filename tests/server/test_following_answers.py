"""A school's answers are followed past a slow commit, a move to another database and a restore."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.rigs.pgbouncer import PgBouncer
from tests.rigs.postgresql import Cluster
from tests.rigs.waiting import wait_until
from tests.web.pupils import signed_in
from tests.web.teachers import new_class


class Dashboard:
    """A school of two pupils, and a reader that keeps its cursor."""

    def __init__(self, server):
        self.server, self.room, self.query, self.ids = server, new_class(server, ["Ann", "Bo"]), "", []
        self.ann, self.bo = (
            signed_in(server, card) for card in self.room.api.pages(f"{self.room.path}/cards")
        )

    def send(self, pupil, total):
        body = {"answers": [{"id": str(total), "card": "3+4", "total": total}]}
        self.server.client(pupil["token"]).post("/me/answers", body)

    def read(self):
        page = (
            self.server.client(self.room.session["token"])
            .get(f"{self.room.school}/answers{self.query}")
            .json()
        )
        self.query = f"?cursor={page['resume']}"
        self.ids += [each["id"] for each in page["results"]]
        return [each["total"] for each in page["results"]]


@pytest.mark.postgresql
@pytest.mark.pgbouncer
@pytest.mark.parametrize("pooled", [False, True])
def test_a_slow_commit_is_not_missed_and_holds_back_only_what_follows_it_in_its_school(
    postgresql, site, pooled
):
    direct = site.environment["DATABASE_URL"]
    with closing(PgBouncer(postgresql, "transaction")) as pooler:
        through = {"DATABASE_URL": pooler.url(direct), "ADDICAT_DIRECT_DATABASE_URL": direct}
        server = site.serve(env=through if pooled else {})
        here, elsewhere = Dashboard(server), Dashboard(server)
        here.send(here.ann, 1)
        with ThreadPoolExecutor() as threads, psycopg.connect(direct) as obstacle:
            # Ann's next answer takes its id, and then waits to be counted in her day.
            obstacle.execute("SELECT * FROM progress_day FOR UPDATE")
            here.send(here.bo, 2)
            assert here.read() == [1, 2]
            here.send(here.bo, 3)
            slow = threads.submit(here.send, here.ann, 4)
            wait_until(lambda: site.sql("SELECT 1 FROM pg_locks WHERE NOT granted"), "the answer to wait")
            here.send(here.bo, 5)
            elsewhere.send(elsewhere.ann, 6)
            assert (here.read(), here.read(), elsewhere.read()) == ([3], [], [6])
        slow.result()
        assert (here.read(), here.read()) == ([4, 5], [])
        server.stop()


def check_a_restore(site, back_up, restore):
    """The backup is put back with nothing else done, and new answers take the lost ones' places."""
    board = Dashboard(site.serve())
    board.send(board.ann, 1)
    assert board.read() == [1]
    earlier = board.query
    board.send(board.ann, 2)
    back_up()
    for lost in 3, 4:
        board.send(board.bo, lost)
    assert board.read() == [2, 3, 4]
    board.server.stop()
    restore()
    board.server = site.serve()
    for total in 5, 6, 7:
        board.send(board.bo, total)
    assert (board.read(), len(set(board.ids))) == ([5, 6, 7], 7)
    board.query = earlier
    assert board.read() == [2, 5, 6, 7]
    board.server.stop()


@pytest.mark.postgresql
def test_cursors_from_before_and_after_a_dump_go_on_in_another_cluster(postgresql, site, tmp_path):
    other, dump = Cluster(postgresql.programs), tmp_path / "dump"

    def run(program, *arguments):
        url = site.environment["DATABASE_URL"]
        subprocess.run(
            [(postgresql.programs / "postgres").resolve().with_name(program), "-d", url, *arguments],
            check=True,
        )

    def restore():
        other.start()
        site.environment["DATABASE_URL"] = other.new_database()
        run("pg_restore", dump)

    try:
        check_a_restore(site, lambda: run("pg_dump", "-Fc", "-f", dump), restore)
    finally:
        other.remove()


@pytest.mark.sqlite
def test_cursors_from_before_and_after_a_backup_go_on_in_the_restored_file(site, tmp_path):
    def restore():
        for file in site.data.glob("addicat.sqlite3*"):
            file.unlink()
        (tmp_path / "copy").rename(site.data / "addicat.sqlite3")

    check_a_restore(site, lambda: site.sql("VACUUM INTO %s", str(tmp_path / "copy")), restore)
