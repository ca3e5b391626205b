"""Whether a long game's moves and replay pages get dearer, timed one request at a time."""

import asyncio
from itertools import count
from statistics import median
from time import perf_counter

import orjson

from benchmarks.speed.http import Connection, connected
from benchmarks.speed.options import Options
from benchmarks.speed.report import Report
from benchmarks.speed.rounds import PATIENCE_SECONDS
from benchmarks.speed.running import Failure
from benchmarks.speed.servers import Server, Stage
from benchmarks.speed.service import Game, Service, sign_up_two
from tests.games.engine import driver

LATE_MOVE = 5000
EARLY_MOVE = 10
SAMPLES_A_ROUND = 20
FRAMES_A_PAGE = 100


async def measure(stage: Stage, database: str, options: Options, report: Report) -> None:
    server = await stage.service(database)
    samples = SAMPLES_A_ROUND * options.rounds
    war = {"kind": "war", "seat_count": 2, "seed": _seed_that_lasts(LATE_MOVE + 2 * samples)}
    async with asyncio.timeout(2 * PATIENCE_SECONDS), connected(server.port) as connection:

        async def played(moves: int) -> Game:
            game = await Game.start(connection, await sign_up_two(connection), war)
            for _ in range(moves):
                await game.flip(connection)
            return game

        old = await played(LATE_MOVE - 2)
        early, late = [], []
        for _ in range(samples):
            young = await played(EARLY_MOVE - 2)
            # A sample is both seats' flips, since only the second turns the cards.
            for times, game in ((early, young), (late, old)):
                times.append((await game.flip(connection) + await game.flip(connection)) / 2)
        acknowledged = LATE_MOVE - 2 + samples * (EARLY_MOVE + 2)
        if (stored := Service(server, 1).stored()) != acknowledged:
            raise Failure(f"{acknowledged} moves were acknowledged, and {stored} are stored.")
        print()
        _compare(report, f"late_move_{database}", "time, move 5,000 and on / move 10", early, late)

        await connection.call(f"{old.path}/resign", old.tokens[0], {})
        worst = _worst_placed_frame(server, old)
        early, late = [], []
        for _ in range(samples):
            early.append(await _time_page(connection, old, 0))
            late.append(await _time_page(connection, old, worst))
        _compare(report, f"late_frames_{database}", f"time, frames from {worst:,} / from 0", early, late)


def _seed_that_lasts(moves: int) -> str:
    def lasts(seed: str) -> bool:
        game = driver.Game("war", 2, seed=seed)
        for _ in range(moves + 1):
            if not (due := game.to_move):
                return False
            game.move(due[0], type="flip")
        return True

    return next(filter(lasts, map(str, count())))


def _worst_placed_frame(server: Server, game: Game) -> int:
    """The frame just before a stored state is rebuilt from the furthest back. A whole page must follow it."""
    log = f"""FROM games_logentry WHERE game_id = '{game.game["id"]}'"""
    deal, *checkpoints = [
        row[0] for row in server.sql(f'SELECT "index" {log} AND state IS NOT NULL ORDER BY 1')
    ]
    [(length,)] = server.sql(f"SELECT count(*) {log}")
    return max(index for index in checkpoints if index + FRAMES_A_PAGE <= length) - 1 - deal


async def _time_page(connection: Connection, game: Game, first: int) -> float:
    start = perf_counter()
    status, body = await connection.send(
        f"{game.path}/replay/frames?from={first}&limit={FRAMES_A_PAGE}", game.tokens[0]
    )
    seconds = perf_counter() - start
    if status != 200 or len(orjson.loads(body)["results"]) != FRAMES_A_PAGE:
        raise Failure(f"The frames from {first} are not a whole page: {status} {body[:500]!r}")
    return seconds


def _compare(report: Report, name: str, meaning: str, early: list[float], late: list[float]) -> None:
    rounds = [slice(at, at + SAMPLES_A_ROUND) for at in range(0, len(early), SAMPLES_A_ROUND)]
    report.add_figures(name, early_ms=1000 * median(early), late_ms=1000 * median(late))
    report.add_ratio(name, meaning, [median(late[round]) / median(early[round]) for round in rounds])
