"""What all games share: turn numbers, timeouts and endings."""

import pytest

from games.engine.rules import OutOfTurn
from games.engine.table import Action, Result
from tests.games.engine.driver import Game

FLIP = {"type": "flip"}


def test_a_refusal_names_the_end_then_the_turn_number_then_the_seat():
    game = Game("war")
    game.move(0, **FLIP)
    assert game.refusal(Action("move", 0, 0, FLIP)) == ("OutOfTurn", "not_your_turn", {})
    assert game.refusal(Action("move", 0, 1, FLIP)) == ("OutOfTurn", "stale_turn", {})
    game.apply(Action("stop"))
    for action in Action("move", 0, 1, FLIP), Action("resign", 0), Action("stop"), Action("time_up"):
        assert game.refusal(action) == ("OutOfTurn", "game_over", {})


def test_a_move_of_another_game_is_refused():
    action = Action("move", 0, 0, {"type": "place", "card": "7", "pile": 0})
    assert Game("war").refusal(action) == ("IllegalMove", "wrong_move_type", {"expected": "flip"})


@pytest.mark.parametrize("seat", [0, -1, 3])
def test_only_a_seat_at_the_table_can_resign(seat):
    game = Game("war", 3)
    game.resign(0)
    assert game.refusal(Action("resign", seat)) == ("OutOfTurn", "not_your_turn", {})


def test_a_timeout_marks_the_late_seats_own_events_only():
    game = Game("war")
    game.move(0, **FLIP)
    game.time_out(1)
    assert [event for event in game.events if "timeout" in event] == [
        {"type": "seat_ready", "seat": 1, "timeout": True}
    ]
    assert game.table.moves == (1, 1)


def test_the_third_timeout_in_a_row_resigns_the_seat():
    game = Game("memory", 1)
    game.time_out(0)
    game.time_out(0)
    game.time_out(0)
    assert game.events[0] == {"type": "seat_resigned", "seat": 0, "timeout": True}
    assert game.result.reason == "resignation"


def test_a_seats_own_move_restarts_its_count_of_timeouts():
    game = Game("war")
    for late in True, True, False, True, True:
        game.move(1, **FLIP)
        game.time_out(0) if late else game.move(0, **FLIP)
    assert game.result is None
    assert game.time_out(0)[-1] == "game_ended resignation [1]"


def test_a_seat_that_is_not_due_cannot_time_out():
    game = Game("war")
    game.move(0, **FLIP)
    with pytest.raises(OutOfTurn, match="not_your_turn"):
        game.time_out(0)


def test_a_game_stops_at_fifty_thousand_moves():
    game = Game("war")
    game.table = game.table._replace(moves=(24_999, 24_999))
    game.move(0, **FLIP)
    assert game.result is None
    game.move(1, **FLIP)
    assert game.result.reason == "move_limit"


def test_bots_are_placed_by_score_once_the_last_person_has_left():
    game = Game("memory", 4, bots=[2, 3], pairs=2).arrange(finders=[3, 3, None, None])
    game.resign(0)
    assert game.result is None
    game.resign(1)
    assert game.result == Result("only_bots_left", (3,), (3, 3, 2, 1))


def test_a_single_bot_left_wins_by_resignation():
    game = Game("quick", bots=[1])
    game.resign(0)
    assert game.result == Result("resignation", (1,), (2, 1))


def test_a_table_of_bots_alone_plays_on():
    game = Game("war", bots=[0, 1])
    game.move(0, **FLIP)
    assert game.to_move == (1,)


def test_a_stopped_game_is_placed_by_its_present_scores():
    game = Game("quick").arrange(hands=["1 2 3", "4 5"])
    game.apply(Action("stop"))
    assert game.result == Result("stopped", (1,), (2, 1))
