"""Practices: starting one, answering its questions, and finding them."""

from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import notices, players
from accounts.errors import Invalid, Refusal
from accounts.models import Player
from accounts.schools import access as schools
from games.engine.cards import value_of
from games.progress import assignments, estimates, questions
from games.progress import evidence_storage as storage
from games.progress.facts import GRID, GRID_FAMILIES
from games.progress.mastery import Attempt, Mastery
from games.progress.models import Answer, Practice, Question

SHORTEST, USUAL_LENGTH, LONGEST = 10, 30, 60
MOST_A_DAY = 200


@transaction.atomic
def start(
    player: Player,
    length: int = USUAL_LENGTH,
    family: str = "",
    assignment_id: str = "",
    now: datetime | None = None,
) -> Practice:
    """Starts a practice. A player's first one is a placement, which opens with cards to copy."""
    players.lock(player)
    now = now or timezone.now()
    if assignment_id:
        assignment = assignments.chosen(assignments.set_for(player), assignment_id, practice=True)
        if family not in ("", assignment.family):
            raise Invalid("family", "set_by_assignment")
        family = assignment.family
    if player.practices.filter(created_at__gt=now - timedelta(days=1)).count() >= MOST_A_DAY:
        raise Refusal("too_many_practices", limit=MOST_A_DAY)
    practice = Practice(
        player=player, length=length, family=family, assignment_id=assignment_id, created_at=now, questions=[]
    )
    if player.practices.exists():
        practice.purpose = Practice.Purpose.PRACTICE
        _go_on(practice, estimates.of_grid([player.id], now)[player.id], now)
    else:
        practice.purpose = Practice.Purpose.PLACEMENT
        practice.questions = [Question(card=card, tries=[]) for card in questions.cards_to_copy(Random())]
    practice.save(force_insert=True)
    return practice


@transaction.atomic
def answer(
    player: Player,
    practice_id: str,
    number: int,
    attempt: int,
    total: int | None = None,
    elapsed_ms: int | None = None,
    now: datetime | None = None,
) -> tuple[Practice, bool]:
    """Take a try, once however often it is sent. Returns the practice as it now is, and the try's verdict."""
    players.lock(player)
    practice = storage.fetch_practice(player.id, practice_id)
    if practice is None:
        access_practice(player, practice_id)
        raise Refusal("not_your_practice")
    if number > len(practice.questions):
        raise Refusal("not_asked")
    asked = practice.questions[number - 1]
    if attempt > len(asked["tries"]):
        if practice.pending != (number, asked) or attempt > len(asked["tries"]) + 1:
            raise Refusal("not_asked")
        _take(practice, asked, total, elapsed_ms, now or timezone.now())
    return practice, asked["tries"][attempt - 1] == value_of(asked["card"])


def access_practice(viewer: Player, practice_id: str) -> Practice:
    practice = Practice.objects.filter(pk=practice_id).first()
    if practice is None or not _may_read(viewer, practice.player_id):
        raise Refusal("not_found")
    return practice


def practices_of(viewer: Player, player_id: str) -> QuerySet[Practice]:
    if not _may_read(viewer, player_id):
        raise Refusal("not_found")
    return Practice.objects.filter(player=player_id)


def _may_read(viewer: Player, player_id: str) -> bool:
    """Whether the viewer is the player, their parent, or staff who have access to them."""
    return (
        player_id == viewer.id
        or viewer.children.filter(pk=player_id).exists()
        or schools.pupils_of(viewer).filter(pk=player_id).exists()
    )


def _take(
    practice: Practice, asked: Question, total: int | None, elapsed_ms: int | None, now: datetime
) -> None:
    """Records a try at a question, and moves on once it is settled. Only a first try is evidence."""
    card, player_id = asked["card"], practice.player_id
    mastery = estimates.of_grid([player_id], now)[player_id]
    if not asked["tries"]:
        asked.update({"elapsed_ms": elapsed_ms, "at": now.timestamp()})
        estimates.store(
            Answer(
                player_id=player_id,
                practice_id=practice.id,
                card=card,
                total=total,
                correct=total == value_of(card),
                elapsed_ms=elapsed_ms,
                at=now,
            )
        )
        if "+" in card:
            before = mastery.tally(card)
            mastery.learn(Attempt(card, total, ""), elapsed_ms, now.timestamp())
            after = mastery.tally(card)
            asked["grew"] = total == value_of(card) and (after.box > before.box or after.holds > before.holds)
    asked["tries"].append(total)
    if not practice.pending:
        _go_on(practice, mastery, now)
    storage.update_practice(practice)


def _go_on(practice: Practice, mastery: Mastery, now: datetime) -> None:
    """Choose the next question, or finish."""
    done = [asked for _, asked in practice.additions]
    if len(done) == practice.length:
        practice.finished_at = now
        if practice.assignment_id:
            notices.tell([practice.player_id])
        placed = Practice.objects.filter(player=practice.player_id, chance__isnull=False)
        if not (practice.family or placed.exists()):
            practice.chance = mastery.overall_chance
        return
    card = questions.next_fact(
        mastery,
        asked=[asked["card"] for asked in done],
        missed=bool(done) and done[-1]["tries"][0] != value_of(done[-1]["card"]),
        chance=Random(),
        facts=GRID_FAMILIES[practice.family] if practice.family else GRID,
        placing=practice.purpose == Practice.Purpose.PLACEMENT,
    )
    practice.questions.append(Question(card=card, tries=[]))
