"""Polls and streams under plain WSGI, where each returns what there is."""

import pytest

from tests.caller import play_out
from tests.rigs.live import updates_in


def streamed(caller, game, query="", **options):
    response = caller.send("GET", f"/games/{game['id']}/stream{query}", **options)
    assert response.status_code == 200
    return list(updates_in(response.body.splitlines(keepends=True)))


def test_a_poll_answers_at_once(ann):
    game = ann.create()

    assert ann.get(f"/games/{game['id']}/events?after={game['last_event']}&wait=30")["events"] == []


@pytest.mark.parametrize("wait", ["31", "-1", "soon"])
def test_a_bad_wait_is_named(ann, wait):
    assert list(ann.errors("GET", f"/games/{ann.create()['id']}/events?wait={wait}")) == ["wait"]


def test_a_stream_holds_every_event_in_pages(ann, monkeypatch):
    game = play_out(ann.create(memory={"pairs": 3}), ann)
    monkeypatch.setattr("addicat_service.api.games.events.PAGE", 3)

    updates = streamed(ann, game)

    assert [event for update in updates for event in update["events"]] == ann.events(game)
    assert max(len(update["events"]) for update in updates) == 3
    assert all(update["game"] == game for update in updates)


def test_a_stream_with_no_news_says_only_when_to_come_back(ann):
    game = ann.create()

    response = ann.send("GET", f"/games/{game['id']}/stream?after={game['last_event']}")

    assert response.body == b"retry: 1000\n\n"
    assert (response["Cache-Control"], response["X-Accel-Buffering"]) == ("no-store", "no")


@pytest.mark.parametrize(("header", "first"), [("3", 4), ("0", 1), ("", 2)])
def test_last_event_id_takes_the_place_of_after(ann, header, first):
    game = play_out(ann.create(), ann, moves=6)

    updates = streamed(ann, game, "?after=1", headers={"Last-Event-ID": header})

    assert updates[0]["events"][0]["seq"] == first


@pytest.mark.parametrize("header", ["x", "-1", "1.5", "9" * 200])
def test_a_bad_last_event_id_is_named(ann, header):
    errors = ann.errors("GET", f"/games/{ann.create()['id']}/stream", headers={"Last-Event-ID": header})

    assert list(errors) == ["Last-Event-ID"]


def test_a_client_that_reconnects_after_the_end_is_told_to_stop(ann):
    game = play_out(ann.create(memory={"pairs": 3}), ann)
    headers = {"Last-Event-ID": str(game["last_event"]), "Accept": "text/event-stream"}

    assert ann.send("GET", f"/games/{game['id']}/stream", headers=headers).status_code == 204
