"""Measures what stalled and dripping requests cost a worker, while moves and a slow upload go on."""

import argparse
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Event

import psutil

from benchmarks.heavy.play import WAR
from benchmarks.speed.running import Failure, run_command
from tests.rigs.server import Server, Site
from tests.rigs.stalls import MIB, Stallers, upload_slowly, ways_to_stall, wide_roster

MB = 1_000_000
CAP_BYTES = 250 * MB
AIM_BYTES = 100 * MB
# Both are longer than any of the server's limits.
UPLOAD_SECONDS = 85
PATIENCE_SECONDS = 120
MOVE_PAUSE_SECONDS = 0.1
COLUMNS = ("added MB", "dropped, s", "moves", "p50, ms", "p99, ms", "upload")


def timed_moves(server: Server) -> Iterator[float]:
    """Plays one game after another, and yields the seconds that each move took."""
    player = server.sign_up()
    while True:
        game = player.post("/games", WAR, 201).json()
        while game["legal_moves"]:
            began = time.perf_counter()
            game = player.post(f"/games/{game['id']}/moves", game["legal_moves"][0]).json()["game"]
            yield time.perf_counter() - began


def measure(server: Server, way: str, count: int) -> bool:
    """Prints one row, and says whether it met the aims. A move that is refused raises."""
    worker = psutil.Process(server.process.pid)
    move = partial(next, timed_moves(server))
    move()
    # The code that reads a roster is loaded at its first use.
    upload_slowly(server, wide_roster(20_000), 0)
    before = worker.memory_info()
    worker.rlimit(resource.RLIMIT_DATA, (before.data + CAP_BYTES,) * 2)
    roster, under_way, done = wide_roster(10 * MIB), Event(), Event()
    sizes, times, dropped_after = [], [], None

    def play() -> None:
        while not done.wait(MOVE_PAUSE_SECONDS):
            times.append(1000 * move())

    def before_piece(sent: int) -> None:
        if sent > MIB // 8:
            under_way.set()
        if sent + MIB // 32 >= len(roster):
            done.set()  # Reading the whole roster takes memory and time of its own.

    def watch_memory() -> None:
        while not done.wait(0.02):
            sizes.append(worker.memory_info().rss)

    stallers = Stallers(server, *ways_to_stall(server.sign_up().token)[way])
    with closing(stallers), ThreadPoolExecutor() as pool:
        try:
            upload = pool.submit(upload_slowly, server, roster, UPLOAD_SECONDS, before_piece)
            under_way.wait(60)
            others = [pool.submit(play), pool.submit(watch_memory)]
            stallers.add(count)
            opened = time.monotonic()
            while dropped_after is None and time.monotonic() < opened + PATIENCE_SECONDS:
                time.sleep(1)
                stallers.drip()
                dropped_after = None if stallers.held() else time.monotonic() - opened
            upload.result()
        finally:
            done.set()
    for other in others:
        other.result()
    added, status = max(sizes) - before.rss, upload.result().status
    centiles = statistics.quantiles(times, n=100, method="inclusive")
    row = (added / MB, dropped_after or float("inf"), len(times), centiles[49], centiles[98], status)
    print(f"{way:14}" + "".join(f"{figure:12.0f}" for figure in row), flush=True)
    return added < AIM_BYTES and dropped_after is not None and status == 200


def main() -> None:
    ways = list(ways_to_stall(""))
    parser = argparse.ArgumentParser(prog="script/bench stalls", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=ways, default=ways, help="the ways to stall")
    parser.add_argument("--clients", type=int, default=1000, help="how many stall")
    options = parser.parse_args()
    if sys.platform != "linux":
        raise Failure("Capping a server's memory needs Linux.")
    print(" " * 14 + "".join(f"{column:>12}" for column in COLUMNS))
    missed = []
    with tempfile.TemporaryDirectory(prefix="addicat-stalls-") as folder, closing(Site(Path(folder))) as site:
        for way in options.only:
            server = site.serve()
            if not measure(server, way, options.clients):
                missed.append(way)
            server.kill()
    if missed:
        raise Failure(f"These missed an aim: {', '.join(missed)}.")


if __name__ == "__main__":
    run_command(main)
