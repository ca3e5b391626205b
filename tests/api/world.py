"""A school with one of everything, and a valid request in it for each operation of the schema."""

from datetime import timedelta
from types import SimpleNamespace

from accounts import resets
from accounts.models import Player
from tests import contract
from tests.caller import PASSWORD, Caller, play_out
from tests.school import School

OPERATIONS = {
    operation["operationId"]: (method.upper(), template, operation)
    for template, methods in contract.SCHEMA["paths"].items()
    for method, operation in methods.items()
}
OF_A_FINISHED_GAME = {"rematchGame", "getReplay", "listFrames", "shareReplay", "unshareReplay"}


def make_world(school, issuer):
    """Gives a caller for each role, an id for each part of a path, and the bodies that need real values."""
    teacher = school.teacher
    teacher.post("/me/confirm", {"password": PASSWORD})
    teacher.patch(school.path, {"show_leaderboard": True})
    record = school.add_pupil("Samira")
    pupil = school.sign_in(record)
    other_teacher = school.hire("other")
    other_room = school.add_class("Year 3", other_teacher)
    finished = play_out(pupil.create(memory={"pairs": 2}), pupil)
    running = pupil.create("quick", bots=["easy"])
    invitation = school.admin.post(f"/schools/{school.id}/invitations")
    held = next(card["label"] for card in running["quick"]["hands"][0]["cards"] if "addends" in card)
    reset_code = resets.new_reset_code(Player.objects.get(pk=teacher.id), timedelta(hours=1))
    classmate = school.pupil("Al")
    guest = Caller.guest()
    parent = Caller.account("parent")
    letter = teacher.post(f"{school.path}/home-codes", {"pupil_ids": [pupil.id]})["results"][0]
    parent.post("/me/pupils", {"code": letter["code"]})
    keys = {
        scope: school.admin.post(f"/schools/{school.id}/keys", {"name": scope, "scope": scope})
        for scope in ("read", "roster")
    }
    met = guest.join(teacher.create("war"))
    return SimpleNamespace(
        school=school,
        other_room=other_room,
        callers={
            "no_token": Caller(),
            "guest": guest,
            "pupil": pupil,
            "classmate": classmate,
            "teacher": teacher,
            "other_teacher": other_teacher,
            "admin": school.admin,
            "other_admin": School("vale").admin,
            "read_key": Caller(keys["read"]["key"]),
            "roster_key": Caller(keys["roster"]["key"]),
            "parent": parent,
            "at_home": Caller.of(parent.post(f"/me/pupils/{pupil.id}/tokens")),
        },
        games=dict.fromkeys(OF_A_FINISHED_GAME, finished["id"])
        | dict.fromkeys(
            ("acceptInvitation", "declineInvitation"), pupil.create("war", invited_ids=[classmate.id])["id"]
        ),
        ids={
            "school_id": school.id,
            "class_id": school.room["id"],
            "class_code": school.room["code"],
            "pupil_id": pupil.id,
            "player_id": teacher.id,
            "invitation_id": invitation["id"],
            "key_id": keys["read"]["id"],
            "link_id": teacher.get(f"{school.path}/home-links")["results"][0]["id"],
            "assignment_id": teacher.post(f"{school.path}/assignments", {"kind": "memory"})["id"],
            "child_id": teacher.post("/me/children", {})["id"],
            "token_id": teacher.get("/tokens")["results"][0]["id"],
            "deck_id": teacher.post("/decks", {"name": "Sevens", "cards": ["3+4", "7"]})["id"],
            "game_id": running["id"],
            "share_code": teacher.post(f"/games/{finished['id']}/replay/share")["code"],
            "practice_id": pupil.post("/practices")["id"],
            "kind": "memory",
            "provider": "google",
        },
        # The other operations are sent their schema's example.
        bodies={
            "signIn": {"username": "hill.teacher", "password": PASSWORD},
            "confirmPasswordReset": {"code": reset_code, "password": PASSWORD},
            "signInPupil": {
                "class_code": school.room["code"],
                "pupil_id": pupil.id,
                "pictures": record["pictures"],
            },
            "setCredentials": {"username": "renamed", "password": PASSWORD, "current_password": PASSWORD},
            "signInWithProvider": lambda: {"provider": "google", **issuer.proof(Caller())},
            "linkIdentity": issuer.proof(Caller()),
            "finishCodeFlow": issuer.code_exchange(Caller()),
            "addChildHistory": lambda: {"guest_token": Caller.guest().token},
            "createGame": {"kind": "memory"},
            "joinGame": {"code": pupil.create("war")["join_code"]},
            "playMove": running["legal_moves"][0],
            "answerCard": {"seat": 0, "event": 0, "card": held, "total": 7},
            "resignGame": {},
            "reportPlayer": {"player_id": teacher.id, "game_id": met["id"], "reason": "name"},
            "joinSchool": {"code": invitation["code"]},
            "createHomeCodes": {},
            "linkPupil": {"code": letter["code"]},
            "createClass": {"name": "Year 4"},
            "moveClassUp": {"name": "Year 4"},
            "importRoster": b"First name,Last name\nBo,Stone\n",
        },
    )


def request_for(name, world):
    """The method, path and body of a valid request for an operation."""
    method, template, operation = OPERATIONS[name]
    path = template.format(**world.ids | ({"game_id": world.games[name]} if name in world.games else {}))
    if name == "importRoster":
        path += f"?class_id={world.ids['class_id']}"
    body = world.bodies.get(name)
    if callable(body):  # It works only once.
        body = body()
    if body is None and "requestBody" in operation:
        reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        body = contract.SCHEMA["components"]["schemas"][reference.rpartition("/")[2]]["example"]
    return method, path, body
