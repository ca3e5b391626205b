"""What a player can do in a game: move, resign and stop."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, transaction

from accounts import players
from accounts.errors import Invalid, Refusal
from accounts.models import Player
from games.engine import table as engine
from games.engine.calls import CALL_FIELDS
from games.engine.kinds import rules_for
from games.engine.rules import Event
from games.lobby import seating
from games.models import Game, Seat
from games.play import access, presence, storage
from games.play.recorder import Recorder

# Stores a player's first try at a question, given its `total_called` event.
KeepTry = Callable[[engine.Question, Event], None]


def move(
    player: Player, game_id: str, posted: Mapping[str, Any], keep: KeepTry, fetched: Game | None = None
) -> tuple[Game, list[Event]]:
    """Play a move once, however often it is sent. Returns the game as it now is, and the move's events.

    `keep` runs in the move's transaction, with the player locked. `fetched` is the game, if it was just read.
    Moves in one game seldom meet, so the game is locked only for a move that another has overtaken.
    """
    with suppress(IntegrityError):
        return _play(Recorder(access.access_game(player, game_id, fetched)), player, keep, **posted)
    # `invited` locks the player before the game, as keeping a try needs.
    with access.changing_game(player, game_id, invited=posted["type"] in CALL_FIELDS) as recorder:
        return _play(recorder, player, keep, **posted)


def _play(
    recorder: Recorder, player: Player, keep: KeepTry, /, seat: int, turn: int, **move: Any
) -> tuple[Game, list[Event]]:
    game = recorder.game
    _check_form(game, move)
    held_seats(game, player, seat)
    if game.started_at is None:
        raise Refusal("game_over" if game.is_over else "game_not_started")
    pending = turn == game.table.turn and seat in engine.to_move(game.setup, game.table)
    if not pending and (events := storage.events_of_repeat(game, seat, turn, move)):
        return game, events
    if game.is_over:
        raise Refusal("game_over")
    question = engine.first_try(game.setup, game.table, seat)
    recorder.play(engine.Action("move", seat=seat, turn=turn, move=move))
    if not (question and game.seats[seat].type == Seat.Type.PLAYER):
        return game, recorder.save()
    with transaction.atomic():
        players.lock(player)
        events = recorder.save()
        keep(question, events[0])
    return game, events


def resign(player: Player, game_id: str, seat: int | None = None) -> Game:
    """Give up one seat, or all that the player holds. Doing so again changes nothing."""
    with access.changing_game(player, game_id) as recorder:
        game = recorder.game
        numbers = [held.number for held in held_seats(game, player, seat)]
        if game.started_at is None:
            if not game.is_over:
                seating.leave(recorder, player)
            return game
        if game.is_over:
            if not any(number in game.table.resigned for number in numbers):
                raise Refusal("game_over")
            return game
        for number in numbers:
            if number not in game.table.resigned and not game.table.result:
                recorder.play(engine.Action("resign", seat=number))
    return game


def stop(player: Player, game_id: str) -> Game:
    """End a game by its present score, or abandon one that the others have left. A repeat changes nothing."""
    with access.changing_game(player, game_id) as recorder:
        game = recorder.game
        by_staff = not game.seats_of(player)
        if not by_staff and game.player_ids != {player.id}:
            can_stop_at = presence.can_stop_at(game, player.id)
            if can_stop_at and can_stop_at <= recorder.now:
                recorder.abandon("deserted")
            elif game.end_reason != "deserted":
                raise Refusal("cannot_stop")
            return game
        if game.status == Game.Status.WAITING:
            raise Refusal("game_not_started")
        if game.status == Game.Status.PLAYING:
            recorder.stop(by_staff)
        elif game.end_reason != "stopped":
            raise Refusal("game_over")
    return game


def held_seats(game: Game, player: Player, seat: int | None = None) -> list[Seat]:
    """The player's seat of this number, or else all their seats. Refuses a player who has none."""
    if held := [each for each in game.seats_of(player) if seat in (None, each.number)]:
        return held
    raise Refusal("not_your_seat")


def _check_form(game: Game, move: Mapping[str, Any]) -> None:
    """Refuses a move of a type that this game lacks, or with missing or extra fields."""
    forms = rules_for(game.kind, game.rules_version).move_fields
    if move["type"] not in forms:
        raise Invalid("type", "invalid_choice", choices=", ".join(forms))
    fields = forms[move["type"]]
    for field in fields:
        if field not in move:
            raise Invalid(field, "required")
    for field in move:
        if field != "type" and field not in fields:
            raise Invalid(field, "other_kind", kind=game.kind)
