"""A throwaway PostgreSQL, started for one test run."""

import glob
import os
import re
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.rigs.waiting import free_port, wait_until

SECRET_KEY = "a key for tests, and for nothing else"
USUAL_PLACES = [
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/usr/local/pgsql/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
]

running = None
"""The cluster of a `--postgresql` run. The plugin sets it before Django's settings are read."""


def find_programs():
    """The folder that holds both initdb and postgres: the one on PATH, or else the newest installed."""
    installed = [folder for place in USUAL_PLACES for folder in glob.glob(place)]
    installed.sort(key=lambda folder: [int(n) for n in re.findall(r"\d+", folder)], reverse=True)
    for folder in [*os.get_exec_path(), *installed]:
        if shutil.which("initdb", path=folder) and shutil.which("postgres", path=folder):
            return Path(folder)
    return None


class Cluster:
    def __init__(self, programs, settings=("fsync=off",)):
        self.programs = programs
        self.settings = settings
        self.folder = Path(tempfile.mkdtemp(prefix="addicat-postgresql-"))
        self.port = free_port()
        self.password = secrets.token_hex(16)
        self.process = None
        self.owner = {}
        (self.folder / "password").write_text(self.password)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self.owner = {"user": "nobody", "group": 65534, "extra_groups": []}
            shutil.chown(self.folder, "nobody")
            shutil.chown(self.folder / "password", "nobody")

    def url(self, database):
        return f"postgresql://addicat:{self.password}@127.0.0.1:{self.port}/{database}"

    def start(self):
        if not (self.folder / "data").exists():
            options = "-D data -U addicat -A password --pwfile password -E UTF8 --locale C --no-sync"
            if self._spawn("initdb", options).wait():
                raise RuntimeError(f"initdb failed:\n{self._log()}")
        settings = " -c ".join(["unix_socket_directories=", *self.settings])
        self.process = self._spawn("postgres", f"-D data -h 127.0.0.1 -p {self.port} -c {settings}")
        wait_until(self._answers, "PostgreSQL to start")

    def stop(self):
        if self.process:
            self.process.send_signal(signal.SIGINT)
            self.process.wait(30)

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self, like=None):
        """Makes an empty database, or a copy of the one whose URL is given, and returns its URL."""
        name = f"addicat_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(
                f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] if like else 'template1'}"
            )
        return self.url(name)

    def _spawn(self, program, options):
        with (self.folder / "log").open("ab") as log:
            command = [self.programs / program, *options.split()]
            return subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self.owner)

    def _answers(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"PostgreSQL stopped:\n{self._log()}")
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def _log(self):
        return (self.folder / "log").read_text()
