"""Routes that give a game's events. The views answer at once; `server/live/waiting.py` does the waiting."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import get_language
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse

from addicat_service.api.core import waiting
from addicat_service.api.core.fields import LARGEST, Query, Whole
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import url_with
from addicat_service.api.core.shapes import Json, present
from addicat_service.api.core.waiting import EVENT_STREAM, LAST_EVENT_ID
from addicat_service.api.games.shapes import GameUpdateShape
from addicat_service.api.games.view import show_game
from games.models import Game
from games.play import access, presence, storage

PAGE = 200


class StreamQuery(Query):
    after = Whole(default=0, help_text="The highest `seq` that the client has without a gap.")


class EventQuery(StreamQuery):
    limit = Whole(1, 1000, default=PAGE, help_text="The most events to give.")
    wait = Whole(
        0, waiting.LONGEST_POLL_SECONDS, default=0, help_text="Seconds to wait, if there is no event yet."
    )


class StreamHeaders(Query):
    def get_fields(self) -> dict[str, Any]:
        return {LAST_EVENT_ID: Whole()}


class Following(Route):
    def watch(self, game: Game, limit: int = PAGE, **details: Any) -> None:
        own = game.own_seat(self.player)
        self.wait_for_changes(
            holds_seat=game.public and game.status == Game.Status.WAITING,
            ages=presence.can_stop_at(game, self.player.id) is not None,
            follower=own and waiting.Follower(game.id, own.pk, get_language(), limit),
            **details,
        )


class Events(Following, url="games/<id:game_id>/events"):
    @operation(
        "listEvents",
        "Get a game's events, or wait for the next",
        query=EventQuery,
        reply=GameUpdateShape,
        refusals=["too_many_waiting"],
    )
    def get(self, game_id: str, query: Json) -> Json:
        """Returns the game, and its events after a given one. Every viewer gets the same events.

        With `wait`, the reply comes as soon as there is an event, or with none once the time is up.
        A game that is over answers at once.
        """
        game = access.access_game(self.player, game_id)
        events = storage.events_after(game, query["after"], query["limit"])
        if query["wait"] and not events and not game.is_over:
            self.watch(game, query["limit"], seconds=query["wait"], after=query["after"])
        more = events and events[-1]["seq"] < game.last_event
        return present(
            game=show_game(game, self.player),
            events=events,
            next=url_with(self.request, "after", events[-1]["seq"]) if more else None,
        )


class Stream(Following, url="games/<id:game_id>/stream"):
    @operation(
        "streamEvents",
        "Follow a game as server-sent events",
        query=StreamQuery,
        refusals=["too_many_waiting"],
        parameters=[
            OpenApiParameter(
                LAST_EVENT_ID,
                {"type": "integer", "minimum": 0, "maximum": LARGEST},
                OpenApiParameter.HEADER,
                description="The `id` of the last message received. It takes the place of `after`.",
            )
        ],
        responses={
            (200, EVENT_STREAM): OpenApiResponse(
                {"type": "string"}, "Each message's data is a `GameUpdate`."
            ),
            204: OpenApiResponse(None, "The game is over and the client has every event: do not reconnect."),
        },
    )
    def get(self, game_id: str, query: Json) -> HttpResponse:
        """Streams a game's events as they happen.

        Each message's `data` is `{game, events}`, as from `listEvents`, and its `id` is its last `seq`.

        The stream closes after `game_ended`. If it closes sooner, reconnect with `Last-Event-ID`.
        """
        after = query["after"]
        if given := self.request.headers.get(LAST_EVENT_ID, "").strip():
            after = StreamHeaders().run_validation({LAST_EVENT_ID: given})[LAST_EVENT_ID]
        game = access.access_game(self.player, game_id)
        if game.is_over and after >= game.last_event:
            return HttpResponse(status=204)
        messages = []
        while events := storage.events_after(game, after, PAGE):
            after = events[-1]["seq"]
            messages.append(waiting.message(after, {"game": show_game(game, self.player), "events": events}))
            if self.request.META.get(waiting.CAN_WAIT):
                break  # The front asks for each page once the client has taken the one before.
        behind = after < game.last_event
        if behind or not game.is_over:
            self.watch(game, after=after, behind=behind)
        return waiting.stream_response(messages, waiting.REPEAT in self.request.META)
