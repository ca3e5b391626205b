"""Routes that sign in through an OpenID Connect provider, with an ID token or by the code flow."""

from dataclasses import asdict
from typing import Any

from rest_framework.request import Request

from accounts import players, tokens
from accounts.models import Token
from accounts.oidc import code_flow, id_tokens, identities, providers
from accounts.oidc.providers import is_web_address
from addicat_service.api.accounts.players import SessionShape, device_name_field
from addicat_service.api.core import rates
from addicat_service.api.core.authentication import BearerToken
from addicat_service.api.core.fields import Body, Choice, Flag, Text, invalid
from addicat_service.api.core.lanes import PROVIDER
from addicat_service.api.core.operations import OpenRoute, operation
from addicat_service.api.core.schema import TOKEN_CODES
from addicat_service.api.core.shapes import GIVEN, Json, Shape, flag, moment, text

ID_TOKEN_CODES = ["invalid_id_token", "invalid_nonce", "provider_unavailable"]
EXAMPLE_NONCE = (
    "Jx0v3kQ8mZp5Tn2cW7yLr4bHd9sGf6aEu1iOq_N-XwA.1vBq2K.c3Rk8yPz0mWf5nLx7bVq2hJd9tGs4aEu6iOr1_N-YwB"
)
EXAMPLE_ID_TOKEN = {"id_token": "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiI3In0.c2lnbmF0dXJl", "nonce": EXAMPLE_NONCE}
TOKEN_IS_OPTIONAL: list[Json] = [{"token": []}, {}]
EXAMPLE_FLOW = {"provider": "google", "redirect_uri": "https://cards.example.org/sign-in/google"}


def provider_field(**options: Any) -> Text:
    return Text(32, help_text="The id of one of the `providers` of `GET /server`.", **options)


def id_token_field(**options: Any) -> Text:
    return Text(id_tokens.LONGEST, help_text="The ID token that the provider gave.", **options)


def nonce_field(**options: Any) -> Text:
    return Text(256, help_text="This server's nonce, which the provider put in the ID token.", **options)


def verified(provider: str, id_token: str, nonce: str) -> id_tokens.Claims:
    return id_tokens.verify(providers.named(provider), id_token, nonce)


class RedirectUri(Text):
    def __init__(self) -> None:
        super().__init__(1000, help_text="Where the browser comes back to, as registered with the provider.")

    def read(self, text: str) -> str:
        if not is_web_address(text):
            raise invalid("invalid_url")
        return text


class ProviderSignIn(Body):
    """A provider's ID token for whoever is signing in."""

    example = {"provider": "google", **EXAMPLE_ID_TOKEN}

    provider = provider_field()
    id_token = id_token_field()
    nonce = nonce_field()
    device_name = device_name_field()
    protected = Flag(
        required=False, help_text="Whether an account that this makes is protected. On by default."
    )
    may_create = Flag(
        required=False,
        help_text="If false, an unknown identity makes no account and leaves the nonce unused, so that an "
        "app can first ask whether the person has an account already.",
    )


class NewCodeFlow(Body):
    """The provider to send a browser to."""

    example = EXAMPLE_FLOW

    provider = provider_field()
    redirect_uri = RedirectUri()
    purpose = Choice(
        ["sign_in", "link", "confirm"],
        required=False,
        help_text="What the ID token is for, by default `sign_in`. `link` needs a confirmed token.",
    )


class CodeExchange(Body):
    """What a browser came back with, and what it kept from the flow's beginning."""

    example = EXAMPLE_FLOW | {"code": "4/0AbCd", "code_verifier": "dBjftJeZ4CVP", "nonce": EXAMPLE_NONCE}

    provider = provider_field()
    redirect_uri = RedirectUri()
    code = Text(8192, help_text="The `code` that the provider added to that address.")
    code_verifier = Text(128, help_text="The `code_verifier` that `beginCodeFlow` gave.")
    nonce = Text(256, help_text="The `nonce` that `beginCodeFlow` gave.")


class NonceShape(Shape):
    """A value for the provider to put in one ID token."""

    nonce = text("Give it to the provider's SDK unchanged, and send it back with the ID token.")
    expires_at = moment("When it stops working, unless it is used before.")


class CodeFlowShape(Shape):
    """A code flow that has begun. The browser keeps it until it is back."""

    url = text("Where to send the browser.")
    state = text("The browser must come back with this `state`. If it does not, stop.")
    nonce = text("The nonce that the ID token will hold.")
    code_verifier = text("The secret without which the code is useless. Never put it in an address.")
    expires_at = moment("When the flow can no longer be finished.")


class IdTokenShape(Shape):
    """The body for signing in or confirming. Linking takes `provider` in its path instead."""

    provider = text("The provider's id.")
    id_token = text("Its ID token.")
    nonce = text("The nonce in it, which is still unused.")


class ProviderSessionShape(SessionShape):
    """An account and a new token."""

    created = flag("Whether this sign-in made the account.", source=GIVEN)


def _token_of(request: Request) -> Token:
    return BearerToken().authenticate(request)[1]


class Nonces(OpenRoute, url="tokens/oidc/nonces"):
    @operation("createNonce", "Get a nonce for a provider's sign-in", reply=NonceShape, status=201)
    def post(self) -> Json:
        """Issues a nonce, which works once within 30 minutes to sign in, link an identity or confirm."""
        nonce, expires_at = id_tokens.issue_nonce()
        return {"nonce": nonce, "expires_at": expires_at}


class ProviderTokens(OpenRoute, url="tokens/oidc"):
    @operation(
        "signInWithProvider",
        "Sign in with a provider",
        body=ProviderSignIn,
        reply=ProviderSessionShape,
        status=201,
        refusals=[*ID_TOKEN_CODES, *TOKEN_CODES, "managed_account", "out_of_scope", "unknown_identity"],
        auth=TOKEN_IS_OPTIONAL,
        lane=PROVIDER,
    )
    def post(self, body: Json) -> Json:
        """Signs in to the identity's account, or makes one. After a lost reply, begin with a new nonce.

        A guest whose token comes with the request becomes the new account, with their history. A known
        identity leaves the guest as they are. A child's or a pupil's token is refused.
        """
        rates.count_arrival(self.request, "sign-in")
        caller = _token_of(self.request).player if self.request.headers.get("Authorization") else None
        if caller:
            players.require_unmanaged(caller)
        claims = verified(body.pop("provider"), body.pop("id_token"), body.pop("nonce"))
        session, created = identities.sign_in(claims, caller, **body)
        return ProviderSessionShape.of(session, created=created)


class CodeFlows(OpenRoute, url="tokens/oidc/flows"):
    @operation(
        "beginCodeFlow",
        "Begin a provider's code flow",
        body=NewCodeFlow,
        reply=CodeFlowShape,
        status=201,
        refusals=[*TOKEN_CODES, "confirmation_required", "provider_unavailable"],
        auth=TOKEN_IS_OPTIONAL,
        lane=PROVIDER,
    )
    def post(self, body: Json) -> Json:
        """Returns the provider's address to send a browser to, for web pages that have no provider's SDK.

        The flow uses PKCE, and the server's own client id.
        """
        rates.count_arrival(self.request, "code flow")
        provider = providers.named(body["provider"])
        if body.get("purpose") == "link":
            tokens.require_confirmed(_token_of(self.request))
        return asdict(code_flow.begin(provider, body["redirect_uri"], body.get("purpose") == "confirm"))


class Codes(OpenRoute, url="tokens/oidc/codes"):
    @operation(
        "finishCodeFlow",
        "Trade a provider's code for an ID token",
        body=CodeExchange,
        reply=IdTokenShape,
        refusals=ID_TOKEN_CODES,
        lane=PROVIDER,
    )
    def post(self, body: Json) -> Json:
        """Gets an ID token from the provider for a code, using the server's client secret.

        A provider takes a code once, so after a lost reply, begin a new flow.
        """
        rates.count_arrival(self.request, "code flow")
        provider = providers.named(body.pop("provider"))
        id_token = code_flow.finish(provider, **body)
        return {"provider": provider.id, "id_token": id_token, "nonce": body["nonce"]}
