"""The demo's school: its people and their past lessons, played by the real services. It only adds rows."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, time, timedelta
from random import Random
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from accounts import players
from accounts.codes import new_code
from accounts.models import Player
from accounts.schools import classes, pupils, staff
from accounts.schools.models import Pupil, SchoolClass
from addicat_service.demo.pupils import Reply, SimulatedPupil
from games.engine import bots
from games.engine import table as engine
from games.engine.cards import value_of
from games.engine.rules import Event
from games.models import Game, LogEntry, Seat
from games.play import moves, storage
from games.progress import answers, assignments, estimates, plans, practices, tables
from games.progress.models import Answer, Day

# The time that a child takes over a move.
PACE = timedelta(seconds=6)
BETWEEN_QUESTIONS = timedelta(seconds=4)
# Pupils choose their cards as this bot would.
LEVEL = "medium"
RIGHT_WITH_HINT = 0.85

# Two share a first name, to show how namesakes are told apart.
NAMES = (
    "Ada Fernley, Amir Oakhill, Bao Reedmoor, Chloé Valbrune, Dara Ashgrove, Elif Brookley, Finn Thistlow, "
    "Grace Elmworth, Hugo Prévallon, Inès Rocheval, Jonah Mossdale, Kofi Larkfield, Lena Birchmoor, "
    "Léo Aubépin, Léo Marronde, Maya Hollowell, Nia Wrenfield, Omar Heathcombe, Priya Alderwick, "
    "Rosa Willowby, Sam Cloverly, Tomás Pinewell, Yuki Rowanlea, Zoé Tilleray"
)
GAPS = {"Dara": "bridging_ten", "Hugo": "bridging_ten", "Maya": "doubles", "Sam": "plus_ten"}
WEAK = ("Finn",)

WAR_ROUNDS = {"round_limit": 20}
# School days ago, the game, its options, and its cards.
TIMETABLE: tuple[tuple[int, str, dict[str, Any], dict[str, Any]], ...] = (
    (16, "war", WAR_ROUNDS, {}),
    (13, "memory", {"pairs": 6}, {"family": "doubles"}),
    (7, "war", WAR_ROUNDS, {"adaptive": True}),
)
# School days ago on which the class played for the first assignment.
ASSIGNED_LESSONS = (4, 1)
# School days ago on which each pupil practised. The first is their placement.
PRACTICES = (19, 17, 10, 2)
ABSENT = 2


class Demo(NamedTuple):
    teacher: Player
    password: str
    school_class: SchoolClass
    pupils: list[Pupil]


def build(report: Callable[[str], None]) -> Demo:
    """Makes the school and plays its past lessons. `report` is told of each lesson as it begins."""
    demo = _found()
    teacher, room = demo.teacher, demo.school_class
    minds = {pupil.pk: _mind(pupil) for pupil in demo.pupils}
    bridging = plans.plan(teacher, "quick", {}, family="bridging_ten")
    due = timezone.now().date() + timedelta(3)
    first = assignments.create(room, bridging, title="Over the ten", games=2, calls=True, due_date=due)
    lessons = {ago: plans.plan(teacher, kind, options, **cards) for ago, kind, options, cards in TIMETABLE}
    chance = Random("register")
    for ago in sorted({*lessons, *ASSIGNED_LESSONS, *PRACTICES}, reverse=True):
        start = _lesson_start(ago)
        absent = chance.sample([key for key, mind in minds.items() if not mind.gaps], ABSENT)
        present = [key for key in chance.sample(list(minds), len(minds)) if key not in absent]
        if ago in PRACTICES:
            report(f"Playing the lesson of {start:%d %B}: practice")
            for pupil in demo.pupils:
                if pupil.pk in present:
                    _practise(pupil.player, minds[pupil.pk], start, chance)
            continue
        plan, assignment = (bridging, first) if ago in ASSIGNED_LESSONS else (lessons[ago], None)
        report(f"Playing the lesson of {start:%d %B}: {plan.kind}")
        for game in tables.prepare(teacher, room, plan, assignment, tables.Choices(present, calls=True))():
            _play_out(game, minds, chance)
            _move_game(game.id, start)
    founded = _lesson_start(PRACTICES[0] + 1)
    SchoolClass.objects.filter(pk=room.pk).update(created_at=founded)
    room.pupils.update(created_at=founded)
    room.assignments.update(created_at=_lesson_start(ASSIGNED_LESSONS[0] + 1))
    adaptive = plans.plan(teacher, "memory", {"pairs": 6}, adaptive=True)
    assignments.create(room, adaptive, title="My own pairs", games=3, calls=True, due_date=due + timedelta(4))
    return demo


def _found() -> Demo:
    password = secrets.token_urlsafe(12)
    teacher = players.sign_up(f"demo-{new_code().lower()}", password, "Demo teacher").player
    staff.found(teacher, name="Demo school")
    room = classes.create(teacher.posts.get(), "Year 2", show_leaderboard=True)
    added = [pupils.add(room, *name.split()) for name in NAMES.split(", ")]  # type: ignore[arg-type]
    return Demo(teacher, password, room, added)


def _mind(pupil: Pupil) -> SimulatedPupil:
    """Makes a pupil's simulation. One with a gap is otherwise strong, so that the gap stands out."""
    if gap := GAPS.get(pupil.first_name):
        return SimulatedPupil(str(pupil), [gap], level=0.7)
    return SimulatedPupil(str(pupil), level=-0.8 if pupil.first_name in WEAK else None)


def _lesson_start(school_days_ago: int) -> datetime:
    day = timezone.now().date()
    while school_days_ago:
        day -= timedelta(1)
        school_days_ago -= day.weekday() < 5
    return datetime.combine(day, time(10), UTC)


def _play_out(game: Game, minds: Mapping[str, SimulatedPupil], chance: Random) -> None:
    pupils = [seat for seat in game.seats if seat.type == Seat.Type.PLAYER]
    memories: dict[int, Any] = dict.fromkeys(seat.number for seat in pupils)

    def watch(events: Sequence[Event]) -> None:
        for seat in pupils:
            memories[seat.number] = bots.remember(
                game.setup, seat.number, LEVEL, memories[seat.number], events, game.table.turn
            )

    watch(storage.events_after(game, 0, game.last_event))
    while not game.is_over:
        seat = game.seats[engine.to_move(game.setup, game.table)[0]]
        assert seat.player
        move = bots.choose(game.setup, game.table, seat.number, LEVEL, memories[seat.number])
        elapsed_ms = None
        for call in engine.pending_calls(game.table):
            if call.seat == seat.number:
                total, elapsed_ms = _reply(minds[seat.player.id], call.card, call.misses, chance)
                move = {"type": "call", "total": total}
        posted = {**move, "seat": seat.number, "turn": game.table.turn}
        keep = answers.keeper(seat.player, game.id, elapsed_ms)
        game, events = moves.move(seat.player, game.id, posted, keep)
        watch(events)


def _practise(pupil: Player, mind: SimulatedPupil, now: datetime, chance: Random) -> None:
    estimates.refresh([pupil.id])
    practice = practices.start(pupil, now=now)
    while practice.pending:
        number, asked = practice.pending
        misses = len(asked["tries"])
        total, elapsed_ms = _reply(mind, asked["card"], misses, chance)
        now += timedelta(milliseconds=elapsed_ms) + BETWEEN_QUESTIONS
        practice, _ = practices.answer(pupil, practice.id, number, misses + 1, total, elapsed_ms, now)


def _reply(mind: SimulatedPupil, card: str, misses: int, chance: Random) -> Reply:
    if "+" not in card:
        return Reply(value_of(card), chance.randint(1200, 2000))
    return Reply(value_of(card) + (chance.random() > RIGHT_WITH_HINT), 8000) if misses else mind.answer(card)


@transaction.atomic
def _move_game(game_id: str, start: datetime) -> None:
    """Spreads a game that took a moment over the minutes after `start`."""
    game = Game.objects.get(pk=game_id)
    length = PACE * game.log_length
    end = start + length
    entries = list(game.log.only("last_event"))
    for entry in entries:
        entry.at = start + length * entry.last_event / game.last_event
    LogEntry.objects.bulk_update(entries, ["at"])
    given = list(Answer.objects.filter(player__in=game.seat_set.values("player"), game_id=game_id))
    for answer in given:
        answer.at = start + length * (answer.event or 0) / game.last_event
    Answer.objects.bulk_update(given, ["at"])
    for player_id in {answer.player_id for answer in given}:
        Day.objects.filter(player=player_id).delete()
        estimates.add(*Answer.objects.filter(player=player_id))
    Game.objects.filter(pk=game_id).update(
        created_at=start, started_at=start, active_at=end, ended_at=end, played_seconds=length.total_seconds()
    )
