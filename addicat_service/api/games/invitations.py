"""Routes that list a player's playmates, and accept or decline their invitations."""

from addicat_service.api.core.fields import Body, Flag
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import page_of
from addicat_service.api.core.shapes import Json, Shape, text, word
from addicat_service.api.games.shapes import GameShape
from addicat_service.api.games.view import show_game
from games.lobby import invitations, playmates

RELATIONS = {
    "family": "A parent, a child, or a brother or sister.",
    "classmate": "A pupil of one of the caller's live classes.",
    "friend": "Someone met in a game joined by code.",
}


class Acceptance(Body):
    """How to accept an invitation. It may be empty."""

    example = {"calls": True}

    calls = Flag(required=False, help_text="With false, a game that has calls is refused.")


class PlaymateShape(Shape):
    """Someone whom the caller may invite."""

    player_id = text("The player's id, for `invited_ids`.", source="player.id")
    name = text("The name to show. A friend's is the one from the last game played together.")
    relation = word("How the caller knows them.", RELATIONS)


class Playmates(Route, url="me/playmates"):
    @operation("listPlaymates", "List my playmates", reply=page_of(PlaymateShape))
    def get(self) -> Json:
        """Lists whom the caller may invite, in one page: family, classmates and the latest 100 friends.

        A matched stranger is never listed, and a friend who is a child is listed only to another child.
        Blocks and `plays_with` leave others out.
        """
        return {"results": [PlaymateShape.of(each) for each in playmates.invitable_by(self.player).values()]}


class Accept(Route, url="games/<id:game_id>/accept"):
    @operation(
        "acceptInvitation",
        "Accept an invitation",
        body=Acceptance,
        reply=GameShape,
        refusals=["game_over", "too_many_games", "managed_account", "suspended", "game_has_calls"],
    )
    def post(self, game_id: str, body: Json) -> Json:
        """Takes the seat that was kept, in a new game or a rematch. It is safe to send again."""
        return show_game(invitations.accept(self.player, game_id, **body), self.player)


class Decline(Route, url="games/<id:game_id>/decline"):
    @operation("declineInvitation", "Decline an invitation", reply=GameShape)
    def post(self, game_id: str) -> Json:
        """Opens the seat to the game's code, or calls a rematch off. It is safe to send again.

        An inviter from outside the caller's family cannot ask again for 24 hours, unless they accept the
        caller's invitation.
        """
        return show_game(invitations.decline(self.player, game_id), self.player, from_outside=True)
