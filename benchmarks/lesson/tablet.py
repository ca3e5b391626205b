"""A pupil's tablet, which makes the requests that the pages in `web/play/` make."""

from contextlib import ExitStack
from typing import Any

import orjson

from benchmarks.speed.http import PREFIX, Connection, EventSource, Stream

ASSIGNMENTS = "/me/assignments?practice=true"


class Inbox(EventSource):
    game_id: str | None = None
    is_read = False

    def on_event(self, message: bytes) -> None:
        self.game_id = orjson.loads(message.partition(b"data: ")[2]).get("current_game_id")
        self.is_read = True


class Tablet(ExitStack):
    """It holds a connection for requests, one for the inbox and one for the game, until it is closed."""

    connection: Connection
    inbox: Inbox
    stream: Stream

    def __init__(self, port: int, class_code: str, pupil: dict[str, Any]) -> None:
        super().__init__()
        self._port = port
        self._class_code = class_code
        self._pupil = pupil
        self.token = ""

    async def open_home(self) -> None:
        self.connection = await Connection.open(self._port)
        self.callback(self.connection.close)
        if not self.token:
            await self._sign_in()
        await self._get("/me")
        await self._get("/practices?status=playing")
        self.inbox = await Inbox.open(self._port)
        self.callback(self.inbox.close)
        self.inbox.ask(f"{PREFIX}/me/inbox/stream", self.token)
        await self.inbox.until(lambda: self.inbox.is_read)
        await self._get(ASSIGNMENTS)

    async def sit_down(self, game_id: str) -> dict[str, Any]:
        """Goes to the table once the inbox tells of it."""
        await self.inbox.until(lambda: self.inbox.game_id == game_id)
        # The home page reads these at each change of the inbox, and asks whether the game is a teacher's.
        await self._get(ASSIGNMENTS)
        await self._get(f"/games/{game_id}")
        game = await self._get(f"/games/{game_id}")
        self.stream = await Stream.open(self._port)
        self.callback(self.stream.close)
        self.stream.ask(f"{PREFIX}/games/{game_id}/stream?after={game['last_event']}", self.token)
        return game

    async def keep_inbox(self) -> None:
        """Fails when the server closes the inbox's stream."""
        await self.inbox.until(lambda: False)

    async def _sign_in(self) -> None:
        await self._get(f"/class-codes/{self._class_code}")
        await self._get(f"/class-codes/{self._class_code}")
        await self._get("/pictures")
        body = {
            "class_code": self._class_code,
            "pupil_id": self._pupil["id"],
            "pictures": self._pupil["pictures"],
        }
        self.token = (await self.connection.call(f"{PREFIX}/pupil-tokens", body=body))["token"]

    async def _get(self, path: str) -> Any:
        return await self.connection.call(PREFIX + path, self.token)
