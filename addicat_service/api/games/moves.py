"""Routes that play a move, resign and stop a game."""

from typing import Any

from accounts import tokens
from accounts.codes import digest
from accounts.models import Token
from addicat_service.api.core.fields import Body, Elapsed, Text, Whole
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json
from addicat_service.api.games.cards import CardLabel, total_field
from addicat_service.api.games.kinds import KINDS, own_fields
from addicat_service.api.games.shapes import GameShape, GameUpdateShape, MoveShape
from addicat_service.api.games.view import show_game
from games.engine.calls import CALL_FIELDS
from games.models import Game
from games.play import moves, storage
from games.progress import answers


class NewMove(Body):
    """A move in a request. The schema shows `MoveShape` in its place."""

    type = Text(20)
    seat = Whole()
    turn = Whole()
    position = Whole(required=False)
    card = CardLabel(required=False)
    pile = Whole(required=False)
    total = total_field(required=False)
    elapsed_ms = Elapsed()

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | own_fields("move_fields")


class Resignation(Body):
    """The seat to resign. It may be empty."""

    example = {"seat": 1}

    seat = Whole(required=False, help_text="One of the caller's seats. By default, all of them.")


class Moves(Route, url="games/<id:game_id>/moves"):
    fetched: Game | None = None
    # Noting the visit would cost each move a query. Whoever moves has also made, joined or fetched the game.
    notes_visit = False

    def look_up_token(self, secret: str) -> Token:
        """Reads a seated player's token together with the game, which it keeps as `fetched`."""
        if found := storage.fetch_with_token(self.kwargs["game_id"], digest(secret)):
            self.fetched, token = found
            return token
        return tokens.look_up(secret)

    @operation(
        "playMove",
        "Play a move",
        body=NewMove,
        # One schema in both directions, so that a typed client posts a legal move as it came.
        request=MoveShape,
        reply=GameUpdateShape,
        refusals=[
            *("not_your_seat", "game_not_started", "game_over", "stale_turn", "not_your_turn"),
            *dict.fromkeys(code for kind in KINDS.values() for code in kind.refusals),
            "wrong_move_type",
        ],
    )
    def post(self, game_id: str, body: Json) -> Json:
        """Plays a move, and returns the game with the events that the move led to.

        A move counts once, so it is always safe to send again. Bots reply in the same request.

        A repeat, however late, gets the events that the move first gave and the game as it is now.
        A refusal changes nothing. A 200 is sent only once the move is stored.

        A wrong call is a 200. A player's first try at a call is stored with it, as evidence of progress.
        """
        elapsed_ms = body.pop("elapsed_ms", None) if body["type"] in CALL_FIELDS else None
        keep = answers.keeper(self.player, game_id, elapsed_ms)
        game, events = moves.move(self.player, game_id, body, keep, self.fetched)
        return {"game": show_game(game, self.player), "events": events}


class Resign(Route, url="games/<id:game_id>/resign"):
    @operation(
        "resignGame",
        "Leave a game",
        body=Resignation,
        reply=GameShape,
        refusals=["not_your_seat", "game_over"],
    )
    def post(self, game_id: str, body: Json) -> Json:
        """Resigns the caller's seat, which ranks last while the others play on. It is safe to send again.

        In a waiting game the seat is open again, but if the creator leaves, the game is abandoned.
        """
        return show_game(moves.resign(self.player, game_id, body.get("seat")), self.player)


class Stop(Route, url="games/<id:game_id>/stop"):
    @operation(
        "stopGame", "Stop a game", reply=GameShape, refusals=["cannot_stop", "game_not_started", "game_over"]
    )
    def post(self, game_id: str) -> Json:
        """Ends the game by its present score, unranked.

        It is for its pupils' teacher, or a caller who holds every human seat. A caller with `can_stop`
        abandons the game instead, so that nobody wins or loses.
        """
        return show_game(moves.stop(self.player, game_id), self.player)
