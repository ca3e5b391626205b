"""The replay of a game that is over, and its frames."""

from typing import Any

from rest_framework.request import Request

from accounts.models import Player
from addicat_service.api.core.fields import Query, Whole
from addicat_service.api.core.json import compressed
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import page_of, url_with
from addicat_service.api.core.shapes import Json, Shape, flag, many, moment, one, present, text, whole, word
from addicat_service.api.games import shapes
from addicat_service.api.games.cards import CardShape, PendingCallShape, show_pending_calls
from addicat_service.api.games.kinds import NAMES
from addicat_service.api.games.view import show_result, show_seats
from games.engine import table
from games.engine.cards import show_cards
from games.models import Game
from games.play import access
from games.replays import frames
from games.safety import typed_names

NO_REPLAY = ["game_not_over", "game_not_started"]


class FrameQuery(Query):
    limit = Whole(1, 200, default=100, help_text="The most frames to give.")

    def get_fields(self) -> dict[str, Any]:
        return {"from": Whole(default=0, help_text="The index of the first frame."), **super().get_fields()}


class DealShape(shapes.WithBoard):
    """The board as it was dealt, with every card visible."""


class ReplayShape(Shape):
    """What a game was played with, and how it ended."""

    game_id = text("The game's id. Absent if shared.", required=False)
    kind = word("Which game it was.", NAMES)
    status = word("How it ended.", shapes.STATUSES)
    rules_version = whole("The version of the rules that it followed.")
    calls = flag("Whether its players called totals.")
    seed = text(
        "The seed of its deal and its shuffles. Absent if shared, or if it was typed by someone whose name "
        "the caller may not read.",
        required=False,
    )
    options = one(shapes.GameOptionsShape, "Its options.")
    cards = many(CardShape, "Its deck.")
    deal = one(DealShape, "The board of frame 0.")
    seats = many(shapes.SeatShape, "Its seats, with their final scores.")
    result = one(shapes.GameResultShape, "Absent if it was abandoned.", required=False)
    unplayed = shapes.unplayed_field()
    frame_count = whole("The number of frames, the deal included.")
    started_at = moment("When the cards were dealt. Absent if shared.", required=False)
    ended_at = moment("When it ended. Absent if shared.", required=False)


class ReplayFrameShape(shapes.WithBoard):
    """One step of a game, and the board after it with every card visible."""

    index = whole("Its number. Frame 0 is the deal.")
    move = one(
        shapes.MoveShape,
        "The move. The deal, a resignation, a stop and a time limit have none.",
        required=False,
    )
    events = many(shapes.GameEventShape, "What the step led to.")
    scores = many(int, "Each seat's score after it.")
    to_move = many(int, "The seats to move after it.")
    pending_calls = many(PendingCallShape, "With calls: the totals still owed after it.", required=False)


def show_replay(game: Game, viewer: Player | None) -> Json:
    """Shows a game's replay to a viewer, or with no viewer as anyone with a link may see it."""
    start = frames.start_of(game)
    shown = present(
        kind=game.kind,
        status=game.status,
        rules_version=game.rules_version,
        calls=game.calls,
        options=game.options,
        cards=show_cards(game.cards),
        deal={game.kind: table.reveal(game.setup, frames.table_at(game, start))},
        seats=show_seats(game, viewer),
        result=show_result(game),
        unplayed=game.unplayed or None,
        frame_count=frames.frame_count(game, start),
    )
    if viewer:
        seed = typed_names.seed_seen_by(game, viewer)
        shown |= present(game_id=game.id, seed=seed, started_at=game.started_at, ended_at=game.ended_at)
    return shown


def show_frames(request: Request, game: Game, query: Json, *, dated: bool = True) -> Json:
    start = frames.start_of(game)
    found = frames.frames(game, start, query["from"], query["limit"])
    following = query["from"] + len(found)
    more = following < frames.frame_count(game, start)
    return present(
        results=[_show_frame(game, frame, dated) for frame in found],
        next=url_with(request, "from", following) if more else None,
    )


def _show_frame(game: Game, frame: frames.Frame, dated: bool) -> Json:
    entry = frame.entry
    return present(
        index=frame.index,
        move=entry.move and {**entry.move, "seat": entry.seat, "turn": entry.turn},
        events=frame.events if dated else [present(**event | {"at": None}) for event in frame.events],
        scores=table.scores(game.setup, frame.table),
        to_move=table.to_move(game.setup, frame.table),
        pending_calls=show_pending_calls(frame.table) if game.calls else None,
        **{game.kind: table.reveal(game.setup, frame.table)},
    )


class Replay(Route, url="games/<id:game_id>/replay"):
    @compressed
    @operation("getReplay", "Get a game's replay", reply=ReplayShape, refusals=NO_REPLAY)
    def get(self, game_id: str) -> Json:
        """Returns a game's deal, seats and result. It shows every card, so the game must be over."""
        return show_replay(access.access_game(self.player, game_id), self.player)


class Frames(Route, url="games/<id:game_id>/replay/frames"):
    @compressed
    @operation(
        "listFrames",
        "Get a replay's frames",
        query=FrameQuery,
        reply=page_of(ReplayFrameShape),
        refusals=NO_REPLAY,
        lane=HEAVY,
    )
    def get(self, game_id: str, query: Json) -> Json:
        """Lists a replay's frames from any index, so that a viewer can jump about in a long game."""
        return show_frames(self.request, access.access_game(self.player, game_id), query)
