"""Routes by which a parent adds, manages and follows their children."""

from accounts import families, tokens
from accounts.errors import Invalid
from addicat_service import adoption
from addicat_service.api.accounts import me
from addicat_service.api.accounts.me import PLAYS_WITH, ProfileShape
from addicat_service.api.accounts.players import SessionShape, device_name_field, display_name_field
from addicat_service.api.core.fields import Body, Choice, Flag, Text
from addicat_service.api.core.idempotency import create_once
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.paging import OLDEST_FIRST, page
from addicat_service.api.core.shapes import Json
from addicat_service.api.games.games import GamePageShape, GameQuery, page_of_games, page_of_history
from addicat_service.api.games.leaderboards import PlayerStatsShape
from addicat_service.api.schools.schools import Language, Target, TimeZone
from addicat_service.privacy.erasure import erase_player
from games.lobby import invitations
from games.play import access
from games.safety import blocks


class ChildDetails(Body):
    """What a parent sets for a child."""

    example = {"display_name": "Sam"}

    display_name = display_name_field()
    calls = Flag(required=False, help_text="Whether apps should ask for games with calls. On by default.")
    time_zone = TimeZone(required=False, help_text="Where the child's days begin. By default the parent's.")
    totals_up_to = Target("By default 20.")
    language = Language()
    plays_with = Choice(
        PLAYS_WITH, required=False, help_text="Whom the child may meet. By default `friends`."
    )
    listed = Flag(
        required=False, help_text="Allows public leaderboards and public games, by alias. Off by default."
    )
    guest_token = Text(
        200,
        required=False,
        help_text="Only when adding: a guest's token. That guest becomes the child, with the same id, "
        "history and token. Their decks pass to the parent. They lose their e-mail, share links, friends "
        "and waiting games.",
    )


class ChildDevice(Body):
    """The device that a child's token is for."""

    example = {"device_name": "Kitchen tablet"}

    device_name = device_name_field()


class ChildGameQuery(GameQuery):
    invited = Flag(required=False, help_text="Instead of the child's own: the games that invite them.")


class GuestHistory(Body):
    """The guest whose history is a child's."""

    example = {"guest_token": "Zq3vN8xK1mR7tB5wY2cH9jL4pD6sF0gA"}

    guest_token = Text(200, help_text="The guest's token.")


class Children(Route, url="me/children"):
    @operation("listChildren", "List my children", lists=ProfileShape, for_accounts=True)
    def get(self, query: Json) -> Json:
        """Lists the caller's children, in the order in which they were added."""
        return page(self.request, query, self.player.children.all(), ProfileShape.of, OLDEST_FIRST)

    @operation(
        "addChild",
        "Add a child",
        body=ChildDetails,
        reply=ProfileShape,
        status=201,
        for_accounts=True,
        refusals=["too_many_children", "too_many_decks", "not_found", "confirmation_required"],
        idempotent=True,
    )
    def post(self, body: Json) -> Json:
        """Adds a child to the caller's account, or makes a guest their child.

        A child has no credentials, can type no text, and can play with the parent's decks.
        """
        if body.get("listed"):
            self.require_confirmation()
        if "guest_token" in body:
            child_id = create_once(self, body, lambda: adoption.adopt(self.token, **body).id)
        else:
            child_id = create_once(self, body, lambda: families.add(self.player, **body).id)
        child = families.access_child(self.player, child_id)
        blocks.part(child)
        return ProfileShape.of(child)


class OneChild(Route, url="me/children/<id:child_id>"):
    @operation("getChild", "Get a child", reply=ProfileShape)
    def get(self, child_id: str) -> Json:
        """Returns the child's profile."""
        return ProfileShape.of(families.access_child(self.player, child_id))

    @operation(
        "updateChild",
        "Change a child",
        body=ChildDetails,
        reply=ProfileShape,
        refusals=["confirmation_required"],
    )
    def patch(self, child_id: str, body: Json) -> Json:
        """Changes the child's profile. Fields that are left out stay as they are."""
        if "guest_token" in body:
            raise Invalid("guest_token", "unknown_field")
        child = families.access_child(self.player, child_id)
        meets_friends = body.get("plays_with") == "friends" and child.plays_with != "friends"
        if meets_friends or (body.get("listed") and not child.listed):
            self.require_confirmation()
        me.update(child, **body)
        blocks.part(child)
        return ProfileShape.of(child)

    @operation("eraseChild", "Erase a child", refusals=["confirmation_required"], lane=HEAVY)
    def delete(self, child_id: str) -> None:
        """Resigns the child's games and erases their records for good."""
        child = families.access_child(self.player, child_id)
        self.require_confirmation()
        erase_player(child)


class ChildHistory(Route, url="me/children/<id:child_id>/history"):
    @operation(
        "addChildHistory",
        "Add a guest's history to a child",
        body=GuestHistory,
        reply=ProfileShape,
        refusals=["too_many_decks"],
        lane=HEAVY,
    )
    def post(self, child_id: str, body: Json) -> Json:
        """Gives the child a guest's games, answers, practices, awards, standings and blocks.

        The guest's token becomes the child's, and their decks the parent's. A repeat changes nothing.
        """
        families.access_child(self.player, child_id)
        child = adoption.add_history(self.token, child_id, **body)
        blocks.part(child)
        return ProfileShape.of(child)


class ChildTokens(Route, url="me/children/<id:child_id>/tokens"):
    @operation("signInChild", "Get a token for a child", body=ChildDevice, reply=SessionShape, status=201)
    def post(self, child_id: str, body: Json) -> Json:
        """Issues a token, to be given to the device that the child plays on.

        A child keeps 100 tokens: the 50 newest, and of the rest the 50 last used.
        """
        child = families.access_child(self.player, child_id)
        return SessionShape.of(families.sign_in_child(self.token, child, **body))

    @operation("signOutChild", "Revoke a child's tokens")
    def delete(self, child_id: str) -> None:
        """Signs the child out on every device."""
        tokens.revoke(families.access_child(self.player, child_id).tokens.all())


class ChildStats(Route, url="me/children/<id:child_id>/stats"):
    @operation("getChildStats", "Get a child's totals", reply=PlayerStatsShape)
    def get(self, child_id: str) -> Json:
        """Returns a child's totals, as their own `/me/stats` does."""
        return PlayerStatsShape.of(families.access_child(self.player, child_id))


class ChildGames(Route, url="me/children/<id:child_id>/games"):
    @operation("listChildGames", "List a child's games", query=ChildGameQuery, reply=GamePageShape)
    def get(self, child_id: str, query: Json) -> Json:
        """Lists a child's games, newest first, as someone beside the table sees them.

        The parent can open each game, and its replay, by its id.
        """
        child = families.access_child(self.player, child_id)
        if query.get("invited"):
            return page_of_games(self.request, query, invitations.games_inviting(child), self.player)
        return page_of_history(self.request, query, access.history_of(child), self.player)
