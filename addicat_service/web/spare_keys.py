"""Keeps a copy of a guest's and a child's token in a cookie, for browsers that clear a site's storage.

Safari deletes what scripts have stored after a week without a visit, but spares a cookie that the server set.
This cookie goes to one address, which only hands the tokens back to the pages. The API never reads it.
"""

import json
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts import tokens
from accounts.errors import Refusal
from accounts.models import Player
from addicat_service.api.accounts.players import SessionShape

COOKIE = "addicat_spare_keys"
# The longest that browsers allow. Each visit renews it.
LIFETIME = timedelta(days=400)
# The child who is signed in, and the device's guest.
MOST_KEYS = 2
# Another site can add a header only with the server's leave, which is never given outside the API.
HEADER = "X-Addicat-Pages"


@csrf_exempt
@never_cache
@require_http_methods(["GET", "PUT"])
def spare_keys(request: HttpRequest) -> HttpResponse:
    """Returns the cookie's sessions on GET. On PUT it replaces them, and returns those that it kept."""
    if HEADER not in request.headers:
        return HttpResponse("Only this server's own pages may use this address.", "text/plain", 403)
    secrets = _listed(request.body) if request.method == "PUT" else request.COOKIES.get(COOKIE, "").split(".")
    if secrets is None:
        return HttpResponse(f"Send a JSON list of at most {MOST_KEYS} tokens.", "text/plain", 400)
    sessions = _sessions_of(secrets[:MOST_KEYS])
    response = JsonResponse({"sessions": [SessionShape.of(session) for session in sessions]})
    if request.method == "PUT":
        response.set_cookie(
            COOKIE,
            ".".join(session.secret for session in sessions),
            max_age=LIFETIME if sessions else 0,
            path=request.path,
            secure=settings.ADDICAT_HTTPS,
            httponly=True,
            samesite="Strict",
        )
    return response


def _listed(body: bytes) -> list[str] | None:
    """Returns the tokens in a request's body, or None if it is not a short list of them."""
    try:
        given = json.loads(body[:1000])
    except (ValueError, RecursionError):
        return None
    fits = isinstance(given, list) and len(given) <= MOST_KEYS
    return given if fits and all(isinstance(each, str) and each.isascii() for each in given) else None


def _sessions_of(secrets: list[str]) -> list[tokens.Session]:
    """Returns the sessions of those tokens that are valid and belong to a guest, a child or a pupil at home.

    An adult or a pupil at school can sign in again, and may be on a shared tablet.
    """
    sessions = []
    for secret in filter(None, secrets):
        with suppress(Refusal):
            token = tokens.look_up(secret)
            if token.player.at_home or token.player.type in (Player.Type.GUEST, Player.Type.CHILD):
                sessions.append(tokens.Session(token.player, secret, token.expires_at))
    return sessions
