"""Replays, and the log that they are rebuilt from."""

import pytest

from games.engine import table as engine
from games.engine.kinds import KINDS
from games.models import Game
from games.play import recorder
from tests.caller import play_out, seated

SHORT = {"memory": {"pairs": 4}, "war": {"round_limit": 12}, "quick": {}}


@pytest.fixture(params=KINDS)
def finished(request, ann, ben, monkeypatch):
    monkeypatch.setattr(recorder, "CHECKPOINT_EVERY", 7)
    return play_out(seated([ann, ben], request.param, **{request.param: SHORT[request.param]}), ann, ben)


def test_a_replay_stays_shut_while_the_game_runs(ann):
    game = ann.create()
    for route in ("replay", "replay/frames"):
        assert ann.refusal("GET", f"/games/{game['id']}/{route}") == (409, "game_not_over")


def test_the_frames_go_from_the_deal_to_the_result(ann, finished):
    replay = ann.get(f"/games/{finished['id']}/replay")
    frames = ann.pages(f"/games/{finished['id']}/replay/frames?limit=9")
    assert [frame["index"] for frame in frames] == list(range(replay["frame_count"]))
    assert frames[0][replay["kind"]] == replay["deal"][replay["kind"]]
    assert ["move" in frame for frame in frames] == [False] + [True] * (len(frames) - 1)
    assert [event for frame in frames for event in frame["events"]] == ann.events(finished)[2:]
    assert frames[-1]["scores"] == [seat["score"] for seat in finished["seats"]]
    assert (replay["result"], replay["seats"]) == (finished["result"], finished["seats"])


def test_a_page_from_any_frame_agrees_with_the_whole(ann, finished):
    frames = ann.pages(f"/games/{finished['id']}/replay/frames")
    for first in range(len(frames) + 2):
        page = ann.get(f"/games/{finished['id']}/replay/frames?from={first}&limit=2")
        assert page["results"] == frames[first : first + 2]
        assert ("next" in page) == (first + 2 < len(frames))


def test_the_seed_and_the_moves_of_a_replay_play_the_same_game_again(ann, finished):
    replay = ann.get(f"/games/{finished['id']}/replay")
    kind = replay["kind"]
    again = ann.create(kind, local_players=["Sam"], seed=replay["seed"], **{kind: replay["options"]})
    for frame in ann.pages(f"/games/{finished['id']}/replay/frames")[1:]:
        ann.move(again, frame["move"])
    assert [seat["score"] for seat in ann.see(again)["seats"]] == [seat["score"] for seat in replay["seats"]]
    assert ann.see(again)["result"] == replay["result"]


def test_the_log_alone_rebuilds_the_stored_state(ann, ben, cleo):
    shown = play_out(seated([ann, ben, cleo], "war"), ann, ben, cleo, moves=10)
    cleo.post(f"/games/{shown['id']}/resign")
    play_out(shown, ann, ben, moves=7)
    game = Game.objects.get()
    table, _ = engine.deal(game.setup, game.cards)
    for entry in game.log.order_by("index"):
        if action := entry.action():
            table, events = engine.apply(game.setup, table, action)
            assert events == entry.events
    assert table.resigned == (2,)
    assert engine.dump(table) == game.state


def test_every_card_of_memory_is_visible_in_a_replay(ann):
    game = ann.post(f"/games/{ann.create()['id']}/stop")
    deal = ann.get(f"/games/{game['id']}/replay")["deal"]["memory"]["table"]
    assert [(place["face"], "card" in place) for place in deal] == [("down", True)] * 16
