"""Routes that confirm a token before a sensitive change."""

from django.urls import path
from rest_framework.request import Request

from accounts import owner_codes, players, tokens
from accounts.errors import Invalid
from accounts.oidc import identities
from addicat_service.api.accounts.oidc import (
    ID_TOKEN_CODES,
    id_token_field,
    nonce_field,
    provider_field,
    verified,
)
from addicat_service.api.accounts.players import Password
from addicat_service.api.core.fields import Body, Text
from addicat_service.api.core.lanes import PROVIDER
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json, Shape, moment


class OwnerProof(Body):
    """What shows that the account's owner is at the device: a password, a code or a provider's ID token."""

    example = {"password": "three plus four"}

    password = Password(required=False, help_text="The account's password.")
    code = Text(60, required=False, help_text="From `POST /me/confirm/code`, or from the server's operator.")
    provider = provider_field(required=False)
    id_token = id_token_field(required=False)
    nonce = nonce_field(required=False)


class ConfirmationShape(Shape):
    """A token's confirmation."""

    example = {"confirmed_until": "2026-03-02T09:19:00Z"}

    confirmed_until = moment("When the token will need to be confirmed again.")


class Confirm(Route):
    tag = "Players"

    @operation(
        "confirmMe",
        "Confirm that it is me",
        body=OwnerProof,
        reply=ConfirmationShape,
        refusals=["account_required", "managed_account", "identity_not_linked", *ID_TOKEN_CODES],
        lane=PROVIDER,
    )
    def post(self, request: Request, body: Json) -> Json:
        """Confirms this token alone, for five minutes. Then repeat what got `confirmation_required`."""
        players.require_account(self.player)
        if "code" in body:
            return {"confirmed_until": owner_codes.confirm(self.token, body["code"])}
        if body and "password" not in body:
            for field in ("provider", "id_token", "nonce"):
                if field not in body:
                    raise Invalid(field, "required")
            return {"confirmed_until": identities.confirm(self.token, verified(**body))}
        if "password" not in body:
            raise Invalid("password", "required")
        players.require_password(self.player, body["password"])
        return {"confirmed_until": tokens.confirm(self.token)}


class SendConfirmationCode(Route):
    tag = "Players"

    @operation(
        "sendConfirmationCode",
        "Mail a code to confirm that it is me",
        status=202,
        refusals=["account_required", "managed_account", "no_address", "no_mail_server"],
    )
    def post(self, request: Request) -> None:
        """Mails a code for `POST /me/confirm` to the address of each identity that has `email_verified`.

        It works once, within an hour. It is for providers such as Google, whose ID tokens cannot confirm.
        """
        players.require_account(self.player)
        owner_codes.mail_to_confirm(self.player)


urlpatterns = [path("me/confirm", Confirm.as_view()), path("me/confirm/code", SendConfirmationCode.as_view())]
