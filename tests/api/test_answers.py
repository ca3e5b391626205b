"""Giving an addition card's total."""

import pytest

from accounts.errors import Refusal
from accounts.models import Player
from games.engine.kinds import KINDS
from games.progress import answers
from games.progress.facts import GRID
from games.progress.models import Answer
from tests.caller import play_out, seated

# So that each deal has additions in every hand.
ADDITIONS = {"name": "Additions", "cards": list(GRID)}


def shown(caller, game):
    """A right answer for each addition card that the game's events have shown."""
    return [
        {"seat": 0, "event": event["seq"], "card": event["card"]["label"], "total": event["card"]["value"]}
        for event in caller.events(game)
        if "addends" in event.get("card", {})
    ]


def path(game):
    return f"/games/{game['id']}/answers"


@pytest.fixture
def game(ann, ben):
    return seated([ann, ben], "quick", deck_id=ann.post("/decks", ADDITIONS)["id"])


@pytest.mark.parametrize("kind", KINDS)
def test_every_card_shown_can_be_answered_and_the_game_is_not_altered(ann, kind):
    game = play_out(ann.create(kind, bots=["easy"]), ann, moves=20)
    events, asked = ann.events(game), shown(ann, game)
    for answer in asked:
        assert ann.post(path(game), answer) == {"correct": True, "total": answer["total"]}
    assert ann.get("/me/progress")["correct"] == len(asked) > 0
    assert ann.events(game) == events


def test_a_repeat_gets_the_first_verdict_and_counts_once(ann, game):
    right = shown(ann, game)[0]
    wrong = {"correct": False, "total": right["total"]}
    assert ann.post(path(game), right | {"total": 0, "elapsed_ms": 1500}) == wrong
    assert ann.post(path(game), right | {"card": right["card"].replace("+", " + ")}) == wrong
    (row,) = answers.of_player(Player.objects.get(pk=ann.id))
    assert (row["game_id"], row["total"], row["correct"], row["elapsed_ms"]) == (game["id"], 0, False, 1500)
    assert ann.get("/me/progress")["attempts"] == 1


def test_each_player_answers_the_same_card_for_themselves_even_after_the_end(ann, ben, game):
    answer = shown(ann, game)[0]
    ben.post(f"/games/{game['id']}/resign")
    assert not ann.post(path(game), answer | {"total": 0})["correct"]
    assert ben.post(path(game), answer | {"seat": 1})["correct"]


def test_event_0_is_ones_own_dealt_hand_even_once_played_and_never_the_opponents(ann, ben, game):
    own, other = (caller.see(game)["quick"]["hands"][seat]["cards"] for seat, caller in enumerate([ann, ben]))
    play_out(game, ann, ben, moves=6)
    for card in own:
        answer = {"seat": 0, "event": 0, "card": card["label"], "total": card["value"]}
        assert ann.post(path(game), answer)["correct"]
    assert ann.refusal("POST", path(game), answer | {"card": other[0]["label"]}) == (422, "card_not_shown")


@pytest.mark.parametrize("kind", ["memory", "war"])
def test_a_face_down_card_cannot_be_answered(ann, kind):
    deck = ann.post("/decks", {"name": "Few", "cards": ["3+4", "7", "4+4", "8"]})
    game = ann.create(kind, bots=["easy"], deck_id=deck["id"])
    answer = {"seat": 0, "event": 0, "card": "3+4", "total": 7}
    assert ann.refusal("POST", path(game), answer) == (422, "card_not_shown")


def test_an_answer_that_does_not_fit_is_refused_with_its_cause(ann, cleo, game):
    answer, another = shown(ann, game)[:2]
    for change in ({"event": another["event"]}, {"event": 1}, {"event": 2**31 - 1}):
        assert ann.refusal("POST", path(game), answer | change) == (422, "card_not_shown")
    for seat in (1, 9):
        assert ann.refusal("POST", path(game), answer | {"seat": seat}) == (403, "not_your_seat")
    assert cleo.refusal("POST", path(game), answer) == (404, "not_found")
    assert ann.errors("POST", path(game), answer | {"card": "7"}) == {"card": "not_an_addition"}
    assert ann.errors("POST", path(game), answer | {"elapsed_ms": -1}) == {"elapsed_ms": "out_of_range"}
    assert ann.refusal("POST", path(ann.create(seat_count=2)), answer) == (409, "game_not_started")
    assert not Answer.objects.exists()


def test_a_local_players_answer_is_judged_and_not_stored(ann):
    game = ann.create("quick", local_players=["Sam"], deck_id=ann.post("/decks", ADDITIONS)["id"])
    assert ann.post(path(game), shown(ann, game)[0] | {"seat": 1})["correct"]
    assert not Answer.objects.exists()


def test_an_answer_that_an_erasure_overtakes_is_not_stored(ann, game):
    player, answer = Player.objects.get(pk=ann.id), shown(ann, game)[0]
    ann.delete("/me")
    with pytest.raises(Refusal, match="invalid_token"):
        answers.record(player, game["id"], **answer)
    assert not Answer.objects.exists()
