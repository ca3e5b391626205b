"""Describes and shows an account's links to sign-in providers."""

from accounts.models import Player
from accounts.oidc.models import Identity
from addicat_service.api.shapes import Json, Shape, flag, moment, present, text


class IdentityShape(Shape):
    """An account's link to a sign-in provider."""

    example = {
        "provider": "google",
        "issuer": "https://accounts.google.com",
        "subject": "104729",
        "email": "sam@example.org",
        "email_verified": True,
        "created_at": "2026-03-02T09:14:00Z",
    }

    provider = text("The provider's id. The operator may have removed it since.")
    issuer = text("The ID token's `iss`.")
    subject = text("The ID token's `sub`.")
    email = text("The address that the provider last gave.", required=False)
    email_verified = flag("Whether the provider verified it, so that `POST /me/confirm/code` can use it.")
    created_at = moment("When it was linked.")


def show_identity(identity: Identity) -> Json:
    return present(
        provider=identity.provider,
        issuer=identity.issuer,
        subject=identity.subject,
        email=identity.email,
        email_verified=identity.email_verified,
        created_at=identity.created_at,
    )


def show_identities(player: Player) -> list[Json]:
    return [show_identity(identity) for identity in player.identities.order_by("pk")]
