"""Memory, ruling by ruling."""

import pytest

from games.engine.cards import parse_card, show_card
from games.engine.decks import BOX
from games.engine.kinds import KINDS
from games.engine.rules import Unplayable
from games.engine.table import Action, Result
from tests.games.engine.driver import Game


def memory(seat_count=2):
    """The pairs lie at positions 0 and 1, 2 and 3, 4 and 5, 6 and 7. Seat 0 starts."""
    return Game("memory", seat_count, pairs=4).arrange(cards="1+1 2 1+2 3 2+2 4 2+3 5", seat=0)


def flip(game, *positions):
    return [line for at in positions for line in game.move(game.to_move[0], type="flip", position=at)]


def faces(game):
    return [place["face"] for place in game.view()["table"]]


def test_the_default_is_eight_pairs_or_as_many_as_the_deck_allows():
    settle = KINDS["memory"].settle_options
    assert settle(BOX, 1, {}) == {"pairs": 8}
    assert settle(["1+1", "2", "1+2", "2+1", "3", "2+2", "4", "9", "5+5"], 1, {"pairs": None}) == {"pairs": 3}


@pytest.mark.parametrize(
    ("cards", "asked", "params"),
    [
        (["1+2", "2+1", "3", "3", "4"], {}, {"needed": 2, "found": 1}),
        (["1+1", "2", "1+2", "3"], {"pairs": 3}, {"needed": 3, "found": 2}),
    ],
)
def test_a_deck_with_too_few_different_results_is_unplayable(cards, asked, params):
    with pytest.raises(Unplayable) as refusal:
        Game("memory", cards=cards, **asked)
    assert (refusal.value.code, refusal.value.params) == ("too_few_pairs", params)


def test_each_pair_is_an_addition_and_a_sum_with_a_result_of_its_own():
    cards = [parse_card(place["card"]["label"]) for place in Game("memory", pairs=19).reveal()["table"]]
    assert sorted(card.value for card in cards if card.addends) == list(range(2, 21))
    assert sorted(card.value for card in cards if not card.addends) == list(range(2, 21))


def test_the_seed_draws_the_starting_seat():
    assert {Game("memory", 4, seed=str(seed)).to_move for seed in range(40)} == {(0,), (1,), (2,), (3,)}


def test_a_match_is_taken_and_the_seat_goes_on():
    game = memory()
    assert flip(game, 1, 0) == ["card_turned 0 1 2", "card_turned 0 0 1+1", "pair_found 0 [1, 0]"]
    assert (game.to_move, game.scores, game.table.turn) == ((0,), (1, 0), 2)
    assert game.view()["table"][1:3] == [
        {"position": 1, "face": "taken", "card": show_card("2"), "seat": 0},
        {"position": 2, "face": "down"},
    ]


def test_a_miss_passes_the_turn_and_stays_visible_until_the_next_card():
    game = memory()
    assert flip(game, 0, 2)[-1] == "pair_missed 0 [0, 2]"
    assert (game.to_move, faces(game)[:4]) == ((1,), ["up", "down", "up", "down"])
    assert flip(game, 3) == ["card_hidden 0", "card_hidden 2", "card_turned 1 3 3"]
    assert faces(game)[:4] == ["down", "down", "down", "up"]


def test_a_card_of_the_missed_pair_may_be_the_next_one_turned():
    game = memory()
    flip(game, 0, 2)
    assert flip(game, 2, 3) == [
        "card_hidden 0",
        "card_turned 1 2 1+2",
        "card_turned 1 3 3",
        "pair_found 1 [2, 3]",
    ]


def test_a_solo_game_leaves_pairs_face_up_and_counts_the_last_turn():
    game = memory(1)
    assert flip(game, 0, 2, *range(8))[-1] == "game_ended completed [0]"
    assert (game.view()["turns"], faces(game)) == (5, ["matched"] * 8)


def test_equal_scores_share_a_rank_and_the_win():
    game = memory(3)
    flip(game, 0, 1, 2, 3, 4, 6, 4, 5, 6, 7)
    assert game.result == Result("completed", (0, 1), (1, 1, 3))


def test_resigning_in_mid_turn_hides_the_card_and_passes_the_turn():
    game = memory(3)
    flip(game, 0)
    assert game.resign(0) == ["seat_resigned 0", "card_hidden 0"]
    assert (game.to_move, game.table.turn, faces(game)) == ((1,), 2, ["down"] * 8)


def test_resigning_out_of_turn_leaves_the_turn_alone_and_the_seat_is_skipped():
    game = memory(3)
    flip(game, 0)
    game.resign(1)
    assert (game.to_move, game.table.turn, faces(game)[0]) == ((0,), 1, "up")
    flip(game, 2)
    assert game.to_move == (2,)


def test_seats_that_resign_share_the_last_rank_whatever_they_scored():
    game = memory(4)
    flip(game, 0, 1, 2, 3, 4, 5)
    game.resign(0)
    game.resign(3)
    flip(game, 6, 7)
    assert (game.scores, game.result) == ((3, 1, 0, 0), Result("completed", (1,), (3, 1, 2, 3)))


@pytest.mark.parametrize(
    ("action", "reason"), [(Action("resign", 0), "resignation"), (Action("stop"), "stopped")]
)
def test_an_unfinished_solo_game_has_no_winner(action, reason):
    game = memory(1)
    game.apply(action)
    assert game.result == Result(reason, (), (1,))
