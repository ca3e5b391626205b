"""Points requests at a world's real things, since a generated id or code would only ever get a 404."""

import secrets

from tests import contract
from tests.caller import PASSWORD
from tests.fuzz.world import answers_to

# A stream or a poll of a finished game ends by itself.
OF_A_FINISHED_GAME = {
    "rematchGame",
    "getReplay",
    "listFrames",
    "shareReplay",
    "unshareReplay",
    "listEvents",
    "streamEvents",
}
IDS = {
    "deck_id": lambda world: world.deck_id,
    "class_id": lambda world: world.class_id,
    "assignment_id": lambda world: world.assignment_id,
    "pupil_id": lambda world: world.pupil_id,
    "pupil_ids": lambda world: [world.pupil_id],
    "tables": lambda world: [[pupil["id"] for pupil in world.room["pupils"]]],
    "invited_ids": lambda world: [world.child_id],
    "player_id": lambda world: world.child_id,
    "teacher_ids": lambda world: [world.owner_id],
}
# The other operations take their schema's example.
BODIES = {
    "signIn": lambda world: {"username": world.username, "password": PASSWORD},
    "confirmPasswordReset": lambda world: {"code": world.new_reset_code(), "password": PASSWORD},
    "setCredentials": lambda world: {"password": PASSWORD, "current_password": PASSWORD},
    "signInWithProvider": lambda world: {"provider": "google", **world.issuer.proof(world.owner)},
    "linkIdentity": lambda world: world.issuer.proof(world.owner, sub=world.owner_id),
    "finishCodeFlow": lambda world: world.issuer.code_exchange(world.owner),
    "sendEmailCode": lambda world: world.give_addresses(),
    "sendConfirmationCode": lambda world: world.give_addresses(),
    "verifyEmail": lambda world: world.give_addresses() or {"code": "K7M2QXRD4"},
    "signInPupil": lambda world: world.room["sign_in"],
    "addChildHistory": lambda world: {"guest_token": world.server.sign_up().token},
    "createGame": lambda world: {"kind": world.kind, "bots": ["easy"], "calls": "calls" in world.game},
    "acceptInvitation": lambda world: {},
    "answerPractice": lambda world: _try(world),
    "joinGame": lambda world: {"code": world.waiting_game["join_code"]},
    "playMove": lambda world: _legal_move(world),
    "answerCard": lambda world: _answer(world),
    "reportPlayer": lambda world: world.meeting | {"reason": "pestering"},
    "resignGame": lambda world: {},
    "joinSchool": lambda world: {"code": world.invitation["code"]},
    "createHomeCodes": lambda world: {},
    "linkPupil": lambda world: {"code": world.home_code},
    "createClass": lambda world: {"name": secrets.token_hex(4)},
    "moveClassUp": lambda world: {"name": secrets.token_hex(4)},
    "importRoster": lambda world: b"First name,Last name,Class\nBo,Stone,Year 3\n",
}


def _legal_move(world):
    while not (moves := world.owner.get(f"/games/{world.game_id}").json()["legal_moves"]):
        del world.game_id
    return moves[0]


def _try(world):
    while not (question := world.owner.get(f"/practices/{world.practice_id}").json().get("question")):
        del world.practice_id
    return {"number": question["number"], "attempt": question["attempt"], "total": 7, "elapsed_ms": 2400}


def _answer(world):
    while not (answers := answers_to(game := world.make("/games", {"kind": "quick", "bots": ["easy"]}))):
        pass
    world.game_id = game["id"]
    return answers[0]


def usual_caller(name, world):
    return world.stranger if name in ("joinGame", "joinSchool") else world.owner


def real_path_value(name, parameter, world):
    if parameter == "game_id" and name in OF_A_FINISHED_GAME:
        return world.finished_game_id
    if name in ("acceptInvitation", "declineInvitation"):
        return world.invited_game_id
    if parameter == "share_code" and name == "withdrawSchoolLink":
        return world.school_share_code()
    if name in ("unlinkPupil", "getMyPupilProgress", "signInAtHome"):
        return world.home_code and world.pupil_id
    if name == "startGame":
        return world.waiting_game["id"]
    return getattr(world, parameter)


def with_real_ids(fields, world):
    return {key: IDS[key](world) if key in IDS and value else value for key, value in fields.items()}


def ordinary_body(operation, world):
    """A body that should succeed, or None if the operation takes none."""
    if make := BODIES.get(operation["operationId"]):
        return make(world)
    if "requestBody" not in operation:
        return None
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return contract.SCHEMA["components"]["schemas"][reference.rpartition("/")[2]]["example"]
