"""Chooses the language of a request. Django's own choice knows only the languages that Django ships."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

Respond = Callable[[HttpRequest], HttpResponse]


def best_language(accept_language: str) -> str:
    """Picks the first language of an `Accept-Language` header that is on offer, or else English."""
    offered = ["en", *settings.ADDICAT_CATALOGUES]
    for tag, _ in parse_accept_lang_header(accept_language):
        if tag == "*":
            break
        general = tag.partition("-")[0]
        fitting = [code for code in offered if code.partition("-")[0] == general]
        if fitting:
            return next(code for code in (tag, general, fitting[0]) if code in fitting)
    return "en"


def middleware(respond: Respond) -> Respond:
    """Answers each request in its language."""

    def respond_in_language(request: HttpRequest) -> HttpResponse:
        language = best_language(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        translation.activate(language)
        response = respond(request)
        patch_vary_headers(response, ["Accept-Language"])
        response.headers.setdefault("Content-Language", language)
        return response

    return respond_in_language
