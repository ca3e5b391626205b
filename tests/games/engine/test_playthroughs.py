"""Recorded games pin each rules version, so that an old replay never changes.

A recording is never edited. If one fails, the change to the rules needs a new version.
"""

import json
from pathlib import Path

import pytest

from games.engine import table as engine
from games.engine.kinds import GAME_TYPES
from games.engine.table import Action, Setup
from tests.games.engine.driver import told

RECORDINGS = sorted((Path(__file__).parent / "playthroughs").glob("*.jsonl"))


def read(path):
    """The first line is the deal, the last is the stored table at the end, and the rest are actions."""
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_a_recorded_game_plays_out_as_it_did(path):
    start, *steps, end = read(path)
    setup = Setup(**start["setup"])
    table, events = engine.deal(setup, start["cards"].split())
    assert told(events) == start["events"]
    for step in steps:
        table, events = engine.apply(setup, table, Action(**step["action"]))
        assert told(events) == step["events"]
    assert table == engine.load(setup, end)


def test_the_current_version_of_every_game_is_recorded():
    setups = [read(path)[0]["setup"] for path in RECORDINGS]
    recorded = {(setup["kind"], setup["version"]) for setup in setups}
    assert recorded >= {
        (rules.kind, rules.version) for game in GAME_TYPES.values() for rules in game.versions
    }
