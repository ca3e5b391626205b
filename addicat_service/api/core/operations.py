"""The base of every view, and the decorator that both documents an operation and checks its input."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any, cast

from django.http.response import HttpResponseBase
from django.urls import register_converter
from django.urls.converters import StringConverter
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import players, tokens
from accounts.models import Player, Token
from addicat_service.api.core import waiting
from addicat_service.api.core.authentication import BearerToken
from addicat_service.api.core.fields import Body, Items, Query, Text
from addicat_service.api.core.lanes import Lane
from addicat_service.api.core.paging import PageQuery, page_of
from addicat_service.api.core.shapes import Json, Shape


class IdConverter(StringConverter):
    """Matches an id in a path, so that anything else is a 404 before it reaches the database."""

    # /games/join and /games/match are routes of their own.
    regex = "(?!join$|match$)[a-z0-9]{1,64}"


class TokenIdConverter(StringConverter):
    """Matches a token's id, and no other word after /tokens, such as `current`."""

    regex = "[0-9a-f]{24}"


register_converter(IdConverter, "id")
register_converter(TokenIdConverter, "token_id")


Handler = Callable[..., Any]

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="Any unique text. For a day, a repeat with the same key returns what the first request made.",
)
SUCCESSES = {200: "Done.", 201: "Created.", 202: "Accepted.", 204: "Done. The reply has no body."}


# Each module's views, by their URLs.
VIEWS: dict[str, dict[str, type["OpenRoute"]]] = defaultdict(dict)


class AlwaysJson(DefaultContentNegotiation):
    """Ignores `Accept`: JSON is more use to any caller than a 406."""

    def select_renderer(self, request: Request, renderers: Any, *args: Any, **kwargs: Any) -> Any:
        return renderers[0], renderers[0].media_type


class OpenRoute(APIView):
    """A route that needs no token, and ignores one."""

    tag = ""
    authentication_classes = []
    permission_classes = []
    content_negotiation_class = AlwaysJson

    def __init_subclass__(cls, url: str = "", tag: str = "") -> None:
        """Serves a view at `url`, under /api/v1/. `tag` is needed only if it differs from its module's."""
        cls.tag = tag
        if url:
            VIEWS[cls.__module__][url] = cls

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {"Allow": ", ".join(self.allowed_methods), "Cache-Control": "no-store"}


class Route(OpenRoute):
    """A route for a signed-in player."""

    authentication_classes = [BearerToken]
    notes_visit = True

    def perform_authentication(self, request: Request) -> None:
        player = self.player
        if self.notes_visit:
            players.note_visit(player)
            tokens.note_use(self.token)

    @property
    def token(self) -> Token:
        return cast(Token, self.request.auth)

    @property
    def player(self) -> Player:
        return self.token.player

    @property
    def by_key(self) -> bool:
        """Whether the caller is a school's key, which is shown no code and no pictures."""
        return self.player.type == Player.Type.KEY

    def require_confirmation(self) -> None:
        """Refuses a protected account's token with `confirmation_required`, unless it was just confirmed.

        Call it after the check of access, so that nobody is asked for a password only to be refused.
        """
        tokens.require_if_protected(self.token)

    def wait_for_changes(self, **details: Any) -> None:
        """Asks the server's front to hold this request open. `details` are the fields of a `Watch`."""
        self.request.META[waiting.WATCH] = waiting.Watch(self.player.id, self.token.digest, **details)


@dataclass(frozen=True)
class Operation:
    """What the schema needs to list an operation's error replies, and the server to find its lane."""

    name: str
    refusals: Sequence[str]
    has_body: bool
    has_query: bool
    lane: Lane | None = None
    takes_password: bool = False


def operation(
    name: str,
    summary: str,
    *,
    body: type[Body] | None = None,
    query: type[Query] | None = None,
    reply: type[Shape] | None = None,
    lists: type[Shape] | None = None,
    status: int | None = None,
    refusals: Sequence[str] = (),
    for_accounts: bool = False,
    idempotent: bool = False,
    lane: Lane | None = None,
    **schema: Any,
) -> Callable[[Handler], Handler]:
    """Declares a view's method. It gets its checked `body` and `query` as arguments, and returns a dict.

    Its docstring is the operation's description. `lists` is the item of a reply that comes in pages.
    `status` is 200 by default, or 204 with no reply.
    `refusals` are its own error codes, besides those of tokens, bodies and ids. `for_accounts` refuses any
    other kind of player. `idempotent` documents that it calls `create_once`. `lane` is for heavy work, and a
    request with a `password` takes the passwords' lane unasked. `schema` overrides what is passed to
    drf-spectacular's `extend_schema`.
    """
    if lists:
        query, reply = query or PageQuery, page_of(lists)
    status = status or (200 if reply or "responses" in schema else 204)

    def decorate(method: Handler) -> Handler:
        @wraps(method)
        def handler(view: Route, request: Request, **arguments: Any) -> HttpResponseBase:
            if query:
                arguments["query"] = _checker(query).run_validation(_query_of(request, query))
            if body:
                arguments["body"] = _checker(body).run_validation(request.data if request.stream else {})
            if for_accounts:
                players.require_account(view.player)
            result = method(view, **arguments)
            return result if isinstance(result, HttpResponseBase) else Response(result, status=status)

        codes = ["account_required", "managed_account", *refusals] if for_accounts else list(refusals)
        codes += ["idempotency_key_reused", "invalid"] if idempotent else []
        takes_password = body is not None and "password" in body._declared_fields
        declared = Operation(name, codes, body is not None, query is not None, lane, takes_password)
        handler.operation = declared  # type: ignore[attr-defined]
        described = {
            "operation_id": name,
            "summary": summary,
            "request": body,
            "responses": {status: OpenApiResponse(reply, SUCCESSES[status])},
        }
        parameters = [*([query] if query else []), *([IDEMPOTENCY_KEY] if idempotent else [])]
        described |= schema | {"parameters": parameters + schema.get("parameters", [])}
        return extend_schema(**described)(handler)  # type: ignore[arg-type]

    return decorate


@cache
def _checker(serializer: type[Body]) -> Body:
    """Returns the one instance of a serializer, which checks every request.

    Making a serializer copies all its fields, and checking keeps no state.
    """
    return serializer()


def _query_of(request: Request, query: type[Query]) -> Json:
    """Reads the query string. A list takes every value, split at commas; any other parameter its last.

    An empty parameter is absent, unless its field allows a blank.
    """
    given: Json = {}
    for key, value in request.query_params.items():
        field = _checker(query).fields.get(key)
        if value and isinstance(field, Items):
            given[key] = ",".join(request.query_params.getlist(key)).split(",")
        elif value or (isinstance(field, Text) and field.allow_blank):
            given[key] = value
    return given
