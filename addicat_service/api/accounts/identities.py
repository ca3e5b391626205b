"""An account's identities at sign-in providers."""

from accounts import tokens
from accounts.errors import Refusal
from accounts.oidc import identities, providers
from addicat_service.api.accounts import oidc
from addicat_service.api.core.fields import Body
from addicat_service.api.core.lanes import PROVIDER
from addicat_service.api.core.operations import Route, operation
from addicat_service.api.core.shapes import Json, Shape, flag, many, moment, text


class IdentityShape(Shape):
    """An account's link to a sign-in provider."""

    provider = text("The provider's id. The operator may have removed it since.")
    issuer = text("The ID token's `iss`.")
    subject = text("The ID token's `sub`.")
    email = text("The address that the provider last gave.", required=False)
    email_verified = flag("Whether the provider verified it, so that `POST /me/confirm/code` can use it.")
    created_at = moment("When it was linked.")


class NewIdentity(Body):
    """A provider's ID token for the identity to link."""

    example = oidc.EXAMPLE_ID_TOKEN

    id_token = oidc.id_token_field()
    nonce = oidc.nonce_field()


class IdentityListShape(Shape):
    """An account's identities."""

    results = many(IdentityShape, "All of them, oldest first. There is at most one for each provider.")


class Identities(Route, url="me/identities"):
    @operation("listIdentities", "List my identities", reply=IdentityListShape, for_accounts=True)
    def get(self) -> Json:
        """Lists the providers' accounts with which the caller can sign in."""
        return {"results": [IdentityShape.of(each) for each in self.player.identities.order_by("pk")]}


class OneIdentity(Route, url="me/identities/<id:provider>"):
    @operation(
        "linkIdentity",
        "Link an identity",
        body=NewIdentity,
        reply=IdentityShape,
        for_accounts=True,
        refusals=[*oidc.ID_TOKEN_CODES, "confirmation_required", "identity_taken", "provider_linked"],
        lane=PROVIDER,
    )
    def put(self, provider: str, body: Json) -> Json:
        """Links a provider's account to the caller's, so that it can sign them in.

        It needs `POST /me/confirm` first, and without that leaves the nonce unused. A repeat changes nothing.
        """
        if provider not in providers.listed():
            raise Refusal("not_found")
        tokens.require_confirmed(self.token)
        return IdentityShape.of(identities.link(self.token, oidc.verified(provider, **body)))

    @operation(
        "unlinkIdentity",
        "Unlink an identity",
        for_accounts=True,
        refusals=["confirmation_required", "last_sign_in_method"],
    )
    def delete(self, provider: str) -> None:
        """Unlinks a provider's account from the caller's. Devices stay signed in.

        It needs `POST /me/confirm` first, and another way to sign in must remain.
        """
        tokens.require_confirmed(self.token)
        identities.unlink(self.player, provider)
