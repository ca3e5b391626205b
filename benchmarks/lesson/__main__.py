"""Finds how many pupils are held, and sets that beside the floor's rate in the same run."""

import asyncio
import math
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import asdict
from statistics import median

import uvloop

from addicat_service.server.launch import default_workers
from benchmarks.lesson.classroom import PUPILS
from benchmarks.lesson.school import School
from benchmarks.lesson.steps import Step, most_held, next_classes, take_step
from benchmarks.lesson.tally import Delivery
from benchmarks.speed.options import within
from benchmarks.speed.report import Report
from benchmarks.speed.rounds import Series
from benchmarks.speed.running import Failure, run_command
from benchmarks.speed.servers import Server, Stage
from benchmarks.speed.service import Floor, stored_answers, stored_moves

FLOOR_CLIENTS = 32
# An odd number in all, so that the median ratio is that of the median round.
FLOOR_ROUNDS_BEFORE, FLOOR_ROUNDS_AFTER = 3, 4
# Pupils for each of the floor's requests a second, so that a faster machine takes longer strides.
# Later strides are short, because seating classes on a server that is already full takes minutes.
FIRST_STRIDE, LATER_STRIDE = 0.6, 0.2
# From the start. What is left of five minutes is for the floor's last rounds, and for clearing up.
SEARCH_SECONDS = 265
KEY = """\
A step is held if 99% of its moves reach the partner's stream within 500 ms (prompt_percent), with no error.
The cores are those kept busy. client_lag_ms is how late the clients' process woke, at the 99th percentile.
The floor ran before and after the steps. The brackets come from its fastest and slowest rounds."""


async def measure(stage: Stage, asked: Namespace) -> None:
    deadline = asyncio.get_running_loop().time() + SEARCH_SECONDS
    report = Report(workers=asked.workers, round_seconds=asked.round_seconds, most_classes=asked.classes)
    server, bare = await asyncio.gather(stage.service("postgresql"), stage.floor("postgresql"))
    floor = Series(Floor(bare, FLOOR_CLIENTS))
    await floor.play(asked.round_seconds / 12, counts=False)
    await _play_floor(floor, asked, FLOOR_ROUNDS_BEFORE)
    rate = median(round.rate for round in floor.rounds)
    first, later = (math.ceil(stride * rate / PUPILS) for stride in (FIRST_STRIDE, LATER_STRIDE))

    school = await School.found(server.port, asked.round_seconds)
    steps: list[Step] = []
    with suppress(TimeoutError):
        async with asyncio.timeout_at(deadline):
            while classes := next_classes(steps, later if steps else first, asked.classes):
                step = await take_step(school, server, classes)
                steps.append(step)
                report.add_figures(f"classes_{classes}", held=step.held, **step.figures)
                for error in step.errors[:3]:
                    print(f"    {error}")
    await school.seat(0)
    if not steps:
        raise Failure("The time ran out before the first step was measured.")
    counts = _confirm(server, school.tally.deliveries)
    server.processes.kill()  # Or marking every seat as away would slow the floor.
    await _play_floor(floor, asked, FLOOR_ROUNDS_AFTER)

    pupils, rates = PUPILS * most_held(steps), [round.rate for round in floor.rounds]
    limit, verdict = _limit(steps)
    report.add_figures("lesson", pupils_held=pupils, **counts)
    report.add_figures("floor_postgresql", requests_a_second=median(rates))
    report.add_ratio(
        "lesson", "pupils held / the floor's requests a second", [pupils / rate for rate in rates]
    )
    print(f"\n{verdict}\n{KEY}")
    if asked.json:
        print(report.as_json(limit=limit, steps=[asdict(step) for step in steps]))


async def _play_floor(floor: Series, asked: Namespace, rounds: int) -> None:
    for _ in range(rounds):
        await floor.play(asked.round_seconds / 6)


def _confirm(server: Server, moves: list[Delivery]) -> dict[str, int]:
    """A move that was cut off at a lesson's end may be stored or not. Every acknowledged one must be."""
    counts = {}
    first_tries = [move for move in moves if move.first_try]
    for name, sent, stored in (
        ("moves", moves, stored_moves(server)),
        ("answers", first_tries, stored_answers(server)),
    ):
        acknowledged = sum(move.acknowledged for move in sent)
        if not acknowledged <= stored <= len(sent):
            raise Failure(
                f"Of {len(sent)} {name}, {acknowledged} were acknowledged, and {stored} are stored."
            )
        counts |= {f"{name}_acknowledged": acknowledged, f"{name}_stored": stored}
    return counts


def _limit(steps: list[Step]) -> tuple[str, str]:
    lost = min((step for step in steps if not step.held), key=lambda step: step.classes, default=None)
    if not lost:
        return "not_reached", "The top step was still held, so the service holds at least this many."
    if lost.clients_were_the_limit:
        return (
            "clients",
            f"The clients fell behind at {PUPILS * lost.classes} pupils, so the service may hold more.",
        )
    return "service", f"The service did not hold {PUPILS * lost.classes} pupils."


def run() -> None:
    parser = ArgumentParser(
        prog="script/bench lesson",
        description="Seats more and more classes on PostgreSQL, over loopback, for up to five minutes.",
    )
    add = parser.add_argument
    add("--json", action="store_true", help="end with the figures as one line of JSON")
    add("--classes", type=within(int, 1, 200), default=100, help="the most classes to try (100)")
    add("--round-seconds", type=within(float, 1, 12), default=12, help="the length of a round of play (12)")
    add("--workers", type=within(int, 1, 16), default=default_workers(), help="processes (one a core)")
    asked = parser.parse_args()
    with Stage(asked.workers) as stage:
        uvloop.run(measure(stage, asked))


if __name__ == "__main__":
    run_command(run)
