"""Authenticates a request by its bearer token, checks the token's scope, and counts the request's rate."""

from django.utils import translation
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.errors import Refusal
from accounts.models import Player, Token
from addicat_languages import best_language
from addicat_service.api.core import rates, scopes
from addicat_service.api.core.waiting import REPEAT


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token]:
        authorization = request.META.get("HTTP_AUTHORIZATION", "")
        scheme, _, secret = authorization.strip().partition(" ")
        if scheme.lower() != "bearer" or not secret:
            raise Refusal("not_authenticated")
        # A view may read the token together with something else, to spare a statement.
        view = (request.parser_context or {}).get("view")
        token: Token = getattr(view, "look_up_token", tokens.look_up)(secret.strip())
        # The server asks again on behalf of a waiting client, which is no request of the player's.
        if not request.META.get(REPEAT):
            rates.count_request(token.player_id, authorization)
        if token.player.language and request.META.get("HTTP_ACCEPT_LANGUAGE", "*") == "*":
            translation.activate(best_language(token.player.language))
        if token.scope:
            declared = getattr(getattr(view, str(request.method).lower(), None), "operation", None)
            if declared is None or declared.name not in scopes.OPERATIONS[token.scope]:
                raise Refusal("out_of_scope")
        return token.player, token


class OptionalBearerToken(BearerToken):
    """Checks a token only if one was sent. A plain DRF view's permission classes decide if it needs one."""

    def authenticate(self, request: Request) -> tuple[Player, Token] | None:  # type: ignore[override]
        return super().authenticate(request) if request.META.get("HTTP_AUTHORIZATION") else None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
