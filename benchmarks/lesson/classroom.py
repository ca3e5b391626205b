"""A class of 30 and its teacher, from signing in to playing."""

import asyncio
import random
from contextlib import ExitStack
from typing import Any

from benchmarks.lesson.desk import Desk
from benchmarks.lesson.table import Table
from benchmarks.lesson.tablet import Tablet
from benchmarks.lesson.tally import Tally

PUPILS = 30


class Classroom:
    def __init__(self, port: int, token: str, room: dict[str, Any], pupils: list[dict[str, Any]]) -> None:
        self._tablets = {pupil["id"]: Tablet(port, room["code"], pupil) for pupil in pupils}
        self._desk = Desk(port, token, room["id"], list(self._tablets))

    async def hold_lesson(self, round_seconds: float, tally: Tally, seated: asyncio.Event) -> None:
        """Until it is cancelled. A second lesson's seating ends the tables of the first."""
        with ExitStack() as stack:
            async with asyncio.TaskGroup() as group:
                await self._desk.open_page()
                watching = group.create_task(self._desk.watch())
                for tablet in self._tablets.values():
                    await stack.enter_context(tablet).open_home()
                    group.create_task(tablet.keep_inbox())
                games = await self._desk.seat_class()
                watching.cancel()  # The page loads the lesson afresh after a seating.
                group.create_task(self._desk.watch())
                for game in games:
                    tablets = [self._tablets[seat["player_id"]] for seat in game["seats"]]
                    views = [await tablet.sit_down(game["id"]) for tablet in tablets]
                    table = Table(views[-1], tablets, tally, random.Random(game["id"]))
                    group.create_task(table.play(round_seconds))
                seated.set()
