"""Describes and shows a player and a new session, and defines the fields of credentials."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from accounts import aliases
from accounts.models import Player
from accounts.tokens import Session
from addicat_service.api.fields import Flag, Text, invalid
from addicat_service.api.shapes import Json, Shape, moment, one, present, text, word

PLAYER_TYPES = {
    "guest": "Known by a token alone.",
    "account": "Has a username and a password.",
    "child": "Managed by a parent's account.",
    "pupil": "Managed by a school.",
}
EXAMPLE_PLAYER = {"id": "p7fy3ul2gq6bxe5sr4ndom7a", "type": "guest", "alias": "Swift Tabby 12"}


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
    alias = text("A generated name in the request's language, which is all that strangers see.")
    display_name = text("The name that the player typed, if any.", required=False)
    username = text("An account's username.", required=False)


class SessionShape(Shape):
    """A player and a new token."""

    example = {"player": EXAMPLE_PLAYER, "token": "q1Zl8oXw0kq3V5n7yJb2uHc9sTd4eRf6gAi_mNp-LxE"}

    player = one(PlayerShape, "Whose token it is.")
    token = text("Send it as `Authorization: Bearer <token>`. It is not shown again.")
    expires_at = moment("When the token stops working, if it ever does.", required=False)


def show_player(player: Player) -> Json:
    return present(
        id=player.id,
        type=player.type,
        alias=aliases.translated(player.alias),
        display_name=player.display_name,
        username=player.username,
    )


def show_session(session: Session) -> Json:
    return present(player=show_player(session.player), token=session.secret, expires_at=session.expires_at)
