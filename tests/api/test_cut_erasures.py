"""An erasure that stops before it has reached the games is finished by housekeeping."""

import pytest
from django.db import OperationalError

from addicat_service.privacy import housekeeping
from games.models import Game
from games.play import moves
from tests.caller import seated


def fail(*arguments):
    raise OperationalError("the database has gone")


@pytest.mark.parametrize("damaged", [False, True])
def test_housekeeping_takes_an_erased_player_out_of_their_games(ann, ben, cleo, monkeypatch, damaged):
    solo, duel, own = ann.create(), seated([ben, ann]), ann.create("quick")
    joined = ann.join(ben.create(seat_count=3))
    others = seated([ben, cleo])
    with monkeypatch.context() as patch:
        patch.setattr(moves, "resign", fail)
        assert ann.refusal("DELETE", "/me") == (503, "unavailable")
    assert ben.see(duel)["status"] == "playing"
    if damaged:
        Game.objects.filter(pk=solo["id"]).update(state={})

    housekeeping.tidy()

    assert ben.see(duel)["result"]["winners"] == [0]
    assert [seat["type"] for seat in ben.see(joined)["seats"]] == ["player", "open", "open"]
    assert not Game.objects.filter(pk=own["id"]).exists()
    assert Game.objects.filter(pk=solo["id"]).exists() is damaged
    assert ben.see(others)["status"] == "playing"
