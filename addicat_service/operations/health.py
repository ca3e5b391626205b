"""`/healthz` and `/readyz`, for a load balancer or an orchestrator."""

import logging

from django.db import Error
from django.http import HttpRequest, HttpResponse

from addicat_service.operations.logs import ROUTE, View
from games.models import Game

ALIVE = "/healthz"
READY = "/readyz"
DEAF = (
    "The listener hears nothing from PostgreSQL, so moves reach other players late. Set"
    " ADDICAT_DIRECT_DATABASE_URL to an address of the same database that goes round any transaction pooler."
)

# A server's worker sets this.
listener_is_deaf = False

logger = logging.getLogger(__name__)


def checks(get_response: View) -> View:
    """Makes the middleware that answers `/healthz` and `/readyz`.

    They are not routes, since a probe comes by address and plain HTTP, which later middleware refuses.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info not in (ALIVE, READY):
            return get_response(request)
        request.META[ROUTE] = request.path_info
        fault = _fault() if request.path_info == READY else ""
        text = f"{fault or 'ok'}\n"
        headers = {"Cache-Control": "no-store", "Content-Length": str(len(text))}
        if fault:
            headers["Retry-After"] = "1"
        return HttpResponse(text, "text/plain", 503 if fault else 200, headers=headers)

    return middleware


def _fault() -> str:
    """Returns why this worker should get no traffic, or "" if it is ready."""
    try:
        Game.objects.exists()
    except Error as error:
        logger.error("The database failed: %s", error)
        return "The database does not answer."
    return DEAF if listener_is_deaf else ""
