"""The loaded players and schools."""

import string
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from accounts import aliases
from accounts.codes import CODE_ALPHABET, CODE_LENGTH, ID_LENGTH
from accounts.models import Player, Token
from accounts.schools import pupils
from accounts.schools.models import Role, School, SchoolClass, Staff
from accounts.schools.names import name_key
from addicat_service.models import IdempotencyKey
from benchmarks.scale import bulk
from games import decks
from games.models import Deck

HISTORY = timedelta(days=300)
CLASS_SIZE = 24
CLASSES_A_SCHOOL = 10
PLAYERS_A_DECK = 20
ADJECTIVES, CATS = aliases.ADJECTIVES.split(), aliases.CATS.split()
ID_LETTERS = (string.ascii_lowercase + "234567").encode() * 8


class Room(NamedTuple):
    school_id: str
    class_id: str
    pupil_ids: list[str]


def new_id(chance: Random) -> str:
    return chance.randbytes(ID_LENGTH).translate(ID_LETTERS).decode()


def add_guests(count: int, now: datetime, chance: Random) -> list[str]:
    """Each has a token, and a few have a deck and an idempotency key."""
    ids = [new_id(chance) for _ in range(count)]
    joined = [bulk.moment(now - HISTORY - timedelta(seconds=count - number)) for number in range(count)]
    bulk.insert(
        Player._meta.db_table,
        "id, created_at, last_seen_at, alias, type, listed, calls, barred,"
        " display_name, username, password, email, time_zone",
        (
            (
                each,
                at,
                bulk.moment(now),
                _alias(chance),
                Player.Type.GUEST.value,
                True,
                True,
                False,
                *[""] * 5,
            )
            for each, at in zip(ids, joined, strict=True)
        ),
    )
    tokens = ((chance.randbytes(32).hex(), *row) for row in zip(ids, joined, strict=True))
    bulk.insert(Token._meta.db_table, "digest, player_id, created_at", tokens)
    few, cards = ids[::PLAYERS_A_DECK], decks.box().cards
    Deck.objects.bulk_create(Deck(id=new_id(chance), owner_id=each, name="Mine", cards=cards) for each in few)
    IdempotencyKey.objects.bulk_create(
        IdempotencyKey(player_id=each, key=each, request=each, expires_at=now + timedelta(1)) for each in few
    )
    return ids


def add_classes(count: int, chance: Random) -> list[Room]:
    """Each has a teacher of its own, who has no password."""
    rooms = []
    for first in range(0, count, CLASSES_A_SCHOOL):
        school = School.objects.create(id=new_id(chance), name=f"School {first // CLASSES_A_SCHOOL + 1}")
        numbers = range(first, min(first + CLASSES_A_SCHOOL, count))
        rooms += [_add_class(school, number + 1, number == first, chance) for number in numbers]
    return rooms


def _add_class(school: School, number: int, with_admin: bool, chance: Random) -> Room:
    username, name = f"teacher-{number}", f"Class {number}"
    teacher = Player.objects.create(
        id=new_id(chance),
        type=Player.Type.ACCOUNT,
        alias=_alias(chance),
        username=username,
        username_key=username,
    )
    post = Staff.objects.create(
        school=school, player=teacher, role=Role.ADMIN if with_admin else Role.TEACHER
    )
    code = "".join(chance.choices(CODE_ALPHABET, k=CODE_LENGTH))
    room = SchoolClass.objects.create(
        id=new_id(chance), school=school, name=name, name_key=name_key(name), code=code
    )
    drafts = [pupils.draft(school, cat) for cat in CATS[:CLASS_SIZE]]
    for pupil in drafts:
        pupil.player = Player(
            id=new_id(chance),
            type=Player.Type.PUPIL,
            alias=_alias(chance),
            display_name=pupil.first_name,
            listed=False,
        )
    pupils.store(school, drafts)
    room.teachers.add(post)
    room.pupils.add(*drafts)
    return Room(school.id, room.id, [pupil.pk for pupil in drafts])


def _alias(chance: Random) -> str:
    return f"{chance.choice(ADJECTIVES)} {chance.choice(CATS)} {chance.randint(2, 20)}"
