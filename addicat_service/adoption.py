"""Makes a guest a parent's child, or adds a guest's history to a child whom the parent already has."""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import families, notices, players, tokens
from accounts.errors import Invalid, Refusal
from accounts.models import Player, Token, save_changes
from addicat_service.privacy.erasure import erase_player
from games import decks
from games.leaderboards import standings
from games.lobby import invitations, seating
from games.models import Block, Decline, Game, Report, Seat
from games.play import access
from games.progress import answers


@transaction.atomic
def adopt(asker: Token, guest_token: str, **details: str | bool) -> Player:
    """Makes the guest who holds `guest_token` a child of the asker's account. A repeat changes nothing.

    `details` are the fields that a parent sets for any child.
    """
    parent = asker.player
    token = _locked_token(asker, guest_token)
    child = token.player
    if child.parent_id == parent.id and child.adopted_at and token.created_at <= child.adopted_at:
        return child
    if child.type != Player.Type.GUEST:
        raise Invalid("guest_token", "not_a_guest")
    families.check_room(parent)
    decks.hand_over(child, parent)
    _leave_waiting_games(child)
    child.share_links.all().delete()
    changes = {"type": Player.Type.CHILD, "parent": parent, "adopted_at": timezone.now()}
    changes |= {"email": "", "listed": False, "time_zone": ""} | details
    save_changes(child, **changes)
    child.tokens.update(issued_through=asker.digest)
    standings.player_changed(child)
    notices.tell([child.id])
    return child


@transaction.atomic
def add_history(asker: Token, child_id: str, guest_token: str) -> Player:
    """Gives a child a guest's history and tokens, and erases the emptied guest. A repeat changes nothing."""
    guest = _locked_token(asker, guest_token).player
    child = families.access_child(asker.player, child_id)
    if guest == child:
        return child
    if guest.type != Player.Type.GUEST:
        raise Invalid("guest_token", "not_a_guest")
    players.lock(child)
    decks.hand_over(guest, asker.player)
    _leave_waiting_games(guest)
    _hand_over_games(guest, child)
    answers.hand_over(guest, child)
    family = [asker.player, *asker.player.children.all()]
    Block.objects.filter(Q(player=guest, blocked__in=family) | Q(player__in=family, blocked=guest)).delete()
    _hand_over(Block.objects.all(), guest, child, "player", "blocked")
    _hand_over(Decline.objects.all(), guest, child, "player", "inviter", "game_id")
    _hand_over(Report.objects.all(), guest, child, "player", "reporter", "game", "reason")
    save_changes(child, barred=child.barred or guest.barred, suspended=child.suspended or guest.suspended)
    guest.tokens.update(player=child, issued_through=asker.digest)
    standings.hand_over(guest, child)
    erase_player(guest)
    notices.tell([guest.id, child.id])
    return child


def _hand_over_games(guest: Player, child: Player) -> None:
    """Gives the child the guest's seats, but for those in games where the child has a seat already."""
    list(access.unfinished_games_of(guest).order_by("pk").select_for_update(of=["self"], no_key=True))
    seats = guest.seats.exclude(game__in=child.seats.values("game"))
    Game.objects.filter(pk__in=seats.values("game"), creator=guest).update(creator=child)
    seats.update(player=child, inherited=True)


def _hand_over(rows: QuerySet[Any], guest: Player, child: Player, one: str, other: str, *same: str) -> None:
    """Puts the child in the guest's place on either side of rows that tie two players together.

    A row stays behind if it ties the guest to the child, or if the child has its twin.
    """
    for side, far in (one, other), (other, one):
        twins = rows.filter(**{side: child}, **{field: OuterRef(field) for field in (far, *same)})
        rows.filter(~Exists(twins), **{side: guest}).exclude(**{far: child}).update(**{side: child})


def _locked_token(asker: Token, secret: str) -> Token:
    """Locks the asker's account, finds a token, and locks its player too if that is a guest."""
    players.require_account(asker.player)
    players.lock(asker.player)
    tokens.require_unrevoked(asker)
    with suppress(Refusal, Player.DoesNotExist):
        token = tokens.look_up(secret)
        if token.player.type == Player.Type.GUEST:
            living = Player.objects.filter(erased_at=None).select_for_update(no_key=True)
            token.player = living.get(pk=token.player_id)
        return token
    raise Invalid("guest_token", "not_a_guest")


def _leave_waiting_games(guest: Player) -> None:
    """Gives up the guest's seats in games that have not started, and declines their invitations."""
    seats = Seat.objects.filter(Q(player=guest) | Q(invited=guest), game__status=Game.Status.WAITING)
    # Several games stay locked, so two adoptions must take them in the same order.
    for game_id in sorted(set(seats.values_list("game", flat=True))):
        with access.changing_game(guest, game_id, invited=True) as recorder:
            waiting = recorder.game.status == Game.Status.WAITING
            invited = recorder.game.kept_for(guest)
            if waiting and recorder.game.seats_of(guest):
                seating.leave(recorder, guest)
        if waiting and invited:
            invitations.decline(guest, game_id)
