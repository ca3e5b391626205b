"""Times every operation in a school with a year of data, and in the same school with a tenth of it."""

import argparse
import asyncio
import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext
from math import inf
from operator import itemgetter
from pathlib import Path
from typing import Any

from benchmarks.heavy import play
from benchmarks.heavy.__main__ import DATABASES, compare_loads
from benchmarks.heavy.exports import School
from benchmarks.scale.__main__ import cluster
from benchmarks.speed.running import run_command
from benchmarks.speed.servers import POSTGRESQL_SETTINGS, Family
from benchmarks.year import Insider
from benchmarks.year.loads import LOADS, Scene
from tests.contract import SCHEMA
from tests.rigs.server import Site

# Classes of 30, and each pupil's sittings of 30 answers.
SIZES = {"full": (20, 100), "narrow": (2, 100), "small": (2, 10)}
OPERATIONS = {
    operation["operationId"]: operation | {"method": method}
    for path in SCHEMA["paths"].values()
    for method, operation in path.items()
}
# For a list whose usual page a tenth of the history does not fill.
SHORT_PAGE = "?limit=10"
ROUNDS, ROUNDS_MS = 9, 1000
# A report that was cut short would leave some of its work to every later try.
WARMING_SECONDS = 120
GROWTH_AIM = 1.5
HEAD = "ms, worst first          cold tenth     cold warm tenth     warm  ratio     queries"


def main() -> None:
    options, reports = _options(), {}
    if options.load:
        with Insider(dict(os.environ, ADDICAT_RATE_LIMITS="off")) as insider:
            print(json.dumps(insider.call("load", *SIZES[options.size]), indent=2))
            if options.load == "warm":
                insider.call("warm")
        return
    for database in [options.database] if options.database else DATABASES:
        print(f"\n{database}, {options.size}", flush=True)
        with cluster(POSTGRESQL_SETTINGS) if database == "postgresql" else nullcontext():
            reports[database] = _measure(options)
    if options.json:
        print(json.dumps(reports))


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="script/bench year", description=__doc__)
    add, names = parser.add_argument, [*OPERATIONS, *LOADS]
    add("--database", choices=DATABASES, help="measure on this one only")
    add("--size", choices=SIZES, default="full", help="narrow has 2 classes of the 20, and small a month too")
    add("--only", nargs="+", default=names, metavar="NAME", help=f"operations' ids, or {', '.join(LOADS)}")
    add("--limit", type=float, default=5, help="the seconds after which a request is cut short (default: 5)")
    add("--seconds", type=float, default=5, help="repeat each load for so long (default: 5)")
    add("--workers", type=int, default=2, help="the server's processes (default: 2)")
    add("--load", choices=["cold", "warm"], help="only fill the configured database, and print its tokens")
    add("--json", action="store_true", help="end with one line of JSON")
    options = parser.parse_args()
    if unknown := set(options.only) - set(names):
        parser.error(f"--only knows no operation or load called {', '.join(sorted(unknown))}")
    if min(options.limit, options.seconds, options.workers) <= 0:
        parser.error("--limit, --seconds and --workers must be more than 0")
    if options.load and not (os.environ.get("ADDICAT_DATA_DIR") or os.environ.get("DATABASE_URL")):
        parser.error("--load needs ADDICAT_DATA_DIR or DATABASE_URL to name a new database")
    return options


@contextmanager
def _site() -> Iterator[Site]:
    with tempfile.TemporaryDirectory(prefix="addicat-year-") as folder, closing(Site(Path(folder))) as site:
        yield site


def _measure(options: argparse.Namespace) -> dict[str, Any]:
    classes, sittings = SIZES[options.size]
    names = [name for name in OPERATIONS if name in options.only]
    with ExitStack() as stack:
        sites = [stack.enter_context(_site()) for _ in range(2)]
        both = tenth, full = [stack.enter_context(Insider(site.environment)) for site in sites]
        with _stage("Loaded"):
            loading = tenth.start("load", classes, sittings // 10), full.start("load", classes, sittings)
            _, cast = (each.result() for each in loading)
        with _stage("Timed cold"):
            cold = {name: [each.call("ask", name, options.limit) for each in both] for name in names}
        with _stage("Warmed"):
            for warming in [each.start("warm") for each in both]:
                warming.result()
        with _stage("Timed warm"):
            rows = {name: _row(name, cold[name], both, options.limit) for name in names}
        report = {"operations": rows, "sizes": [each.call("sizes") for each in both]}
        report["aims"] = dict(_aims(rows, *report["sizes"]))
        _print(report)
        if set(options.only) & set(LOADS):
            report |= asyncio.run(_beside_loads(sites[1], full, cast, options))
    return report


@contextmanager
def _stage(name: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    print(f"{name} in {time.perf_counter() - began:.0f} s.", file=sys.stderr, flush=True)


def _row(name: str, cold: list[dict[str, Any]], both: Sequence[Insider], limit: float) -> dict[str, Any]:
    """The two schools take turns, and each one's best time counts, since a busy machine only adds to it."""
    is_read, query = OPERATIONS[name]["method"] == "get", ""
    is_paged = any(each.get("name") == "limit" for each in OPERATIONS[name].get("parameters", []))
    if is_paged and cold[1]["bytes"] > GROWTH_AIM * cold[0]["bytes"]:
        query = SHORT_PAGE
    if name.endswith(("Progress", "Leaderboard")):
        for each in both:
            each.call("ask", name, WARMING_SECONDS, query, True)
    rounds: list[list[dict[str, Any]]] = []
    while len(rounds) < (ROUNDS if is_read else 3) and sum(full["ms"] for _, full in rounds) < ROUNDS_MS:
        rounds.append([each.call("ask", name, limit, query) for each in both])
    warm = tenth, full = [min(tries, key=itemgetter("ms")) for tries in zip(*rounds, strict=True)]
    ratio = full["ms"] / tenth["ms"] if full["status"] else None
    if name.startswith("export") and full["bytes"] and tenth["bytes"]:
        ratio = (full["ms"] / full["bytes"]) / (tenth["ms"] / tenth["bytes"])
    met = bool(ratio and ratio <= GROWTH_AIM) if is_read else None
    return {"cold": cold, "warm": warm, "query": query, "ratio": ratio, "met": met}


def _aims(
    rows: dict[str, Any], tenth: dict[str, int], full: dict[str, int]
) -> Iterator[tuple[str, tuple[float, float]]]:
    """Each figure, with the most that it should be."""
    share = full["estimates"] / full["answers"]
    yield "estimates' bytes / answers' bytes", (share, 0.2)
    yield "estimates' growth / answers' growth", (share / (tenth["estimates"] / tenth["answers"]), 1)
    if rows.keys() >= {"getSchoolProgress", "getClassProgress"}:
        school, room = (rows[name]["warm"][1] for name in ("getSchoolProgress", "getClassProgress"))
        yield "school progress / a class report", (school["ms"] / room["ms"] if school["status"] else inf, 3)
    if reads := [row["met"] for row in rows.values() if row["met"] is not None]:
        yield f"reads over {GROWTH_AIM} times dearer, of {len(reads)}", (reads.count(False), 0)


def _print(report: dict[str, Any]) -> None:
    def cell(found: dict[str, Any], width: int) -> str:
        return f"{'' if found['status'] else '>'}{found['ms']:.1f}".rjust(width)

    print(HEAD)
    rows = report["operations"]
    for name in sorted(rows, key=lambda name: -max(rows[name][state][1]["ms"] for state in ("cold", "warm"))):
        row = rows[name]
        tries = [*row["cold"], *row["warm"]]
        times = "".join(map(cell, tries, (11, 9, 11, 9)))
        ratio, queries = (
            f"{row['ratio']:.2f}" if row["ratio"] else "",
            [each["queries"] for each in row["warm"]],
        )
        notes = ["MISSED"] * (row["met"] is False) + [row["query"]] * bool(row["query"])
        notes += {f"answered {each['status']}" for each in tries if (each["status"] or 0) >= 400}
        print(f"{name:24}{times}{ratio:>7}{queries[0]:6}{queries[1]:6}", *notes, sep="  ")
    for table in ("answers", "estimates"):
        print(f"{table}, MB:", " and ".join(f"{size[table] / 1e6:.1f}" for size in report["sizes"]))
    for name, (figure, aim) in report["aims"].items():
        print(f"{name:40}{figure:9.3g}  aim: {aim:<5}{'met' if figure <= aim else 'MISSED'}", flush=True)


async def _beside_loads(
    site: Site, insider: Insider, cast: dict[str, Any], options: argparse.Namespace
) -> dict[str, Any]:
    server = site.serve(options.workers)
    school = School(cast["ids"]["school_id"], cast["ids"]["class_id"], cast["tokens"]["admin"])
    unseated = iter(cast["class_ids"])
    scene = Scene(server.port, Family(server.process.pid), school, 0, cast, unseated, options.seconds)

    def chosen() -> Iterator[tuple[str, Any]]:
        for name, load in LOADS.items():
            if name in options.only:
                if name.startswith("cold_"):
                    insider.call("cool")
                yield name, load

    return await compare_loads(chosen(), scene, await play.deal(server.port), options.seconds)


if __name__ == "__main__":
    run_command(main)
