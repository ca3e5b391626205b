"""Players and their tokens: signing up, in and out."""

import re
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import aliases, families, notices, players, tokens
from accounts.models import Token
from addicat_service.api.core import rates
from addicat_service.api.core.fields import Body, Flag, Text, invalid
from addicat_service.api.core.operations import OpenRoute, Route, operation
from addicat_service.api.core.paging import page
from addicat_service.api.core.shapes import Json, Shape, flag, mark, moment, one, text, word

PLAYER_TYPES = {
    "guest": "Known by a token alone.",
    "account": "Has a username and a password.",
    "child": "Managed by a parent's account.",
    "pupil": "Managed by a school.",
}


class Username(Text):
    def __init__(self, **kwargs: Any) -> None:
        help_text = "Letters, digits and `@ . + - _`. Case does not matter."
        super().__init__(150, min_length=3, help_text=help_text, **kwargs)

    def read(self, text: str) -> str:
        if not re.fullmatch(r"[\w@.+-]+", text):
            raise invalid("invalid_username")
        return text


class Password(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(256, trim_whitespace=False, **kwargs)


class Email(Text):
    def __init__(
        self, help_text: str = "Used only to reset a forgotten password, once it is verified."
    ) -> None:
        super().__init__(254, required=False, allow_blank=True, help_text=help_text)

    def read(self, text: str) -> str:
        try:
            validate_email(text)
        except ValidationError:
            raise invalid("invalid_email") from None
        return text


def display_name_field() -> Text:
    help_text = "Shown within a family, and between two accounts who join by code. Others see the alias."
    return Text(60, required=False, allow_blank=True, help_text=help_text)


def device_name_field() -> Text:
    help_text = "What `GET /tokens` calls this device, such as `Kitchen tablet`."
    return Text(60, required=False, allow_blank=True, help_text=help_text)


def protected_field() -> Flag:
    help_text = "Whether an account's sensitive changes need `POST /me/confirm` first. On by default."
    return Flag(required=False, help_text=help_text)


class PlayerShape(Shape):
    """Someone who plays, as they or their parent see them."""

    id = text("The player's id.")
    type = word("What kind of player it is.", PLAYER_TYPES)
    alias = text(
        "A generated name in the request's language, which is all that strangers see.",
        source=lambda player: aliases.translated(player.alias),
    )
    display_name = text("The name that the player typed, if any.", required=False)
    username = text("An account's username.", required=False)
    language = text("A child's or a pupil's own language, in which to show the app to them.", required=False)
    at_home = mark("Present for a pupil who uses a home token.", lambda player: player.at_home)


class SessionShape(Shape):
    """A player and a new token."""

    player = one(PlayerShape, "Whose token it is.")
    token = text("Send it as `Authorization: Bearer <token>`. It is not shown again.", source="secret")
    expires_at = moment("When the token stops working, if it ever does.", required=False)


class DeviceShape(Shape):
    """A signed-in device, which is to say a valid token. The token itself is not stored."""

    id = text("The token's id.")
    player_id = text("Whose it is: the caller's, a child's or a linked pupil's.")
    device_name = text("The name that was given at sign-in.", required=False)
    created_at = moment("When it was issued.")
    last_used_at = moment(
        "When it was last used for anything but a move, to within an hour.", source=tokens.last_use
    )
    current = flag("Whether this request was sent with it.")

    def get_current(self, token: Token) -> bool:
        return bool(token == self.context["sent_with"])


class SignUp(Body):
    """A new player. It is empty for a guest, and an account needs both a username and a password."""

    example = {"display_name": "Sam"}

    username = Username(required=False)
    password = Password(required=False, min_length=8, help_text="At least 8 characters.")
    display_name = display_name_field()
    email = Email()
    protected = protected_field()
    device_name = device_name_field()


class SignIn(Body):
    """An account's credentials."""

    example = {"username": "sam.parent", "password": "three plus four"}

    username = Text(150, help_text="Case does not matter.")
    password = Password(help_text="The account's password.")
    device_name = device_name_field()


class Players(OpenRoute, url="players"):
    @operation("signUp", "Sign up", body=SignUp, reply=SessionShape, status=201, refusals=["username_taken"])
    def post(self, body: Json) -> Json:
        """Makes a guest from `{}`, or an account from a username and a password, and returns a token.

        A guest has no other way to sign in than that token.

        For an hour, an account's sign-up is safe to send again: it gives the same player and a new token.
        A repeat with another password counts as a failed sign-in.
        """
        rates.count_arrival(self.request, "sign-up")
        return SessionShape.of(players.sign_up(**body))


class CurrentToken(Route, url="tokens/current"):
    @operation("signOut", "Sign out")
    def delete(self) -> None:
        """Revokes the token that the request is sent with."""
        self.token.delete()
        notices.tell([self.player.id])


class Tokens(Route, url="tokens"):
    def get_authenticators(self) -> list[BaseAuthentication]:
        """Asks for a token on every method but signing in, which shares this path."""
        method = getattr(self.request, "method", None)  # The schema's generator first asks with no request.
        return super().get_authenticators() if method in ("GET", "HEAD", "DELETE") else []

    def perform_authentication(self, request: Request) -> None:
        if request.authenticators:
            super().perform_authentication(request)

    @operation(
        "signIn", "Sign in", body=SignIn, reply=SessionShape, status=201, refusals=["invalid_credentials"]
    )
    def post(self, body: Json) -> Json:
        """Gives an account a new token. Its other tokens go on working."""
        rates.count_arrival(self.request, "sign-in")
        return SessionShape.of(players.sign_in(**body))

    @operation("listTokens", "List my signed-in devices", lists=DeviceShape, refusals=["managed_account"])
    def get(self, query: Json) -> Json:
        """Lists the caller's tokens, their children's and their linked pupils' at home, newest first."""
        players.require_unmanaged(self.player)
        show = partial(DeviceShape.of, sent_with=self.token)
        return page(self.request, query, tokens.of_family(self.player), show)

    @operation("signOutOthers", "Sign out my other devices", refusals=["managed_account"])
    def delete(self) -> None:
        """Revokes the caller's other tokens, and the children's except those that this token issued."""
        families.sign_out_others(self.token)


class OneToken(Route, url="tokens/<token_id:token_id>"):
    @operation("signOutDevice", "Sign out one device", refusals=["managed_account"])
    def delete(self, token_id: str) -> None:
        """Revokes a token of the caller or of one of their children, and the children's that it issued."""
        families.sign_out(self.player, token_id)
