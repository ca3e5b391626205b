"""Invitations and rematches. A rematch invites a game's players to the same seats, with a fresh seed."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.errors import Refusal
from accounts.models import Player, save_changes
from accounts.schools import access as schools
from games.lobby import playmates, seating
from games.models import Deck, Decline, Game, Seat
from games.play import access, moves
from games.play.recorder import Recorder
from games.replays import frames
from games.safety import who_may_play


def games_inviting(player: Player) -> QuerySet[Game]:
    """The waiting games whose invitations the player is shown, settled. At home, a pupil is shown none."""
    if player.at_home:
        return Game.objects.none()
    seats = Seat.objects.filter(invited=player, quiet=False)
    return access.settled(Game.objects.filter(pk__in=seats.values("game"), status=Game.Status.WAITING))


def accept(player: Player, game_id: str, calls: bool = True) -> Game:
    """Take the seat that was kept. Doing so again changes nothing."""
    who_may_play.require_not_suspended(player)
    # `invited` locks the player before the game, as making room for another game needs.
    with access.changing_game(player, game_id, invited=True) as recorder:
        game = recorder.game
        if game.seats_of(player):
            return game
        if not game.kept_for(player):
            raise Refusal("not_found")
        who_may_play.require_welcome(player, game, "not_found")
        seating.check_calls(game, player, calls)
        if old := Game.objects.filter(rematch=game).first():
            _take_old_seats(recorder, player, old)
        else:
            seating.take_seat(recorder, player)
    return game


def decline(player: Player, game_id: str) -> Game:
    """Open the seat to the game's code, or call a rematch off. Doing so again changes nothing."""
    with access.changing_game(player, game_id, invited=True) as recorder:
        game = recorder.game
        kept = game.kept_for(player)
        if not (kept or Decline.objects.filter(player=player, game_id=game_id).exists()):
            raise Refusal("not_found")
        if kept and not game.is_over:
            expires_at = timezone.now() + playmates.DAY
            Decline.objects.create(
                inviter_id=game.creator_id, player=player, game_id=game_id, expires_at=expires_at
            )
            recorder.decline(kept)
            # Only a rematch has no code with which another could take the seat.
            if not game.join_code:
                recorder.abandon("declined")
    return game


def rematch(player: Player, game_id: str, assigned: QuerySet[Any]) -> Game:
    """Opens a game's rematch, or seats the player in the one that is already open.

    `assigned` finds the assignments that are set for the player now.
    """
    old = access.access_game(player, game_id)
    moves.held_seats(old, player)
    frames.check_played(old)
    if old.public:
        who_may_play.require_may_meet_strangers(player)
    while True:
        # `invited` locks the player before the game, as making room for another game needs.
        with access.changing_game(player, game_id, invited=True) as recorder:
            old = recorder.game
            if old.rematch_id is None:
                return _open_rematch(player, old, assigned)
        with access.changing_game(player, old.rematch_id, invited=True) as recorder:
            # Otherwise it has just been withdrawn.
            if Game.objects.filter(pk=old.id, rematch=recorder.game).exists():
                who_may_play.require_welcome(player, recorder.game, "declined_today")
                _take_old_seats(recorder, player, old)
                return recorder.game


def _take_old_seats(recorder: Recorder, player: Player, old: Game) -> None:
    """Seat a player and their local players in a rematch, as they sat in the old game."""
    if old.public:
        who_may_play.require_may_meet_strangers(player)
    seating.take_seats(recorder, player, [_copy(seat) for seat in old.seats_of(player)])


def _open_rematch(player: Player, old: Game, assigned: QuerySet[Any]) -> Game:
    others = old.player_ids - {player.id}
    if others:
        who_may_play.require_not_suspended(player)
        if player.blocks.filter(blocked__in=others).exists():
            raise Refusal("blocked_by_you")
        who_may_play.require_all_welcome(player, others, "declined_today", old.public)
    playmates.check_not_declined(player, others)
    # The rest learn of it only from the old game: strangers, and a child whom the player may not invite.
    invitable = playmates.invitable_by(player) if others and not old.public else {}
    told = {each for each in others if each in invitable and not playmates.is_pestered(player, each)}
    seats = [
        Seat(type=Seat.Type.OPEN, invited=seat.living_player, quiet=seat.player_id not in told)
        if seat.player_id in others
        else _copy(seat)
        for seat in old.seats
    ]
    deck = Deck(id=old.deck_id, cards=old.cards)
    game = seating.draft(player, old.kind, deck, old.options, seats, calls=old.calls, public=old.public)
    game.school_id, game.turn_seconds = old.school_id, old.turn_seconds
    if old.school_class_id:
        game.school_class = schools.live_classes_of_pupil(player).filter(pk=old.school_class_id).first()
    game.ask_totals = (game.school_class or old).ask_totals
    if old.assignment_id and assigned.filter(pk=old.assignment_id).exists():
        game.assignment_id = old.assignment_id
    seating.make_room(player)
    save_changes(old, rematch=seating.open_game(game))
    return game


def _copy(seat: Seat) -> Seat:
    return Seat(
        number=seat.number,
        type=seat.type,
        player=seat.player,
        local_name=seat.local_name,
        as_guest=seat.as_guest and bool(seat.local_name),
        bot_level=seat.bot_level,
    )
