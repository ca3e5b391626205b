"""Erases people from every app, while their opponents' games and replays stay whole.

Their games are left last, each in its own transaction: an erased player can start no new one, and no
transaction has to hold several games at once. If that is cut short, housekeeping finishes it.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts import notices, players
from accounts.errors import Refusal
from accounts.models import Player
from accounts.oidc.models import Identity
from accounts.schools import access as schools
from accounts.schools import audit, homes, staff
from accounts.schools.models import Pupil, Role, School, Staff
from addicat_service.db.sqlite import scrubbing
from addicat_service.models import IdempotencyKey
from games.leaderboards import standings
from games.models import Block, CardList, Deck, Decline, Game, Report, Seat, ShareLink
from games.play import access, announcing, moves
from games.progress import answers, tables
from games.progress.models import Answer

# On SQLite every move waits for a transaction, so each takes only so many pupils, answers, classes or games.
AT_A_TIME = 20
ANSWERS_AT_A_TIME = 2000
GAMES_AT_A_TIME = 200

logger = logging.getLogger(__name__)


def erase_player(player: Player) -> None:
    """Erases a guest, a child, or an account with its children. The last school admin is refused."""
    with transaction.atomic():
        if player.type == Player.Type.GUEST and not player.erased_at:
            players.lock(player)  # A parent may be adopting them.
        if player.parent_id:
            _pass_blocks_to_parent(player)
        players.blank([player])
        schools.lock_schools_of(player)
        for post in player.posts.all():
            staff.remove(player, post)
        homes.end(player, player.home_links.all())
        children = list(player.children.all())
        players.blank(children)
        family = [player, *children]
        _delete_records(family)
        standings.player_changed(*family)
    _leave_games(family)
    scrubbing.empty_log()


def erase_pupils(actor: Player | None, school_id: str, pupils: QuerySet[Pupil]) -> int:
    """Erases those of a school's pupils that a query finds, a few at a time so that others can play on.

    The query runs under the school's lock, so a pupil who has just stopped matching it is spared. Pupils are
    never on the public leaderboards, so no standing changes. Returns how many were erased.
    """
    count = 0
    while True:
        with transaction.atomic():
            schools.lock(school_id)
            erased = _next_few(pupils.filter(school=school_id))
            if not erased:
                if count:
                    scrubbing.empty_log()
                return count
            players.blank(erased)
            _delete_records(erased)
            Pupil.objects.filter(player__in=erased).delete()
            schools.revise(school_id)
            for player in erased:
                audit.record(school_id, actor, "pupil_erased", player.id)
        tables.end_stranded(school_id)
        _leave_games(erased)
        count += len(erased)


def erase_pupil(actor: Player, pupil: Pupil) -> None:
    """Erases one pupil. Raises `not_found` if the actor has just lost access to them."""
    erase_pupils(actor, pupil.school_id, schools.pupils_of(actor).filter(pk=pupil.pk))
    if Pupil.objects.filter(pk=pupil.pk).exists():
        raise Refusal("not_found")


def erase_school(admin: Staff) -> None:
    """Erases a school with its pupils and classes, a few at a time.

    It stops as soon as the school admin loses the role. If it is cut short, it can be run again.
    """
    school = admin.school
    while_admin = Pupil.objects.filter(school__staff=admin, school__staff__role=Role.ADMIN)
    while True:
        erase_pupils(admin.player, school.id, while_admin)
        with transaction.atomic():
            schools.lock_as_admin(admin)
            if not school.pupils.exists() and not _clear_some(school):
                notices.tell(list(school.staff.values_list("player", flat=True)))
                key_ids = school.audit_log.filter(action="key_made").values("subject_id")
                players.blank(list(Player.objects.filter(pk__in=key_ids)))
                school.delete()
                scrubbing.empty_log()
                return


def finish_erasures() -> None:
    """Takes erased players out of the games that they are still in, because an erasure was cut short."""
    for seat in access.unfinished_seats().filter(player__erased_at__isnull=False).select_related("player"):
        try:
            _leave(seat)
        except Exception:  # One damaged game must not keep the others.
            logger.exception("An erased player could not leave game %s", seat.game_id)


def delete_unreachable() -> int:
    """Deletes the games that erasures have left to nobody, then unused cards. Returns how many games.

    Standings are rebuilt from results and progress from answers, and neither needs its game.
    """
    seats, links = Seat.objects.filter(game=OuterRef("pk")), ShareLink.objects.filter(game=OuterRef("pk"))
    living = Q(player__isnull=False, player__erased_at=None) | Q(invited__isnull=False)
    erased = seats.filter(player__erased_at__isnull=False)
    games = Game.objects.filter(Exists(erased), ~Exists(seats.filter(living)), ~Exists(links), school=None)
    unused = CardList.objects.filter(~Exists(Game.objects.filter(card_list=OuterRef("pk"))))
    count = _delete_in_turns(games.exclude(status__in=Game.UNFINISHED))
    _delete_in_turns(unused)
    return count


def _delete_in_turns(rows: QuerySet[Any]) -> int:
    """Deletes a few rows at a time, but none that is in use or has stopped matching the query."""
    ids, count = list(rows.values_list("pk", flat=True)), 0
    for start in range(0, len(ids), AT_A_TIME):
        with transaction.atomic():
            few = rows.model.objects.filter(pk__in=ids[start : start + AT_A_TIME])
            locked = list(few.select_for_update(skip_locked=True).values_list("pk", flat=True))
            count += rows.filter(pk__in=locked).delete()[1].get(rows.model._meta.label, 0)
    return count


def _next_few(pupils: QuerySet[Pupil]) -> list[Player]:
    """Returns the players of as many of the pupils as one transaction should erase, and of one at least."""
    few: list[Player] = []
    answer_count = 0
    for pupil in pupils.select_related("player")[:AT_A_TIME]:
        answer_count += Answer.objects.filter(player=pupil.player).count()
        if few and answer_count > ANSWERS_AT_A_TIME:
            break
        few.append(pupil.player)
    return few


def _clear_some(school: School) -> bool:
    """Detaches some of a school's games, or else deletes some of its classes. False if none was left."""
    if game_ids := list(school.games.values_list("pk", flat=True)[:GAMES_AT_A_TIME]):
        ShareLink.objects.filter(game__in=game_ids).delete()
        Game.objects.filter(pk__in=game_ids).update(school=None, school_class=None)
        return True
    class_ids = list(school.classes.values_list("pk", flat=True)[:AT_A_TIME])
    school.classes.filter(pk__in=class_ids).delete()
    schools.revise(school.id)
    return bool(class_ids)


def _pass_blocks_to_parent(child: Player) -> None:
    """Keeps other people's blocks on a family when the child whom they named is erased."""
    already = Block.objects.filter(blocked=child.parent_id).values("player")
    Block.objects.filter(blocked=child).exclude(player__in=already).update(blocked=child.parent_id, seat=None)


def _delete_records(erased: Sequence[Player]) -> None:
    Identity.objects.filter(player__in=erased).delete()
    Deck.objects.filter(owner__in=erased).delete()
    ShareLink.objects.filter(player__in=erased).delete()
    Seat.objects.filter(player__in=erased).update(name="", local_name="")
    Seat.objects.filter(invited__in=erased).update(invited=None)
    Decline.objects.filter(Q(inviter__in=erased) | Q(player__in=erased)).delete()
    Block.objects.filter(Q(player__in=erased) | Q(blocked__in=erased)).delete()
    Report.objects.filter(Q(reporter__in=erased) | Q(player__in=erased)).delete()
    announcing.queue(announcing.drafts("player_erased", [player.id for player in erased]))
    IdempotencyKey.objects.filter(player__in=erased).delete()
    answers.erase([player.id for player in erased])


def _leave_games(erased: Sequence[Player]) -> None:
    for seat in access.unfinished_seats().filter(player__in=erased).select_related("player"):
        _leave(seat)


def _leave(seat: Seat) -> None:
    assert seat.player
    with suppress(Refusal):  # The game has just ended.
        moves.resign(seat.player, seat.game_id)
