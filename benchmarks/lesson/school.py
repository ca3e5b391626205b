"""A school in which any number of classes can be at play."""

import asyncio
import secrets
from typing import Self

from benchmarks.lesson.classroom import PUPILS, Classroom
from benchmarks.lesson.tally import Tally
from benchmarks.speed.http import PREFIX, Connection, connected
from benchmarks.speed.running import Failure, reason_for

ARRIVING_AT_ONCE = 8
ARRIVING_SECONDS = 60


class School:
    def __init__(self, port: int, head: str, school_id: str, round_seconds: float) -> None:
        self.tally = Tally()
        self._port = port
        self._head = head
        self._path = f"{PREFIX}/schools/{school_id}"
        self.round_seconds = round_seconds
        self._rooms: dict[int, Classroom] = {}
        self._lessons: dict[int, asyncio.Task[None]] = {}
        self._arriving = asyncio.Semaphore(ARRIVING_AT_ONCE)

    @classmethod
    async def found(cls, port: int, round_seconds: float) -> Self:
        async with connected(port) as connection:
            head = await _sign_up(connection)
            school = await connection.call(f"{PREFIX}/schools", head, {"name": "Hill", "time_zone": "UTC"})
        return cls(port, head, school["id"], round_seconds)

    async def seat(self, classes: int) -> None:
        """Starts or ends lessons until so many classes play. What goes wrong is put in the tally."""
        for number, lesson in list(self._lessons.items()):
            if number >= classes or lesson.done():
                lesson.cancel()
                await asyncio.wait([self._lessons.pop(number)])
        async with asyncio.TaskGroup() as group:
            for number in set(range(classes)) - set(self._lessons):
                group.create_task(self._admit(number))

    async def _admit(self, number: int) -> None:
        async with self._arriving:
            if self.tally.errors:
                return
            seated = asyncio.Event()
            self._lessons[number] = asyncio.create_task(self._hold_lesson(number, seated))
            try:
                await asyncio.wait_for(seated.wait(), ARRIVING_SECONDS)
            except TimeoutError:
                self.tally.errors.append(f"A class was not seated within {ARRIVING_SECONDS} seconds.")

    async def _hold_lesson(self, number: int, seated: asyncio.Event) -> None:
        try:
            if number not in self._rooms:
                self._rooms[number] = await self._enrol()
            await self._rooms[number].hold_lesson(self.round_seconds, self.tally, seated)
        except (Failure, OSError, ExceptionGroup) as error:
            self.tally.errors.append(reason_for(error))
        finally:
            seated.set()

    async def _enrol(self) -> Classroom:
        async with connected(self._port) as connection:
            teacher = await _sign_up(connection)
            invitation = await connection.call(f"{self._path}/invitations", self._head, {})
            await connection.call(f"{PREFIX}/schools/join", teacher, {"code": invitation["code"]})
            room = await connection.call(f"{self._path}/classes", teacher, {"name": secrets.token_hex(4)})
            path = f"{PREFIX}/classes/{room['id']}/pupils"
            names = [{"first_name": f"Pupil {number}", "last_name": "Stone"} for number in range(PUPILS)]
            pupils = [await connection.call(path, teacher, name) for name in names]
        return Classroom(self._port, teacher, room, pupils)


async def _sign_up(connection: Connection) -> str:
    body: dict[str, object] = {
        "username": f"teacher.{secrets.token_hex(6)}",
        "password": secrets.token_urlsafe(),
    }
    body |= {"protected": False}  # The head goes on inviting teachers for longer than a confirmation lasts.
    return (await connection.call(f"{PREFIX}/players", body=body))["token"]
