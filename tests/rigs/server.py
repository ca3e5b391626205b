"""Real `addicat serve` processes, on a database of their own."""

import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg

from tests.rigs import postgresql, processes
from tests.rigs.client import Client
from tests.rigs.waiting import is_free, wait_until

ROOT = Path(__file__).resolve().parents[2]
ADDICAT = [sys.executable, str(ROOT / "manage.py")]
# Without cached bytecode, every process would spend seconds compiling Django.
NOT_INHERITED = ("ADDICAT_", "DJANGO_", "DATABASE_URL", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")


def serve_with(constants):
    """A command for one worker with other constants: `serve_with({"live.waiting.HEARTBEAT_SECONDS": 0.1})`.

    The command fails on a name that does not exist.
    """
    patches = [
        f"patch('addicat_service.server.{name}', {value!r}).start()" for name, value in constants.items()
    ]
    lines = [
        f"import os, sys; sys.path.insert(0, {str(ROOT)!r})",
        "os.environ['DJANGO_SETTINGS_MODULE'] = 'addicat_service.settings'",
        "import django; django.setup()",
        "from unittest.mock import patch",
        "from addicat_service.server import launch",
        *(line for line in patches if ".launch." in line),
        # The worker's own modules may be imported only once the metrics have their folder.
        "def load_worker(load=launch.load_worker):",
        *(f"    {line}" for line in patches if ".launch." not in line),
        "    return load()",
        "launch.load_worker = load_worker",
        "from addicat_service.command import main; main()",
    ]
    return sys.executable, "-c", "\n".join(lines), "serve"


class Site:
    """One installation: a data folder, an empty database of the run's kind, and the servers started on it."""

    def __init__(self, folder, cluster=None, like=None):
        """With `like`, the database is a copy of that site's."""
        self.folder = folder
        self.data = folder / "data"
        self.servers = []
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)
        }
        self.environment["ADDICAT_DATA_DIR"] = str(self.data)
        self.environment["ADDICAT_RATE_LIMITS"] = "off"
        if cluster := cluster or postgresql.running:
            self.environment["DATABASE_URL"] = cluster.new_database(like and like.environment["DATABASE_URL"])
            self.environment["ADDICAT_SECRET_KEY"] = postgresql.SECRET_KEY
        elif like:
            shutil.copytree(like.data, self.data)

    def run(self, *arguments, env=None):
        """Runs a command to its end."""
        return subprocess.run(
            [*ADDICAT, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment | (env or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def serve(self, workers=1, env=None, command=(*ADDICAT, "serve"), wait=True):
        server = Server([*command, "--workers", str(workers)], self.folder, self.environment | (env or {}))
        self.servers.append(server)
        server.start(wait)
        return server

    def sql(self, statement, *values):
        """Runs a statement behind the servers' backs, and returns its rows. Values stand as `%s`."""
        if postgresql.running:
            connection = psycopg.connect(self.environment["DATABASE_URL"], autocommit=True)
        else:
            connection = sqlite3.connect(self.data / "addicat.sqlite3", timeout=30, isolation_level=None)
            statement = statement.replace("%s", "?")
        with closing(connection):
            cursor = connection.execute(statement, values)
            return cursor.fetchall() if cursor.description else []

    def moment(self, seconds):
        """The time so many seconds from now, as a value for `sql`."""
        moment = datetime.now(UTC) + timedelta(seconds=seconds)
        return moment if postgresql.running else str(moment.replace(tzinfo=None))

    def close(self):
        for server in self.servers:
            server.kill()


class Server:
    def __init__(self, command, folder, environment):
        self.command = command
        self.folder = folder
        self.environment = environment
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """What the server has printed since it last started."""
        return self._log.read_text()

    def log(self):
        """The lines of `output` that follow its greeting, each of which must be JSON."""
        return [json.loads(line) for line in self.output.splitlines()[3:]]

    def workers(self):
        """The process ids of a server that has several."""
        children = processes.children_of(self.process.pid)
        return [pid for pid in children if "spawn_main" in processes.command_of(pid)]

    def worker_holding(self, connection):
        return next(pid for pid in self.workers() if processes.holds_far_end(pid, connection))

    def client(self, token=None):
        return Client(self.url, token)

    def sign_up(self):
        """A client that holds a new guest's token."""
        return self.client(self.client().post("/players", {}, expect=201).json()["token"])

    def start(self, wait=True):
        """Starts on a free port the first time, and on the same port after that."""
        with tempfile.NamedTemporaryFile(dir=self.folder, suffix=".log", delete=False) as log:
            self._log = Path(log.name)
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        if wait:
            self.wait_until_ready()

    def wait_until_announced(self):
        self.port = int(wait_until(self._announcement, "the server's address", seconds=300)[1])

    def wait_until_ready(self):
        self.wait_until_announced()
        assert self.client().fetch("/readyz").status == 200

    def stop(self):
        """Asks the server to stop, as a service manager would."""
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        """kill -9, of the server and all its workers."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None
            self.wait_until_port_is_free()

    def wait_until_port_is_free(self):
        wait_until(lambda: is_free(self.port), "the port to be free")

    def restart(self):
        self.stop()
        self.start()

    def _announcement(self):
        assert self.process.poll() is None, f"The server stopped:\n{self.output}"
        return re.search(r"http://127\.0\.0\.1:(\d+)/api/docs", self.output)
