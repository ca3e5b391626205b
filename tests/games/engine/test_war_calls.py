"""Beggar-my-neighbour with calls, ruling by ruling."""

from games.engine import table as engine
from games.engine.table import Action, Result
from tests.games.engine.driver import Game


def war(*piles, **options):
    return Game("war", len(piles), calls=True, **options).arrange(piles=piles, set_aside="")


def flip_all(game):
    return [game.move(seat, type="flip") for seat in game.to_move][-1][1:]


def test_the_cards_are_compared_only_once_every_addition_is_called():
    game = war("4+5 1", "3+3 2", "8 3")
    assert flip_all(game) == ["card_shown 0 4+5", "card_shown 1 3+3", "card_shown 2 8"]
    assert (game.to_move, game.table.turn) == ((0, 1), 1)
    assert game.call(1, 6) == ["total_called 1 3+3 1 6 True"]
    assert game.call(0, 9) == ["total_called 0 4+5 1 9 True", "pot_taken 0 1 3"]
    assert (game.to_move, game.table.turn) == ((0, 1, 2), 2)


def test_sum_cards_need_no_call():
    assert flip_all(war("9 1", "8 2"))[-1] == "pot_taken 0 1 2"


def test_a_second_try_waits_for_the_other_seats_first_and_costs_nothing():
    game = war("4+5 1", "3+3 2")
    flip_all(game)
    assert game.call(0, 31) == ["total_called 0 4+5 1 31 False"]
    assert (game.to_move, game.table.turn, game.calls) == ((1,), 1, [(0, "4+5", 1), (1, "3+3", 0)])
    assert game.move(1, type="pass") == ["total_called 1 3+3 1 False"]
    assert (game.to_move, game.table.turn) == ((0, 1), 2)
    game.call(0, 9)
    assert game.call(1, 5) == ["total_called 1 3+3 2 5 False", "pot_taken 0 1 2"]


def test_the_pot_stays_for_the_next_winner_when_the_highest_call_fails():
    game = war("4+5 1 1", "8 2 2")
    flip_all(game)
    assert game.fail(0)[-1] == "pot_carried 1 2"
    assert flip_all(game)[-1] == "pot_taken 1 2 4"


def test_a_seat_whose_last_card_is_highest_but_fails_is_out():
    game = war("4+5", "8 2", "7 3")
    flip_all(game)
    assert game.fail(0)[-2:] == ["seat_out 0", "pot_carried 1 3"]
    assert game.to_move == (1, 2)


def test_the_highest_takes_the_pot_anyway_if_no_seat_would_hold_a_card():
    game = war("4+5", "8")
    flip_all(game)
    assert game.fail(0)[-3:] == ["seat_out 1", "pot_taken 0 1 2", "game_ended completed [0]"]


def test_equal_cards_battle_whatever_was_called_and_the_battle_has_its_own_calls():
    game = war("4+5 1 2+2 1", "9 1 3 1")
    flip_all(game)
    assert game.fail(0)[-1] == "battle_started [0, 1]"
    flip_all(game)
    assert game.call(0, 4)[-1] == "pot_taken 0 1 6"


def test_the_one_seat_that_can_go_on_from_a_tie_takes_nothing_if_its_call_failed():
    game = war("4+5 1", "9", "2 2")
    flip_all(game)
    assert game.fail(0)[-2:] == ["seat_out 1", "pot_carried 1 3"]


def test_a_resigned_seats_call_is_dropped_and_the_other_cards_are_compared():
    game = war("9+9 1", "3+3 2", "5 3")
    flip_all(game)
    game.call(1, 6)
    assert game.resign(0) == ["seat_resigned 0", "pot_taken 1 1 2"]
    assert game.table.turn == 2


def test_when_the_last_seat_to_flip_resigns_the_others_still_call():
    game = war("9+9 1", "3+3 2", "5 3")
    game.move(1, type="flip")
    game.move(2, type="flip")
    assert game.resign(0) == ["seat_resigned 0", "card_shown 1 3+3", "card_shown 2 5"]
    assert game.to_move == (1,)


def test_a_stop_drops_the_calls_and_returns_the_cards():
    game = war("4+5 1", "3+3 2")
    flip_all(game)
    game.apply(Action("stop"))
    assert (game.calls, game.scores, game.result) == ([], (2, 2), Result("stopped", (0, 1), (1, 1)))


def test_the_clock_fails_a_late_call_at_once():
    game = war("4+5 1", "8 2")
    flip_all(game)
    assert engine.timeout_action(game.setup, game.table, 0).move == {"type": "pass"}
    assert game.time_out(0) == ["total_called 0 4+5 1 False True", "pot_carried 1 2"]


def test_the_clock_fails_the_call_of_a_card_that_it_turned():
    game = war("4+5 1", "3+3 2")
    game.time_out(0)
    assert game.move(1, type="flip")[-1] == "total_called 0 4+5 1 False True"
    assert game.to_move == (1,)


def test_a_round_with_battles_counts_one_timeout():
    game = war("5 1 5 1 5 1 4 1 1 1", "5 1 5 1 5 1 6 2 2 2")
    for _ in range(4):
        game.time_out(0)
        game.move(1, type="flip")
    assert (game.view()["round"], game.table.timeouts) == (2, (1, 0))
    game.time_out(0)
    game.move(1, type="flip")
    assert game.time_out(0)[0] == "seat_resigned 0 True"


def test_the_totals_offered_reach_the_decks_highest():
    game = Game("war", cards=["20+30", "1+1"], calls=True)
    flip_all(game)
    assert [move.get("total") for move in game.legal_moves(0)] == [*range(51), None]
