"""Routes that make, list and get games."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.db.models import QuerySet
from rest_framework.request import Request

from accounts.models import Player
from addicat_service.api.core.fields import Choice, Flag, Id, Items, Moment, Text, Whole, invalid
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import NEWEST_FIRST, PageQuery, page, page_of
from addicat_service.api.core.shapes import Json
from addicat_service.api.games.kinds import KINDS, clock_field
from addicat_service.api.games.shapes import GameShape
from addicat_service.api.games.view import show_game
from addicat_service.api.games.what_to_play import WithPlan, take_plan
from games.engine.bots import LEVELS
from games.lobby import invitations, seating
from games.models import Game
from games.play import access
from games.progress import assignments, estimates, plans

GamePageShape = page_of(GameShape)
NO_NEW_GAME = ["managed_account", "suspended", "too_many_games", "daily_limit"]
LOOKUPS = {"status": "status", "statuses": "status__in", "ended_after": "ended_at__gt", "kind": "kind"}


class GameQuery(PageQuery):
    status = Choice(Game.Status.values, required=False, help_text="Only games with this status.")
    statuses = Items(
        Choice(Game.Status.values), 1, 4, required=False, help_text="Only games with one of these."
    )
    ended_after = Moment(required=False, help_text="Only games that ended after this moment.")
    kind = Choice(KINDS, required=False, help_text="Only games of this kind.")


def page_of_games(
    request: Request, query: Json, games: QuerySet[Game], viewer: Player, order: Sequence[str] = NEWEST_FIRST
) -> Json:
    filters = {lookup: query[name] for name, lookup in LOOKUPS.items() if name in query}
    games = access.with_seats(games.filter(**filters))
    return page(request, query, games, lambda game: show_game(game, viewer), order)


page_of_history = partial(page_of_games, order=access.HISTORY_ORDER)


class LocalName(Text):
    """A local player's name. An empty one leaves the seat unnamed, but spaces alone are refused."""

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        if data and not name:
            raise invalid("blank")
        return name


class NewGame(WithPlan):
    """A game to make.

    It needs a `kind` or an `assignment_id`. The creator has seat 0, and seats left over are open.
    """

    example = {"kind": "memory", "local_players": ["Sam"], "memory": {"pairs": 6}}

    kind = Choice(KINDS, required=False, help_text="Which game to play. `war` is Beggar-my-neighbour.")
    assignment_id = Id(
        required=False, help_text="One of a pupil's assignments, which sets the game and cards."
    )
    seat_count = Whole(1, 6, required=False, help_text="By default the seats named, or the game's minimum.")
    local_players = Items(
        LocalName(60, allow_blank=True),
        0,
        5,
        required=False,
        help_text="Names for further seats, played with the creator's token. A child's must be empty.",
    )
    seat_name = Text(
        60,
        required=False,
        allow_blank=True,
        help_text="A name for the creator's own seat, in this game alone.",
    )
    bots = Items(Choice(LEVELS), 0, 5, required=False, help_text="A level for each seat that a bot takes.")
    invited_ids = Items(Id(), 0, 5, required=False, help_text="Playmates, for each of whom a seat is kept.")
    seed = Text(200, required=False, allow_blank=True, help_text="The same seed gives the same deal.")
    calls = Flag(
        required=False,
        help_text="Have players call totals. An assignment sets this, and one with calls refuses false.",
    )
    ask_totals = Flag(
        required=False,
        help_text="Have clients ask for totals. For pupils, it is on unless their class turns it off.",
    )
    turn_seconds = clock_field("After this long the server moves for a seat.")


class MyGameQuery(GameQuery):
    your_turn = Flag(
        required=False, help_text="Only games that wait for the caller's move, or only the others."
    )
    invited = Flag(required=False, help_text="Instead of the caller's own: the games that invite them.")


def _create(creator: Player, **asked: Any) -> Game:
    if "assignment_id" in asked:
        assignment = assignments.chosen(assignments.set_for(creator), asked["assignment_id"])
        take_plan(asked, assignment)
        return assignments.start_game(creator, assignment, **asked)
    wanted = take_plan(asked)
    drawn = {name: wanted.pop(name) for name in ("family", "adaptive") if name in wanted}
    if any(drawn.values()):
        [asked["deck"]] = plans.plan(creator, **wanted, **drawn).decks_for([[creator.id]])
    return seating.create(creator, **wanted, **asked)


class Games(Route, url="games"):
    @operation("listGames", "List my games", query=MyGameQuery, reply=GamePageShape)
    def get(self, query: Json) -> Json:
        """Lists the games in which the caller has a seat, newest first."""
        player = self.player
        invited = query.get("invited")
        games = invitations.games_inviting(player) if invited else access.history_of(player)
        if "your_turn" in query:
            awaiting = [game.id for game in access.current_games(player) if player.id in game.awaited]
            games = games.filter(pk__in=awaiting) if query["your_turn"] else games.exclude(pk__in=awaiting)
        return (page_of_games if invited else page_of_history)(self.request, query, games, player)

    @operation(
        "createGame",
        "Make a game",
        body=NewGame,
        reply=GameShape,
        status=201,
        refusals=[*NO_NEW_GAME, "not_found", "declined_today", "too_many_invitations", "game_has_calls"],
        idempotent=True,
    )
    def post(self, body: Json) -> Json:
        """Makes a game, which starts as soon as no seat is open. Until then it has a `join_code` to share."""
        if body.get("adaptive") or "assignment_id" in body:
            estimates.refresh([self.player.id])
        game_id = create_once(self, body, lambda: _create(self.player, **body).id)
        return show_game(access.access_game(self.player, game_id), self.player)


class OneGame(Route, url="games/<id:game_id>"):
    @operation("getGame", "Get a game", reply=GameShape)
    def get(self, game_id: str) -> Json:
        """Returns the game as the caller may see it, with the moves that they can make."""
        return show_game(access.access_game(self.player, game_id), self.player)
