"""The route that lists the kinds of game on offer."""

from addicat_service.api.core.fields import Flag, Whole
from addicat_service.api.core.operations import OpenRoute, operation
from addicat_service.api.core.paging import page_of
from addicat_service.api.core.shapes import GIVEN, Json, Shape, many, one, text, whole, word
from addicat_service.api.games.kinds import KINDS, NAMES, Kind
from addicat_service.api.games.shapes import GameOptionsShape


class GameKindOptionShape(Shape):
    """An option of one kind of game. It is set in the sub-object named after the kind."""

    name = text("The field's name.")
    type = word("Its JSON type.", {"integer": "A whole number.", "boolean": "True or false."})
    description = text("What it does.")
    minimum = whole("The least that a number may be.", required=False)
    maximum = whole("The most that a number may be.", required=False)


class GameKindShape(Shape):
    """One of the games."""

    kind = word("Its name in requests.", NAMES)
    name = text("Its name for people, in the language of `Accept-Language`.", source=GIVEN)
    rules = text("Its rules in a sentence or two, in the same language.", source=GIVEN)
    rules_version = whole("The version of the rules that new games without calls follow.", source="version")
    min_seats = whole("The fewest seats.")
    max_seats = whole("The most seats.")
    options = many(GameKindOptionShape, "What can be set.", source=GIVEN)
    defaults = one(GameOptionsShape, "The options' values when they are not set.")


def _show_kind(kind: Kind) -> Json:
    options = [_show_option(name, field) for name, field in kind.options().fields.items()]
    return GameKindShape.of(kind.game_type.rules, name=str(kind.name), rules=str(kind.rules), options=options)


def _show_option(name: str, field: object) -> Json:
    assert isinstance(field, Whole | Flag)
    option = {"name": name, "type": "boolean", "description": field.help_text}
    if isinstance(field, Whole):
        return option | {"type": "integer", "minimum": field.low, "maximum": field.high}
    return option


class GameKinds(OpenRoute, url="game-kinds"):
    @operation("listGameKinds", "List the kinds of game", reply=page_of(GameKindShape))
    def get(self) -> Json:
        """Lists each game's seats, options, defaults and short rules, in one page. It needs no token."""
        return {"results": [_show_kind(kind) for kind in KINDS.values()]}
