"""Middleware for the admin site's sessions, and for a proxy that is set up wrongly."""

import logging
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from addicat_service.operations.logs import Reminder, View

logger = logging.getLogger(__name__)


class OutsideApi(MiddlewareMixin):
    """Makes a middleware skip the API's requests, which carry tokens and no cookies."""

    def __call__(self, request: HttpRequest) -> Any:
        if request.path_info.startswith("/api/v1/"):
            return self.get_response(request)
        return super().__call__(request)


class Sessions(OutsideApi, SessionMiddleware):
    pass


class Operators(OutsideApi, AuthenticationMiddleware):
    pass


class Messages(OutsideApi, MessageMiddleware):
    pass


def explain_redirect_loops(get_response: View) -> View:
    """Makes the middleware that logs the advice. It must come before Django's redirect to HTTPS."""
    if not settings.SECURE_SSL_REDIRECT:
        raise MiddlewareNotUsed
    reminder = Reminder()

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.is_secure() and (advice := _advice(request)) and reminder.is_due():
            logger.error(advice)
        return get_response(request)

    return middleware


def _advice(request: HttpRequest) -> str:
    scheme = request.headers.get("X-Forwarded-Proto")
    if scheme == "https":
        # A trusted proxy would have been believed, so this is the sender's own address and not its client's.
        address = request.META.get("REMOTE_ADDR")
        return (
            f"{address} says that a request came by HTTPS, but is not trusted, so it is redirected for ever."
            f" If that is your proxy, add {address} to ADDICAT_TRUSTED_PROXIES."
        )
    if scheme is None and "X-Forwarded-For" in request.headers:
        return "A proxy sends no X-Forwarded-Proto, so its requests are redirected for ever until it does."
    return ""
