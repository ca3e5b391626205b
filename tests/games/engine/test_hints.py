"""Hints move counters as their strategy does, and never show the total."""

import pytest

from games.engine.calls import hint_for
from games.engine.cards import value_of
from games.engine.decks import TABLES


@pytest.mark.parametrize(
    ("card", "strategy", "steps"),
    [
        ("8+5", "make_ten", [(8, 5), (10, 3)]),
        ("5+8", "make_ten", [(5, 8), (8, 5), (10, 3)]),
        ("7+1", "count_on", [(7, 1)]),
        ("3+6", "count_on", [(3, 6), (6, 3), (7, 2), (8, 1)]),
        ("4+4", "double", [(4, 4)]),
        ("7+7", "double", [(7, 7), (10, 4)]),
        ("10+10", "double", [(10, 10)]),
        ("7+6", "near_double", [(7, 6), (12, 1)]),
        ("4+10", "ten_and_some", [(4, 10), (10, 4)]),
        ("5+0", "count_on", []),
        ("11+3", "count_on", []),
    ],
)
def test_a_fact_gets_the_strategy_that_is_taught_for_it(card, strategy, steps):
    assert hint_for(card) == (strategy, tuple(steps))


def test_every_step_keeps_every_counter_and_leaves_some_adding_to_do():
    for card in (f"{a}+{b}" for a in TABLES for b in TABLES):
        steps = hint_for(card).steps
        assert card == "{}+{}".format(*steps[0])
        assert all(sum(step) == value_of(card) and min(step) > 0 for step in steps)
