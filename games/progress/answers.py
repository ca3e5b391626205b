"""Taking, exporting and erasing answers: the totals that players give for cards they were shown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import CharField, Exists, F, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Cast, Concat
from django.utils import timezone

from accounts import attempts, players
from accounts.errors import Invalid, Refusal
from accounts.models import Player
from games.engine import table
from games.engine.cards import parse_card, value_of
from games.engine.kinds import GAME_TYPES
from games.engine.rules import Event
from games.models import Game, LogEntry, Seat
from games.play import access, moves, storage
from games.progress import days, estimates
from games.progress.facts import labels_in
from games.progress.models import Answer, Award, Day, Estimate, Practice

MOST_AT_ONCE, MOST_A_DAY = 500, 2000
OLDEST = timedelta(days=366)
DEALT_HAND = 0
_IN_GAME = Q(event__isnull=False, total__isnull=False)


def time_given(answered_at: datetime | None, sent_at: datetime | None, now: datetime) -> datetime:
    """When an offline answer was given, by the server's clock. It is `now` if that is out of range."""
    age = (sent_at or now) - answered_at if answered_at else timedelta()
    return now - age if timedelta() <= age <= OLDEST else now


def marked(player_id: str, card: str, total: int | None, elapsed_ms: int | None, **origin: Any) -> Answer:
    """Marks a first try, and returns it as an unsaved answer."""
    given = {"card": card, "total": total, "correct": total == value_of(card), "elapsed_ms": elapsed_ms}
    return Answer(player_id=player_id, **given, **origin)


def store_offline(player: Player, new: Sequence[Answer]) -> None:
    """Stores offline answers within the day's limit. Call it with the player locked."""
    attempts.check_day(player.answers.all(), "received_at", MOST_A_DAY, len(new), "too_many_answers")
    estimates.store(*new)


@transaction.atomic
def record_offline(
    player: Player, given: Sequence[Mapping[str, Any]], sent_at: datetime | None = None
) -> int:
    """Stores all the answers whose ids are new, or none. Returns how many they are."""
    now = timezone.now()
    players.lock(player)
    sent = player.answers.filter(received_at__isnull=False, offline_id__in=[entry["id"] for entry in given])
    seen, new = set(sent.values_list("offline_id", flat=True)), []
    for entry in given:
        if entry["id"] not in seen:
            seen.add(entry["id"])
            answer = marked(player.id, entry["card"], entry.get("total"), entry.get("elapsed_ms"))
            answer.offline_id, answer.received_at = entry["id"], now
            answer.at = time_given(entry.get("answered_at"), sent_at, now)
            new.append(answer)
    if new:
        store_offline(player, new)
    return len(new)


def keeper(player: Player, game_id: str, elapsed_ms: int | None) -> moves.KeepTry:
    """Makes the function by which a move stores a first try at a call as an answer."""

    def keep(question: table.Question, called: Event) -> None:
        timed = elapsed_ms if question.timed else None
        where = {"game_id": game_id, "event": called["seq"]}
        estimates.store(marked(player.id, question.card, called.get("total"), timed, **where))

    return keep


def record(
    player: Player, game_id: str, seat: int, event: int, card: str, total: int, elapsed_ms: int | None = None
) -> bool:
    """Stores an answer given beside a game, and says whether it is right. A repeat gets the first verdict.

    Nothing is stored for a local player, or in a game with calls, whose moves are its evidence.
    """
    game = access.access_game(player, game_id)
    [held] = moves.held_seats(game, player, seat)
    asked = parse_card(card)
    if asked.addends is None:
        raise Invalid("card", "not_an_addition")
    if game.started_at is None:
        raise Refusal("game_not_started")
    if asked.label not in _shown(game, seat, event):
        raise Refusal("card_not_shown")
    if game.calls or held.type != Seat.Type.PLAYER:
        return total == asked.value
    with transaction.atomic():
        players.lock(player)
        answer = player.answers.filter(game_id=game.id, event=event, card=asked.label).first()
        if answer is None:
            answer = marked(player.id, asked.label, total, elapsed_ms, game_id=game.id, event=event)
            estimates.store(answer)
    return answer.correct


def chosen(
    player_ids: Iterable[str], fact: str | None = None, family: str | None = None, correct: bool | None = None
) -> QuerySet[Answer]:
    """These players' answers to additions, or only those that fit the arguments given."""
    wanted = {"card": fact, "card__in": family and labels_in(family), "correct": correct}
    return Answer.objects.filter(
        player__in=list(player_ids),
        card__contains="+",
        **{name: value for name, value in wanted.items() if value is not None},
    )


def of_player(player: Player) -> Iterator[dict[str, Any]]:
    """Every total given in a game, oldest first. `elapsed_ms` is left out of one that was not timed."""
    return _records(chosen([player.id]).filter(_IN_GAME))


def others_of_player(player: Player) -> Iterator[dict[str, Any]]:
    """Every answer that `of_player` leaves out, oldest first."""
    return _records(chosen([player.id]).exclude(_IN_GAME))


def hand_over(player: Player, heir: Player) -> None:
    """Gives one player's answers, practices, days and awards to another. Call it with both locked."""
    sent = heir.answers.filter(received_at__isnull=False).values("offline_id")
    # Two clients may have chosen one id for different answers.
    player.answers.filter(offline_id__in=sent).update(
        offline_id=Concat(Value(player.id), Cast("pk", CharField()))
    )
    repeated = heir.answers.filter(
        game_id=OuterRef("game_id"), event=OuterRef("event"), card=OuterRef("card")
    )
    player.answers.exclude(Exists(repeated)).update(player=heir)
    days.add(heir.id, player.days.all())
    earlier = player.awards.filter(code=OuterRef("code"), earned_at__lt=OuterRef("earned_at"))
    heir.awards.filter(Exists(earlier)).delete()
    player.awards.exclude(code__in=heir.awards.values("code")).update(player=heir)
    player.practices.update(player=heir)
    later = heir.practices.filter(chance__isnull=False).order_by("finished_at")[1:]
    heir.practices.filter(pk__in=later.values("pk")).update(chance=None)
    Estimate.objects.filter(player=heir).delete()


def erase(player_ids: Sequence[str]) -> None:
    """Deletes these players' answers and all that follows from them. Call it with the players locked."""
    for model in Answer, Estimate, Practice, Day, Award:
        model.objects.filter(player__in=player_ids).delete()


def _records(answers: QuerySet[Answer]) -> Iterator[dict[str, Any]]:
    origin = "game_id", "event", "practice_id", "offline_id", "received_at"
    fields = *origin, "card", "total", "correct", "elapsed_ms", "at"
    # Ordered by the bare id, PostgreSQL would walk through everyone's answers to spare itself the sort.
    for row in answers.order_by(F("pk") + 0).values(*fields).iterator():
        yield {name: value for name, value in row.items() if value not in (None, "")}


def _shown(game: Game, seat: int, event: int) -> list[str]:
    """The labels of the cards that an event showed, or of the seat's dealt hand for `DEALT_HAND`.

    Both sources are what the seat was allowed to see, so a refusal tells nothing of a hidden card.
    """
    if event != DEALT_HAND:
        return [seen["card"]["label"] for seen in storage.events_after(game, event - 1, 1) if "card" in seen]
    deal = game.log.filter(type=LogEntry.Type.START).order_by("index")[0].state
    assert deal is not None
    hand_in = GAME_TYPES[game.kind].hand_in
    return hand_in(table.view(game.setup, table.load(game.setup, deal), [seat])) if hand_in else []
