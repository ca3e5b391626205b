"""A game that is badly described is refused, and no code outside a game's own modules names it."""

import ast
import re
from dataclasses import MISSING, fields, replace

import pytest

from addicat_service.api.games import kinds
from games.engine.kinds import GAME_TYPES, GameType
from tests.rigs.server import ROOT
from tests.toy_game import lucky

TOY = lucky.KIND.game_type
PAGES = ROOT / "pages"
# The code that may name a game, besides that game's own modules and the examples in the API's schema.
MAY_NAME = {
    "games/engine/__init__.py": "It registers the games of the box.",
    "addicat_service/demo/school.py": "It chooses games for a made-up class to play.",
    "addicat_service/api/games/leaderboards.py": "The released `pairs` parameter has Memory's limits.",
}


def games_named_in_python(source):
    """The games whose names stand as a whole string, or whose modules are imported."""
    named, nodes = set(), [ast.parse(source)]
    while nodes:
        match node := nodes.pop():
            case ast.Assign(targets=[ast.Name(id=name)]) if name.lower().startswith("example"):
                continue
            case ast.Constant(value=str(text)):
                named.add(text)
            case ast.ImportFrom(module=str(module), names=names):
                named.update(module.split("."), (alias.name for alias in names))
            case ast.Import(names=names):
                named.update(part for alias in names for part in alias.name.split("."))
        nodes.extend(ast.iter_child_nodes(node))
    return named & GAME_TYPES.keys()


def games_named_in_script(source):
    """The games whose name, or one of whose events, stands anywhere but in a comment or a translated text."""
    code = re.sub(r'\bt\(\s*"[^"]*"|/\*.*?\*/|//[^\n]*', "", source, flags=re.DOTALL)
    words = set(re.findall(r"\w+", code))
    return {kind for kind, game in GAME_TYPES.items() if words & {kind, *game.events}}


def own(path):
    """The names that a module may use: its own, and its folder's."""
    return {path.stem, path.parent.name}


def test_only_a_games_own_modules_name_it():
    named = {path: games_named_in_script(path.read_text("utf-8")) for path in PAGES.rglob("*.js")}
    for package in ("accounts", "addicat_service", "games"):
        for path in (ROOT / package).rglob("*.py"):
            named[path] = games_named_in_python(path.read_text("utf-8"))
    outside = {path.relative_to(ROOT).as_posix() for path, games in named.items() if games - own(path)}
    assert outside == MAY_NAME.keys()


@pytest.mark.parametrize(
    ("read", "source"),
    [
        (games_named_in_python, 'if kind == "war": pass'),
        (games_named_in_python, 'SEATS = {"war": 6}'),
        (games_named_in_python, "from games.engine.war import War"),
        (games_named_in_script, "if (game.war) go();"),
        (games_named_in_script, "const SEATS = { war: 6 };"),
        (games_named_in_script, 'if (type === "pot_taken") go();'),
    ],
)
def test_the_search_finds_each_way_of_naming_a_game(read, source):
    assert read(source) == {"war"}


def test_every_game_has_a_module_in_the_pages():
    assert {path.stem for path in (PAGES / "games").glob("*.js")} == kinds.KINDS.keys()


def test_no_trait_has_a_default_that_a_game_could_get_unawares():
    assert {(field.default, field.default_factory) for field in fields(GameType)} == {(MISSING, MISSING)}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"moves": {}}, "does not describe these moves: take"),
        ({"moves": {"take": "Take.", "flip": "Toss a coin."}}, "something else: flip"),
        ({"refusals": {"not_found": lucky.KIND.refusals["too_deep"]}}, "something else: not_found"),
        ({"game_type": replace(TOY, events={"pot_taken": "Tea."})}, "something else: pot_taken"),
        ({"game_type": replace(TOY, endings={"stopped": "Tea."})}, "something else: stopped"),
        ({"game_type": replace(GAME_TYPES["war"], rated=True)}, "something else: war"),
    ],
)
def test_a_game_that_is_incomplete_or_takes_a_name_is_not_registered(monkeypatch, change, complaint):
    monkeypatch.setattr(lucky, "KIND", lucky.KIND._replace(**change))
    with pytest.raises(ValueError, match=complaint):
        kinds.register(lucky.__name__)
    assert "lucky" not in GAME_TYPES.keys() | kinds.KINDS.keys()


@pytest.mark.parametrize(
    ("trait", "value", "complaint"),
    [
        ("kind", "practice", "cannot be called"),
        ("kind", "Lucky dip", "cannot be called"),
        ("kind", "dip", "of another kind"),
        ("version", 2, "the same version"),
        ("min_seats", 3, "a table of two"),
        ("max_seats", 1, "a table of two"),
        ("max_seats", 7, "at most 6 seats"),
    ],
)
def test_rules_that_the_service_could_not_run_are_refused(trait, value, complaint):
    rules = lucky.Lucky()
    setattr(rules, trait, value)
    with pytest.raises(ValueError, match=complaint):
        replace(TOY, rules=rules)
