"""Games that end at the same moment, on real servers that share a database."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from itertools import permutations

import pytest

from addicat_service.api.core.fields import SHORTEST_CLOCK
from tests.rigs.client import at_once
from tests.rigs.server import Site


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """A site of their own, so that the boards hold only these tests' players."""
    with closing(Site(tmp_path_factory.mktemp("standings"))) as site:
        yield site, [site.serve(env={"ADDICAT_RATE_LIMITS": "off"}) for _ in range(2)]


# The mark brings these tests into a --postgresql run.
pytestmark = pytest.mark.django_db


def start(players, **body):
    game = players[0].post("/games", {"seat_count": 2, **body}, expect=201).json()
    return players[1].post("/games/join", {"code": game["join_code"]}).json()


def five_moves_each(players, game):
    """After which a resignation leaves the game ranked."""
    moves = Counter()
    while min(moves[0], moves[1]) < 5 and game["status"] == "playing":
        seat = game["to_move"][0]
        move = players[seat].get(f"/games/{game['id']}").json()["legal_moves"][0]
        game = players[seat].post(f"/games/{game['id']}/moves", move).json()["game"]
        moves[seat] += 1
    return game


def wins_in(games):
    return Counter(
        game["seats"][seat]["player_id"]
        for game in games
        if game["ranked"]
        for seat in game["result"]["winners"]
    )


def read(player, board):
    """A board's values by player, once its ranks are checked. Each row is its own page, ranked by tallies."""
    rows = list(player.pages(f"/leaderboards/{board}&limit=1"))
    assert [row["rank"] for row in rows] == [1 + sum(o["value"] > row["value"] for o in rows) for row in rows]
    return {row["player_id"]: row["value"] for row in rows}


@pytest.mark.slow
def test_a_game_whose_last_move_races_its_deadline_is_counted_once(servers):
    _, (one, two) = servers
    players = [one.sign_up(), two.sign_up()]

    def race(lead):
        game = start(players, kind="war", war={"time_limit_seconds": SHORTEST_CLOCK, "round_limit": 6})
        path = f"/games/{game['id']}"
        while True:
            for seat in game["to_move"]:
                flip = {"type": "flip", "seat": seat, "turn": game["turn"]}
                if game["war"]["round"] == 6 and game["to_move"] == [seat]:
                    left = datetime.fromisoformat(game["ends_at"]) - datetime.now(UTC)
                    time.sleep(max(0, left.total_seconds() - lead))
                    last = partial(players[seat].post, f"{path}/moves", flip, None)
                    replies = at_once([last, last, partial(players[1 - seat].get, path)])
                    assert {reply.status for reply in replies} <= {200, 409}
                    time.sleep(max(0, lead))
                    return players[0].get(path).json()
                reply = players[seat].post(f"{path}/moves", flip, None)
                game = reply.json()["game"] if reply.status == 200 else players[0].get(path).json()
                if game["status"] == "finished":
                    return game

    games = at_once([partial(race, lead) for lead in (0.2, 0.02, 0.005, -0.01)])

    assert wins_in(games)
    assert read(players[0], "war?metric=wins") == wins_in(games)


@pytest.mark.slow
def test_games_that_share_new_players_finish_at_once_and_during_a_rebuild(servers):
    site, (one, two) = servers
    players = [server.sign_up() for server in (one, two, one, two)]
    pairs = list(permutations(players, 2))
    tables = pairs + pairs[::3]
    games = [five_moves_each(table, start(table, kind="quick")) for table in tables]
    resignations = [
        partial(table[1].post, f"/games/{game['id']}/resign", None, None)
        for table, game in zip(tables, games, strict=True)
    ]
    hiding = [partial(players[0].call, "PATCH", "/me", {"listed": False})]

    def finished():
        ends = [table[0].get(f"/games/{g['id']}").json() for table, g in zip(tables, games, strict=True)]
        return [game for game in ends if game["status"] == "finished"]

    replies = at_once(resignations[: len(pairs)] + hiding)
    players[0].call("PATCH", "/me", {"listed": True}, 200)
    assert read(players[0], "quick?metric=wins") == wins_in(finished())
    live = read(players[0], "quick?metric=rating")

    assert site.run("rebuild_standings").returncode == 0
    assert read(players[0], "quick?metric=rating") == live

    with ThreadPoolExecutor(1) as pool:
        rebuilding = pool.submit(site.run, "rebuild_standings")
        for resign in resignations[len(pairs) :]:
            time.sleep(0.3)
            replies.append(resign())
    assert rebuilding.result().returncode == 0, rebuilding.result().stderr
    assert read(players[0], "quick?metric=wins") == wins_in(finished())
    # A 409 is a game that its own moves had already ended.
    assert {reply.status for reply in replies} <= {200, 409}
    assert len(live) == len(players)
