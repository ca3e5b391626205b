"""Beggar-my-neighbour, ruling by ruling."""

import pytest

from games.engine.cards import show_card
from games.engine.rules import Unplayable
from games.engine.table import Action, Result
from tests.games.engine.driver import Game, labels


def war(*piles, **options):
    return Game("war", len(piles), **options).arrange(piles=piles, set_aside="")


def flip_all(game):
    """Flip for each seat due, and tell what followed the last flip."""
    return [game.move(seat, type="flip") for seat in game.to_move][-1][1:]


@pytest.mark.parametrize(
    ("seat_count", "size", "aside"), [(2, 59, 1), (3, 39, 2), (4, 29, 3), (5, 23, 4), (6, 19, 5)]
)
def test_the_box_is_dealt_in_equal_piles(seat_count, size, aside):
    game = Game("war", seat_count)
    assert (game.scores, len(game.reveal()["set_aside"])) == ((size,) * seat_count, aside)


def test_each_seat_needs_a_card():
    with pytest.raises(Unplayable) as refusal:
        Game("war", 3, cards=["1", "2"])
    assert (refusal.value.code, refusal.value.params) == ("too_few_cards", {"needed": 3, "found": 2})


def test_an_unset_round_limit_is_left_out_of_the_options():
    assert Game("war", round_limit=None).setup.options == {"time_limit_seconds": 1800}


def test_cards_are_shown_when_the_last_seat_has_flipped():
    game = war("4+5 1", "8 2")
    assert game.move(1, type="flip") == ["seat_ready 1"]
    assert (game.table.turn, game.to_move) == (0, (0,))
    assert game.view()["piles"][1] == {"seat": 1, "count": 2, "ready": True}
    assert game.move(0, type="flip") == [
        "seat_ready 0",
        "card_shown 0 4+5",
        "card_shown 1 8",
        "pot_taken 0 1 2",
    ]
    assert game.table.turn == 1
    assert game.view() == {
        "round": 2,
        "pot": 0,
        "piles": [
            {"seat": 0, "count": 3, "ready": False, "card": show_card("4+5")},
            {"seat": 1, "count": 1, "ready": False, "card": show_card("8")},
        ],
    }


def test_won_cards_are_shuffled_under_the_pile():
    orders = set()
    for seed in range(20):
        game = war("9 1", "8 2", seed=str(seed))
        flip_all(game)
        orders.add(" ".join(labels(game.reveal()["piles"][0]["cards"])))
    assert orders == {"1 9 8", "1 8 9"}


def test_only_tied_seats_battle_and_they_battle_until_one_card_is_highest():
    game = war("7 20 5 19 2 1", "3+4 18 2+3 17 3 1", "6 1")
    assert flip_all(game)[-1] == "battle_started [0, 1]"
    assert (game.to_move, game.view()["pot"]) == ((0, 1), 3)
    assert flip_all(game) == [
        "card_staked 0",
        "card_shown 0 5",
        "card_staked 1",
        "card_shown 1 2+3",
        "battle_started [0, 1]",
    ]
    assert flip_all(game)[-1] == "pot_taken 1 1 11"
    assert (game.scores, game.to_move, game.view()["round"]) == ((1, 12, 1), (0, 1, 2), 2)


def test_equal_cards_below_the_highest_start_no_battle():
    assert flip_all(war("5 1", "5 1", "6 1"))[-1] == "pot_taken 2 1 3"


def test_a_tied_seat_with_one_card_plays_it_face_up():
    game = war("7 9", "7 20 8 1")
    flip_all(game)
    assert flip_all(game) == ["card_shown 0 9", "card_staked 1", "card_shown 1 8", "pot_taken 0 1 5"]


def test_a_tied_seat_with_no_card_drops_out_and_the_others_battle():
    game = war("7", "7 1 2", "7 1 3")
    assert flip_all(game)[-2:] == ["seat_out 0", "battle_started [1, 2]"]


def test_the_one_tied_seat_left_takes_the_pot():
    assert flip_all(war("7", "7 1", "2 9"))[-2:] == ["seat_out 0", "pot_taken 1 1 3"]


def test_with_no_tied_seat_left_the_pot_goes_to_the_next_round():
    game = war("7", "7", "2 4 1", "3 5 1")
    assert flip_all(game)[-3:] == ["seat_out 0", "seat_out 1", "pot_carried 1 4"]
    assert flip_all(game) == ["card_shown 2 4", "card_shown 3 5", "pot_taken 3 2 6"]


def test_with_no_tied_seat_left_the_only_seat_with_cards_wins():
    game = war("7", "7", "2 1")
    flip_all(game)
    assert (game.scores, game.result) == ((0, 0, 4), Result("completed", (2,), (2, 2, 1)))


def test_when_nobody_holds_a_card_the_tied_seats_share_the_win():
    game = war("7", "2", "3+4")
    assert flip_all(game)[-2:] == ["seat_out 1", "game_ended completed [0, 2]"]
    assert game.result.ranks == (1, 3, 1)


def test_seats_that_go_out_later_rank_higher():
    game = war("1 1", "1", "9 9", "1")
    flip_all(game)
    flip_all(game)
    assert game.result == Result("completed", (2,), (2, 3, 1, 3))


def test_a_seat_that_drops_out_of_a_battle_outlasts_one_beaten_by_the_same_flip():
    game = war("2", "7", "7 1")
    flip_all(game)
    assert game.result.ranks == (3, 2, 1)


def test_the_round_limit_waits_for_the_battle_and_the_biggest_pile_wins():
    game = war("9 7 1 2 1", "1 7 1 3 1", round_limit=2)
    flip_all(game)
    flip_all(game)
    assert game.result is None
    flip_all(game)
    assert (game.scores, game.view()["round"]) == ((3, 7), 2)
    assert game.result == Result("round_limit", (1,), (2, 1))


def test_the_round_limit_sends_back_a_pot_that_nobody_won():
    game = war("7", "7", "2 4 1", "3 5", round_limit=1)
    flip_all(game)
    assert (game.scores, game.result) == ((1, 1, 3, 2), Result("round_limit", (2,), (3, 3, 1, 2)))


def test_when_time_is_up_cards_on_the_table_go_back_to_their_seats():
    game = war("7 1 5 1", "7 1 5 1", "2 1 1")
    flip_all(game)
    flip_all(game)
    game.move(0, type="flip")
    assert game.apply(Action("time_up")) == [
        "cards_returned 0 3",
        "cards_returned 1 3",
        "cards_returned 2 1",
        "game_ended time_limit [0, 1]",
    ]
    assert (game.scores, game.view()["pot"], game.view()["piles"][0]["ready"]) == ((4, 4, 3), 0, False)


def test_a_resignation_keeps_the_turn_while_another_flip_is_awaited():
    game = war("9 1", "2 1", "3 1")
    game.move(1, type="flip")
    assert game.resign(0) == ["seat_resigned 0"]
    assert (game.table.turn, game.to_move, game.scores) == (0, (2,), (0, 2, 2))
    assert labels(game.reveal()["set_aside"]) == ["9", "1"]


def test_the_resignation_of_the_last_seat_awaited_shows_the_cards():
    game = war("9 1", "2 1", "3 1")
    game.move(1, type="flip")
    game.move(2, type="flip")
    assert game.resign(0) == ["seat_resigned 0", "card_shown 1 2", "card_shown 2 3", "pot_taken 2 1 2"]
    assert game.table.turn == 1


def test_a_seat_that_flips_and_then_resigns_shows_no_card():
    game = war("9 1", "2 1", "3 1")
    game.move(0, type="flip")
    game.resign(0)
    assert flip_all(game) == ["card_shown 1 2", "card_shown 2 3", "pot_taken 2 1 2"]


@pytest.mark.parametrize("rival_has_flipped", [False, True])
def test_resigning_from_a_battle_of_two_gives_the_rival_the_rest_of_the_pot(rival_has_flipped):
    game = war("7 1 9", "7 1 2", "3 1")
    flip_all(game)
    if rival_has_flipped:
        game.move(1, type="flip")
    assert game.resign(0) == ["seat_resigned 0", "pot_taken 1 1 2"]
    assert (game.table.turn, game.to_move, game.scores) == (2, (1, 2), (0, 4, 1))


def test_a_battle_goes_on_when_an_onlooker_resigns():
    game = war("7 1 9", "7 1 2 1", "3 1")
    flip_all(game)
    game.resign(2)
    assert (game.table.turn, flip_all(game)[-1]) == (1, "pot_taken 0 1 6")


def test_the_last_seat_left_wins_and_a_seat_that_went_out_beats_one_that_resigned():
    game = war("9 1", "2", "3 1")
    flip_all(game)
    game.resign(0)
    assert game.result == Result("resignation", (2,), (3, 2, 1))


def test_the_game_ends_when_the_last_person_goes_out_among_bots():
    game = war("2", "9 1", "3 1", bots=[1, 2])
    flip_all(game)
    assert game.result == Result("only_bots_left", (1,), (3, 1, 2))
