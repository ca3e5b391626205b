"""Two pupils who play Beggar-my-neighbour with calls, at the pace of children."""

import asyncio
import itertools
import random
from time import perf_counter
from typing import Any

from benchmarks.lesson.tablet import Tablet
from benchmarks.lesson.tally import Delivery, Tally
from benchmarks.speed.http import PREFIX
from benchmarks.speed.war import is_first_try, next_move

# Two flips, two first tries and two second tries.
MOST_MOVES_A_ROUND = 6


class Table:
    def __init__(
        self, game: dict[str, Any], tablets: list[Tablet], tally: Tally, chance: random.Random
    ) -> None:
        self._game = game
        self._tablets = tablets
        self._tally = tally
        self._chance = chance

    async def play(self, round_seconds: float) -> None:
        """Rounds follow the clock, so a slow server is not given less to do."""
        start = perf_counter() + self._chance.uniform(0, round_seconds)
        for round in itertools.count():
            for number in range(MOST_MOVES_A_ROUND):
                if number >= len(self._tablets) and not self._game.get("pending_calls"):
                    break
                await asyncio.sleep(
                    start + (round + number / MOST_MOVES_A_ROUND) * round_seconds - perf_counter()
                )
                await self._move()
                if self._game["status"] != "playing":
                    return

    async def _move(self) -> None:
        move = next_move(self._game, self._chance)
        mover, partner = self._tablets[move["seat"]], self._tablets[1 - move["seat"]]
        delivery = Delivery(perf_counter(), is_first_try(self._game))
        self._tally.deliveries.append(delivery)
        update = await mover.connection.call(f"{PREFIX}/games/{self._game['id']}/moves", mover.token, move)
        delivery.acknowledged = True
        self._game = update["game"]
        last_event = update["events"][-1]["seq"]
        await partner.stream.hear(last_event)
        delivery.seconds = partner.stream.heard_at - delivery.sent_at
        await mover.stream.hear(last_event)
