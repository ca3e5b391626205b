"""Measures how much heavy requests delay other people's moves, and what a school's export costs."""

import argparse
import asyncio
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from time import perf_counter
from typing import Any

from benchmarks.heavy import exports, loads, play
from benchmarks.heavy.exports import School
from benchmarks.heavy.loads import LOADS, Load, Scene
from benchmarks.speed.http import PREFIX, connected
from benchmarks.speed.running import Failure, run_command
from benchmarks.speed.servers import Server, Stage
from tests.rigs.server import ROOT

DATABASES = ("sqlite", "postgresql")
TIMES_QUIET, LEAST_TARGET_MS = 5, 250
MOVES_HEAD = "moves beside          moves   p50 ms   p99 ms  503s  seconds  cores  load"
MOVES_ROW = "{moves:7}{p50_ms:9.1f}{p99_ms:9.1f}{unavailable:6}{seconds:9.1f}{cores:7.2f}{machine_load:6.1f}"
EXPORT_ROW = (
    "{megabytes} MB in {seconds} s, first byte after {first_byte_ms} ms, "
    "memory from {memory_before_mb} to {memory_peak_mb} MB"
)


def main() -> None:
    options = _options()
    reports = {}
    for database in [options.database] if options.database else DATABASES:
        print(f"\n{database}, workers: {options.workers}", flush=True)
        with Stage(options.workers) as stage:
            reports[database] = asyncio.run(_measure(stage, database, options))
    if options.json:
        print(json.dumps(reports))


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="script/bench heavy", description=__doc__)
    add = parser.add_argument
    add("--database", choices=DATABASES, help="measure on this one only")
    add("--only", nargs="+", choices=LOADS, default=list(LOADS), help="the loads to run")
    add("--workers", type=int, default=2, help="the server's processes (default: %(default)s)")
    add("--seconds", type=float, default=12, help="repeat each load for so long (default: %(default)s)")
    add("--answers", type=int, default=2000, help="that each pupil has given (default: %(default)s)")
    add("--pupils", type=int, default=20_000, help="in the imported roster (default: %(default)s)")
    add("--json", action="store_true", help="end with one line of JSON")
    options = parser.parse_args()
    if min(options.workers, options.seconds, options.answers, options.pupils) <= 0:
        parser.error("--workers, --seconds, --answers and --pupils must be more than 0")
    return options


async def _measure(stage: Stage, database: str, options: argparse.Namespace) -> dict[str, Any]:
    server = await stage.service(database)
    schools = _fill(server, options.answers)
    scene = Scene(server.port, server.processes, schools["large"], options.pupils)
    tables = await play.deal(server.port)
    await _beside(loads.nothing, scene, tables, seconds=1)  # Before its memory is read.
    report: dict[str, Any] = {"exports": {}}
    if "export" in options.only:
        # First, since memory that another load had used and freed would hide theirs.
        for size in ("small", "large"):
            report["exports"][size] = figures = await exports.measure(server, schools[size])
            print(f"The {size} school's export:", EXPORT_ROW.format(**figures), flush=True)
    async with connected(server.port) as connection:
        await connection.call(f"{PREFIX}/players", body=loads.ACCOUNT)
    chosen = [(name, LOADS[name]) for name in options.only]
    return report | await compare_loads(chosen, scene, tables, options.seconds)


async def compare_loads(
    chosen: Iterable[tuple[str, Load]], scene: Scene, tables: list[play.Table], seconds: float
) -> dict[str, Any]:
    """Prints and returns the figures of moves on a quiet server, and then beside each load."""
    await _beside(loads.nothing, scene, tables, seconds=1)  # To warm the server up.
    quiet = await _beside(loads.nothing, scene, tables, seconds)
    moves, target = {"quiet": quiet}, max(round(TIMES_QUIET * quiet["p99_ms"]), LEAST_TARGET_MS)
    print(f"{MOVES_HEAD}  aim: {target} ms\n{'nothing':20}{MOVES_ROW.format(**quiet)}", flush=True)
    for name, load in chosen:
        moves[name] = figures = await _beside(load, scene, tables, seconds)
        figures["met"] = figures["p99_ms"] <= target and not figures["unavailable"]
        verdict = "met" if figures["met"] else "MISSED"
        print(f"{name:20}{MOVES_ROW.format(**figures)}  {verdict:7}{figures['heavy_requests']}", flush=True)
    return {"moves": moves, "target_ms": target}


def _fill(server: Server, answers: int) -> dict[str, School]:
    command = [sys.executable, "-m", "benchmarks.heavy.schools", str(answers)]
    done = subprocess.run(command, cwd=ROOT, env=server.environment, stdout=subprocess.PIPE)
    if done.returncode:
        raise Failure("The schools could not be loaded.")
    return {size: School(**school) for size, school in json.loads(done.stdout).items()}


async def _beside(load: Load, scene: Scene, tables: list[play.Table], seconds: float) -> dict[str, Any]:
    """The figures of the moves that fall due while a load is repeated."""
    began, ends, cpu = perf_counter(), Counter[str](), scene.processes.cpu_seconds
    cpu_before = sum(cpu().values())
    async with play.playing(scene.port, tables) as moves:
        while perf_counter() - began < seconds:
            ends.update(await load(scene))
    return {
        "moves": len(moves.delays),
        "p50_ms": moves.percentile_ms(0.5),
        "p99_ms": moves.percentile_ms(0.99),
        "unavailable": moves.statuses[503],
        "seconds": round(perf_counter() - began, 1),
        "cores": round((sum(cpu().values()) - cpu_before) / (perf_counter() - began), 2),
        "machine_load": round(os.getloadavg()[0], 1),
        "heavy_requests": dict(ends),
    }


if __name__ == "__main__":
    run_command(main)
