"""Calls through the API: asking for them, making them, and the evidence that they leave."""

import re

import pytest
from django.db import IntegrityError
from django.utils import translation

from accounts.models import Player
from addicat_service.api.games.cards import show_try
from games.engine.cards import value_of
from games.play import moves
from games.progress import answers
from games.progress.models import Answer
from games.replays import verification
from tests.caller import PASSWORD, Caller, play_out

KINDS = {"memory": {"pairs": 3}, "war": {"round_limit": 5}, "quick": {}}


def flipped(caller, **body):
    """A game of Beggar-my-neighbour with a local player, in which both seats must call."""
    deck = caller.post("/decks", {"name": "Sums", "cards": ["8+5"] * 19 + ["2"]})
    game = caller.create("war", calls=True, deck_id=deck["id"], local_players=["Sam"], seed="a", **body)
    caller.move(game)
    return caller.move(game)["game"]


def call(caller, game, total=None, seat=0, **more):
    move = {"type": "pass"} if total is None else {"type": "call", "total": total}
    return caller.move(game, {**move, "seat": seat, "turn": caller.see(game)["turn"], **more})


def stored(caller):
    return list(Answer.objects.filter(player=caller.id).values_list("card", "total", "correct", "elapsed_ms"))


def play_well(game, caller):
    """Calls right, and otherwise takes the legal moves in rotation. Gives the game once it is over."""
    while game["status"] == "playing":
        move = game["legal_moves"][game["turn"] % len(game["legal_moves"])]
        for pending in game["pending_calls"]:
            if pending["seat"] == move["seat"]:
                move |= {"type": "call", "total": pending["card"]["value"], "elapsed_ms": 2000}
        game = caller.move(game, move)["game"]
    return game


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_has_calls_only_when_asked_and_deals_the_same(ann, kind):
    plain, calling = (
        ann.create(kind, seed="s", local_players=["Sam"], calls=calls) for calls in (None, True)
    )
    assert (plain["calls"], calling["calls"]) == (False, True)
    assert plain[kind] == calling[kind]
    assert "pending_calls" not in plain
    move = {"type": "pass", "seat": 0, "turn": 0}
    assert ann.errors("POST", f"/games/{plain['id']}/moves", move) == {"type": "invalid_choice"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_with_calls_plays_replays_verifies_and_is_played_again(ann, kind):
    game = play_well(ann.create(kind, calls=True, bots=["easy"], seed="1", **{kind: KINDS[kind]}), ann)
    replay = ann.get(f"/games/{game['id']}/replay")
    frames = ann.pages(f"/games/{game['id']}/replay/frames")
    calls = [frame for frame in frames if frame.get("move", {}).get("type") == "call"]

    assert (replay["calls"], replay["rules_version"]) == (True, 2)
    assert {frame["move"]["seat"] for frame in calls} == {0, 1}
    assert all(frames[frame["index"] - 1]["pending_calls"] for frame in calls)
    assert verification.first_difference(game["id"]) is None
    assert ann.post(f"/games/{game['id']}/rematch")["calls"] is True
    # The quick game's adding comes before the call, so its times are not kept.
    assert {elapsed_ms for *_, elapsed_ms in stored(ann)} == {None if kind == "quick" else 2000}


def test_a_miss_is_accepted_and_brings_a_hint_in_the_readers_language(ann):
    game = flipped(ann)
    assert [(pending["attempt"], "hint" in pending) for pending in game["pending_calls"]] == [(1, False)] * 2

    update = call(ann, game, 31)

    assert [update["events"][0][name] for name in ("attempt", "total", "correct")] == [1, 31, False]
    assert update["game"]["pending_calls"][0]["hint"] == {
        "strategy": "make_ten",
        "detail": "Move 2 across to make 10. Now add 10 and 3.",
        "steps": [{"first": 8, "second": 5}, {"first": 10, "second": 3}],
    }
    french = ann.get(f"/games/{game['id']}", headers={"Accept-Language": "fr"})
    assert french["pending_calls"][0]["hint"]["detail"] == "Déplace 2 pour faire 10. Puis ajoute 10 et 3."


@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_no_hint_states_the_total(language):
    with translation.override(language):
        for card in (f"{a}+{b}" for a in range(13) for b in range(13)):
            detail = show_try(card, misses=1)["hint"]["detail"]
            assert str(value_of(card)) not in re.findall(r"\d+", detail), (card, detail)


def test_only_the_first_try_of_the_players_own_seat_is_stored_and_only_once(ann):
    game = flipped(ann)
    move = {"type": "call", "total": 12, "seat": 0, "turn": game["turn"]}
    first = ann.move(game, move | {"elapsed_ms": 4000})
    assert ann.move(game, move | {"elapsed_ms": 9000})["events"] == first["events"]
    call(ann, game, 13, seat=1)
    assert call(ann, game, 13)["events"][0]["attempt"] == 2
    assert ann.move(game, move)["events"] == first["events"]
    assert ann.refusal("POST", f"/games/{game['id']}/moves", move | {"total": 13}) == (409, "stale_turn")
    assert stored(ann) == [("8+5", 12, False, 4000)]


def test_a_pass_is_a_wrong_attempt_and_is_exported_apart(ann):
    call(ann, flipped(ann))
    export = ann.get("/me/export")
    fact = next(fact for fact in ann.get("/me/progress")["facts"] if fact["fact"] == "8+5")
    assert (fact["attempts"], fact["correct"]) == (1, 0)
    assert export["answers"] == []
    assert [(answer["card"], "total" in answer) for answer in export["other_answers"]] == [("8+5", False)]


@pytest.mark.parametrize(
    ("fields", "errors"),
    [
        ({"total": -1}, {"total": "out_of_range"}),
        ({"total": 10_000}, {"total": "out_of_range"}),
        ({"total": 12.5}, {"total": "not_whole_number"}),
        ({"total": "13"}, {"total": "not_whole_number"}),
        ({"total": True}, {"total": "not_whole_number"}),
        ({}, {"total": "required"}),
        ({"total": 13, "elapsed_ms": -1}, {"elapsed_ms": "out_of_range"}),
        ({"type": "pass", "total": 13}, {"total": "other_kind"}),
    ],
)
def test_a_bad_total_is_refused_and_changes_nothing(wait, ann, fields, errors):
    game = flipped(ann)
    move = {"type": "call", "seat": 0, "turn": game["turn"], **fields}
    assert ann.errors("POST", f"/games/{game['id']}/moves", move) == errors
    assert (ann.see(game)["last_event"], stored(ann)) == (game["last_event"], [])


def test_a_flip_cannot_take_the_place_of_a_call(ann):
    game = flipped(ann)
    move = {"type": "flip", "seat": 0, "turn": game["turn"]}
    assert ann.refusal("POST", f"/games/{game['id']}/moves", move) == (422, "wrong_move_type")


def test_a_move_whose_answer_cannot_be_stored_is_not_stored_either(ann):
    game = flipped(ann)
    Answer.objects.create(
        player_id=ann.id, game_id=game["id"], event=game["last_event"] + 1, card="8+5", correct=False
    )
    player, passing = Player.objects.get(pk=ann.id), {"type": "pass", "seat": 0, "turn": game["turn"]}
    with pytest.raises(IntegrityError):
        moves.move(player, game["id"], passing, answers.keeper(player, game["id"], None))
    assert ann.see(game)["last_event"] == game["last_event"]


def test_the_clocks_pass_is_no_evidence(wait, ann):
    game = flipped(ann, turn_seconds=10)
    wait(seconds=11)
    called = [event for event in ann.events(game) if event["type"] == "total_called"]
    assert [(event["timeout"], event["correct"]) for event in called] == [(True, False)] * 2
    assert (ann.see(game)["war"]["battle"], stored(ann)) == (True, [])
    assert verification.first_difference(game["id"]) is None


def test_a_game_that_everyone_leaves_is_abandoned_and_nobody_wins(wait, ann):
    game = ann.create("war", calls=True, local_players=["Sam"], turn_seconds=10)
    while ann.see(game)["status"] == "playing":
        wait(seconds=11)
    assert ann.see(game)["status"] == "abandoned"


def test_with_calls_no_other_question_is_asked_or_stored(ann):
    game = flipped(ann, ask_totals=True)
    answer = {"seat": 0, "event": game["last_event"], "card": "8+5", "total": 13}
    assert ann.post(f"/games/{game['id']}/answers", answer) == {"correct": True, "total": 13}
    assert (game["ask_totals"], stored(ann)) == (False, [])


def test_joining_takes_a_game_with_its_calls_and_wanting_none_is_refused(ann, ben, cleo):
    game = ann.create("war", calls=True, seat_count=3)
    without = {"code": game["join_code"], "calls": False}
    assert ben.refusal("POST", "/games/join", without) == (409, "game_has_calls")
    assert ann.see(game)["seats"] == game["seats"]
    assert ben.join(game)["calls"] is True
    assert ben.post("/games/join", without)["calls"] is True
    assert cleo.join(game)["calls"] is True
    play_out(ann.see(game), ann, ben, cleo, moves=9)
    assert verification.first_difference(game["id"]) is None


@pytest.mark.parametrize("rematch", [False, True])
def test_an_invitation_keeps_its_calls_and_its_seat_after_a_refusal(ann, ben, rematch):
    first = ben.join(ann.create("war", calls=True))
    play_out(ann.see(first), ann, ben, moves=6)
    ben.post(f"/games/{first['id']}/resign")
    if rematch:
        game = ann.post(f"/games/{first['id']}/rematch")
    else:
        game = ann.create("war", calls=True, invited_ids=[ben.id])
    path = f"/games/{game['id']}/accept"
    assert ben.refusal("POST", path, {"calls": False}) == (409, "game_has_calls")
    accepted = ben.post(path)
    assert (accepted["status"], accepted["calls"]) == ("playing", True)


def test_a_refused_join_leaves_calls_on_and_a_join_never_turns_them_on(ann, ben, cleo):
    calling, plain = ann.create("war", calls=True), ann.create("war")
    joined = [
        ben.post("/games/join", {"code": game["join_code"], "calls": True}) for game in (calling, plain)
    ]
    late = {"code": calling["join_code"], "calls": False}
    assert cleo.refusal("POST", "/games/join", late) == (409, "game_full")
    assert [ann.see(game)["calls"] for game in joined] == [True, False]


def test_matching_pairs_like_with_like_and_both_are_ranked(ann, ben, cleo):
    calling = ann.post("/games/match", {"kind": "war", "calls": True})
    plain = ben.post("/games/match", {"kind": "war"})
    assert cleo.post("/games/match", {"kind": "war", "calls": True})["id"] == calling["id"] != plain["id"]
    play_out(ann.see(calling), ann, cleo, moves=30)
    cleo.post(f"/games/{calling['id']}/resign")
    assert [row["player_id"] for row in ben.get("/leaderboards/war")["results"]][:1] == [ann.id]


@pytest.mark.parametrize(
    ("assigned", "asked", "played"),
    [(True, True, True), (True, None, True), (None, True, False), (None, False, False)],
)
def test_an_assignment_has_the_calls_that_its_teacher_set(school, assigned, asked, played):
    pupil = school.pupil("Léa")
    assignment = school.teacher.post(f"{school.path}/assignments", {"kind": "memory", "calls": assigned})
    game = pupil.post("/games", {"assignment_id": assignment["id"], "calls": asked})
    assert pupil.get("/me/assignments")["results"][0]["calls"] is bool(assigned)
    assert (game["calls"], game["ask_totals"]) == (played, not played)


def test_an_assignment_with_calls_is_not_started_without_them(school):
    pupil = school.pupil("Léa")
    assignment = school.teacher.post(f"{school.path}/assignments", {"kind": "memory", "calls": True})
    body = {"assignment_id": assignment["id"], "calls": False}
    assert pupil.refusal("POST", "/games", body) == (409, "game_has_calls")
    assert pupil.pages("/games") == []


def test_a_seating_has_its_own_calls_or_else_its_assignments(school):
    school.pupil("Léa")
    assignment = school.teacher.post(f"{school.path}/assignments", {"kind": "war", "calls": True})
    seatings = [
        {"kind": "war"},
        {"kind": "war", "calls": True},
        {"assignment_id": assignment["id"]},
        {"assignment_id": assignment["id"], "calls": False},
    ]
    tables = [school.teacher.post(f"{school.path}/games", body)["results"][0] for body in seatings]
    assert [table["calls"] for table in tables] == [False, True, True, False]


def test_the_choice_of_calls_is_the_players_the_parents_or_the_teachers(school):
    parent, pupil = Caller.account("parent"), school.pupil("Léa")
    path = f"/me/children/{parent.post('/me/children', {'display_name': 'Sam'})['id']}"
    child = Caller.of(parent.post(f"{path}/tokens"))
    assert [caller.get("/me")["calls"] for caller in (parent, child, pupil)] == [True] * 3

    parent.patch("/me", {"calls": False})
    parent.patch(path, {"calls": False})
    school.teacher.patch(school.path, {"calls": False})

    assert child.refusal("PATCH", "/me", {"calls": True}) == (403, "managed_account")
    assert [caller.get("/me")["calls"] for caller in (parent, child, pupil)] == [False] * 3
    assert school.teacher.post(f"{school.path}/move-up", {"name": "Year 3"})["calls"] is False


def test_a_childs_first_tries_are_evidence_and_a_grandparent_can_sit_beside_them(db):
    parent = Caller.account("parent")
    child = parent.child()
    for typed in {"local_players": ["Gran"]}, {"seat_name": "Sam"}:
        assert child.refusal("POST", "/games", {"kind": "war", **typed}) == (403, "managed_account")
    game = play_well(child.create("war", calls=True, local_players=[""], war={"round_limit": 9}), child)
    own = [event for event in child.events(game) if event["type"] == "total_called" and event["seat"] == 0]
    assert game["seats"][1]["name"] == "Kitten 2"
    assert len(stored(child)) == len(own) > 0


def test_a_name_for_ones_own_seat_stays_in_that_game_and_goes_with_its_player(db):
    ann, ben = Caller.account("ann", display_name="Ann"), Caller.account("ben")
    game = ann.create("war", seat_name="Zoé")
    assert ben.join(game)["seats"][0]["name"] == "Zoé"
    assert ann.get("/me")["display_name"] == "Ann"
    ann.post("/me/confirm", {"password": PASSWORD})
    ann.delete("/me")
    assert ben.see(game)["seats"][0]["name"] != "Zoé"
