"""`addicat verify`, on sound games and on games damaged in each way that it looks for."""

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from games.leaderboards.models import Result
from games.models import Game, LogEntry, Seat
from games.play import recorder
from games.replays import verification
from tests.caller import play_out, seated


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(verification, "AT_A_TIME", 3)
    monkeypatch.setattr(recorder, "CHECKPOINT_EVERY", 4)


def test_games_of_every_kind_and_ending_are_sound(wait, ann, ben, capsys):
    play_out(ann.create("quick", bots=["hard"]), ann)
    play_out(ann.create("memory", bots=["easy"], memory={"pairs": 3}), ann)
    play_out(ann.create("war", local_players=["Sam"]), ann, moves=9)
    ann.post(f"/games/{ann.create('memory')['id']}/stop")
    ben.post(f"/games/{seated([ann, ben], 'quick')['id']}/resign")
    left = ann.create("war", seat_count=3)
    ben.join(left)
    ben.post(f"/games/{left['id']}/resign")
    ann.post(f"/games/{ann.create('war')['id']}/resign")
    late, idle = seated([ann, ben], "war", turn_seconds=30), seated([ann, ben])
    for _ in range(3):
        ben.move(late)
        wait(seconds=31)
        ann.see(late)
    wait(days=31)
    assert (ann.see(late)["status"], ann.see(idle)["status"]) == ("finished", "abandoned")
    ben.delete("/me")

    call_command("verify")

    assert capsys.readouterr().out == "Games checked: 9. Games that differ: 0.\n"


def entry(index):
    return LogEntry.objects.filter(index=index)


# A solo game's log: its join, its start, and then its moves.
DAMAGE = {
    "the deal differs": lambda: Game.objects.update(seed="another"),
    "an event of entry 3 differs": lambda: entry(3).update(events=entry(2).get().events),
    "the rules refuse entry 3 (card_not_face_down)": lambda: entry(3).update(move=entry(2).get().move),
    "the checkpoint at entry 4 differs": lambda: entry(4).update(state=entry(1).get().state),
    "entry 3 is missing": lambda: entry(3).delete(),
    "entry 3 is out of place": lambda: entry(3).update(type="start"),
    "the numbering of events at entry 2 differs": lambda: entry(2).update(last_event=99),
    "the log's length differs": lambda: Game.objects.update(log_length=F("log_length") - 1),
    "the number of the last event differs": lambda: Game.objects.update(last_event=1),
    "the state differs": lambda: Game.objects.update(state=entry(1).get().state),
    "the status differs": lambda: Game.objects.update(status="abandoned"),
    "the result's reason differs": lambda: Game.objects.update(end_reason="stopped"),
    "the result of seat 0 differs": lambda: Seat.objects.update(won=False),
    "the result on the leaderboards differs": lambda: Result.objects.update(places=[["someone", 2]]),
    "it cannot be replayed (KeyError)": lambda: Game.objects.update(options={}),
}


@pytest.mark.parametrize("finding", DAMAGE)
def test_a_damaged_game_is_reported_and_a_sound_one_is_not(ann, capsys, finding):
    game = play_out(ann.create("memory", memory={"pairs": 4}), ann)
    DAMAGE[finding]()
    sound = ann.create("memory")

    with pytest.raises(CommandError, match=r"checked: 2\. Games that differ: 1\.") as failure:
        call_command("verify")

    assert failure.value.returncode == 1
    assert capsys.readouterr().out == f"{game['id']}: {finding}\n"
    call_command("verify", sound["id"])


def test_an_unknown_id_is_named(db):
    with pytest.raises(CommandError, match="no game 'nothing'"):
        call_command("verify", "nothing")
