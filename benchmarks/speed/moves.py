"""The main contest: the service beside its floor on each database, and beside the peer on PostgreSQL."""

import asyncio
import sys

from benchmarks.speed.options import Options
from benchmarks.speed.peer import Peer
from benchmarks.speed.report import Report
from benchmarks.speed.rounds import Load, alternate
from benchmarks.speed.servers import Stage
from benchmarks.speed.service import Floor, Service

RATIOS = {
    "peer": ("postgresql", "peer"),
    "peer_followed": ("followed", "peer"),
    "floor_postgresql": ("postgresql", "floor_postgresql"),
    "floor_sqlite": ("sqlite", "floor_sqlite"),
}
# The least for each ratio, on the Python that runs both the benchmark and the service.
AIMS = (
    {"peer": 1.5, "peer_followed": 1.0}
    if sys.version_info >= (3, 14)
    else {"peer": 1.3, "peer_followed": 0.85}
)


async def measure(stage: Stage, options: Options, report: Report) -> None:
    async with asyncio.TaskGroup() as group:
        starting = {
            name: group.create_task(_start(stage, name, options.clients)) for name in options.contenders
        }
    loads = {name: task.result() for name, task in starting.items()}
    series = await alternate(loads, options.rounds, options.seconds)
    report.add_series(series)
    for name, (ours, theirs) in RATIOS.items():
        if ours in series and theirs in series:
            aim = f", with an aim of {AIMS[name]}" if name in AIMS else ""
            report.add_ratio(
                name, f"moves a second, {ours} / {theirs}{aim}", series[ours].against(series[theirs])
            )


async def _start(stage: Stage, name: str, clients: int) -> Load:
    if name == "peer":
        return Peer(await stage.peer(), clients)
    if name == "followed":
        return Service(await stage.service("postgresql"), clients, followed=True)
    if name.startswith("floor_"):
        return Floor(await stage.floor(name.removeprefix("floor_")), clients)
    return Service(await stage.service(name), clients)
