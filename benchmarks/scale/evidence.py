"""The loaded pupils' answers. One class is simulated, and every class answers as it did."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from addicat_service.demo.pupils import Reply, SimulatedPupil
from benchmarks.scale import bulk
from benchmarks.scale.people import CLASS_SIZE, Room
from benchmarks.scale.pool import Copy
from games.progress.facts import GRID, fact_of
from games.progress.models import Answer

ANSWERS_A_GAME = 10

# One pupil's cards and replies, by lesson.
Script = list[list[tuple[str, Reply]]]


def add(rooms: Sequence[Room], games: Sequence[Copy], chance: Random) -> None:
    if not rooms:
        return
    played: dict[str, list[Copy]] = defaultdict(list)
    for game in games:
        for pupil_id in game.player_ids:
            played[pupil_id].append(game)
    lessons = played[rooms[0].pupil_ids[0]]
    simulated = [_simulate(lessons, chance) for _ in range(CLASS_SIZE)]
    pupils = {
        pupil_id: each for room in rooms for pupil_id, each in zip(room.pupil_ids, simulated, strict=True)
    }
    times = [bulk.moment(lesson.at) for lesson in lessons]
    bulk.insert(
        Answer._meta.db_table,
        "player_id, game_id, event, card, total, correct, elapsed_ms, at, practice_id, offline_id",
        (
            (
                pupil_id,
                played[pupil_id][lesson].id,
                event,
                card,
                total,
                total == fact_of(card).total,
                ms,
                at,
                "",
                "",
            )
            for lesson, at in enumerate(times)
            for pupil_id, script in pupils.items()
            for event, (card, (total, ms)) in enumerate(script[lesson], 1)
        ),
    )


def _simulate(lessons: Sequence[Copy], chance: Random) -> Script:
    pupil = SimulatedPupil(chance.getrandbits(32))
    return [[(card, pupil.answer(card)) for card in chance.sample(GRID, ANSWERS_A_GAME)] for _ in lessons]
