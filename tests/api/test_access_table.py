"""Who may do what: every operation of the schema, tried by every role, through a school year.

A new operation needs a row in `TABLE`.
"""

import json
from collections import defaultdict

import pytest
from django.db import transaction

from accounts.models import Token
from accounts.schools.models import Pupil
from tests.api.world import OF_A_FINISHED_GAME, OPERATIONS, request_for

# The games and the practice are the pupil's, and the deck and the child the teacher's. "ok" is any success.
TABLE = """
                      no_token guest pupil classmate teacher other_teacher admin other_admin
signUp                ok  ok  ok  ok  ok  ok  ok  ok
signIn                ok  ok  ok  ok  ok  ok  ok  ok
requestPasswordReset  ok  ok  ok  ok  ok  ok  ok  ok
confirmPasswordReset  ok  ok  ok  ok  ok  ok  ok  ok
getServer             ok  ok  ok  ok  ok  ok  ok  ok
createNonce           ok  ok  ok  ok  ok  ok  ok  ok
beginCodeFlow         ok  ok  ok  ok  ok  ok  ok  ok
finishCodeFlow        ok  ok  ok  ok  ok  ok  ok  ok
listGameKinds         ok  ok  ok  ok  ok  ok  ok  ok
getSharedReplay       ok  ok  ok  ok  ok  ok  ok  ok
listSharedFrames      ok  ok  ok  ok  ok  ok  ok  ok
listPictures          ok  ok  ok  ok  ok  ok  ok  ok
getClassNames         ok  ok  ok  ok  ok  ok  ok  ok
signInPupil           ok  ok  ok  ok  ok  ok  ok  ok

signOut               401 ok  ok  ok  ok  ok  ok  ok
listTokens            401 ok  403 403 ok  ok  ok  ok
signOutOthers         401 ok  403 403 ok  ok  ok  ok
signOutDevice         401 404 403 403 ok  404 404 404
getMe                 401 ok  ok  ok  ok  ok  ok  ok
getMyStats            401 ok  ok  ok  ok  ok  ok  ok
exportMe              401 ok  ok  ok  ok  ok  ok  ok
getMyProgress         401 ok  ok  ok  ok  ok  ok  ok
getInbox              401 ok  ok  ok  ok  ok  ok  ok
streamInbox           401 ok  ok  ok  ok  ok  ok  ok
listPlaymates         401 ok  ok  ok  ok  ok  ok  ok
listMyLinks           401 ok  ok  ok  ok  ok  ok  ok
listMyAnswers         401 ok  ok  ok  ok  ok  ok  ok
sendAnswers           401 ok  ok  ok  ok  ok  ok  ok
listMyAssignments     401 ok  ok  ok  ok  ok  ok  ok
getLeaderboard        401 ok  ok  ok  ok  ok  ok  ok
updateMe              401 ok  403 403 ok  ok  ok  ok
setCredentials        401 ok  403 403 ok  ok  ok  ok
confirmMe             401 403 403 403 ok  ok  ok  ok
sendConfirmationCode  401 403 403 403 409 409 409 409
sendEmailCode         401 403 403 403 409 409 409 409
verifyEmail           401 403 403 403 400 400 400 400
signInWithProvider    ok  ok  403 403 ok  ok  ok  ok
listIdentities        401 403 403 403 ok  ok  ok  ok
linkIdentity          401 403 403 403 ok  403 403 403
unlinkIdentity        401 403 403 403 ok  403 403 403
eraseMe               401 ok  403 403 ok  ok  409 409

listChildren          401 403 403 403 ok  ok  ok  ok
addChild              401 403 403 403 ok  ok  ok  ok
getChild              401 404 404 404 ok  404 404 404
updateChild           401 404 404 404 ok  404 404 404
eraseChild            401 404 404 404 ok  404 404 404
signInChild           401 404 404 404 ok  404 404 404
signOutChild          401 404 404 404 ok  404 404 404
getChildStats         401 404 404 404 ok  404 404 404
getChildProgress      401 404 404 404 ok  404 404 404
listChildAnswers      401 404 404 404 ok  404 404 404
exportChild           401 404 404 404 ok  404 404 404
addChildHistory       401 404 404 404 ok  404 404 404
listChildLinks        401 404 404 404 ok  404 404 404
listChildGames        401 404 404 404 ok  404 404 404

listBlocks            401 ok  403 403 ok  ok  ok  ok
blockPlayer           401 ok  403 403 409 ok  ok  ok
unblockPlayer         401 ok  403 403 ok  ok  ok  ok
listChildBlocks       401 404 404 404 ok  404 404 404
blockForChild         401 404 404 404 409 404 404 404
unblockForChild       401 404 404 404 ok  404 404 404
reportPlayer          401 ok  403 403 409 404 404 404

listDecks             401 ok  ok  ok  ok  ok  ok  ok
createDeck            401 ok  403 403 ok  ok  ok  ok
getDeck               401 404 404 404 ok  404 404 404
updateDeck            401 404 403 403 ok  404 404 404
deleteDeck            401 404 403 403 ok  404 404 404

listGames             401 ok  ok  ok  ok  ok  ok  ok
createGame            401 ok  ok  ok  ok  ok  ok  ok
matchGame             401 ok  403 403 ok  ok  ok  ok
joinGame              401 404 ok  ok  404 404 404 404
getGame               401 404 ok  404 ok  404 ok  404
listEvents            401 404 ok  404 ok  404 ok  404
streamEvents          401 404 ok  404 ok  404 ok  404
startGame             401 404 ok  404 403 404 403 404
playMove              401 404 ok  404 403 404 403 404
answerCard            401 404 ok  404 403 404 403 404
resignGame            401 404 ok  404 403 404 403 404
rematchGame           401 404 ok  404 403 404 403 404
acceptInvitation      401 404 ok  ok  404 404 404 404
declineInvitation     401 404 404 ok  404 404 404 404
stopGame              401 404 ok  404 ok  404 ok  404
getReplay             401 404 ok  404 ok  404 ok  404
listFrames            401 404 ok  404 ok  404 ok  404
shareReplay           401 404 403 404 ok  404 ok  404
unshareReplay         401 404 403 404 ok  404 ok  404

listPractices         401 ok  ok  ok  ok  ok  ok  ok
startPractice         401 ok  ok  ok  ok  ok  ok  ok
getPractice           401 404 ok  404 ok  404 ok  404
answerPractice        401 404 ok  404 403 404 403 404

listSchools           401 ok  ok  ok  ok  ok  ok  ok
createSchool          401 403 403 403 ok  ok  ok  ok
joinSchool            401 403 403 403 ok  ok  ok  ok
getSchool             401 404 404 404 ok  ok  ok  404
listStaff             401 404 404 404 ok  ok  ok  404
listClasses           401 404 404 404 ok  ok  ok  404
createClass           401 404 404 404 ok  ok  ok  404
listSchoolPupils      401 404 404 404 ok  ok  ok  404
getSchoolProgress     401 404 404 404 ok  ok  ok  404
importRoster          401 404 404 404 ok  400 ok  404
updateSchool          401 404 404 404 403 403 ok  404
eraseSchool           401 404 404 404 403 403 ok  404
exportSchool          401 404 404 404 403 403 ok  404
listAuditEntries      401 404 404 404 403 403 ok  404
listInvitations       401 404 404 404 403 403 ok  404
createInvitation      401 404 404 404 403 403 ok  404
revokeInvitation      401 404 404 404 403 403 ok  404
listSchoolLinks       401 404 404 404 403 403 ok  404
withdrawSchoolLink    401 404 404 404 403 403 ok  404
withdrawSchoolLinks   401 404 404 404 403 403 ok  404
listKeys              401 404 404 404 403 403 ok  404
createKey             401 404 404 404 403 403 ok  404
endKey                401 404 404 404 403 403 ok  404
updateStaffMember     401 404 404 404 403 403 ok  404
removeStaffMember     401 404 404 404 ok  403 ok  404

getClass              401 404 404 404 ok  404 ok  404
updateClass           401 404 404 404 ok  404 ok  404
deleteClass           401 404 404 404 ok  404 ok  404
moveClassUp           401 404 404 404 ok  404 ok  404
changeClassCode       401 404 404 404 ok  404 ok  404
reopenClass           401 404 404 404 ok  404 ok  404
signOutClass          401 404 404 404 ok  404 ok  404
listSignInCards       401 404 404 404 ok  404 ok  404
listLeavers           401 404 404 404 ok  404 ok  404
listClassPupils       401 404 404 404 ok  404 ok  404
addPupil              401 404 404 404 ok  404 ok  404
enrolPupil            401 404 404 404 ok  404 ok  404
withdrawPupil         401 404 404 404 ok  404 ok  404
listAssignments       401 404 404 404 ok  404 ok  404
createAssignment      401 404 404 404 ok  404 ok  404
getAssignment         401 404 404 404 ok  404 ok  404
updateAssignment      401 404 404 404 ok  404 ok  404
deleteAssignment      401 404 404 404 ok  404 ok  404
listClassGames        401 404 404 404 ok  404 ok  404
seatClass             401 404 404 404 ok  404 ok  404
stopClassGames        401 404 404 404 ok  404 ok  404
getClassProgress      401 404 404 404 ok  404 ok  404
listSchoolAnswers     401 404 404 404 403 403 ok  404
listClassAnswers      401 404 404 404 ok  404 ok  404
getLesson             401 404 404 404 ok  404 ok  404
getClassLeaderboard   401 404 ok  ok  ok  404 ok  404

getPupil              401 404 404 404 ok  404 ok  404
updatePupil           401 404 404 404 ok  404 ok  404
erasePupil            401 404 404 404 ok  404 ok  404
resetPupilPictures    401 404 404 404 ok  404 ok  404
unlockPupil           401 404 404 404 ok  404 ok  404
listPupilGames        401 404 404 404 ok  404 ok  404
getPupilProgress      401 404 404 404 ok  404 ok  404
listPupilAnswers      401 404 404 404 ok  404 ok  404
exportPupil           401 404 404 404 ok  404 ok  404

createHomeCodes       401 404 404 404 ok  404 ok  404
listHomeLinks         401 404 404 404 ok  404 ok  404
endHomeCodes          401 404 404 404 ok  404 ok  404
endHomeLink           401 404 404 404 ok  404 ok  404
listMyPupils          401 403 403 403 ok  ok  ok  ok
linkPupil             401 403 403 403 ok  ok  ok  ok
unlinkPupil           401 404 404 404 404 404 404 404
getMyPupilProgress    401 404 404 404 404 404 404 404
signInAtHome          401 404 404 404 404 404 404 404
"""
ROLES, *LINES = [line.split() for line in TABLE.splitlines() if line]
EXPECTED = {name: dict(zip(ROLES, outcomes, strict=True)) for name, *outcomes in LINES}


def test_every_operation_has_a_row():
    assert sorted(name for name, *_ in LINES) == sorted(OPERATIONS)


def changes(role, outcome, names):
    return {(name, role): outcome for name in names}


def open_to(role, *, but_not):
    """The operations that the table lets one role reach, and hides from another."""
    return [name for name, row in EXPECTED.items() if row[role] != "404" and row[but_not] == "404"]


WITH_A_TOKEN = [name for name, row in EXPECTED.items() if row["no_token"] == "401"] + ["signInWithProvider"]
OF_THE_SCHOOL = open_to("admin", but_not="other_admin")
OF_THE_PUPIL = [name for name in OF_THE_SCHOOL if OPERATIONS[name][1].startswith("/api/v1/pupils/")]
OF_A_PRACTICE = ["getPractice", "answerPractice"]
OF_A_GAME = [name for name in OF_THE_SCHOOL if "{game_id}" in OPERATIONS[name][1]]
NEED_A_LIVE_CLASS = ["addPupil", "enrolPupil", "createAssignment", "seatClass", "importRoster"]
NEED_A_LIVE_CLASS += ["updateAssignment", "deleteAssignment", "createHomeCodes"]
ASKED_BY_CODE = ["joinGame", "joinSchool", "linkPupil", "getClassNames", "signInPupil"]
CLASS_IS_ARCHIVED = (
    {(name, role): "404" for name in ("getClassNames", "signInPupil") for role in ROLES}
    | changes("teacher", "409", NEED_A_LIVE_CLASS)
    | changes("admin", "409", NEED_A_LIVE_CLASS)
    | changes("pupil", "404", ["getClassLeaderboard"])
    | changes("classmate", "404", ["getClassLeaderboard"])
)


# The letter works only while its maker has the pupil in a live class.
LETTER_IS_VOID = {("linkPupil", role): "404" for role in ROLES if EXPECTED["linkPupil"][role] == "ok"}


def in_the_year(world):
    return {}


def after_a_move_up(world):
    """The teacher keeps the pupils, and the requests still name the old class."""
    world.school.teacher.post(f"{world.school.path}/move-up", {"name": "Next year", "archive": True})
    return CLASS_IS_ARCHIVED


def after_an_archive(world):
    """The pupils are signed out, and are still their last teacher's to place."""
    world.school.teacher.patch(world.school.path, {"archived": True})
    return (
        CLASS_IS_ARCHIVED
        | LETTER_IS_VOID
        | changes("pupil", "401", WITH_A_TOKEN)
        | changes("classmate", "401", WITH_A_TOKEN)
        | {("endHomeLink", role): "404" for role in ("teacher", "admin")}
    )


def after_a_handover(world):
    """The pupils go on to the other teacher. Only the finished game is among the old class's records."""
    school = world.school
    for role in ("pupil", "classmate"):
        school.admin.put(f"/classes/{world.other_room['id']}/pupils/{world.callers[role].id}")
    school.teacher.patch(school.path, {"archived": True})
    running = [name for name in OF_A_GAME if name not in OF_A_FINISHED_GAME]
    return (
        CLASS_IS_ARCHIVED
        | LETTER_IS_VOID
        | changes("teacher", "404", OF_THE_PUPIL + OF_A_PRACTICE + running)
        | changes("teacher", "409", ["shareReplay"])
        | {
            (name, "other_teacher"): EXPECTED[name]["teacher"]
            for name in OF_THE_PUPIL + OF_A_PRACTICE + OF_A_GAME
        }
    )


def after_a_removal(world):
    """The teacher keeps nothing of the school, and their link ends. The pupils stay signed in."""
    world.school.admin.delete(f"/schools/{world.school.id}/staff/{world.school.teacher.id}?keep_cards=true")
    return (
        changes("teacher", "404", OF_THE_SCHOOL)
        | LETTER_IS_VOID
        | changes("admin", "404", ["updateStaffMember", "removeStaffMember", "withdrawSchoolLink"])
        | {(name, role): "404" for name in ("getSharedReplay", "listSharedFrames") for role in ROLES}
    )


# For each time, the roles to whom some reply names the pupil, and the staff to whom one gives her card.
TIMES = {
    in_the_year: ({"pupil", "classmate", "teacher", "admin"}, {"teacher", "admin"}),
    after_a_move_up: ({"pupil", "classmate", "teacher", "admin"}, {"teacher", "admin"}),
    after_an_archive: ({"teacher", "admin"}, {"teacher", "admin"}),
    after_a_handover: ({"pupil", "classmate", "teacher", "other_teacher", "admin"}, {"admin"}),
    after_a_removal: ({"pupil", "classmate", "admin"}, {"admin"}),
}


# The rules do not depend on the database, so PostgreSQL runs only the first time.
@pytest.mark.parametrize(
    "time", [pytest.param(time, marks=() if time is in_the_year else pytest.mark.sqlite) for time in TIMES]
)
@pytest.mark.slow
def test_every_role_gets_what_the_table_says(world, time):
    expected = {(name, role): row[role] for name, row in EXPECTED.items() for role in ROLES} | time(world)
    Token.objects.exclude(player=world.callers["teacher"].id).update(confirmed_until=None)
    shown = try_everything(world, expected)
    secret = Pupil.objects.get(pk=world.ids["pupil_id"]).card_secret.encode()
    assert TIMES[time] == tuple(
        {role for role in ROLES if text in shown[role]} for text in (b"Samira", secret)
    )


def try_everything(world, expected):
    """Checks the outcome of each operation for each role, and gives all that each role was sent."""
    outcomes, shown = {}, defaultdict(bytes)
    for name, role in expected:
        with transaction.atomic():
            response = world.callers[role].send(*request_for(name, world))
            transaction.set_rollback(True)
        outcomes[name, role] = "ok" if response.status_code < 300 else str(response.status_code)
        if response.status_code == 404 and name not in ASKED_BY_CODE:
            assert response.json()["code"] == "not_found", name
        elif response.status_code == 401 and role == "no_token":
            assert response.json()["code"] == "not_authenticated", name
        # Those need the class's code, the pupil's pictures or the letter.
        shown[role] += b"" if name in ("getClassNames", "signInPupil", "linkPupil") else response.body
    assert {asked: got for asked, got in outcomes.items() if got != expected[asked]} == {}
    return shown


# All that a token with a scope may call. It gets 403 from any other operation that needs a token.
WITHIN_SCOPE = {
    "read_key": """
        listClasses getClass listSchoolPupils listClassPupils listLeavers getPupil listAssignments
        getAssignment getSchoolProgress getClassProgress getPupilProgress listSchoolAnswers listClassAnswers
        listPupilAnswers listPractices getPractice listClassGames listPupilGames getGame listEvents
        streamEvents getReplay listFrames
    """,
    "roster_key": "importRoster",
    "at_home": """
        getMe signOut getMyStats getMyProgress getInbox streamInbox listMyAnswers sendAnswers
        listMyAssignments listPractices startPractice getPractice answerPractice listDecks getDeck listGames
        createGame getGame listEvents streamEvents playMove answerCard resignGame stopGame rematchGame
        getReplay listFrames
    """,
}
OF_A_LINK = ["unlinkPupil", "getMyPupilProgress", "signInAtHome"]


def while_they_last():
    """A linked parent is otherwise a stranger to the school."""
    expected = {(name, "parent"): row["other_admin"] for name, row in EXPECTED.items()}
    expected |= changes("parent", "ok", [*OF_A_LINK, "eraseMe"])
    for role, names in WITHIN_SCOPE.items():
        like = "pupil" if role == "at_home" else "admin"
        expected |= changes(role, "ok", EXPECTED) | changes(role, "403", WITH_A_TOKEN)
        expected |= {(name, role): EXPECTED[name][like] for name in names.split()}
    return expected


@pytest.mark.slow
def test_keys_a_linked_parent_and_a_home_token_get_only_their_own(world):
    classmate = world.callers["classmate"]
    world.school.admin.patch(f"/pupils/{classmate.id}", {"first_name": "Alberic"})
    world.school.teacher.post(f"{world.school.path}/games", {"kind": "war"})
    shown = try_everything(world, while_they_last())

    pupil = Pupil.objects.get(pk=world.ids["pupil_id"])
    pictures = json.dumps(pupil.pictures, separators=(",", ":"))
    secrets = [pupil.card_secret, pictures, world.ids["class_code"], world.bodies["joinGame"]["code"]]
    assert pictures.encode() in world.callers["admin"].send("GET", f"/pupils/{pupil.pk}").body
    assert [(role, text) for role in shown for text in secrets if text.encode() in shown[role]] == []
    of_classmate = (b"Alberic", classmate.id.encode())
    assert {role for role in shown for text in of_classmate if text in shown[role]} == {"read_key"}


@pytest.mark.slow
@pytest.mark.sqlite
def test_keys_a_link_and_a_home_token_that_have_ended_get_nothing(world):
    admin, keys = world.school.admin, f"/schools/{world.school.id}/keys"
    for key in admin.pages(keys):
        admin.delete(f"{keys}/{key['id']}")
    world.school.teacher.delete(request_for("endHomeLink", world)[1])
    expected = while_they_last() | changes("parent", "404", [*OF_A_LINK, "linkPupil"])
    for role in WITHIN_SCOPE:
        expected |= changes(role, "401", WITH_A_TOKEN)
    assert [role for role, sent in try_everything(world, expected).items() if b"Samira" in sent] == []


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_key_gets_nothing_of_its_makers_other_school(world):
    admin = world.school.admin
    other = admin.post("/schools", {"name": "Annex"})["id"]
    expected = {}
    for role in ("read_key", "roster_key"):
        made = admin.post(f"/schools/{other}/keys", {"name": "Annex", "scope": role.removesuffix("_key")})
        world.callers[role].token = made["key"]
        expected |= changes(role, "404", set(WITHIN_SCOPE[role].split()) & set(OF_THE_SCHOOL))
    assert len(try_everything(world, expected)) == 2
