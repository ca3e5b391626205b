"""Routes that read, change and erase the caller's own profile and credentials."""

from django.urls import path
from rest_framework.request import Request

from accounts import confirmations, devices, owner_codes, players
from addicat_service import profiles
from addicat_service.api.fields import Body, Flag, Text
from addicat_service.api.lanes import HEAVY
from addicat_service.api.operations import Route, operation
from addicat_service.api.resources.me import MembershipShape as MembershipShape
from addicat_service.api.resources.me import OwnClassShape as OwnClassShape
from addicat_service.api.resources.me import ProfileShape, show_profile
from addicat_service.api.resources.players import (
    Email,
    Password,
    Username,
    device_name_field,
    display_name_field,
    protected_field,
)
from addicat_service.api.resources.schools import TimeZone
from addicat_service.api.shapes import Json
from addicat_service.erasure import erase_player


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
        confirmations.require_for_changes(self.token, body.get("email"), body.get("protected"))
        profiles.update(self.player, **body)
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
            devices.rename(self.token, device_name)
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
