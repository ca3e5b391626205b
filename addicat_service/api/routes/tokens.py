"""Routes that list and sign out the devices of a player and their children."""

from django.urls import path
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import devices, players, tokens
from accounts.models import Token
from addicat_service.api.operations import Route, operation
from addicat_service.api.paging import PageQuery, page, page_of
from addicat_service.api.routes.players import Tokens
from addicat_service.api.shapes import Json, Shape, flag, moment, present, text


class DeviceShape(Shape):
    """A signed-in device, which is to say a valid token. The token itself is not stored."""

    example = {
        "id": "5f0c9a1be27d4c38a6f1d093",
        "player_id": "p7fy3ul2gq6bxe5sr4ndom7a",
        "device_name": "Kitchen tablet",
        "created_at": "2026-03-02T09:14:00Z",
        "last_used_at": "2026-03-09T17:40:00Z",
        "current": False,
    }

    id = text("The token's id.")
    player_id = text("Whose it is: the caller's or a child's.")
    device_name = text("The name that was given at sign-in.", required=False)
    created_at = moment("When it was issued.")
    last_used_at = moment("When it was last used for anything but a move, to within an hour.")
    current = flag("Whether this request was sent with it.")


class OwnTokens(Tokens, Route):
    def get_authenticators(self) -> list[BaseAuthentication]:
        """Asks for a token on every method but signing in, which shares this path."""
        method = getattr(self.request, "method", None)  # The schema's generator first asks with no request.
        return super().get_authenticators() if method in ("GET", "HEAD", "DELETE") else []

    def perform_authentication(self, request: Request) -> None:
        if request.authenticators:
            super().perform_authentication(request)

    @operation(
        "listTokens",
        "List my signed-in devices",
        query=PageQuery,
        reply=page_of(DeviceShape),
        refusals=["managed_account"],
    )
    def get(self, request: Request, query: Json) -> Json:
        """Lists the caller's tokens and their children's, newest first."""
        players.require_unmanaged(self.player)
        return page(request, query, tokens.of_family(self.player), self._show)

    @operation("signOutOthers", "Sign out my other devices", status=204, refusals=["managed_account"])
    def delete(self, request: Request) -> None:
        """Revokes the caller's other tokens, and the children's except those that this token issued."""
        devices.sign_out_others(self.token)

    def _show(self, token: Token) -> Json:
        return present(
            id=token.id,
            player_id=token.player_id,
            device_name=token.device_name,
            created_at=token.created_at,
            last_used_at=tokens.last_use(token),
            current=token.pk == self.token.pk,
        )


class OneToken(Route):
    tag = "Players"

    @operation("signOutDevice", "Sign out one device", status=204, refusals=["managed_account"])
    def delete(self, request: Request, token_id: str) -> None:
        """Revokes a token of the caller or of one of their children, and the children's that it issued."""
        devices.sign_out(self.player, token_id)


urlpatterns = [
    path("tokens", OwnTokens.as_view()),
    path("tokens/<token_id:token_id>", OneToken.as_view()),
]
