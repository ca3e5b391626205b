"""Turns every error under /api into a problem document (RFC 9457)."""

import logging
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, InternalError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views import defaults
from rest_framework import exceptions

from accounts.errors import Invalid, Refusal
from addicat_languages import best_language
from addicat_service.api.codes import PROBLEMS, say
from addicat_service.api.core.json import dumps
from addicat_service.api.core.shapes import present

MEDIA_TYPE = "application/problem+json"
MOST_ERRORS = 50
# Of PostgreSQL's internal errors, only a crash and a read-only standby are outages.
OUTAGES = ("XX000", "25006")

logger = logging.getLogger(__name__)


def problem(code: str, errors: list[dict[str, str]] | None = None, **params: object) -> HttpResponse:
    doubts = params.get("doubts") or None
    response = _response(PROBLEMS[code].status, code, say(code, **params), errors=errors, doubts=doubts)
    if "retry_after" in params:
        response["Retry-After"] = str(params["retry_after"])
    return response


def _response(status: int, code: str, detail: str, **more: object) -> HttpResponse:
    body = present(status=status, title=HTTPStatus(status).phrase, code=code, detail=detail, **more)
    response = HttpResponse(dumps(body), status=status, content_type=MEDIA_TYPE)
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def document(code: str, accept_language: str, **params: object) -> tuple[int, bytes]:
    """Returns the status and body of a problem, for a request that never reaches Django."""
    with translation.override(best_language(accept_language)):
        response = problem(code, None, **params)
    return response.status_code, response.content


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    """Turns an exception in a view into a problem document. It is DRF's exception handler.

    One that it does not know goes on to Django, which calls the error views below.
    """
    match error:
        case Invalid():
            return _invalid([_entry(error.field, error.code, say(error.code, **error.params))])
        case Refusal():
            return problem(error.code, None, **error.params)
        case exceptions.ValidationError():
            return _invalid(list(_flatten(error.detail, ""))[:MOST_ERRORS])
        case exceptions.MethodNotAllowed() | exceptions.UnsupportedMediaType():
            return problem(error.default_code)
        case exceptions.ParseError():
            return problem("bad_request")
        case exceptions.Throttled():
            return problem("rate_limited", retry_after=getattr(error, "wait", None) or 1)
        case exceptions.APIException():
            return _from_drf(error)
        case Http404():
            return problem("not_found")
        case PermissionDenied():
            return problem("permission_denied")
        case OperationalError() | InterfaceError() | InternalError() if _is_outage(error):
            logger.error("The database failed: %s", error)
            return problem("unavailable", retry_after=1)
    return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem("bad_request") if _in_api(request) else defaults.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem("not_found") if _in_api(request) else defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    return problem("server_error") if _in_api(request) else defaults.server_error(request)


def _from_drf(error: exceptions.APIException) -> HttpResponse:
    """Makes a problem of one of DRF's exceptions, keeping its status, its code and a view's message."""
    code = getattr(error.detail, "code", error.default_code)
    code = "invalid_token" if code == "authentication_failed" else code
    if code in PROBLEMS and error.detail == error.default_detail:
        return problem(code)
    # DRF has turned a 401 into a 403 if the view names no scheme. Ours is always Bearer.
    return _response(type(error).status_code, code, str(error.detail))


def _is_outage(error: Exception) -> bool:
    """Says whether a database error is an outage, and not a mistake of ours."""
    return not isinstance(error, InternalError) or getattr(error.__cause__, "sqlstate", "") in OUTAGES


def _in_api(request: HttpRequest) -> bool:
    return f"{request.path_info}/".startswith("/api/")


def _invalid(errors: list[dict[str, str]]) -> HttpResponse:
    return problem("invalid", errors, summary=f"{errors[0]['field']}: {errors[0]['detail']}")


def _entry(field: str, code: str, detail: str) -> dict[str, str]:
    return {"field": field, "code": code, "detail": detail}


def _flatten(errors: Any, field: str) -> Iterator[dict[str, str]]:
    """Yields DRF's nested errors, each under a name such as `memory.pairs` or `cards[3]`."""
    if isinstance(errors, dict):
        for key, inner in errors.items():
            name = f"{field}[{key}]" if isinstance(key, int) else f"{field}.{key}" if field else key
            yield from _flatten(inner, name)
    elif isinstance(errors, list):
        for inner in errors:
            yield from _flatten(inner, field)
    else:
        yield _entry(field or "non_field_errors", errors.code, str(errors))
