"""The quick game with calls, ruling by ruling."""

from tests.games.engine.driver import Game, labels


def quick(hands, piles=("5", "10"), stocks=("50 51", "60 61 62"), **state):
    return Game("quick", calls=True).arrange(
        hands=hands, piles=piles, stocks=stocks, seat=0, set_aside="", **state
    )


def offer(game, card, pile):
    return game.move(game.to_move[0], type="place", card=card, pile=pile)


def hand(game, seat):
    return labels(game.view(seat)["hands"][seat]["cards"])


def test_every_card_is_offered_on_both_piles():
    moves = quick(("3+3 20 20", "4")).legal_moves(0)
    assert [(move["card"], move["pile"]) for move in moves] == [("3+3", 0), ("3+3", 1), ("20", 0), ("20", 1)]


def test_an_addition_is_called_before_it_is_laid():
    game = quick(("3+3 20", "7"))
    assert offer(game, "3+3", 0) == ["card_offered 0 3+3 0"]
    assert (game.view()["offered_pile"], hand(game, 0)) == (0, ["3+3", "20"])
    assert game.call(0, 6) == ["total_called 0 3+3 1 6 True", "card_placed 0 3+3 0"]
    assert (game.to_move, "offered_pile" in game.view()) == ((1,), False)


def test_after_one_misfit_the_seat_chooses_again():
    game = quick(("6 20", "7"))
    assert offer(game, "20", 0) == ["card_offered 0 20 0", "card_refused 0 20 0"]
    assert offer(game, "6", 0) == ["card_offered 0 6 0", "card_placed 0 6 0"]


def test_a_second_misfit_ends_the_turn_and_draws_from_the_taller_stock():
    game = quick(("6 20", "4"))
    offer(game, "20", 0)
    assert offer(game, "6", 1)[1:] == ["card_refused 0 6 1", "card_drawn 0 1"]
    assert (game.to_move, hand(game, 0)) == ((1,), ["6", "20", "60"])


def test_a_failed_call_ends_the_turn_even_if_the_card_fits():
    game = quick(("3+3", "4"))
    offer(game, "3+3", 0)
    assert game.fail(0)[-1] == "card_drawn 0 1"
    assert (game.to_move, hand(game, 0)) == ((1,), ["3+3", "60"])


def test_nothing_is_drawn_into_a_full_hand_or_from_empty_stocks():
    for game in quick(("3+3 " * 12, "4")), quick(("3+3", "4"), stocks=("", "")):
        before = hand(game, 0)
        offer(game, "3+3", 0)
        assert game.fail(0)[-1] == "total_called 0 3+3 2 False"
        assert hand(game, 0) == before


def test_two_turns_with_no_card_laid_turn_new_cards_for_a_blocked_seat():
    game = quick(("3+3", "52"))
    offer(game, "3+3", 0)
    assert game.fail(0)[-1] == "seat_skipped 1"
    offer(game, "3+3", 0)
    assert game.fail(0)[-3:] == ["card_drawn 0 0", "stock_turned 0 51", "stock_turned 1 61"]
    assert game.to_move == (1,)


def test_new_cards_come_from_a_reshuffle_when_a_stock_is_empty():
    game = quick(("3+3", "4"), stocks=("", ""), idle=1)
    offer(game, "3+3", 0)
    assert game.fail(0)[2] == "stocks_reshuffled 2"


def test_the_smaller_hand_wins_after_eighty_turns():
    game = quick(("6 20", "7 30 30"), turns=79)
    assert offer(game, "6", 0)[-1] == "game_ended turn_limit [0]"


def test_the_clock_ends_a_late_turn_without_showing_a_card():
    game = quick(("6 20", "4"))
    assert game.time_out(0) == ["turn_missed 0 True", "card_drawn 0 1"]
    assert (game.to_move, game.table.timeouts) == ((1,), (1, 0))
