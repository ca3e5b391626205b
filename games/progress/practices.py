"""Practices: starting one, answering its questions, and finding them."""

from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import notices, players
from accounts.errors import Invalid, Refusal, first_or_refuse
from accounts.models import Player, save_changes
from accounts.schools import access as schools
from games.engine.cards import value_of
from games.progress import answers, assignments, estimates, questions
from games.progress import evidence_storage as storage
from games.progress.facts import GRID_FAMILIES, fact_of
from games.progress.mastery import LIKELY, Mastery
from games.progress.models import Answer, Assignment, Practice, Question, is_open
from games.progress.tallies import Attempt

SHORTEST, USUAL_LENGTH, LONGEST = 10, 30, 60
MOST_A_DAY = 200
KEPT_READY = timedelta(days=90)


@transaction.atomic
def start(
    player: Player,
    length: int = USUAL_LENGTH,
    family: str = "",
    assignment_id: str = "",
    game_id: str = "",
    now: datetime | None = None,
    offline: bool = False,
) -> Practice:
    """Starts a practice. A player's first one is a placement, which opens with cards to copy.

    With `game_id` it asks only what the player missed in that game, and is never the placement.
    Nor is an `offline` one, which has all its questions from the start.
    """
    players.lock(player)
    now = now or timezone.now()
    if game_id and (family or assignment_id):
        raise Invalid("game_id", "not_together", other="family" if family else "assignment_id")
    if assignment_id:
        assignment = assignments.chosen(assignments.set_for(player), assignment_id, practice=True)
        if family not in ("", assignment.family):
            raise Invalid("family", "set_by_assignment")
        family = assignment.family
    if player.practices.filter(created_at__gt=now - timedelta(days=1)).count() >= MOST_A_DAY:
        raise Refusal("too_many_practices", limit=MOST_A_DAY)
    purpose, cards = Practice.Purpose.PRACTICE, []
    if game_id:
        missed = player.answers.filter(game_id=game_id, correct=False).order_by("at", "pk")
        cards = list(dict.fromkeys(missed.values_list("card", flat=True)))[:length]
        if not cards:
            raise Refusal("nothing_missed")
        length = len(cards)
        for begun in player.practices.filter(finished_at=None, issued_at=None, assignment_id=""):
            if not offline and begun.length == length and [each["card"] for each in begun.questions] == cards:
                return begun
    elif not (offline or _is_placed(player.id)):
        purpose, cards = Practice.Purpose.PLACEMENT, questions.cards_to_copy(Random())
    practice = Practice(player=player, purpose=purpose, length=length, family=family, created_at=now)
    practice.assignment_id = assignment_id
    practice.questions = [Question(card=card, tries=[]) for card in cards]
    if offline or not cards:
        choose = _keep_ready if offline else _go_on
        choose(practice, estimates.of_grid([player.id], now)[player.id], now)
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
    answered_at: datetime | None = None,
    sent_at: datetime | None = None,
) -> tuple[Practice, bool]:
    """Takes a try, once however often it is sent. Returns the practice as it now is, and the verdict."""
    players.lock(player)
    practice = storage.fetch_practice(player.id, practice_id)
    if practice is None:
        access_practice(player, practice_id)
        raise Refusal("not_your_practice")
    if number > len(practice.questions):
        raise Refusal("not_asked")
    asked = practice.questions[number - 1]
    if attempt > len(asked["tries"]):
        may_come_now = is_open(asked) and (practice.issued_at or practice.pending == (number, asked))
        if not may_come_now or attempt > len(asked["tries"]) + 1:
            raise Refusal("not_asked")
        now = now or timezone.now()
        at = answers.time_given(answered_at, sent_at, now)
        if not practice.issued_at or at < practice.issued_at:
            at = now
        given = answers.marked(player.id, asked["card"], total, elapsed_ms, practice_id=practice.id, at=at)
        if not asked["tries"]:
            asked.update({"elapsed_ms": elapsed_ms, "at": at.timestamp()})
        if practice.issued_at:
            _take_late(player, practice, number, given)
        else:
            _take(practice, asked, given)
        storage.update_practice(practice)
    return practice, asked["tries"][attempt - 1] == value_of(asked["card"])


def access_practice(viewer: Player, practice_id: str) -> Practice:
    practice = first_or_refuse(Practice.objects.filter(pk=practice_id))
    _require_may_read(viewer, practice.player_id)
    return practice


def practices_of(viewer: Player, player_id: str) -> QuerySet[Practice]:
    _require_may_read(viewer, player_id)
    return Practice.objects.filter(player=player_id, expires_at=None)


def _require_may_read(viewer: Player, player_id: str) -> None:
    """Refuses anyone but the player, their parent, and staff who have access to them."""
    if player_id != viewer.id and not viewer.children.filter(pk=player_id).exists():
        schools.access_pupil(viewer, player_id)


def _is_placed(player_id: str) -> bool:
    return Practice.objects.filter(player=player_id, purpose=Practice.Purpose.PLACEMENT).exists()


def _keep_ready(practice: Practice, mastery: Mastery, now: datetime) -> None:
    """Makes a practice an offline one. Nothing can ease it after a miss, so every third question is easy."""
    practice.issued_at, practice.expires_at = now, now + KEPT_READY
    order = questions.most_useful(mastery, Random(), GRID_FAMILIES.get(practice.family) or mastery.taught)
    third = practice.length // 3
    easy = sorted(order[third:] or order, key=lambda fact: -min(mastery.chance(fact), LIKELY))[:third]
    cards = [asked["card"] for asked in practice.questions]
    while len(cards) < practice.length:
        recent = {fact_of(card).pair for card in cards[-questions.NOT_AGAIN_FOR :]}
        in_turn = [*sorted(order[:third] if len(cards) % 3 else easy, key=cards.count), *order]
        cards.append(min(in_turn, key=lambda fact: fact_of(fact).pair in recent))
    # Until its first try, `grew` says whether a right one would be growth.
    practice.questions = [
        Question(card=card, tries=[], grew=bool(tally.marks) and not tally.holds)
        for card, tally in zip(cards, map(mastery.tally, cards), strict=True)
    ]


def _take_late(player: Player, practice: Practice, number: int, given: Answer) -> None:
    """Records a try at an offline practice. It reads no estimate, as each late answer outdates them."""
    asked, at = practice.questions[number - 1], given.at
    if practice.expires_at:
        began = at - timedelta(milliseconds=given.elapsed_ms or 0)
        save_changes(practice, expires_at=None, created_at=max(practice.created_at, began))
    if not asked["tries"]:
        # No client's own id has a dot.
        given.offline_id, given.received_at = f"{practice.id}.{number:02}", timezone.now()
        answers.store_offline(player, [given])
        asked["grew"] &= given.correct
    asked["tries"].append(given.total)
    if not practice.pending:
        if not practice.assignment_id and practice.length >= SHORTEST:
            save_changes(practice, assignment_id=_undone_assignment(player, practice.family, at))
        _finish(practice, at)


def _undone_assignment(player: Player, family: str, at: datetime) -> str:
    """The id of the oldest assignment, set by then and still to do, that a practice of this family fits."""
    for each, done in assignments.standing_of(player):
        fits = each.kind == Assignment.PRACTICE and each.family == family
        if fits and done < each.games and each.created_at <= at:
            return each.id
    return ""


def _finish(practice: Practice, at: datetime) -> None:
    practice.finished_at = at
    if practice.assignment_id:
        if 2 * sum(set(asked["tries"]) == {None} for _, asked in practice.additions) > practice.length:
            # Passing most of the questions is not doing the assignment.
            save_changes(practice, assignment_id="")
        notices.tell([practice.player_id])


def _take(practice: Practice, asked: Question, given: Answer) -> None:
    """Records a try at a question, and moves on once it is settled. Only a first try is evidence."""
    card, player_id, now = given.card, given.player_id, given.at
    mastery = estimates.of_grid([player_id], now)[player_id]
    if not asked["tries"]:
        estimates.store(given)
        if "+" in card:
            before, box = mastery.tally(card), mastery.box(card)
            mastery.learn(Attempt(card, given.total, ""), given.elapsed_ms, now.timestamp())
            # What was right from the start has not grown.
            better = mastery.tally(card).holds > before.holds or mastery.box(card) > box == 0
            asked["grew"] = given.correct and bool(before.marks) and better
    asked["tries"].append(given.total)
    if not practice.pending:
        _go_on(practice, mastery, now)


def _go_on(practice: Practice, mastery: Mastery, now: datetime) -> None:
    """Chooses the next question, or finishes."""
    done = [asked for _, asked in practice.additions]
    if len(done) == practice.length:
        _finish(practice, now)
        measured = Practice.objects.filter(player=practice.player_id, chance__isnull=False)
        whole = not practice.family and practice.length >= SHORTEST
        if whole and not measured.exists() and _is_placed(practice.player_id):
            practice.chance = mastery.overall_chance
        return
    marks = [(asked["card"], asked["tries"][0] == value_of(asked["card"])) for asked in done]
    placing = practice.purpose == Practice.Purpose.PLACEMENT
    card = questions.next_fact(mastery, marks, Random(), practice.family, placing)
    practice.questions.append(Question(card=card, tries=[]))
