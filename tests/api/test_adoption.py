"""A guest becomes a parent's child."""

import pytest
from django.core.management import call_command

from accounts import families, players, tokens
from accounts.errors import Refusal
from accounts.models import Player
from addicat_service import adoption
from addicat_service.privacy.erasure import erase_player
from games import decks
from games.leaderboards.rebuild import rebuild
from games.models import Game, Report
from tests.caller import PASSWORD, Caller, play_out, seated

DECK = {"name": "Small", "cards": ["3+4", "7", "4+4", "8"]}
BOARD = "/leaderboards/memory?metric=turns&pairs=2"


@pytest.fixture
def parent(db):
    return Caller.account("parent")


def adopt(parent, guest, **details):
    return parent.post("/me/children", {"guest_token": guest.token, **details}, status=201)


def ids(caller, path, key="id"):
    return [item[key] for item in caller.pages(path)]


def test_the_child_keeps_the_guests_id_history_and_token_and_loses_their_ties(parent, ann, ben, cleo):
    ann.patch("/me", {"email": "ann@example.org"})
    deck = ann.post("/decks", DECK)
    solo = play_out(ann.create(memory={"pairs": 2}), ann)
    link = ann.post(f"/games/{solo['id']}/replay/share")
    running = seated([ben, ann])
    own = ann.create("quick")
    joined = ann.join(cleo.create(seat_count=3))
    inviting = ben.create(invited_ids=[ann.id])
    public = ann.post("/games/match", {"kind": "quick"})
    assert ids(ben, BOARD, "player_id") == ids(ben, "/me/playmates", "player_id") == [ann.id]
    stats = ann.get("/me/stats")["kinds"]

    child = adopt(parent, ann, display_name="Annie")

    assert (child["id"], child["type"], child["display_name"]) == (ann.id, "child", "Annie")
    assert (child["listed"], child.get("email")) == (False, None)
    assert [ann.get("/me")] == parent.pages("/me/children") == [child]
    assert parent.get(f"/me/children/{ann.id}/stats")["kinds"] == stats
    assert ids(ann, "/decks") == ids(parent, "/decks") == ["box", deck["id"]]
    assert ids(ben, BOARD, "player_id") == ids(ben, "/me/playmates", "player_id") == []
    assert ids(ann, "/me/playmates", "player_id") == [parent.id]
    assert ben.refusal("GET", link["url"]) == (404, "not_found")
    assert ids(ann, "/games?status=waiting") == ids(ann, "/games?invited=true") == []
    assert ann.see(own)["status"] == "abandoned"
    assert [seat["type"] for seat in cleo.see(joined)["seats"]] == ["player", "open", "open"]
    assert "invited_id" not in ben.see(inviting)["seats"][1]
    assert ben.post("/games/match", {"kind": "quick"})["id"] != public["id"]
    assert ann.see(running)["status"] == "playing"

    seated([ann, cleo])
    assert ids(ann, "/me/playmates", "player_id") == [parent.id, cleo.id]


def test_words_from_the_guests_old_games_do_not_cross_and_the_export_says_when(parent, ann, ben):
    hosted = ben.create(seat_count=3, local_players=["Granny"], seed="Hello there", memory={"pairs": 2})
    play_out(ann.join(hosted), ann, ben)
    ann.put(f"/me/blocks/{ben.id}")
    typed = ["'Ben'", "'Granny'", "'Hello there'"]

    adopt(parent, ann)

    for export in ann.get("/me/export"), parent.get(f"/me/children/{ann.id}/export"):
        assert [text for text in typed if text in str(export)] == []
        assert export["adopted_at"] > export["profile"]["created_at"]
    assert "'Ann'" not in str(ben.get("/me/export"))


def test_a_device_that_is_signed_out_during_its_request_adopts_nobody(parent, ann):
    in_flight = tokens.look_up(parent.token)
    parent.delete("/tokens/current")
    with pytest.raises(Refusal, match="invalid_token"):
        adoption.adopt(in_flight, ann.token)
    assert ann.get("/me")["type"] == "guest"


def test_a_repeat_gives_the_same_child_and_changes_nothing(parent, ann, monkeypatch):
    monkeypatch.setattr(families, "MAX_CHILDREN", 1)
    play_out(ann.create(memory={"pairs": 2}), ann)
    assert adopt(parent, ann, listed=True)["display_name"] == "Ann"
    ann.create("quick")
    before = ann.get("/me")
    assert adopt(parent, ann) == before == ann.get("/me")
    assert ids(parent, BOARD, "player_id") == [ann.id]


def test_any_token_but_a_guests_is_refused(parent, ann, ben, cleo):
    other = Caller.account("other")
    adopt(other, ann)
    adopt(parent, ben)
    later = parent.post(f"/me/children/{ben.id}/tokens")["token"]
    cleo.delete("/me")
    for token in (parent.token, other.token, ann.token, later, cleo.token, "nonsense"):
        assert parent.errors("POST", "/me/children", {"guest_token": token}) == {"guest_token": "not_a_guest"}
    guest = Caller.guest()
    change = {"guest_token": guest.token}
    assert parent.errors("PATCH", f"/me/children/{ben.id}", change) == {"guest_token": "unknown_field"}
    assert guest.refusal("POST", "/me/children", {"guest_token": guest.token}) == (403, "account_required")


@pytest.mark.parametrize(
    ("module", "limit", "code"),
    [(families, "MAX_CHILDREN", "too_many_children"), (decks, "MAX_DECKS", "too_many_decks")],
)
def test_a_full_account_leaves_the_guest_as_they_were(parent, ann, monkeypatch, module, limit, code):
    parent.post("/me/children", {"display_name": "Sam"})
    parent.post("/decks", DECK)
    ann.post("/decks", DECK)
    ann.create("quick")
    before = ann.get("/me")
    monkeypatch.setattr(module, limit, 1)
    assert parent.refusal("POST", "/me/children", {"guest_token": ann.token}) == (409, code)
    assert ann.get("/me") == before


def test_a_guests_request_that_the_adoption_overtakes_changes_nothing(parent, ann):
    stale = [tokens.look_up(ann.token) for _ in range(4)]
    child = adopt(parent, ann)
    for overtaken in (
        lambda token: players.update_profile(token.player, email="ann@example.org"),
        lambda token: players.set_credentials(token, PASSWORD, "ann"),
        lambda token: decks.create(token.player, **DECK),
        lambda token: erase_player(token.player),
    ):
        with pytest.raises(Refusal, match="unavailable"):
            overtaken(stale.pop())
    assert ann.get("/me") == child


def add_history(parent, child, guest):
    return parent.post(f"/me/children/{child.id}/history", {"guest_token": guest.token})


def beat(winner, loser):
    """A ranked game of Memory that the loser gives up."""
    game = play_out(seated([winner, loser], memory={"pairs": 19}, calls=False), winner, loser, moves=24)
    assert loser.post(f"/games/{game['id']}/resign")["ranked"]
    return game


def practise(player):
    practice = player.post("/practices", {"length": 10})
    while question := practice.get("question"):
        answer = {key: question[key] for key in ("number", "attempt")} | {"total": question["card"]["value"]}
        practice = player.post(f"/practices/{practice['id']}/answers", answer)["practice"]


def test_a_guests_history_joins_a_childs_once_and_nothing_is_lost(parent, ann, ben, cleo):
    mia = parent.child("Mia", listed=True)
    games = [beat(mia, cleo), beat(ann, ben), beat(ann, ben)]
    games.append(ann.create(bots=["easy"], local_players=["Gran"]))
    for player, card in (mia, "3+4"), (ann, "5+5"):
        player.post("/me/answers", {"answers": [{"id": "1", "card": card, "total": 7}]})
        practise(player)
    attempts = sum(player.get("/me/progress")["attempts"] for player in (mia, ann))
    practices = ids(mia, "/practices") + ids(ann, "/practices")
    deck = ann.post("/decks", DECK)
    pest, other = Caller.guest(), Caller.guest()
    for blocker, blocked in (ann, pest), (mia, pest), (ann, other), (ann, parent), (other, ann):
        blocker.put(f"/me/blocks/{blocked.id}")
    ben.post("/reports", {"player_id": ann.id, "game_id": games[1]["id"], "reason": "name"})
    rating = {row["player_id"]: row["value"] for row in ben.pages("/leaderboards/memory?metric=rating")}

    for _ in range(2):
        assert add_history(parent, mia, ann)["display_name"] == "Mia"
        assert ids(parent, "/me/children") == [ann.get("/me")["id"]] == [mia.id]
        assert set(ids(mia, "/games")) == {game["id"] for game in games}
        assert mia.get("/me/stats")["kinds"][0] == {
            "kind": "memory",
            "games": 3,
            "wins": 3,
            "ranked_games": 3,
        }
        assert mia.get("/me/progress")["attempts"] == attempts
        assert sorted(ids(mia, "/practices")) == sorted(practices)
        assert ids(mia, "/decks") == ["box", deck["id"]]
        assert sorted(ids(mia, "/me/blocks", "player_id")) == sorted([pest.id, other.id])
        assert ids(other, "/me/blocks", "player_id") == [Report.objects.get().player_id] == [mia.id]
        assert [(row["player_id"], row["value"]) for row in ben.pages("/leaderboards/memory")] == [
            (mia.id, 3)
        ]
        rated = {row["player_id"]: row["value"] for row in ben.pages("/leaderboards/memory?metric=rating")}
        assert rated == {mia.id: rating[ann.id], ben.id: rating[ben.id], cleo.id: rating[cleo.id]}
        assert (ids(mia, "/me/playmates", "player_id"), ben.pages("/me/playmates")) == (
            [parent.id, cleo.id],
            [],
        )
        rebuild()
    mia.move(games[-1])
    call_command("verify")


def test_a_game_between_the_guest_and_the_child_keeps_both_seats(parent, ann):
    mia = parent.child("Mia")
    over, running = beat(ann, mia), seated([mia, ann])
    add_history(parent, mia, ann)
    assert ids(mia, "/games?status=finished") == [running["id"], over["id"]]
    assert [seat["yours"] for seat in mia.see(over)["seats"]] == [False, True]
    assert Game.objects.get(pk=over["id"]).creator_id == ann.id
    call_command("verify")


def test_adding_a_history_lifts_no_suspension_and_takes_only_a_guest_for_ones_own_child(parent, ann):
    mia, sister, stranger = parent.child("Mia"), parent.child("Zoé"), Caller.account("eve")
    path = f"/me/children/{mia.id}/history"
    assert stranger.refusal("POST", path, {"guest_token": ann.token}) == (404, "not_found")
    for token in (sister.token, stranger.token, "no such token"):
        assert parent.errors("POST", path, {"guest_token": token}) == {"guest_token": "not_a_guest"}
    Player.objects.filter(pk=ann.id).update(suspended=True, barred=True)
    child = add_history(parent, mia, ann)
    assert (child["suspended"], child["barred"], child["listed"]) == (True, True, False)
