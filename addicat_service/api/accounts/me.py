"""The caller's own profile and credentials."""

from django.db import transaction
from django.urls import path
from rest_framework.request import Request

from accounts import families, owner_codes, players, tokens
from accounts.models import Player
from accounts.schools.access import live_classes_of_pupil
from addicat_service.api.accounts.players import (
    EXAMPLE_PLAYER,
    Email,
    Password,
    PlayerShape,
    Username,
    device_name_field,
    display_name_field,
    protected_field,
    show_player,
)
from addicat_service.api.core.fields import Body, Flag, Text
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json, Shape, flag, many, moment, present, text, word
from addicat_service.api.schools.schools import ROLES, TimeZone
from addicat_service.privacy.erasure import erase_player
from games.leaderboards import standings
from games.play import access
from games.safety import who_may_play


@transaction.atomic
def update(player: Player, **changes: str | bool) -> None:
    players.update_profile(player, **changes)
    if "listed" in changes:
        standings.player_changed(player)


PLAYS_WITH = {
    "family": "Only the parent, brothers and sisters, whatever `listed` says.",
    "friends": "Also anyone with whom a game's code is shared.",
}


class OwnClassShape(Shape):
    """One of a pupil's live classes."""

    id = text("The class's id.")
    name = text("Its name.")
    show_leaderboard = flag("Whether its pupils may see its leaderboard.")


class MembershipShape(Shape):
    """A school that a player belongs to."""

    id = text("The school's id.")
    name = text("Its name.")
    role = word("What the player is there.", ROLES | {"pupil": "Plays, and sees only their own progress."})
    classes = many(OwnClassShape, "A pupil's live classes.", required=False)


class ProfileShape(PlayerShape):
    """All that players see of themselves."""

    example = EXAMPLE_PLAYER | {
        "listed": True,
        "calls": True,
        "time_zone": "UTC",
        "schools": [],
        "created_at": "2026-03-02T09:14:00Z",
    }

    email = text("The address for password resets.", required=False)
    email_verified = flag("Of an account: whether `email` is verified, as resets need.", required=False)
    protected = flag("Of an account: whether sensitive changes need `POST /me/confirm`.", required=False)
    has_password = flag("Of an account: whether it has a password.", required=False)
    listed = flag("Whether the player appears on public leaderboards.")
    calls = flag(
        "Whether apps should ask for games with calls, as the player, a parent or a class chose. "
        "The server does not apply it."
    )
    time_zone = text(
        "Where their days begin: their own choice, their parent's or their school's, or else UTC."
    )
    plays_with = word("Whom a child may meet.", PLAYS_WITH, required=False)
    suspended = flag(
        "Present while an operator keeps the player's family from play with others.", required=False
    )
    barred = flag("Present while an operator keeps the player off the leaderboards.", required=False)
    schools = many(MembershipShape, "The schools that the player belongs to.")
    current_game_id = text("The newest unfinished game, a teacher's table first.", required=False)
    created_at = moment("When the player signed up.")


def show_profile(player: Player) -> Json:
    is_account = player.type == Player.Type.ACCOUNT
    return show_player(player) | present(
        email=player.email,
        email_verified=player.email_verified if is_account else None,
        protected=player.protected if is_account else None,
        has_password=bool(player.password) if is_account else None,
        listed=player.listed,
        calls=_wants_calls(player),
        time_zone=players.time_zone_of(player),
        plays_with=player.plays_with if player.type == Player.Type.CHILD else None,
        suspended=who_may_play.is_suspended(player) or None,
        barred=player.barred or None,
        schools=_show_schools(player),
        current_game_id=access.current_game_id(player),
        created_at=player.created_at,
    )


def _wants_calls(player: Player) -> bool:
    if player.type == Player.Type.PUPIL:
        return not live_classes_of_pupil(player).filter(calls=False).exists()
    return player.calls


def _show_schools(player: Player) -> list[Json]:
    if player.type == Player.Type.PUPIL:
        school = player.pupil.school
        classes = live_classes_of_pupil(player).order_by("name_key").values("id", "name", "show_leaderboard")
        return [{"id": school.id, "name": school.name, "role": "pupil", "classes": list(classes)}]
    posts = player.posts.select_related("school").order_by("created_at")
    return [{"id": post.school.id, "name": post.school.name, "role": post.role} for post in posts]


class ProfileChange(Body):
    """The changes to make to a profile. An empty string clears text."""

    example = {"display_name": "Sam", "listed": False}

    display_name = display_name_field()
    email = Email()
    protected = protected_field()
    listed = Flag(required=False, help_text="Whether to appear on public leaderboards.")
    calls = Flag(required=False, help_text="Whether apps should ask for games with calls.")
    time_zone = TimeZone(required=False, help_text="Where the player's days begin, such as `Europe/Paris`.")


class CredentialsChange(Body):
    """New credentials.

    A guest gives a username and a password. An account gives its present password and a new one.
    """

    example = {"username": "sam.parent", "password": "three plus four"}

    username = Username(required=False)
    password = Password(min_length=8, help_text="The new password, of at least 8 characters.")
    current_password = Password(required=False, help_text="Required of an account that has one.")
    email = Email()
    protected = protected_field()
    device_name = device_name_field()


class EmailCode(Body):
    """The code that was mailed to the account's address."""

    example = {"code": "K7M2QXRD4"}

    code = Text(60, help_text="Case, spaces and hyphens do not matter.")


class Me(Route):
    tag = "Players"

    @operation("getMe", "Get my profile", reply=ProfileShape)
    def get(self, request: Request) -> Json:
        """Returns the caller's profile. An app that starts up can go straight to its `current_game_id`."""
        return show_profile(self.player)

    @operation(
        "updateMe",
        "Change my profile",
        body=ProfileChange,
        reply=ProfileShape,
        refusals=["managed_account", "account_required", "confirmation_required"],
    )
    def patch(self, request: Request, body: Json) -> Json:
        """Changes the caller's profile. Fields that are left out stay as they are."""
        players.require_unmanaged(self.player)
        if body.get("protected"):
            players.require_account(self.player)
        tokens.require_for_changes(self.token, body.get("email"), body.get("protected"))
        update(self.player, **body)
        return show_profile(self.player)

    @operation(
        "eraseMe",
        "Erase me",
        status=204,
        refusals=["managed_account", "last_admin", "confirmation_required"],
        lane=HEAVY,
    )
    def delete(self, request: Request) -> None:
        """Resigns unfinished games, and erases the caller and their children for good.

        Opponents keep their games and replays, in which the seat has a new alias and no id.
        """
        players.require_unmanaged(self.player)
        self.require_confirmation()
        erase_player(self.player)


class Credentials(Route):
    tag = "Players"

    @operation(
        "setCredentials",
        "Set my username and password",
        body=CredentialsChange,
        reply=ProfileShape,
        refusals=["managed_account", "username_taken", "confirmation_required"],
    )
    def put(self, request: Request, body: Json) -> Json:
        """Makes a guest an account, or changes an account's password.

        A guest keeps their history, and may safely repeat the request. Other devices are signed out, as by
        `DELETE /tokens`. An account that has no password yet needs `POST /me/confirm` first.
        """
        device_name = body.pop("device_name", None)
        players.set_credentials(self.token, **body)
        if device_name is not None:
            families.rename(self.token, device_name)
        return show_profile(self.player)


class SendEmailCode(Route):
    tag = "Players"

    @operation(
        "sendEmailCode",
        "Mail a code to verify my address",
        status=202,
        refusals=[
            "account_required",
            "managed_account",
            "confirmation_required",
            "no_address",
            "no_mail_server",
        ],
    )
    def post(self, request: Request) -> None:
        """Mails a code for `POST /me/email/verify`, which works within an hour.

        An address that was stored without a password or a confirmation needs `POST /me/confirm` first.
        """
        players.require_account(self.player)
        owner_codes.mail_to_verify(self.token)


class VerifyEmail(Route):
    tag = "Players"

    @operation(
        "verifyEmail",
        "Verify my address",
        body=EmailCode,
        reply=ProfileShape,
        refusals=["account_required", "managed_account"],
    )
    def post(self, request: Request, body: Json) -> Json:
        """Verifies the account's address, so that reset codes can go to it. It is safe to send again."""
        players.require_account(self.player)
        owner_codes.verify_address(self.player, body["code"])
        return show_profile(self.player)


urlpatterns = [
    path("me", Me.as_view()),
    path("me/credentials", Credentials.as_view()),
    path("me/email/code", SendEmailCode.as_view()),
    path("me/email/verify", VerifyEmail.as_view()),
]
