"""Measures what ten times the stored data costs. `load` only fills the configured database."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import django

from benchmarks.scale import measures, stand
from tests.rigs import postgresql

DATABASES = ("sqlite", "postgresql")
PLAYERS_A_CLASS = 250
LEAST_PLAYERS = 3


def main() -> None:
    options = _options()
    if options.command == "measure":
        _measure(options)
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = "addicat_service.settings"
    from addicat_service.environment import BadSetting

    try:
        django.setup()
        if options.command == "load":
            _load(options)
        else:
            from benchmarks.scale import insider

            insider.serve()
    except BadSetting as error:
        sys.exit(str(error))


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    add = parser.add_argument
    add("command", nargs="?", choices=["measure", "load", "insider"], default="measure", metavar="load")
    add("--players", type=_at_least(LEAST_PLAYERS), default=100_000, help="guests (default: %(default)s)")
    add("--games", type=_at_least(1), help="their finished games (default: 10 a player)")
    add("--classes", type=_at_least(0), help=f"classes of pupils (default: 1 to {PLAYERS_A_CLASS} players)")
    add("--seed", type=int, default=1)
    add("--database", choices=DATABASES, help="measure on this one only")
    add("--rounds", type=_at_least(1), default=100, help="the most times that each thing is timed")
    add("--long-jobs", action="store_true", help="also time large roster imports and a rebuild of standings")
    add("--json", action="store_true", help="print one line of JSON in place of the tables")
    options = parser.parse_args()
    options.games = options.games or 10 * options.players
    if options.classes is None:
        options.classes = max(10, options.players // PLAYERS_A_CLASS)
    if options.command == "measure" and (options.classes < 10 or not 100 <= options.players < options.games):
        parser.error("measuring needs at least 10 classes, 100 players, and more games than players")
    return options


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return number


def _load(options: argparse.Namespace) -> None:
    # Models can be imported only once Django is set up.
    from addicat_service.db import migrating
    from benchmarks.scale import bulk, loader

    began = time.perf_counter()
    migrating.require_ready()
    bulk.make_room()
    try:
        loader.load(options.players, options.games, options.classes, options.seed)
        bulk.settle()
    except loader.NotEmpty as error:
        sys.exit(str(error))
    finally:
        migrating.disconnect()
    seconds = time.perf_counter() - began
    print(f"Loaded {options.players:,} players and {options.games:,} games in {seconds:.0f} s.")


def _measure(options: argparse.Namespace) -> None:
    names = [options.database] if options.database else DATABASES
    if "postgresql" in names and not postgresql.find_programs():
        sys.exit("PostgreSQL is not installed. Install it, or pass --database sqlite.")
    reports = {}
    for name in names:
        with cluster() if name == "postgresql" else nullcontext():
            reports[name] = _report(options)
        if not options.json:
            _print(name, reports[name])
    if options.json:
        print(json.dumps(reports))


@contextmanager
def cluster(*settings: Sequence[str]) -> Iterator[None]:
    started = postgresql.running = postgresql.Cluster(postgresql.find_programs(), *settings)
    try:
        started.start()
        yield
    finally:
        postgresql.running = None
        started.remove()


def _report(options: argparse.Namespace) -> dict[str, Any]:
    players, games, classes, seed = options.players, options.games, options.classes, options.seed
    with (
        stand.loaded(players // 10, games // 10, classes // 10, seed) as small,
        stand.loaded(players, games, classes, seed) as full,
    ):
        return {
            "rows": {table: [small.rows.get(table, 0), count] for table, count in full.rows.items()},
            "figures": list(measures.compare(small, full, options.rounds)),
            "seconds": {"load of a tenth": small.load_seconds, "full load": full.load_seconds}
            | (measures.long_jobs(small, full) if options.long_jobs else {}),
        }


def _print(database: str, report: dict[str, Any]) -> None:
    print(f"\n{database + ', rows':44}{'a tenth':>10}{'full':>11}")
    for table, (few, many) in report["rows"].items():
        if few != many or table.startswith("games of"):
            print(f"{table:44}{few:10,}{many:11,}")
    print(f"\n{'median ms':44}{'base':>10}{'full':>11}{'ratio':>7}{'rounds':>8}{'load':>6}  target")
    for figure in report["figures"]:
        target = figure["target"]
        verdict = f"  {target} {'met' if figure['ratio'] <= target else 'MISSED'}" if target else ""
        line = "{name:44}{base_ms:10.2f}{ms:11.2f}{ratio:7.2f}{rounds:8}{machine_load:6.1f}"
        print(line.format(**figure) + verdict)
    print("The base is the database of a tenth, or for `around` the top page of the full one.\n")
    for job, seconds in report["seconds"].items():
        print(f"{job:44}{seconds:10.1f} s", flush=True)


if __name__ == "__main__":
    main()
