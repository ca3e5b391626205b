"""Renders a game for one viewer, as plain dicts: nested serializers would cost more than the move itself."""

from django.utils import timezone

from accounts.models import Player
from addicat_service.api.core.shapes import Json, present
from addicat_service.api.games.cards import show_pending_calls
from games.engine import table as engine
from games.lobby import playmates
from games.models import Game, Seat
from games.play import deadlines, presence
from games.safety import typed_names


def show_game(game: Game, viewer: Player, from_outside: bool = False) -> Json:
    """Shows a game as one viewer may see it.

    `from_outside` is for a viewer who has just declined, and still sees it as an invited player does.
    """
    waiting = game.status == Game.Status.WAITING
    takes_code = waiting and any(not seat.invited_id for seat in game.open_seats)
    can_stop_at = presence.can_stop_at(game, viewer.id)
    calls = game.calls
    shown = present(
        id=game.id,
        kind=game.kind,
        status=game.status,
        ranked=not game.unranked_reason,
        unranked_reason=game.unranked_reason,
        join_code=game.join_code if takes_code and viewer.type != Player.Type.KEY else None,
        can_start=True if waiting and viewer.id == game.creator_id else None,
        can_stop=True if can_stop_at and can_stop_at <= timezone.now() else None,
        can_stop_at=can_stop_at,
        public=game.public,
        rematch_id=game.rematch_id,
        class_id=game.school_class_id,
        assignment_id=game.assignment_id,
        calls=calls,
        ask_totals=game.ask_totals and not calls,
        deck_id=game.deck_id,
        options=game.options,
        seat_count=len(game.seats),
        seats=show_seats(game, viewer, from_outside),
        turn=0,
        last_event=game.last_event,
        to_move=[],
        legal_moves=[],
        result=show_result(game),
        unplayed=game.unplayed or None,
        turn_seconds=game.turn_seconds,
        turn_deadline=game.turn_deadline,
        ends_at=game.ends_at,
        expires_at=deadlines.expiry(game) if waiting else None,
        server_time=timezone.now() if waiting or game.turn_deadline or game.ends_at or can_stop_at else None,
        created_at=game.created_at,
        updated_at=game.active_at,
        started_at=game.started_at,
        ended_at=game.ended_at,
    )
    if game.started_at:
        setup, table = game.setup, game.table
        held = [seat.number for seat in game.seats_of(viewer)]
        shown["turn"] = table.turn
        shown[game.kind] = engine.view(setup, table, held)
        if calls:
            shown["pending_calls"] = [] if game.is_over else show_pending_calls(table)
        if not game.is_over:
            shown["to_move"] = engine.to_move(setup, table)
            shown["legal_moves"] = [move for seat in held for move in engine.legal_moves(setup, table, seat)]
    return shown


def show_seats(game: Game, viewer: Player | None, from_outside: bool = False) -> list[Json]:
    """Shows a game's seats to a viewer, or with no viewer as a shared replay shows them.

    An invited player reads no name that they do not already know.
    """
    outside = viewer is not None and (from_outside or bool(game.kept_for(viewer)))
    absentees = game.absentees
    seats = [
        present(
            seat=seat.number,
            type=seat.type,
            player_id=seat.player_id
            if viewer and seat.type == Seat.Type.PLAYER and seat.living_player
            else None,
            name=typed_names.seat_name(game, seat, viewer),
            level=seat.bot_level,
            yours=viewer is not None and seat.player_id == viewer.id,
            invited_id=seat.invited_id if viewer else None,
            away=seat.player_id in absentees or None,
        )
        for seat in game.seats
    ]
    if viewer and outside and not game.public:
        known = playmates.known_to(viewer)
        for shown in seats:
            if playmate := known.get(shown.get("player_id", "")):
                shown["name"] = playmate.name
    if game.started_at:
        table = game.table
        for number, score in enumerate(engine.scores(game.setup, table)):
            rank = table.result.ranks[number] if table.result else None
            seats[number] |= present(score=score, rank=rank, resigned=number in table.resigned or None)
    return seats


def show_result(game: Game) -> Json | None:
    result = game.table.result if game.started_at else None
    return {"reason": result.reason, "winners": result.winners} if result else None
