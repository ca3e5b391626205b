"""Memory with calls, ruling by ruling."""

from games.engine import bots
from games.engine import table as engine
from tests.games.engine.driver import Game


def memory(seat_count=2, cards="1+1 2 1+2 3 2+2 4 2+3 5"):
    """The pairs lie at positions 0 and 1, 2 and 3, 4 and 5, 6 and 7. Seat 0 starts."""
    return Game("memory", seat_count, pairs=4, calls=True).arrange(cards=cards, seat=0)


def flip(game, position):
    return game.move(game.to_move[0], type="flip", position=position)


def face_up(game):
    return [place["position"] for place in game.view()["table"] if place["face"] == "up"]


def is_evidence(game):
    return engine.first_try(game.setup, game.table, game.to_move[0]) is not None


def test_a_pair_is_judged_only_after_its_addition_is_called():
    game = memory()
    flip(game, 1)
    assert flip(game, 0) == ["card_turned 0 0 1+1"]
    assert (face_up(game), game.scores) == ([0, 1], (0, 0))
    assert game.call(0, 2) == ["total_called 0 1+1 1 2 True", "pair_found 0 [1, 0]"]


def test_a_failed_first_card_ends_the_turn_with_one_position():
    game = memory()
    flip(game, 0)
    assert game.fail(0)[-1] == "pair_missed 0 [0]"
    assert (game.to_move, face_up(game), game.view()["turns"]) == ((1,), [0], 1)
    assert flip(game, 2) == ["card_hidden 0", "card_turned 1 2 1+2"]
    assert face_up(game) == [2]


def test_a_failed_second_card_loses_a_pair_that_matched():
    game = memory()
    flip(game, 1)
    flip(game, 0)
    assert game.fail(0)[-1] == "pair_missed 0 [1, 0]"
    assert (game.to_move, game.scores) == ((1,), (0, 0))


def test_a_card_called_right_at_either_try_is_not_called_again_by_that_seat():
    game = memory()
    flip(game, 0)
    game.call(0, 9)
    game.call(0, 2)
    flip(game, 3)
    flip(game, 0)
    assert game.calls == [(1, "1+1", 0)]
    game.fail(1)
    flip(game, 0)
    assert (game.to_move, game.calls) == ((0,), [])


def test_only_a_first_try_at_a_new_card_whose_total_is_hidden_is_evidence():
    game = memory(1)
    flip(game, 0)
    assert is_evidence(game)
    game.call(0, 9)
    assert not is_evidence(game)
    game.call(0, 9)
    flip(game, 0)
    assert not is_evidence(game)
    game.fail(0)
    flip(game, 3)
    flip(game, 2)
    assert not is_evidence(game)
    game.call(0, 3)
    flip(game, 5)
    flip(game, 6)
    assert is_evidence(game)


def test_resigning_in_a_call_turns_both_cards_back():
    game = memory(3)
    flip(game, 3)
    flip(game, 0)
    assert game.resign(0) == ["seat_resigned 0", "card_hidden 3", "card_hidden 0"]
    assert (game.to_move, game.calls, face_up(game)) == ((1,), [], [])


def test_another_seats_resignation_leaves_the_call_open():
    game = memory(3)
    flip(game, 0)
    game.resign(1)
    assert (game.calls, game.table.turn) == ([(0, "1+1", 0)], 1)


def test_the_clock_fails_the_call_of_a_card_that_it_turned():
    game = memory(cards="1+1 1+1 1+1 1+1 1+1 1+1 1+1 1+1")
    assert [line.split()[0] for line in game.time_out(0)] == ["card_turned", "total_called", "pair_missed"]
    assert game.to_move == (1,)


def test_a_turn_of_two_late_cards_counts_one_timeout():
    game = memory(cards="1 2 3 4 5 6 7 8")
    game.time_out(0)
    game.time_out(0)
    assert (game.to_move, game.table.timeouts) == ((1,), (1, 0))


def test_a_bot_does_not_take_a_lone_missed_card_for_its_own_first():
    game = memory()
    flip(game, 0)
    game.fail(0)
    move = bots.choose(game.setup, game.table, 1, "hard", [[0, 2], [4, 4], [5, 4]])
    assert move["position"] in (4, 5)
