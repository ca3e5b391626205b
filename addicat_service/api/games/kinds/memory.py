"""Describes Memory to the API: its options, its board and its short rules."""

from addicat_languages import Words
from addicat_service.api.codes import PROBLEMS
from addicat_service.api.core.fields import Body, Whole
from addicat_service.api.core.shapes import Shape, many, one, whole, word
from addicat_service.api.games.cards import CardShape
from addicat_service.api.games.kinds import Kind
from games.engine.memory import GAME_TYPE

FACES = {
    "down": "Face down.",
    "up": "Turned this turn, or just missed. A missed card may be turned again.",
    "matched": "Found in a solo game, and left face up.",
    "taken": "Found, and taken by `seat`.",
}


class MemoryOptions(Body):
    """The options of Memory."""

    pairs = Whole(2, 19, required=False, help_text="Pairs on the table. By default 8, or all the deck has.")


class MemoryPlaceShape(Shape):
    """One place on the table. Places never shift."""

    position = whole("Its number, from 0.")
    face = word("How its card lies.", FACES)
    card = one(CardShape, "Absent while the card is face down, except in a replay.", required=False)
    seat = whole("Who found it.", required=False)


class MemoryBoardShape(Shape):
    """The board of Memory."""

    turns = whole("Turns taken so far, of two cards each.")
    table = many(MemoryPlaceShape, "Every place, in order.")


KIND = Kind(
    MemoryOptions,
    MemoryBoardShape,
    name=Words("Memory"),
    rules=Words(
        "Turn two cards. If they are worth the same, they are yours and you go again. Most pairs wins."
    ),
    game_type=GAME_TYPE,
    refusals={code: PROBLEMS[code] for code in ("card_not_face_down", "no_such_position")},
)
