"""Fills an empty database with the tests' world, and gives its school a history.

Every third day each pupil has a sitting: a game with a partner, then a practice. A few models are simulated,
and the product works out their days, estimates and awards. The other pupils are copies of the models.
The games have the limits that `benchmarks.scale.loader` lists.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

from django.apps import apps
from django.conf import settings
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from accounts import tokens
from accounts.codes import ID_LENGTH
from accounts.models import Player, Token
from accounts.schools import pupils
from accounts.schools.classes import MAX_CLASS_SIZE
from accounts.schools.models import SchoolClass
from addicat_service.demo.pupils import SimulatedPupil
from benchmarks.scale import bulk, loader, people, pool
from benchmarks.speed.running import Failure
from games.engine.decks import MAX_CARDS
from games.leaderboards import pages
from games.leaderboards.boards import today
from games.models import Game, LogEntry, Seat
from games.progress import days, evidence_storage
from games.progress.facts import GRID, fact_of
from games.progress.models import Answer, Assignment, Award, Day, Practice
from tests.api.world import make_world
from tests.caller import Caller
from tests.rigs.issuer import Issuer
from tests.school import School

CLASS_SIZE, MODELS = 30, 6
IN_A_GAME, IN_A_PRACTICE = 10, 20
YEAR, BETWEEN_SITTINGS = timedelta(days=300), timedelta(days=3)
GUEST_ANSWERS_A_SITTING = 200
GAMES_A_LOG = 50
# A record's id is the start of its owner's, and two letters for the sitting. So SQL can work out a copy's.
STEM = ID_LENGTH - 2
PROGRESS = list(apps.get_app_config("progress").get_models())
# The tables that only save a reader's time.
ESTIMATES = [model for model in PROGRESS if model not in (Assignment, Practice, Answer, Day, Award)]
DERIVED = [model for model in (*ESTIMATES, Day, Award) if hasattr(model, "player")]


class Member(NamedTuple):
    """A player with a history. `host_id` is theirs or their partner's, whichever creates their games."""

    id: str
    model_id: str
    host_id: str
    class_id: str


def fill(classes: int, sittings: int) -> SimpleNamespace:
    """Returns the world. No estimate is stored yet."""
    if Player.objects.exists():
        raise Failure(
            "The database already holds players. Set ADDICAT_DATA_DIR or DATABASE_URL to a new one."
        )
    bulk.make_room()
    now, chance, issuer = timezone.now(), Random(1), Issuer()
    settings.ADDICAT_OIDC_PROVIDERS = [issuer.provider()]
    times = [now - timedelta(days=1) - BETWEEN_SITTINGS * ago for ago in reversed(range(sittings))]
    world = make_world(School(), issuer)
    rooms = [world.school.room, world.other_room]
    rooms += [world.school.add_class(f"Class {number}") for number in range(len(rooms), classes)]
    world.class_ids = [room["id"] for room in rooms]
    seated = [(each, room) for room in world.class_ids for each in _enrol(room, CLASS_SIZE)]
    seated += [(world.ids["child_id"], ""), (world.ids["player_id"], "")]
    # The world's own players have done more than any model, so they are none.
    world.model_ids = [each for each, _ in seated[CLASS_SIZE:][:MODELS]]
    world.members = [
        Member(each, world.model_ids[number % MODELS], seated[number - number % 2][0], room)
        for number, (each, room) in enumerate(seated)
    ]
    with (
        transaction.atomic(),
        pool.played([Caller.guest().id, Caller.guest().id], chance) as originals,
        bulk.indexing_afterwards(Game, Seat, LogEntry),
    ):
        _add_games(world, originals, times, chance)
    with transaction.atomic():
        _add_assignments(world.class_ids, times)
        for member in world.members:
            if member.id in world.model_ids:
                _add_sittings(member, times)
        world.veteran = _add_veteran(GUEST_ANSWERS_A_SITTING * sittings, now)
        copies = [member for member in world.members if member.id not in world.model_ids]
        with bulk.indexing_afterwards(Answer, Practice):
            _copy([Practice, Answer, *DERIVED], copies)
    world.crowd = _add_crowd()
    Token.objects.update(confirmed_until=now + timedelta(days=1))
    cool()
    bulk.settle()
    connection.close()  # The next has the usual memory.
    return world


def warm(world: SimpleNamespace) -> None:
    """Leaves what the product stores once everyone's progress has been read."""
    own = {world.callers[role].id for role in ("pupil", "classmate", "teacher")} | {world.ids["child_id"]}
    for player in Player.objects.filter(pk__in=[*world.model_ids, *own, world.veteran.id]):
        Caller(tokens.issue(player).secret).get("/me/progress")
    copies = [member for member in world.members if member.id not in {*world.model_ids, *own}]
    with transaction.atomic():
        for model in DERIVED:
            model.objects.filter(player__in=[member.id for member in copies]).delete()
        _copy(DERIVED, copies)
    bulk.settle()


def cool() -> None:
    """As after an upgrade that changes the learner model."""
    for model in ESTIMATES:
        model.objects.all().delete()


def _id(owner_id: str, sitting: int) -> str:
    return owner_id[:STEM] + "".join(chr(ord("a") + digit) for digit in divmod(sitting, 26))


def _enrol(class_id: str, size: int) -> list[str]:
    """Fills a class up to a size, and returns its pupils' ids, oldest first."""
    room = SchoolClass.objects.get(pk=class_id)
    drafts = [
        pupils.draft(room.school, f"Cat{number}", room.name) for number in range(room.pupils.count(), size)
    ]
    with transaction.atomic():
        pupils.store(room.school, drafts)
        room.pupils.add(*drafts)
    return list(room.pupils.order_by("number").values_list("pk", flat=True))


def _add_games(
    world: SimpleNamespace, originals: Sequence[pool.Original], times: Sequence[datetime], chance: Random
) -> None:
    duels = [original for original in originals if original.result and original.seat_count == 2]
    copies = [
        pool.Copy(
            at,
            _id(host.id, sitting),
            chance.choice(duels),
            [host.id, partner.id],
            has_log=host.id in world.ids.values() or not chance.randrange(GAMES_A_LOG),
            room=people.Room(world.school.id, host.class_id, []) if host.class_id else None,
        )
        for sitting, at in enumerate(times)
        for host, partner in zip(world.members[::2], world.members[1::2], strict=True)
    ]
    marks = defaultdict(dict)
    pool.store(copies)
    loader.store_results(copies, marks, today())
    for key in loader.store_standings(marks, shown={world.ids["player_id"]}):
        pages.recount(key)


def _add_assignments(class_ids: Sequence[str], times: Sequence[datetime]) -> None:
    Assignment.objects.bulk_create(
        Assignment(
            id=_id(class_id, sitting),
            school_class_id=class_id,
            created_at=at,
            kind=Assignment.PRACTICE,
            options={},
            due_date=(at + BETWEEN_SITTINGS).date(),
        )
        for sitting, at in enumerate(times)
        for class_id in class_ids
    )


def _answers(player_id: str, mind: SimulatedPupil, count: int, began: datetime) -> Iterator[Answer]:
    for number, card in enumerate(Random(f"{mind.seed} {began.date()}").choices(GRID, k=count)):
        total, elapsed_ms = mind.answer(card)
        at, correct = began + timedelta(seconds=10 * number), total == fact_of(card).total
        yield Answer(
            player_id=player_id, card=card, total=total, correct=correct, elapsed_ms=elapsed_ms, at=at
        )


def _add_sittings(member: Member, times: Sequence[datetime]) -> None:
    mind, answers, practices = SimulatedPupil(Player.objects.get(pk=member.id).display_name), [], []
    for sitting, began in enumerate(times):
        given = list(_answers(member.id, mind, IN_A_GAME + IN_A_PRACTICE, began))
        practice = Practice(
            id=_id(member.id, sitting),
            player_id=member.id,
            purpose=Practice.Purpose.PRACTICE,
            length=IN_A_PRACTICE,
            assignment_id=_id(member.class_id, sitting),
            questions=[],
            created_at=given[IN_A_GAME - 1].at,
            finished_at=given[-1].at,
            chance=None if sitting else 0.5,
        )
        for event, answer in enumerate(given[:IN_A_GAME], 1):
            answer.game_id, answer.event = _id(member.host_id, sitting), event
        for answer in given[IN_A_GAME:]:
            answer.practice_id = practice.id
            tries = list(dict.fromkeys([answer.total, fact_of(answer.card).total]))
            timing = {"elapsed_ms": answer.elapsed_ms, "at": answer.at.timestamp(), "grew": False}
            practice.questions.append({"card": answer.card, "tries": tries, **timing})
        answers += given
        practices.append(practice)
    Practice.objects.bulk_create(practices)
    _store(answers)


def _add_veteran(count: int, now: datetime) -> Caller:
    """A guest who has sent in a year of answers."""
    guest, mind, answers = Caller.guest(), SimulatedPupil("veteran"), []
    for sent in range(0, count, GUEST_ANSWERS_A_SITTING):
        answers += _answers(guest.id, mind, GUEST_ANSWERS_A_SITTING, now - YEAR * (1 - sent / count))
    for number, answer in enumerate(answers):
        answer.offline_id, answer.received_at = str(number), answer.at
    _store(answers)
    return guest


def _store(answers: Sequence[Answer]) -> None:
    evidence_storage.insert(answers)
    days.add(answers[0].player_id, days.of_answers(answers[0].player_id, answers))


def _add_crowd() -> dict[str, str]:
    """Another school, with the largest class and the largest deck."""
    school = School("crowd")
    _enrol(school.room["id"], MAX_CLASS_SIZE)
    cards = [card for n in range(MAX_CARDS // 2) for card in (f"{n // 20}+{n % 20}", str(n // 20 + n % 20))]
    deck = school.teacher.post("/decks", {"name": "Large", "cards": cards})
    return {"token": school.teacher.token, "class_id": school.room["id"], "deck_id": deck["id"]}


def _copy(models: Sequence[type[Model]], members: Sequence[Member]) -> None:
    """Gives each member their model's rows. Pupils' rows are mixed, as when they answer side by side."""

    def moved(column: str, owner: str) -> str:
        stem, sitting = f"substr(members.{owner}, 1, {STEM})", f"substr(original.{column}, {STEM + 1})"
        return (
            f"CASE WHEN original.{column} = '' OR members.{owner} = '' THEN '' ELSE {stem} || {sitting} END"
        )

    changes = {
        Answer: {
            "game_id": moved("game_id", "host_id"),
            "practice_id": moved("practice_id", "id"),
            "school_id": "(SELECT school_id FROM schools_pupil WHERE schools_pupil.player_id = members.id)",
        },
        Practice: {"id": moved("id", "id"), "assignment_id": moved("assignment_id", "class_id")},
    }
    bulk.run("CREATE TEMPORARY TABLE members (id text, model_id text, host_id text, class_id text)")
    bulk.insert("members", ", ".join(Member._fields), members)
    bulk.run("CREATE INDEX members_by_model ON members (model_id)")
    for model in models:
        bulk.run(
            f"CREATE TEMPORARY TABLE originals AS SELECT * FROM {model._meta.db_table}"
            f" WHERE player_id IN (SELECT model_id FROM members) ORDER BY {'at' if model is Answer else 1}"
        )
        source = "originals original CROSS JOIN members WHERE model_id = player_id"
        bulk.insert_copies(model, source, player_id="members.id", **changes.get(model, {}))
        bulk.run("DROP TABLE originals")
    bulk.run("DROP TABLE members")
