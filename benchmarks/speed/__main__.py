"""Runs the measurements that the command line asks for, each on servers of its own."""

import sys

import uvloop

from benchmarks.speed import calls, flood, long_game, moves, options, waiting
from benchmarks.speed.report import DIFFERENCES, KEY, Report
from benchmarks.speed.running import Failure, run_command
from benchmarks.speed.servers import Stage

TRIALS = {
    "call": calls.measure,
    "streams": waiting.measure_streams,
    "polls": waiting.measure_polls,
    "flood": flood.measure,
    "long_game": long_game.measure,
}


def run() -> None:
    asked = options.read(sys.argv[1:])
    if not (asked.contenders or asked.trials):
        raise Failure("--database leaves out everything that --only names.")
    report = Report(workers=asked.workers, clients=asked.clients, rounds=asked.rounds, seconds=asked.seconds)
    if asked.contenders:
        with Stage(asked.workers) as stage:
            uvloop.run(moves.measure(stage, asked, report))
    for trial, database in asked.trials:
        with Stage(asked.workers) as stage:
            uvloop.run(TRIALS[trial](stage, database, asked, report))
    print(f"\n{KEY}")
    if "peer" in asked.contenders:
        print(f"\n{DIFFERENCES.format(workers=asked.workers)}")
    if asked.json:
        print(report.as_json())


if __name__ == "__main__":
    run_command(run)
