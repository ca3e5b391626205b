"""The reads and writes of a move, and reading events back from a game's log."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any

import orjson
from django.db import connection, transaction

from accounts import notices, tokens
from accounts.models import Player, Token
from accounts.plain_sql import FEW, Columns, among, prepared_cursor, run
from games.engine.rules import Event
from games.models import Game, LogEntry, Seat

GAME = Columns(Game)
SEAT = Columns(Seat, but=["game_created_at"])
PRESENCE = Columns(Seat, only=["present", "heard_at"])
PLAYER = Columns(Player, only=["id", "type", "alias", "display_name", "language", "parent", "erased_at"])
ENTRY = Columns(LogEntry, but=["id"])
EVENTS = Columns(LogEntry, only=["id", "game", "at", "events", "last_event"])
# A move saves every column but these, which are fixed when a game is made or are written by other code.
# A move takes no lock, so it would undo such a write: list here a new field that other code changes.
CHANGING = Columns(
    Game,
    but=[
        *("id", "created_at", "kind", "rules_version", "creator", "join_code", "public", "rematch"),
        *("matching_slot", "school", "school_class", "assignment_id", "ask_totals"),
        *("deck_id", "card_list", "options", "seed", "turn_seconds"),
    ],
)

SELECT_GAMES = (
    f"SELECT {GAME.selected}, {SEAT.selected}, {PLAYER.selected} FROM games_game"
    " JOIN games_seat ON game_id = games_game.id LEFT JOIN accounts_player"
    " ON accounts_player.id = games_seat.player_id"
)
SELECT_GAME = SELECT_GAMES + " WHERE games_game.id = %s ORDER BY number"
SELECT_WITH_TOKEN = SELECT_GAME.replace(" FROM ", f", {tokens.TOKEN.selected} FROM ").replace(
    " WHERE ",
    " LEFT JOIN accounts_token ON digest = %s AND accounts_token.player_id = games_seat.player_id WHERE ",
)
SELECT_EVENTS = (
    f"SELECT {EVENTS.selected} FROM games_logentry"
    " WHERE game_id = %s AND last_event > %s AND last_event <= %s ORDER BY last_event LIMIT %s"
)
LOCK_GAME = "SELECT 1 FROM games_game WHERE id = %s FOR NO KEY UPDATE"
UPDATE_GAME = f"UPDATE games_game SET {', '.join(f'{name} = %s' for name in CHANGING.names)} WHERE id = %s"
UPDATE_SEAT = 'UPDATE games_seat SET "rank" = %s, won = %s, resigned = %s, idle = %s WHERE id = %s'


def fetch(game_id: str, *, lock: bool = False) -> Game | None:
    """Reads a game with its seats, and locks it on request. A transaction on SQLite already locks it all."""
    # The lock has a statement of its own, or the seats would be read as they were before the wait for it.
    if lock and connection.vendor == "postgresql" and not run(LOCK_GAME, [game_id]):
        return None
    rows = run(SELECT_GAME, [game_id])
    return _game(rows) if rows else None


def fetch_with_token(game_id: str, digest: str) -> tuple[Game, Token] | None:
    """Reads a game and a token in one statement, if the token's player has a seat. Refuses an ended token."""
    rows = run(SELECT_WITH_TOKEN, [digest, game_id])
    for number, row in enumerate(rows):
        if any(token := row[-len(tokens.TOKEN.names) :]):
            game = _game(rows)
            player = game.seats[number].player
            assert player
            return game, tokens.working(tokens.TOKEN.read(token), player)
    return None


def fetch_many(game_ids: Collection[str]) -> dict[str, Game]:
    condition, values = among(game_ids)
    return _select_many(f"games_game.id {condition}", values)


def fetch_unfinished(player_id: str) -> dict[str, Game]:
    """The unfinished games in which a player has a seat. Asking for no rank lets an index skip the rest."""
    own = """SELECT game_id FROM games_seat WHERE player_id = %s AND type = 'player' AND "rank" IS NULL"""
    return _select_many(f"status IN ('waiting', 'playing') AND games_game.id IN ({own})", player_id)


def appends_alone() -> bool:
    """Whether `append` would be one statement, committed by itself with no transaction around it."""
    return connection.vendor == "postgresql" and connection.autocommit


def append(game: Game, entries: list[LogEntry]) -> None:
    """Stores new log entries and the game's changed row.

    If the game has changed since it was fetched, the log's unique indexes raise IntegrityError.
    """
    changes = [*CHANGING.values(game), game.id]
    if connection.vendor == "postgresql":
        # PostgreSQL runs an unread WITH last, so the row's lock comes first, as it does for every writer.
        insert, values = ENTRY.insertion(entries)
        run(f"WITH logged AS ({insert}) {UPDATE_GAME}", values + changes)
        notices.tell([game.id])
    else:
        ENTRY.insert(entries)
        # Workers read the log's new ids, so the game needs no notice.
        run(UPDATE_GAME, changes)


def store_places(game: Game) -> None:
    """Copies a finished game's ranks, wins and resignations to its seats, and stores them."""
    result = game.table.result
    assert result
    for seat in game.seats:
        seat.rank, seat.won = result.ranks[seat.number], seat.number in result.winners and not game.unplayed
        seat.resigned = seat.number in game.table.resigned
        run(UPDATE_SEAT, [seat.rank, seat.won, seat.resigned, seat.idle, seat.pk])


def store_presence(seat: Seat) -> None:
    run("UPDATE games_seat SET present = %s, heard_at = %s WHERE id = %s", [*PRESENCE.values(seat), seat.pk])


def latest_types(game: Game, count: int) -> list[str]:
    query = 'SELECT type FROM games_logentry WHERE game_id = %s AND "index" >= %s'
    return [found for (found,) in run(query, [game.id, game.log_length - count])]


def events_after(game: Game, after: int, limit: int) -> list[Event]:
    """Up to `limit` events, and none newer than `game`, so that a reply never runs ahead of its own board."""
    if after >= game.last_event:
        return []
    with prepared_cursor() as cursor:
        cursor.execute(SELECT_EVENTS, [game.id, after, game.last_event, limit])
        events = (event for row in cursor.fetchall() for event in EVENTS.read(row).numbered_events())
    return [event for event in events if event["seq"] > after][:limit]


def events_of_repeat(game: Game, seat: int, turn: int, move: Mapping[str, Any]) -> list[Event]:
    """The events of this very move and of the bots' replies, or none if the player has not made it."""
    known = game.log.filter(index__lt=game.log_length)
    entry = known.filter(seat=seat, turn=turn, by=LogEntry.By.PLAYER).first()
    if entry is None or entry.move != move:
        return []
    later = known.filter(index__gt=entry.index).order_by("index")
    end = later.exclude(by=LogEntry.By.BOT).values_list("index", flat=True).first() or game.log_length
    return [event for step in (entry, *later.filter(index__lt=end)) for event in step.numbered_events()]


def entries_since(events: Mapping[str, int]) -> list[LogEntry]:
    """Each game's entries after one of its events, in order."""
    if not events:
        return []
    values: list[Any] = [orjson.dumps(events).decode()]
    wanted = "json_each(%s) AS wanted"
    if connection.vendor == "postgresql":
        wanted = f"(SELECT * FROM unnest(%s::text[], %s::int[]) {FEW}) AS wanted (key, value)"
        values = [list(events), list(events.values())]
    rows = run(
        f"SELECT {EVENTS.selected} FROM {wanted} CROSS JOIN games_logentry"
        " WHERE game_id = wanted.key AND last_event > wanted.value ORDER BY last_event",
        values,
    )
    return [EVENTS.read(row) for row in rows]


@transaction.atomic
def store_heard(seat_ids: Collection[int], at: datetime) -> list[tuple[str, int]]:
    """Note when seats were heard from. Gives the game and the id of each that had been marked away before."""
    condition, values = among(seat_ids)
    # A locked seat is passed over: waiting for one while holding others could deadlock with a game's end.
    locking = " FOR NO KEY UPDATE SKIP LOCKED" if connection.vendor == "postgresql" else ""
    moment = connection.ops.adapt_datetimefield_value(at)
    older = f"FROM games_seat WHERE id {condition} AND heard_at < %s"
    away = run(f"SELECT game_id, id {older} AND NOT present", [values, moment])
    update = f"UPDATE games_seat SET heard_at = %s WHERE id IN (SELECT id {older}{locking})"
    run(update, [moment, values, moment])
    return away


def changes_after(entry_id: int) -> dict[int, str]:
    """The game of each newer log entry, by the entry's id. On SQLite every worker asks this all the time."""
    return dict(run("SELECT id, game_id FROM games_logentry WHERE id > %s", [entry_id]))


def _select_many(condition: str, value: Any) -> dict[str, Game]:
    found = run(f"{SELECT_GAMES} WHERE {condition} ORDER BY game_id, number", [value])
    return {game_id: _game(list(rows)) for game_id, rows in groupby(found, lambda row: row[0])}


def _game(rows: Sequence[Sequence[Any]]) -> Game:
    game = GAME.read(rows[0])
    game.seats = []
    for row in map(GAME.after, rows):
        seat = SEAT.read(row)
        if seat.player_id:
            seat.player = PLAYER.read(SEAT.after(row))
        game.seats.append(seat)
    return game
