"""The quick game, ruling by ruling."""

import pytest

from games.engine.cards import show_card
from games.engine.decks import BOX
from games.engine.rules import Unplayable
from games.engine.table import Result
from tests.games.engine.driver import Game, labels, told


def quick(hands, piles=("5", "10"), stocks=("50 50", "60 60"), **options):
    return Game("quick", **options).arrange(hands=hands, piles=piles, stocks=stocks, seat=0, set_aside="")


def place(game, card, pile):
    return game.move(game.to_move[0], type="place", card=card, pile=pile)[1:]


def choices(game):
    return [(move["card"], move["pile"]) for move in game.legal_moves(0)]


def test_the_box_gives_hands_of_twelve_and_stocks_of_forty_six():
    game = Game("quick")
    board = game.reveal()
    assert [event["type"] for event in game.events] == ["game_started", "stock_turned", "stock_turned"]
    assert (game.scores, [pile["stock"] for pile in board["piles"]]) == ((12, 12), [46, 46])
    assert len(board["set_aside"]) == 1


def test_a_deck_needs_twenty_six_cards():
    assert Game("quick", cards=BOX[:26]).scores == (12, 12)
    with pytest.raises(Unplayable) as refusal:
        Game("quick", cards=BOX[:25])
    assert (refusal.value.code, refusal.value.params) == ("too_few_cards", {"needed": 26, "found": 25})


def test_the_seed_draws_the_starting_seat():
    games = [Game("quick", seed=str(seed)) for seed in range(20)]
    assert {game.to_move for game in games if len(game.events) == 3} == {(0,), (1,)}


def test_a_card_is_one_more_or_one_less_than_the_card_it_covers():
    assert choices(quick(["2+2 5 6 6 7 5+6", "1"])) == [("2+2", 0), ("6", 0), ("5+6", 1)]


def test_two_and_twenty_are_not_neighbours():
    assert choices(quick(["2 19", "1"], piles=["20", "20"])) == [("19", 0), ("19", 1)]


def test_either_pile_lets_a_neighbour_of_one_card_cover_the_other():
    game = quick(["6 8", "7"], either_pile=True)
    assert choices(game) == [("6", 0), ("6", 1)]
    place(game, "6", 1)
    assert [pile["top"]["label"] for pile in game.view()["piles"]] == ["5", "6"]


def test_one_card_is_laid_a_turn_and_the_hand_is_not_refilled():
    game = quick(["6 6 7", "9"])
    assert game.move(0, type="place", card="6", pile=0) == ["card_placed 0 6 0"]
    assert (game.to_move, labels(game.view(0)["hands"][0]["cards"])) == ((1,), ["6", "7"])


def test_the_first_empty_hand_wins():
    game = quick(["6", "9"])
    assert place(game, "6", 0) == ["game_ended completed [0]"]


def test_a_blocked_seat_is_skipped():
    game = quick(["6 7", "30"])
    assert (place(game, "6", 0), game.to_move, game.table.turn) == (["seat_skipped 1"], (0,), 1)


def test_when_both_are_blocked_new_cards_are_turned_and_the_other_seat_is_asked_first():
    game = quick(["6 49", "61"])
    assert place(game, "6", 0) == [
        "seat_skipped 1",
        "seat_skipped 0",
        "stock_turned 0 50",
        "stock_turned 1 60",
    ]
    assert game.to_move == (1,)


def test_cards_are_turned_until_someone_can_play():
    game = quick(["6 71", "30"], stocks=["50 70", "60 80"])
    assert place(game, "6", 0)[-3:] == ["stock_turned 0 70", "stock_turned 1 80", "seat_skipped 1"]
    assert game.to_move == (0,)


def test_an_empty_stock_has_the_cards_outside_the_hands_reshuffled_and_the_first_stock_takes_the_extra():
    game = quick(["6 30", "41"], piles=["5 40", "10"], stocks=["50", ""]).arrange(set_aside="31")
    assert place(game, "6", 0)[2] == "stocks_reshuffled 5"
    board = game.reveal()
    first, second = board["piles"]
    assert first["stock"] == second["stock"] + 1
    assert "40" in labels([first["top"], second["top"]])
    assert (game.to_move, labels(board["set_aside"])) == ((1,), ["31"])


def test_the_stocks_are_reshuffled_again_when_the_one_useful_card_was_the_extra():
    reshuffles = set()
    for seed in range(20):
        game = quick(["6 30", "41"], piles=["5 40", "10"], stocks=["50", ""], seed=str(seed))
        reshuffles.add(place(game, "6", 0).count("stocks_reshuffled 5"))
        assert game.to_move == (1,)
    assert max(reshuffles) > 1


@pytest.mark.parametrize(
    ("other_hand", "winners", "ranks"), [("40 40", (0,), (1, 2)), ("40", (0, 1), (1, 1))]
)
def test_the_smaller_hand_wins_a_stalemate(other_hand, winners, ranks):
    game = quick(["6 30", other_hand], stocks=["50", ""]).arrange(set_aside="31")
    place(game, "6", 0)
    assert game.result == Result("stalemate", winners, ranks)


def test_a_deck_without_neighbours_ends_at_the_deal():
    game = Game("quick", cards=["4"] * 26)
    assert told(game.events)[-1] == "game_ended stalemate [0, 1]"


def test_a_player_sees_their_own_hand_and_the_size_of_the_other():
    assert quick(["6 7", "4+5"]).view(1) == {
        "piles": [{"top": show_card("5"), "stock": 2}, {"top": show_card("10"), "stock": 2}],
        "hands": [{"seat": 0, "count": 2}, {"seat": 1, "count": 1, "cards": [show_card("4+5")]}],
    }


@pytest.mark.parametrize(("seat", "turn"), [(0, 1), (1, 0)])
def test_a_resignation_loses_and_raises_the_turn_only_for_the_seat_to_move(seat, turn):
    game = quick(["6", "9 9"])
    game.resign(seat)
    assert (game.result.reason, game.result.winners, game.table.turn) == ("resignation", (1 - seat,), turn)
