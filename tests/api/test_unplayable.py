"""Decks that cannot make a game, and games in which nobody moves."""

from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import call_command

from games import decks
from games.models import CardList, Game, Seat
from games.progress.models import Assignment
from tests.caller import seated

DOUBLES = [f"{number}+{number}" for number in range(1, 11)] * 3
TENS = [f"{number}+{10 - number}" for number in range(1, 10)] * 3
# Thirteen cards have a neighbour, and about a quarter of the deals put them all in the hands.
BARELY = ["1+1"] * 12 + ["3"] + ["5+5"] * 13
UNPLAYABLE = [
    ("quick", DOUBLES, "too_few_neighbours"),
    ("quick", [*DOUBLES, "3"], "too_few_neighbours"),
    ("quick", TENS, "too_few_neighbours"),
    ("war", TENS, "equal_totals"),
    ("war", [*TENS, "10", "7"], "equal_totals"),
    ("memory", [*TENS, "10"], "too_few_pairs"),
]


def deck_of(player, cards):
    return player.post("/decks", {"name": "Ours", "cards": cards})


def wins(*players):
    return [sum(kind["wins"] for kind in player.get("/me/stats")["kinds"]) for player in players]


@pytest.mark.parametrize(("kind", "cards", "cause"), UNPLAYABLE)
def test_a_deck_that_cannot_make_a_game_is_refused_wherever_it_is_chosen(school, kind, cards, cause):
    teacher, pupil = school.teacher, school.pupil("Ada")
    deck = deck_of(teacher, cards)
    [use] = [use for use in deck["games"] if use["kind"] == kind]
    assert (use["playable"], use["reason"]) == (False, cause)
    for path in ("/games", f"{school.path}/assignments", f"{school.path}/games"):
        for calls in (False, True):
            body = {"kind": kind, "deck_id": deck["id"], "calls": calls}
            assert teacher.errors("POST", path, body) == {"deck_id": cause}

    # An earlier release may have stored the deck in an assignment or a game.
    task = {"assignment_id": teacher.post(f"{school.path}/assignments", {"kind": kind})["id"]}
    Assignment.objects.update(cards=cards)
    assert list(pupil.errors("POST", "/games", task).values()) == [cause]
    assert list(teacher.errors("POST", f"{school.path}/games", task).values()) == [cause]
    old = teacher.create(kind, bots=["easy"])
    teacher.post(f"/games/{old['id']}/stop")
    decks.keep(stored := CardList.of(cards))
    Game.objects.update(card_list=stored)
    assert list(teacher.errors("POST", f"/games/{old['id']}/rematch").values()) == [cause]


def test_a_deck_is_judged_for_the_seats_that_play(ann):
    deck_id = deck_of(ann, [*TENS, "7"])["id"]
    assert ann.create("war", deck_id=deck_id, bots=["easy"])["status"] == "playing"
    three = {"kind": "war", "deck_id": deck_id, "seat_count": 3}
    assert ann.errors("POST", "/games", three) == {"deck_id": "equal_totals"}
    game = ann.create("war", deck_id=deck_id, seat_count=4)
    assert ann.errors("POST", f"/games/{game['id']}/start", {"bots": ["easy"] * 2}) == {
        "deck_id": "equal_totals"
    }
    assert [seat["type"] for seat in ann.see(game)["seats"]] == ["player", "open", "open", "open"]


def test_the_server_never_picks_a_deal_without_a_move_and_a_chosen_one_is_nobodys_win(ann):
    wish = {"deck_id": deck_of(ann, BARELY)["id"], "local_players": ["Ben"]}
    assert {ann.create("quick", **wish)["status"] for _ in range(30)} == {"playing"}
    chosen = [ann.create("quick", seed=str(seed), **wish) for seed in range(12)]
    assert {game["unplayed"] for game in chosen if game["status"] == "finished"} == {True}
    assert wins(ann) == [0]


def test_a_resignation_before_any_move_is_nobodys_win_in_stored_games_too(ann, ben):
    unmoved, moved = seated([ann, ben], "war"), seated([ann, ben], "war")
    ann.move(moved)
    for game in (unmoved, moved):
        ben.post(f"/games/{game['id']}/resign")
    assert wins(ann, ben) == [1, 0]

    Game.objects.update(unplayed=False)
    Seat.objects.filter(rank=1).update(won=True)
    import_module("games.migrations.0010_games_with_no_move").take_back_wins(apps, None)
    assert wins(ann, ben) == [1, 0]
    assert [ann.see(game).get("unplayed") for game in (unmoved, moved)] == [True, None]
    call_command("verify")
