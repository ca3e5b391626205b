"""Routes of a player's inbox. The views answer at once; `server/live/waiting.py` does the waiting."""

from collections.abc import Iterable

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse

from accounts.models import Player
from accounts.schools.models import Enrolment, Staff
from addicat_service.api.core import waiting
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json, Shape, many, present, text, whole, word
from addicat_service.api.core.waiting import VersionQuery
from addicat_service.api.games.kinds import NAMES
from addicat_service.api.games.shapes import SeatShape
from addicat_service.api.games.view import show_seats
from addicat_service.api.schools.schools import ROLES
from games.lobby import invitations
from games.models import Game
from games.play import access
from games.progress import assignments

MOST_LISTED = 50


class GameSummaryShape(Shape):
    """A game without its board."""

    game_id = text("The game's id.")
    kind = word("Which game it is.", NAMES)
    seats = many(SeatShape, "Every seat, in order.")


class PostShape(Shape):
    """What a member of staff may see of one school."""

    school_id = text("The school.")
    role = word("Their role in it.", ROLES)
    class_ids = many(str, "A teacher's classes. A school admin sees them all.", required=False)

    def get_class_ids(self, post: Staff) -> list[str] | None:
        return None if post.is_admin else sorted(post.classes.values_list("pk", flat=True))


class InboxShape(Shape):
    """A player's waiting turns, invitations and assignments.

    It is a state, not a log, so nothing in it can be missed.
    """

    version = text("It changes whenever the rest does, or one of the player's assignments.")
    current_game_id = text("The newest unfinished game, as in the profile.", required=False)
    your_turn = many(GameSummaryShape, "The newest 50 games that wait for the player while they are away.")
    invitations = many(GameSummaryShape, "The newest 50 games that keep a seat for the player.")
    assignments = whole("How many of a pupil's assignments are still to do, practices included.")
    posts = many(
        PostShape,
        "For staff: the schools and classes that they may see. An app should hide any that leave the list.",
        required=False,
    )


def _show_inbox(player: Player) -> Json:
    playing = access.current_games(player)
    inviting = access.with_seats(invitations.games_inviting(player)).order_by("-created_at")
    tasks = assignments.standing_of(player) if player.type == Player.Type.PUPIL else []
    posts = player.posts.order_by("pk") if player.type == Player.Type.ACCOUNT else ()
    awaiting = [game for game in playing if player.id in game.awaited_absentees]
    awaiting.sort(key=lambda game: game.created_at, reverse=True)
    inbox = present(
        current_game_id=playing[0].id if playing else None,
        your_turn=_summaries(awaiting[:MOST_LISTED], player),
        invitations=_summaries(inviting[:MOST_LISTED], player),
        assignments=sum(done < task.games for task, done in tasks),
        posts=[PostShape.of(post) for post in posts] or None,
    )
    details = [(task.id, task.title, task.games, task.due_date, task.calls, done) for task, done in tasks]
    return {"version": waiting.version_of([inbox, details]), **inbox}


def _summaries(games: Iterable[Game], player: Player) -> list[Json]:
    return [{"game_id": game.id, "kind": game.kind, "seats": show_seats(game, player)} for game in games]


def _ids_that_change(player: Player) -> tuple[str, ...]:
    """Returns the ids whose notices can change the player's inbox."""
    if player.type != Player.Type.PUPIL:
        return (player.id,)
    classes = Enrolment.objects.filter(pupil=player.id).values_list("schoolclass", "schoolclass__school")
    return tuple({player.id, *(each for ids in classes for each in ids)})


class Inbox(Route, url="me/inbox"):
    @operation(
        "getInbox",
        "Get my inbox, or wait for it to change",
        query=VersionQuery,
        reply=InboxShape,
        refusals=["too_many_waiting"],
    )
    def get(self, query: Json) -> Json:
        """Returns the caller's waiting turns, invitations and assignments.

        With the present `version` and `wait`, the reply comes as soon as there is another version.
        """
        inbox = _show_inbox(self.player)
        if query["wait"] and query.get("version") == inbox["version"]:
            self.wait_for_changes(seconds=query["wait"], ids=_ids_that_change(self.player))
        return inbox


class InboxStream(Route, url="me/inbox/stream"):
    @operation(
        "streamInbox",
        "Follow my inbox as server-sent events",
        refusals=["too_many_waiting"],
        parameters=[
            OpenApiParameter(
                waiting.LAST_EVENT_ID,
                location=OpenApiParameter.HEADER,
                description="The `id` of the last message received. That version is not sent again.",
            )
        ],
        responses={
            (200, waiting.EVENT_STREAM): OpenApiResponse(
                {"type": "string"}, "Each message's data is an `Inbox`."
            )
        },
    )
    def get(self) -> HttpResponse:
        """Sends the inbox at once, and then on each change. A message's `id` is its `version`."""
        inbox = _show_inbox(self.player)
        version = inbox["version"]
        known = self.request.headers.get(waiting.LAST_EVENT_ID, "").strip() == version
        self.wait_for_changes(after=version, ids=_ids_that_change(self.player))
        messages = [] if known else [waiting.message(version, inbox)]
        return waiting.stream_response(messages, waiting.REPEAT in self.request.META)
