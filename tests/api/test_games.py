"""Making, joining, listing, leaving and stopping games."""

import pytest

from games.lobby import seating
from games.models import Game, Seat
from tests.caller import play_out, seated


def test_the_kinds_are_listed_without_a_token(anyone):
    kinds = {kind["kind"]: kind for kind in anyone.pages("/game-kinds")}
    assert {key: (kind["min_seats"], kind["max_seats"]) for key, kind in kinds.items()} == {
        "memory": (1, 4),
        "war": (2, 6),
        "quick": (2, 2),
    }
    assert kinds["war"]["defaults"] == {"time_limit_seconds": 1800}
    assert anyone.get("/game-kinds", headers={"Accept-Language": "fr"})["results"][1]["name"] == "La bataille"


def test_a_game_with_no_open_seat_starts_at_once(ann):
    game = ann.post("/games", {"kind": "memory"}, status=201)
    assert (game["status"], game["turn"], game["to_move"], game["ranked"]) == ("playing", 0, [0], True)
    assert game["memory"]["table"] == [{"position": position, "face": "down"} for position in range(16)]
    assert "join_code" not in game


def test_a_game_waits_for_its_last_seat_and_a_code_is_read_as_typed(ann, ben, cleo):
    game = ann.create("war", seat_count=4, local_players=["Sam"])
    assert [seat["type"] for seat in game["seats"]] == ["player", "local", "open", "open"]
    code = game["join_code"]
    assert (
        ben.post("/games/join", {"code": f" {code[:3].lower()}-{code[3:6]} {code[6:]}"})["status"]
        == "waiting"
    )
    started = cleo.join(game)
    assert started["status"] == "playing"
    assert [(seat["name"], seat["yours"]) for seat in started["seats"]] == [
        (ann.player["alias"], False),
        ("Kitten 2", False),
        (ben.player["alias"], False),
        ("Cleo", True),
    ]
    assert [event["type"] for event in ann.events(game)] == ["seat_joined"] * 4 + ["game_started"]


def test_joining_again_is_harmless_but_a_full_game_takes_nobody_else(ann, ben, cleo):
    game = ann.create("quick")
    assert ben.join(game)["last_event"] == ben.join(game)["last_event"]
    assert cleo.refusal("POST", "/games/join", {"code": game["join_code"]}) == (409, "game_full")
    assert cleo.refusal("POST", "/games/join", {"code": "AAAAAAAAA"}) == (404, "unknown_code")


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ({}, {"kind": "required"}),
        ({"kind": "snap"}, {"kind": "invalid_choice"}),
        ({"kind": "quick", "seat_count": 3}, {"seat_count": "seats_out_of_range"}),
        ({"kind": "quick", "local_players": ["A", "B"]}, {"seat_count": "seats_out_of_range"}),
        ({"kind": "memory", "seat_count": 1, "local_players": ["A"]}, {"seat_count": "too_few_seats"}),
        ({"kind": "quick", "memory": {"pairs": 3}}, {"memory": "other_kind"}),
        ({"kind": "memory", "memory": {"pairs": 20}}, {"memory.pairs": "out_of_range"}),
        ({"kind": "memory", "memory": {"pears": 2}}, {"memory.pears": "unknown_field"}),
        ({"kind": "memory", "turn_seconds": 9}, {"turn_seconds": "out_of_range"}),
        ({"kind": "memory", "local_players": [" "]}, {"local_players[0]": "blank"}),
    ],
)
def test_a_bad_game_names_the_field_at_fault(ann, body, errors):
    assert ann.errors("POST", "/games", body) == errors
    assert not Game.objects.exists()


def test_null_is_as_good_as_absent(ann):
    game = ann.create(war=None, seed=None, seat_count=None, memory={"pairs": None})
    assert game["options"] == {"pairs": 8}


def test_a_chosen_seed_gives_the_same_deal_and_no_seed_gives_another(ann):
    def hand(**body):
        return ann.create("quick", local_players=["Sam"], **body)["quick"]

    assert hand(seed="lesson-4") == hand(seed="lesson-4") != hand(seed="lesson-5")
    assert hand() != hand()


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"seed": "x"}, "chosen_seed"),
        ({"kind": "quick", "quick": {"either_pile": True}}, "either_pile"),
        ({"local_players": ["Sam"]}, "local_players"),
    ],
)
def test_an_unranked_game_says_why(ann, body, reason):
    game = ann.create(**body)
    assert (game["ranked"], game["unranked_reason"]) == (False, reason)


@pytest.mark.parametrize(("rounds", "reason"), [(4, "too_short"), (5, None)])
def test_a_resignation_is_ranked_only_after_five_moves_each(ann, ben, rounds, reason):
    game = seated([ann, ben], "war")
    for _ in range(rounds):
        ann.move(game)
        ben.move(game)
    assert ben.post(f"/games/{game['id']}/resign").get("unranked_reason") == reason


def test_a_stranger_cannot_tell_that_a_game_exists(ann, ben):
    game = ann.create()
    for method, route in [
        *(("GET", route) for route in ("", "/events", "/replay", "/replay/frames")),
        *(("POST", route) for route in ("/resign", "/stop", "/moves")),
    ]:
        body = game["legal_moves"][0] if route == "/moves" else None
        real = ben.call(method, f"/games/{game['id']}{route}", body, status=404)
        assert real == ben.call(method, f"/games/nosuchgame{route}", body, status=404)


def test_the_list_is_newest_first_filtered_and_steady_while_games_are_added(ann, ben):
    made = [ann.create(kind, local_players=["Sam"], seat_count=3)["id"] for kind in ["memory", "war"] * 2]
    solo = ann.create()["id"]
    ben.create()
    assert [game["id"] for game in ann.pages("/games?kind=war")] == [made[3], made[1]]
    assert [game["id"] for game in ann.pages("/games?status=playing")] == [solo]
    first = ann.get("/games?limit=2")
    ann.create()
    assert [game["id"] for game in first["results"] + ann.pages(first["next"])] == [solo, *reversed(made)]


def test_games_made_at_the_same_instant_page_without_a_skip_or_a_repeat(ann):
    made = {ann.create()["id"] for _ in range(5)}
    Game.objects.update(created_at=Game.objects.first().created_at)
    Seat.objects.update(game_created_at=Game.objects.first().created_at)
    by_id = list(Game.objects.order_by("-pk").values_list("pk", flat=True))
    assert [game["id"] for game in ann.pages("/games?limit=2")] == by_id
    assert set(by_id) == made


def test_leaving_a_waiting_game_opens_the_seat_again(ann, ben, cleo):
    game = ann.create("war", seat_count=3)
    ben.join(game)
    ben.post(f"/games/{game['id']}/resign")
    assert ben.pages("/games") == []
    assert [seat.get("player_id") for seat in cleo.join(game)["seats"]] == [ann.id, cleo.id, None]


def test_a_creator_who_leaves_a_waiting_game_calls_it_off(ann, ben):
    game = ann.create("quick")
    assert ann.post(f"/games/{game['id']}/resign")["status"] == "abandoned"
    assert (ann.events(game)[-1]["type"], ann.events(game)[-1]["reason"]) == ("game_ended", "cancelled")
    assert ben.refusal("POST", "/games/join", {"code": game["join_code"]}) == (409, "game_over")
    assert ann.refusal("GET", f"/games/{game['id']}/replay") == (409, "game_not_started")


def test_the_others_play_on_after_a_resignation_which_ranks_last(ann, ben, cleo):
    game = seated([ann, ben, cleo], memory={"pairs": 2})
    left = ben.post(f"/games/{game['id']}/resign")
    assert (left["status"], left["seats"][1]["resigned"]) == ("playing", True)
    assert ben.post(f"/games/{game['id']}/resign") == left
    assert play_out(game, ann, cleo)["seats"][1]["rank"] == 3
    assert ann.refusal("POST", f"/games/{game['id']}/resign") == (409, "game_over")


def test_one_of_the_callers_seats_can_resign_alone(ann, ben):
    game = ann.create("war", seat_count=3, local_players=["Sam"])
    ben.join(game)
    assert ann.refusal("POST", f"/games/{game['id']}/resign", {"seat": 2}) == (403, "not_your_seat")
    assert ann.post(f"/games/{game['id']}/resign", {"seat": 1})["to_move"] == [0, 2]
    assert ann.post(f"/games/{game['id']}/resign")["result"] == {"reason": "resignation", "winners": [2]}


def test_only_the_holder_of_every_human_seat_can_stop_a_game(ann, ben):
    shared = seated([ann, ben])
    assert ann.refusal("POST", f"/games/{shared['id']}/stop") == (403, "cannot_stop")
    assert ann.refusal("POST", f"/games/{ann.create('war')['id']}/stop") == (409, "game_not_started")
    solo = ann.create()
    stopped = ann.post(f"/games/{solo['id']}/stop")
    assert (stopped["status"], stopped["result"]["reason"]) == ("finished", "stopped")
    assert stopped["unranked_reason"] == "stopped"
    assert ann.post(f"/games/{solo['id']}/stop") == stopped


def test_at_the_cap_the_oldest_game_with_nobody_else_makes_room(ann, ben, monkeypatch):
    monkeypatch.setattr(seating, "MAX_UNFINISHED_GAMES", 3)
    games = [seated([ann, ben]), ann.create(), ann.create(), ann.create()]
    assert [ann.see(game)["status"] for game in games] == ["playing", "abandoned", "playing", "playing"]


def test_at_the_cap_a_game_with_someone_else_is_never_given_up(ann, ben, cleo, monkeypatch):
    monkeypatch.setattr(seating, "MAX_UNFINISHED_GAMES", 1)
    seated([ann, ben])
    assert ann.refusal("POST", "/games", {"kind": "memory"}) == (409, "too_many_games")
    code = cleo.create("war")["join_code"]
    assert ann.refusal("POST", "/games/join", {"code": code}) == (409, "too_many_games")
