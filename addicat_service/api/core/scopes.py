"""The operations that a token with a scope may call. Any other is refused, so a new route starts closed."""

from accounts.models import Scope

WATCHING = ("getGame", "listEvents", "streamEvents", "getReplay", "listFrames")
OPERATIONS: dict[str, set[str]] = {
    Scope.READ: {
        *WATCHING,
        *("listClasses", "getClass", "listAssignments", "getAssignment", "listClassGames", "listPupilGames"),
        *("listSchoolPupils", "listClassPupils", "listLeavers", "getPupil", "listPractices", "getPractice"),
        *("getSchoolProgress", "getClassProgress", "getPupilProgress"),
        *("listSchoolAnswers", "listClassAnswers", "listPupilAnswers"),
    },
    Scope.ROSTER: {"importRoster"},
    # `games/play/access.py` also keeps it from every game that has to do with a classmate.
    Scope.HOME: {
        *WATCHING,
        *("listPractices", "getPractice"),
        *("getMe", "signOut", "getInbox", "streamInbox", "listMyAssignments", "listDecks", "getDeck"),
        *("getMyProgress", "getMyStats", "listMyAnswers", "sendAnswers", "startPractice", "answerPractice"),
        *("listGames", "createGame", "playMove", "answerCard", "resignGame", "stopGame", "rematchGame"),
    },
}
