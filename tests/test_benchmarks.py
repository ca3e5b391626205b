"""The speed, lesson, heavy and year benchmarks count rightly and clean up. No test here looks at a timing."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

import psutil
import pytest

from benchmarks.heavy.play import TABLES
from benchmarks.lesson.steps import Step, most_held, next_classes
from benchmarks.lesson.tally import Delivery, Tally, is_held
from benchmarks.speed.calls import TABLES_A_CLIENT
from benchmarks.speed.memory import MOVES_A_GAME, PAIRS, Children
from benchmarks.speed.rounds import Series
from benchmarks.speed.running import Failure
from benchmarks.speed.servers import Stage
from benchmarks.speed.service import Service
from benchmarks.year.loads import LOADS
from tests.api.test_access_table import EXPECTED
from tests.games.engine.driver import Game
from tests.rigs import postgresql
from tests.rigs.server import ROOT
from tests.rigs.waiting import wait_until


@contextmanager
def bench(arguments, folder=None, name="speed"):
    """Under root, PostgreSQL runs as another user, who cannot enter a test's folder."""
    command = [sys.executable, "-m", f"benchmarks.{name}", "--workers", "1", *arguments.split()]
    environment = os.environ | ({"TMPDIR": str(folder)} if folder else {})
    # A shell's background job would pass on its deafness to Ctrl-C.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"cwd": ROOT, "env": environment, "stdout": subprocess.PIPE, "text": True, "preexec_fn": hear}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server():
    with Stage(workers=1) as stage:
        yield asyncio.run(stage.service("sqlite"))


@pytest.mark.slow
def test_a_run_ends_with_a_line_of_json_whose_counts_agree(tmp_path):
    with bench("--only sqlite,floor_sqlite --clients 2 --rounds 1 --seconds 0.2 --json", tmp_path) as process:
        output, _ = process.communicate(timeout=300)

    assert process.returncode == 0
    report = json.loads(output.splitlines()[-1])
    assert set(report["results"]) == {"sqlite", "floor_sqlite"}
    for figures in report["results"].values():
        assert figures["stored"] == figures["acknowledged"] > 0
    ours, floor = (report["results"][name]["moves_a_second"] for name in ("sqlite", "floor_sqlite"))
    assert report["ratios"] == {"floor_sqlite": pytest.approx(ours / floor, abs=0.002)}
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.postgresql
def test_calls_are_compared_with_flips_and_each_leaves_its_evidence():
    with bench("--only call --clients 1 --rounds 1 --seconds 30 --json") as process:
        output, _ = process.communicate(timeout=300)

    report = json.loads(output.splitlines()[-1])
    call, flip = report["results"]["call"], report["results"]["flip"]
    assert call["stored"] == call["acknowledged"] == 2 * TABLES_A_CLIENT
    assert flip["stored"] == flip["acknowledged"] == 2 * TABLES_A_CLIENT
    expected = call["moves_a_second"] / flip["moves_a_second"]
    assert report["ratios"] == {"call": pytest.approx(expected, abs=0.002)}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_an_interrupted_run_leaves_no_server_and_no_file(tmp_path, number):
    with bench("--only sqlite --seconds 60", tmp_path) as process:
        wait_until(lambda: list(tmp_path.glob("*/addicat.sqlite3")), "the server to start")
        servers = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(number)
        assert process.wait(60) == 130

    assert servers
    assert not [server for server in servers if server.is_running()]
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_move_that_is_acknowledged_but_not_stored_fails_the_round(server):
    class Boastful(Service):
        async def play(self, connection, round):
            await super().play(connection, round)
            round.latencies.append(0.001)

    with pytest.raises(Failure, match=r"moves were acknowledged, and \d+ are stored"):
        asyncio.run(Series(Boastful(server, clients=1)).play(0.1))


@pytest.mark.slow
def test_an_error_reply_fails_the_round(server):
    class Early(Service):
        async def set_up(self, connection):
            table = await super().set_up(connection)
            table.game["turn"] += 5
            return table

    with pytest.raises(ExceptionGroup) as caught:
        asyncio.run(Series(Early(server, clients=1)).play(1))
    assert caught.group_contains(Failure, match="409.*stale_turn")


def test_the_players_finish_legal_games_that_last_longer_than_a_round_allows_for():
    lengths = []
    for seed in range(100):
        game, children = Game("memory", 2, seed=str(seed), pairs=PAIRS), Children(seed)
        while not game.result:
            game.move(game.to_move[0], type="flip", position=children.choose(game.view()["table"]))
        lengths.append(2 * game.view()["turns"])

    assert sum(lengths) / len(lengths) > MOVES_A_GAME


@pytest.mark.slow
@pytest.mark.postgresql
def test_a_lesson_seats_a_class_and_stores_its_moves_and_answers():
    with bench("--classes 1 --round-seconds 3 --json", name="lesson") as process:
        output, _ = process.communicate(timeout=300)

    report = json.loads(output.splitlines()[-1])
    [step], lesson = report["steps"], report["results"]["lesson"]
    assert (step["classes"], step["errors"]) == (1, [])
    assert lesson["moves_stored"] >= lesson["moves_acknowledged"] > lesson["answers_acknowledged"] > 0
    assert lesson["answers_stored"] >= lesson["answers_acknowledged"]
    assert lesson["pupils_held"] == (30 if step["held"] else 0)
    assert (report["limit"] == "not_reached") == step["held"]
    floor = report["results"]["floor_postgresql"]["requests_a_second"]
    assert report["ratios"] == {"lesson": pytest.approx(lesson["pupils_held"] / floor, abs=0.002)}


@pytest.mark.parametrize(
    ("delays", "errors", "held"),
    [
        ([0.5] * 99 + [9], [], True),
        ([0.1] * 98 + [0.501] * 2, [], False),
        ([0.1] * 100, ["/moves answered 503"], False),
        ([], [], False),
    ],
)
def test_pupils_are_held_while_99_moves_in_100_are_prompt_and_nothing_fails(delays, errors, held):
    assert is_held(delays, errors) == held


def test_a_move_that_never_reaches_the_partner_counts_against_its_own_step_alone():
    tally = Tally([Delivery(sent_at=1, first_try=False), Delivery(sent_at=5, first_try=False, seconds=0.1)])

    assert not is_held(tally.delays(0, 9), [])
    assert is_held(tally.delays(2, 9), [])


@pytest.mark.parametrize(
    ("capacity", "tried"), [(23, [10, 20, 30, 25, 22, 23, 24]), (0, [10, 5, 2, 1]), (35, [10, 20, 30, 35])]
)
def test_the_steps_close_in_on_the_most_classes_that_are_held(capacity, tried):
    steps = []
    while classes := next_classes(steps, stride=10, most=35):
        steps.append(Step(classes, held=classes <= capacity, errors=[], figures={}))

    assert [step.classes for step in steps] == tried
    assert most_held(steps) == capacity


@pytest.mark.slow
def test_moves_are_counted_beside_heavy_loads():
    loads = "awaited_reports import"
    arguments = f"--database sqlite --only {loads} --seconds 0.1 --answers 2 --pupils 30 --json"
    with bench(arguments, name="heavy") as process:
        output, _ = process.communicate(timeout=300)

    report = json.loads(output.splitlines()[-1])["sqlite"]
    assert list(report["moves"]) == ["quiet", *loads.split()]
    assert all(figures["moves"] >= TABLES for figures in report["moves"].values())
    assert set(report["moves"]["import"]["heavy_requests"]) == {"200"}


@pytest.mark.slow
def test_a_school_with_a_history_answers_every_operation_and_load():
    database = "postgresql" if postgresql.running else "sqlite"
    with bench(f"--database {database} --size small --seconds 0.1 --limit 60 --json", name="year") as process:
        output, _ = process.communicate(timeout=900)

    report = json.loads(output.splitlines()[-1])[database]
    succeeded = {
        name: all(asked["status"] < 300 for asked in row["cold"] + row["warm"])
        for name, row in report["operations"].items()
    }
    assert succeeded.keys() == EXPECTED.keys()
    assert [name for name, row in EXPECTED.items() if "ok" in row.values() and not succeeded[name]] == []
    tenth, full = report["sizes"]
    assert full["answers"] > 5 * tenth["answers"] > 0
    assert list(report["moves"]) == ["quiet", *LOADS]
    assert all(figures["moves"] >= TABLES for figures in report["moves"].values())
