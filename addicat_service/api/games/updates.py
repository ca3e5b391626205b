"""Builds the updates of many waiting players from one read of their games, with no view or middleware."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils import translation

from accounts import tokens
from addicat_service.api.core.shapes import Json
from addicat_service.api.core.waiting import Watch
from addicat_service.api.games.view import show_game
from games.engine.rules import Event
from games.models import Game
from games.play import storage


class Update(NamedTuple):
    """What is new for one waiting player. `content` is `{game, events}`, or None with no new event."""

    content: Json | None
    last_event: int
    is_over: bool


def read(watches: Sequence[Watch]) -> list[Update | None]:
    """Reads an update for each watch, in three SQL statements.

    It gives None where the view must answer instead: for anyone who has lost their token or their seat, or is
    more than a page behind.
    """
    games = storage.fetch_many({watch.follower.game_id for watch in watches if watch.follower})
    able = {watch: game for watch in watches if (game := _followed(watch, games))}
    oldest: dict[str, int] = {}
    for watch, game in able.items():
        if int(watch.after) < oldest.get(game.id, game.last_event):
            oldest[game.id] = int(watch.after)
    events: dict[str, list[Event]] = {game_id: [] for game_id in games}
    for entry in storage.entries_since(oldest):
        events[entry.game_id] += entry.numbered_events()
    # Last, so that a token gets no event from after it ended.
    valid = tokens.still_valid({watch.token_digest for watch in able})
    return [
        _update(watch, able[watch], events[able[watch].id])
        if watch in able and watch.token_digest in valid
        else None
        for watch in watches
    ]


def _followed(watch: Watch, games: dict[str, Game]) -> Game | None:
    assert watch.follower
    game = games.get(watch.follower.game_id)
    if game is None or game.last_event - int(watch.after) > watch.follower.limit:
        return None
    return game if watch.player_id in game.player_ids else None


def _update(watch: Watch, game: Game, events: list[Event]) -> Update:
    assert watch.follower
    after = int(watch.after)
    new = [event for event in events if after < event["seq"] <= game.last_event]
    if not new:
        return Update(None, after, game.is_over)
    viewer = next(seat.player for seat in game.seats if seat.player and seat.player_id == watch.player_id)
    with translation.override(watch.follower.language):
        return Update({"game": show_game(game, viewer), "events": new}, game.last_event, game.is_over)
