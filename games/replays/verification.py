"""Plays stored games again from their seed, cards and log, and finds where what is stored differs."""

import json
from collections.abc import Iterator

from django.db import Error
from django.db.models import OuterRef, Subquery

from games.engine import table as engine
from games.engine.rules import RuleError
from games.leaderboards.models import Result
from games.models import Game, LogEntry

AT_A_TIME = 500
LOBBY_EVENTS = {"join": "seat_joined", "leave": "seat_left", "decline": "invitation_declined"}


class Difference(Exception):
    """A mismatch between a stored game and its replay. It names a place, never a card or a player."""


def game_ids() -> Iterator[str]:
    """Yields every game's id, in short queries: one long read would keep SQLite from trimming its log."""
    ids = Game.objects.order_by("pk").values_list("pk", flat=True)
    page = list(ids[:AT_A_TIME])
    while page:
        yield from page
        page = list(ids.filter(pk__gt=page[-1])[:AT_A_TIME])


def first_difference(game_id: str) -> str | None:
    """Replays a game, and describes the first thing that differs from what is stored, if any.

    It takes no lock. The log only grows, so a game in play is checked as far as its row had come.
    """
    newest = LogEntry.objects.filter(game=OuterRef("pk")).order_by("-index").values("index")[:1]
    try:
        game = Game.objects.annotate(newest=Subquery(newest)).get(pk=game_id)
        _compare("the log's length", game.log_length, 0 if game.newest is None else game.newest + 1)
        _check_ending(game, *_replay(game))
    except Error:
        raise
    except Difference as difference:
        found = str(difference)
    except Exception as error:  # Damaged data can make the engine fail in any way.
        found = f"it cannot be replayed ({type(error).__name__})"
    else:
        return None
    return found if Game.objects.filter(pk=game_id).exists() else None


def _replay(game: Game) -> tuple[engine.Table | None, bool]:
    """Replays the log, and returns the last table, if any, and whether the game was abandoned."""
    table, abandoned, last_event = None, False, 0
    for entry in _entries(game):
        place = f"entry {entry.index}"
        events = None
        if entry.type == LogEntry.Type.START and table is None:
            table, events = engine.deal(game.setup, game.cards)
            _compare("the deal", entry.state, engine.dump(table))
        elif table and (action := entry.action()):
            try:
                table, events = engine.apply(game.setup, table, action)
            except RuleError as error:
                raise Difference(f"the rules refuse {place} ({error.code})") from None
            if entry.state is not None:
                _compare(f"the checkpoint at {place}", entry.state, engine.dump(table))
        elif entry.type == LogEntry.Type.ABANDON:
            abandoned = True
        elif table is None and entry.type in LOBBY_EVENTS:
            events = [{"type": LOBBY_EVENTS[entry.type], "seat": entry.seat}]
        elif table and entry.type == LogEntry.Type.PRESENCE:
            events = [
                {"type": "seat_away" if entry.by == LogEntry.By.CLOCK else "seat_back", "seat": entry.seat}
            ]
        else:
            raise Difference(f"{place} is out of place")
        if events is not None:
            # A bot's pause is added outside the rules.
            stored = [{name: event[name] for name in event if name != "pause_ms"} for event in entry.events]
            _compare(f"an event of {place}", stored, events)
        last_event += len(entry.events)
        _compare(f"the numbering of events at {place}", entry.last_event, last_event)
    _compare("the number of the last event", game.last_event, last_event)
    return table, abandoned


def _entries(game: Game) -> Iterator[LogEntry]:
    for start in range(0, game.log_length, AT_A_TIME):
        end = min(start + AT_A_TIME, game.log_length)
        page = {entry.index: entry for entry in game.log.filter(index__gte=start, index__lt=end)}
        for index in range(start, end):
            if index not in page:
                raise Difference(f"entry {index} is missing")
            yield page[index]


def _check_ending(game: Game, table: engine.Table | None, abandoned: bool) -> None:
    _compare("the state", game.state, engine.dump(table) if table else None)
    if abandoned:
        _compare("the status", game.status, Game.Status.ABANDONED)
    elif table is None or table.result is None:
        _compare("the status", game.status, Game.Status.PLAYING if table else Game.Status.WAITING)
    else:
        result = table.result
        _compare("the status", game.status, Game.Status.FINISHED)
        _compare("the result's reason", game.end_reason, result.reason)
        for seat in game.seats:
            won = seat.number in result.winners and not game.unplayed
            place = [result.ranks[seat.number], won, seat.number in table.resigned]
            _compare(f"the result of seat {seat.number}", [seat.rank, seat.won, seat.resigned], place)
        for counted in Result.objects.filter(game_id=game.id):
            _compare("the result on the leaderboards", [rank for _, rank in counted.places], result.ranks)


def _compare(what: str, stored: object, replayed: object) -> None:
    # Storage turns tuples into lists.
    if stored != replayed and stored != json.loads(json.dumps(replayed)):
        raise Difference(f"{what} differs")
