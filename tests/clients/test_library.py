"""The JavaScript library, packed and installed outside the clone, against a real server."""

import re
import shutil
import threading
from collections import Counter
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.clients.generating import run
from tests.rigs.server import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

HERE = Path(__file__).parent
CASES = re.findall(r"^  async (\w+)\(", (HERE / "library.mjs").read_text(), re.MULTILINE)


@contextmanager
def bad_network(server):
    """A proxy that loses some replies, cuts two streams, holds back the rest, and restarts the server."""
    seen = Counter()
    counting = threading.Lock()

    class Proxy(BaseHTTPRequestHandler):
        def relay(self):
            route = self.path.split("?")[0].rsplit("/")[-1]
            with counting:
                seen[route] += 1
                turn = (route, seen[route])
            if turn == ("moves", 5):
                server.kill()
                server.start()
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            upstream = HTTPConnection("127.0.0.1", server.port)
            with closing(upstream), suppress(OSError, HTTPException):
                upstream.request(self.command, self.path, body, dict(self.headers))
                reply = upstream.getresponse()
                if turn in {("games", 1), ("join", 1), ("moves", 2), ("events", 3)}:
                    return
                cut = turn in {("stream", 1), ("stream", 2)}
                content = b"" if cut else reply.read()
                self.send_response(reply.status)
                self.send_header("Content-Type", reply.getheader("Content-Type", ""))
                self.end_headers()
                while cut and b"data:" not in content:
                    content += reply.readline()
                self.wfile.write(content[:-20] if cut else content)

        do_GET = do_POST = relay

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}", seen
        finally:
            proxy.shutdown()


def check_both_saw_the_whole_game(output):
    first, second = (line.split(" saw ")[1].split() for line in output.splitlines())
    numbers, types = zip(*(event.split(":") for event in first), strict=True)
    assert first == second
    assert list(map(int, numbers)) == list(range(1, len(first) + 1))
    assert "total_called" in types
    assert types[-1] == "game_ended"


def test_a_program_of_under_thirty_lines_plays_a_live_game(typescript_client, node, server):
    assert len((ROOT / "examples/live.mts").read_text().splitlines()) < 30
    check_both_saw_the_whole_game(run(node, typescript_client / "live.mjs", server.url))


def test_it_does_so_through_a_bad_network_and_a_restart(typescript_client, node, site):
    with bad_network(site.serve()) as (url, seen):
        check_both_saw_the_whole_game(run(node, typescript_client / "live.mjs", url))

    assert seen["games"] == 2
    assert seen["moves"] > 5
    assert seen["events"] > 3
    assert len(site.sql("SELECT id FROM games_game")) == 1


def test_types_narrow_and_refuse_a_wrong_route_or_body(typescript_client, node):
    program = shutil.copy(HERE / "library_types.mts", typescript_client)
    strictly = ["--strict", "--noEmit", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"]
    assert run(node, ROOT / "node_modules/.bin/tsc", *strictly, program, cwd=typescript_client) == ""


@pytest.mark.parametrize("case", CASES)
def test_the_library(typescript_client, node, server, case):
    assert run(node, shutil.copy(HERE / "library.mjs", typescript_client), server.url, case) == ""
