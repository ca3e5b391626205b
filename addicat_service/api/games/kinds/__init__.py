"""The games that the service offers. Each is a module with a `KIND`, and one line at the end of this file."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, Literal, NamedTuple

from addicat_languages import Words
from addicat_service.api.codes import PROBLEMS
from addicat_service.api.codes.sentence import Sentence
from addicat_service.api.core.fields import LONGEST_CLOCK, SHORTEST_CLOCK, Body, Whole
from addicat_service.api.core.shapes import Shape
from games.engine import kinds
from games.engine.kinds import GameType


class Kind(NamedTuple):
    options: type[Body]
    board: type[Shape]
    name: Words
    rules: Words
    game_type: GameType
    # The codes of the `IllegalMove`s that its rules raise.
    refusals: Mapping[str, Sentence] = {}
    # The types of move, and the optional fields of moves and of events, that no game had before it.
    moves: Mapping[str, str] = {}
    move_fields: type[Body] | None = None
    event_fields: type[Shape] | None = None


KINDS: dict[str, Kind] = {}
NAMES: dict[str, str] = {}
# Any game may use these. Registering a game adds its own.
MOVE_TYPES = {
    "flip": "Turn the card at `position` in Memory, or one's top card in Beggar-my-neighbour.",
    "place": "Lay `card` on `pile` in the quick game. With calls it is only offered, and may not fit.",
    "call": "Give `total` for the card in `pending_calls`. A wrong one is accepted too.",
    "pass": "Ask for help instead of calling. It counts as a miss.",
}


def register(module: str) -> None:
    """Adds the game whose `KIND` is in this module. The routes must not have been imported yet."""
    kind: Kind = import_module(module).KIND
    game = kind.game_type
    if unknown := game.rules.move_fields.keys() - MOVE_TYPES.keys() - kind.moves.keys():
        raise ValueError(f"{module}.KIND does not describe these moves: {', '.join(sorted(unknown))}.")
    kinds.require_unclaimed(MOVE_TYPES, kind.moves)
    kinds.require_unclaimed(PROBLEMS, kind.refusals)
    kinds.register(game)
    KINDS[game.kind], NAMES[game.kind] = kind, kind.name.en
    MOVE_TYPES.update(kind.moves)
    PROBLEMS.update(kind.refusals)


def own_fields(part: Literal["move_fields", "event_fields"]) -> dict[str, Any]:
    """Collects the fields that games add to a move, or to an event."""
    holders = filter(None, (getattr(kind, part) for kind in KINDS.values()))
    return {name: field for holder in holders for name, field in holder().get_fields().items()}


def clock_field(help_text: str) -> Whole:
    return Whole(SHORTEST_CLOCK, LONGEST_CLOCK, required=False, help_text=help_text)


register("addicat_service.api.games.kinds.memory")
register("addicat_service.api.games.kinds.war")
register("addicat_service.api.games.kinds.quick")
