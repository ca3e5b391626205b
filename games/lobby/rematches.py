"""Rematches: the one new game that may follow another, with the same seats and cards and a fresh seed."""

from typing import Any

from django.db.models import QuerySet

from accounts.errors import Refusal
from accounts.models import Player
from accounts.schools import access as schools
from games.lobby import matching, playmates, seating
from games.models import Deck, Game, Seat
from games.play import access
from games.play.recorder import Recorder
from games.replays import frames
from games.safety import who_may_play


def rematch(player: Player, game_id: str, assigned: QuerySet[Any]) -> Game:
    """Opens a game's rematch, or seats the player in the one that is already open.

    `assigned` finds the assignments that are set for the player now.
    """
    old = access.access_game(player, game_id)
    if not old.seats_of(player):
        raise Refusal("not_your_seat")
    frames.check_played(old)
    if old.public:
        matching.require_may_meet_strangers(player)
    while True:
        # `invited` locks the player before the game, as making room for another game needs.
        with access.changing_game(player, game_id, invited=True) as recorder:
            old = recorder.game
            if old.rematch_id is None:
                return _open(player, old, assigned)
        with access.changing_game(player, old.rematch_id, invited=True) as recorder:
            # Otherwise it has just been withdrawn.
            if Game.objects.filter(pk=old.id, rematch=recorder.game).exists():
                who_may_play.require_welcome(player, recorder.game, "declined_today")
                take_seats(recorder, player, old)
                return recorder.game


def take_seats(recorder: Recorder, player: Player, old: Game) -> None:
    """Seat a player and their local players in a rematch, as they sat in the old game."""
    if old.public:
        matching.require_may_meet_strangers(player)
    seating.take_seats(recorder, player, [_copy(seat) for seat in old.seats_of(player)])


def _open(player: Player, old: Game, assigned: QuerySet[Any]) -> Game:
    others = {seat.player_id for seat in old.seats if seat.player_id} - {player.id}
    if others:
        who_may_play.require_not_suspended(player)
        who_may_play.require_none_blocked_by(player, others)
        who_may_play.require_all_welcome(player, others, "declined_today", old.public)
    playmates.check_not_declined(player, others)
    # The rest learn of it only from the old game: strangers, and a child whom the player may not invite.
    invitable = playmates.invitable_by(player) if others and not old.public else {}
    told = {each for each in others if each in invitable and not playmates.is_pestered(player, each)}
    seats = [
        Seat(type=Seat.Type.OPEN, invited=_if_living(seat.player), quiet=seat.player_id not in told)
        if seat.player_id in others
        else _copy(seat)
        for seat in old.seats
    ]
    deck = Deck(id=old.deck_id, cards=old.cards)
    game = seating.draft(player, old.kind, deck, old.options, seats, calls=old.calls)
    game.public, game.turn_seconds = old.public, old.turn_seconds
    game.school_id, game.ask_totals = old.school_id, old.ask_totals
    if old.school_id:
        _keep_in_class(player, old, game)
    if old.assignment_id and assigned.filter(pk=old.assignment_id).exists():
        game.assignment_id = old.assignment_id
    seating.make_room(player)
    old.rematch = seating.open_game(game)
    old.save(update_fields=["rematch"])
    return game


def _if_living(player: Player | None) -> Player | None:
    return None if player is None or player.erased_at else player


def _keep_in_class(pupil: Player, old: Game, game: Game) -> None:
    """Puts a rematch in the old game's class, if the pupil is still in that class."""
    game.school_class = schools.live_classes_of_pupil(pupil).filter(pk=old.school_class_id).first()
    if game.school_class:
        game.ask_totals = game.school_class.ask_totals


def _copy(seat: Seat) -> Seat:
    return Seat(
        number=seat.number,
        type=seat.type,
        player=seat.player,
        local_name=seat.local_name,
        as_guest=seat.as_guest and bool(seat.local_name),
        bot_level=seat.bot_level,
    )
