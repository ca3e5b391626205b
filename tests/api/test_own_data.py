"""Totals, export and erasure."""

from tests.caller import PASSWORD, Caller, play_out, seated
from tests.database import everything_stored


def test_totals_count_unranked_games_but_not_local_players_or_unfinished_games(ann, ben):
    play_out(ann.create(memory={"pairs": 2}), ann)
    ann.post(f"/games/{ann.create(local_players=['Sam'])['id']}/resign", {"seat": 0})
    ben.post(f"/games/{seated([ann, ben], 'war')['id']}/resign")
    ann.create("quick", bots=["easy"])
    stats = ann.get("/me/stats")
    assert stats["kinds"] == [
        {"kind": "memory", "games": 2, "wins": 1, "ranked_games": 1},
        {"kind": "war", "games": 1, "wins": 0, "ranked_games": 0},
        {"kind": "quick", "games": 0, "wins": 0, "ranked_games": 0},
    ]
    assert {(row["metric"], row["pairs"]) for row in stats["standings"]} == {("turns", 2)}


def test_an_export_holds_what_the_player_gave_and_did(ben):
    ann = Caller.account("ann", email="ann@example.org")
    ann.post("/me/children", {"display_name": "Sam"})
    ann.post("/decks", {"name": "Sevens", "cards": ["3+4", "7"]})
    game = play_out(seated([ann, ben], "war", seed="typed"), ann, ben, moves=6)
    ann.post(f"/games/{game['id']}/resign")
    link = ann.post(f"/games/{game['id']}/replay/share")
    ann.create("quick")
    export = ann.get("/me/export")
    assert export["profile"]["email"] == "ann@example.org"
    assert [export["children"][0]["display_name"], export["decks"][0]["name"]] == ["Sam", "Sevens"]
    played, waiting = export["games"]
    assert (played["game"], played["seed"], played["share_code"]) == (ann.see(game), "typed", link["code"])
    assert [(move["seat"], move["turn"]) for move in played["moves"]] == [(0, 0), (0, 1), (0, 2)]
    assert (waiting["moves"], "seed" in waiting) == ([], False)
    assert ann.send("GET", "/me/export")["Content-Disposition"].startswith("attachment")


def test_erasure_leaves_no_typed_text_and_leaves_the_opponents_games_whole(anyone, ben):
    ann = Caller.account("annabel", display_name="Annabel Q", email="annabel@example.org")
    child = ann.child("Samira")
    ann.post("/decks", {"name": "Annabel's deck", "cards": ["3+4", "7"]})
    done = play_out(
        ben.join(ann.create(seat_count=3, local_players=["Granny"], memory={"pairs": 2})), ann, ben
    )
    link = ann.post(f"/games/{done['id']}/replay/share")
    running, childs, waiting = (
        seated([ben, ann], "quick"),
        seated([ben, child], "war"),
        ben.create("war", seat_count=3),
    )
    ann.join(waiting)
    frames = ben.pages(f"/games/{done['id']}/replay/frames")
    assert "granny" in everything_stored()

    ann.delete("/me", status=204)

    for text in ("annabel", "samira", "granny"):
        assert text not in everything_stored()
    assert ann.refusal("GET", "/me") == child.refusal("GET", "/me") == (401, "invalid_token")
    assert anyone.refusal("GET", link["url"]) == (404, "not_found")
    assert ben.pages(f"/games/{done['id']}/replay/frames") == frames
    seat = ben.get(f"/games/{done['id']}/replay")["seats"][0]
    assert ("player_id" in seat, seat["rank"]) == (False, done["seats"][0]["rank"])
    assert [ben.see(game)["result"]["winners"] for game in (running, childs)] == [[0], [0]]
    assert [seat["type"] for seat in ben.see(waiting)["seats"]] == ["player", "open", "open"]
    assert anyone.post("/players", {"username": "annabel", "password": PASSWORD})["player"]["id"] != ann.id
