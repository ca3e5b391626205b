"""Routes that join a game by its code, match strangers, start a game early and offer a rematch."""

from accounts.attempts import CODES_OF_ADDRESS, CODES_OF_PLAYER
from addicat_service.api.core import rates
from addicat_service.api.core.fields import Body, Choice, Flag, Items, Text, Whole
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json
from addicat_service.api.games.games import NO_NEW_GAME
from addicat_service.api.games.kinds import KINDS
from addicat_service.api.games.shapes import GameShape
from addicat_service.api.games.view import show_game
from games.engine.bots import LEVELS
from games.lobby import invitations, matching, seating
from games.play import access
from games.progress import assignments

NO_SEAT = ["game_full", "game_over", "too_many_games"]
NO_REMATCH = ["not_your_seat", "game_not_over", "game_not_started", "declined_today", "blocked_by_you"]


class JoinCode(Body):
    """The code of a waiting game."""

    example = {"code": "K7M-2QX-RD4"}

    code = Text(40, help_text="The game's `join_code`. Case, spaces and hyphens do not matter.")
    calls = Flag(required=False, help_text="With false, a game that has calls is refused.")


class NewMatch(Body):
    """The public game that a player is looking for."""

    example = {"kind": "quick", "seat_count": 2}

    kind = Choice(KINDS, help_text="Which game to play.")
    seat_count = Whole(2, 6, required=False, help_text="By default 2.")
    calls = Flag(required=False, help_text="Play with calls, among others who asked for them.")


class EarlyStart(Body):
    """The bots that take the open seats of a game that starts early. It may be empty."""

    example = {"bots": ["easy"]}

    bots = Items(Choice(LEVELS), 0, 5, required=False, help_text="Bots for open seats. The rest are dropped.")


class Join(Route, url="games/join"):
    @operation(
        "joinGame",
        "Join a game by its code",
        body=JoinCode,
        reply=GameShape,
        refusals=["unknown_code", "managed_account", "suspended", "game_has_calls", *NO_SEAT],
    )
    def post(self, body: Json) -> Json:
        """Takes the lowest open seat. A caller who is already seated just gets the game.

        A game with someone whom the caller may not play gets the reply of an unknown code.
        """
        with (
            CODES_OF_PLAYER.guard(self.player.id, "unknown_code"),
            CODES_OF_ADDRESS.guard(rates.address_of(self.request), "unknown_code"),
        ):
            return show_game(seating.join(self.player, **body), self.player)


class Match(Route, url="games/match"):
    @operation(
        "matchGame",
        "Find a public game",
        body=NewMatch,
        reply=GameShape,
        refusals=[*NO_NEW_GAME, "not_found"],
        idempotent=True,
    )
    def post(self, body: Json) -> Json:
        """Joins a public game that is filling, or opens one. A repeat returns the same waiting game.

        Public games have a 60-second turn clock and show aliases. Follow the game while it waits: a seat
        is freed after 60 seconds with no poll or open stream.
        """
        # Deadlines are settled first: inside `create_once`, a refusal would roll that back.
        access.settled(matching.filling(**body))
        game_id = create_once(self, body, lambda: matching.match(self.player, **body).id)
        return show_game(access.access_game(self.player, game_id), self.player)


class Start(Route, url="games/<id:game_id>/start"):
    @operation(
        "startGame",
        "Start a game early",
        body=EarlyStart,
        reply=GameShape,
        refusals=["not_creator", "too_few_players", "game_over"],
    )
    def post(self, game_id: str, body: Json) -> Json:
        """Starts a waiting game now. It is for the creator, whose game has `can_start`.

        Open seats that get no bot are dropped, and the others are renumbered.
        """
        return show_game(seating.start_early(self.player, game_id, **body), self.player)


class Rematch(Route, url="games/<id:game_id>/rematch"):
    @operation(
        "rematchGame",
        "Play again",
        reply=GameShape,
        refusals=[*NO_REMATCH, *NO_SEAT, *NO_NEW_GAME, "invalid"],
    )
    def post(self, game_id: str) -> Json:
        """Offers a rematch, or takes the caller's seat in the one on offer, and returns that game.

        It has the same seats, cards and options, and a fresh seed. It is an invitation to the others, and the
        old game has `rematch_id` until it is withdrawn or declined. After a public game there is no
        invitation, and only `rematch_id` shows the offer.
        """
        game = invitations.rematch(self.player, game_id, assignments.set_for(self.player))
        return show_game(game, self.player)
