"""The loads that a year of data makes heavy. Each runs once, and returns how its requests ended."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from benchmarks.heavy import loads


@dataclass
class Scene(loads.Scene):
    """`cast` is what loading returned, and `unseated` gives the class to seat next."""

    cast: dict[str, Any]
    unseated: Iterator[str]
    patience: float

    async def wait_for(self, load: Awaitable[list[str]]) -> list[str]:
        with suppress(TimeoutError):
            return await asyncio.wait_for(load, self.patience)
        return ["hung up"]


async def old_answer(scene: Scene) -> list[str]:
    token, at = scene.cast["tokens"]["veteran"], datetime.now(UTC) - timedelta(days=290)
    answer = {"id": uuid4().hex, "card": "3+4", "total": 7, "answered_at": at.isoformat()}
    return [
        await scene.ask("/me/answers", token, {"answers": [answer]}),
        await scene.ask("/practices", token, {}),
    ]


async def crowd_seating(scene: Scene) -> list[str]:
    crowd = scene.cast["crowd"]
    body = {"kind": "memory", "table_size": 1, "deck_id": crowd["deck_id"]}
    return [await scene.ask(f"/classes/{crowd['class_id']}/games", crowd["token"], body)]


async def school_export(scene: Scene) -> list[str]:
    return await scene.wait_for(loads.school_export(scene))


async def cold_seating(scene: Scene) -> list[str]:
    if not (class_id := next(scene.unseated, None)):
        return await loads.nothing(scene)
    body = {"kind": "memory", "adaptive": True}
    return [await scene.ask(f"/classes/{class_id}/games", scene.school.token, body)]


async def cold_school_progress(scene: Scene) -> list[str]:
    async def read() -> list[str]:
        return [await scene.ask(f"/schools/{scene.school.id}/progress", scene.school.token)]

    return await scene.wait_for(read())


# The server may go on with a request whose caller has hung up, so the longest comes last.
LOADS = {
    load.__name__: load
    for load in (old_answer, crowd_seating, school_export, cold_seating, cold_school_progress)
}
