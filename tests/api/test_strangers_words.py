"""No stranger's words reach a child, a guest, a pupil of another school or a visitor, by any route.

Both the fields and the routes are read from the schema, so a new one is tried without a change here.
"""

import copy
import itertools
import re
from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import transaction

from accounts import resets
from accounts.models import Player
from tests import contract
from tests.api.test_access_table import EXPECTED
from tests.api.world import OPERATIONS, request_for
from tests.caller import PASSWORD, Caller, play_out, seated
from tests.school import School

pytestmark = pytest.mark.sqlite

MARK = "xyzzy"
SMALL = {"kind": "memory", "memory": {"pairs": 2}}
# Their usual requests hold the class's code or the teacher's password, which are meant to open names.
GIVEN_A_SECRET = {"getClassNames", "signInPupil", "signIn"}
marks = (f"{MARK}{number}" for number in itertools.count())


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def resolved(schema):
    reference = schema.get("allOf", [schema])[0].get("$ref")
    return contract.SCHEMA["components"]["schemas"][reference.rpartition("/")[2]] if reference else schema


def text_fields(schema, place=()):
    """The place of each string in a body. A password is only ever hashed, and is looked for as it is."""
    schema = resolved(schema)
    if schema.get("type") == "string":
        yield place
    elif "items" in schema:
        yield from text_fields(schema["items"], (*place, 0))
    for name, field in schema.get("properties", {}).items():
        if "password" not in name:
            yield from text_fields(field, (*place, name))


def with_value(body, place, value):
    if not place:
        return value
    if place[0] == 0:
        return [with_value(body[0] if body else None, place[1:], value)]
    return (body or {}) | {place[0]: with_value((body or {}).get(place[0]), place[1:], value)}


def plant(caller, name, method, path, body):
    """Sends a request with a mark in each field that takes one. Gives the reply, and those fields."""

    def succeeds(tried):
        with undone():
            return caller.send(method, path, tried).status_code < 300

    content = OPERATIONS[name][2]["requestBody"]["content"]
    marked = set()
    for place in text_fields(content["application/json"]["schema"]):
        tries = (with_value(body, place, next(marks) + ending) for ending in ("", "@example.org"))
        if accepted := next(filter(succeeds, tries), None):
            body = accepted
            marked.add((name, place[0]))
    assert marked or succeeds(body), f"{name} fails even with no mark, so its fields were not tried."
    return caller.call(method, path, body) if marked else None, marked


def plant_everywhere(world):
    """Everyone at one school, and a guest, types in all that they can."""
    marked = set()
    roster = request_for("importRoster", world)[1] + "&accept_doubts=perhaps_not_a_name"
    world.school.teacher.post(roster, f"Bo {MARK}\n".encode())
    for name, row in EXPECTED.items():
        method, path, body = request_for(name, world)
        roles = [role for role in ("guest", "pupil", "teacher", "admin") if row[role] == "ok"]
        for role in roles[: 1 if "{" in OPERATIONS[name][1] else 3] if isinstance(body, dict) else ():
            if name == "confirmPasswordReset":  # A code works once, and signs its account out.
                forgetful = Player.objects.get(pk=Caller.account(f"forgetful.{role}").id)
                body["code"] = resets.new_reset_code(forgetful, timedelta(hours=1))
            elif name == "signInWithProvider":  # So does a nonce.
                body = request_for(name, world)[2]
            reply, fields = plant(world.callers[role], name, method, path, copy.deepcopy(body))
            marked |= fields
            if name == "signInPupil":  # It has signed the pupil out of their first tablet.
                world.callers["pupil"].token = reply["token"]
    return marked


def games_between(host, child):
    """One of each status that the host set up, one that the child set up, and a public one."""
    body = SMALL | {"seat_count": 3, "local_players": [""]}
    over, playing, waiting = (plant(host, "createGame", "POST", "/games", body)[0] for _ in range(3))
    for game in over, playing:
        child.join(game)
    play_out(over | {"status": "playing"}, host, child)
    own = child.create(**SMALL, seat_count=2)
    host.join(own)
    public = [caller.post("/games/match", {"kind": "quick"}) for caller in (host, child)][-1]
    host.post(f"/games/{public['id']}/resign")
    return [over, playing, waiting, own, public, host.post(f"/games/{over['id']}/rematch")]


def at_home_beside_marked_classmates(parent, ids, codes):
    """A home token of a pupil who has played with, and is invited by, a classmate whose name is marked."""
    school = School("glen")
    school.teacher.patch(school.path, {"show_leaderboard": True})
    pupil, classmate = school.pupil("Flo"), school.pupil(MARK, MARK)
    over, playing = (seated([classmate, pupil], **SMALL) for _ in range(2))
    play_out(over, classmate, pupil)
    inviting, waiting = classmate.create("war", invited_ids=[pupil.id]), classmate.create("war")
    table = school.teacher.post(f"{school.path}/games", {"kind": "war"})["results"][0]
    school.teacher.post(f"{school.path}/assignments", {"practice": True})
    ids["game_id"] += [game["id"] for game in (over, playing, inviting, waiting, table)]
    ids |= {"class_id": [school.room["id"]], "school_id": [school.id], "pupil_id": [pupil.id, classmate.id]}
    codes.append(waiting["join_code"])
    assert MARK in str(pupil.get("/me/inbox"))
    return school.at_home(pupil, parent)


def all_fetched_by(reader, world, ids, codes):
    """The operations that gave the reader marked text, having tried each with every id."""
    found = set()
    for name, (method, template, _) in OPERATIONS.items():
        if name in GIVEN_A_SECRET:
            continue
        _, usual_path, body = request_for(name, world)
        wanted = re.findall(r"\{(\w+)\}", template)
        choices = itertools.product(*(ids.get(each, [world.ids.get(each)]) for each in wanted))
        paths = {template.format(**dict(zip(wanted, chosen, strict=True))) for chosen in choices}
        bodies = [{"code": code} for code in codes] if name == "joinGame" else [body]
        for path, sent in itertools.product({usual_path, *paths}, bodies):
            with undone():
                reply = reader.send(method, path, sent)
            if re.search(f"{MARK}|{PASSWORD}", f"{reply.body} {reply.headers}", re.IGNORECASE):
                found.add(name)
    return found


@pytest.mark.slow
def test_marked_text_reaches_no_child_no_guest_no_other_schools_pupil_and_no_visitor(world):
    marked = plant_everywhere(world)
    assert marked >= {
        *[("updateMe", "display_name"), ("updateMe", "email"), ("updateChild", "display_name")],
        *[("createGame", "seed"), ("createGame", "local_players"), ("createGame", "seat_name")],
        *[("signUp", "device_name"), ("signIn", "device_name"), ("signInChild", "device_name")],
        *[("updateDeck", "name"), ("updatePupil", "first_name"), ("updateAssignment", "title")],
    }
    teacher, guest = world.callers["teacher"], world.callers["guest"]
    parent = Caller.account("mum")
    child_id = parent.post("/me/children", {"display_name": "Sam", "listed": True})["id"]
    child = Caller.of(parent.post(f"/me/children/{child_id}/tokens"))
    games = games_between(teacher, child) + games_between(guest, child)
    their_child = Caller.of(teacher.post(f"/me/children/{world.ids['child_id']}/tokens"))
    games.append(their_child.create(**SMALL, seat_count=2))
    child.join(games[-1])
    games.append(their_child.create(**SMALL, invited_ids=[child.id]))
    young = Caller.guest()
    games += games_between(teacher, young) + games_between(guest, young)
    ids = {
        "game_id": [game["id"] for game in games],
        "share_code": [teacher.post(f"/games/{games[0]['id']}/replay/share")["code"]],
        "player_id": [teacher.id, guest.id, their_child.id, world.ids["pupil_id"]],
        "child_id": [child_id],
        "kind": ["memory", "quick"],
    }
    codes = [game["join_code"] for game in games if "join_code" in game]
    readers = {"child": child, "parent": parent, "pupil": School("dale").pupil("Eve"), "visitor": Caller()}
    readers["guest"] = young
    readers["at_home"] = at_home_beside_marked_classmates(parent, ids, codes)

    found = {who: all_fetched_by(reader, world, ids, codes) for who, reader in readers.items()}
    # An account reads the names of the accounts whom it chooses to join, and of the pupil of its letter.
    assert {who: leaks for who, leaks in found.items() if leaks} == {
        "parent": {"joinGame", "joinSchool", "linkPupil"}
    }
    assert {"getGame", "getReplay", "exportMe", "listGames"} <= all_fetched_by(teacher, world, ids, codes)
