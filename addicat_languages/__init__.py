"""Translates the service's English texts into the request's language, with one gettext catalogue a language.

A text is written in English where it is used, with named blanks: `t("Hello, {name}.", name=name)`.
`script/messages` collects the texts into the `.po` files of this folder.
"""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from addicat_languages.catalogues import BLANK, CONTEXT_MARK, catalogue

Respond = Callable[[HttpRequest], HttpResponse]


def t(english: str, /, **blanks: object) -> str:
    """Translates a text and fills its blanks."""
    return _fill(catalogue(translation.get_language()).find(english) or english, blanks)


def tc(context: str, english: str, /, **blanks: object) -> str:
    """Translates a text that other languages may word differently in different places."""
    found = catalogue(translation.get_language()).find(f"{context}{CONTEXT_MARK}{english}")
    return _fill(found or english, blanks)


def tn(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Translates a text whose form depends on a number, which fills the blank `{count}`."""
    found = catalogue(translation.get_language()).find(one, count)
    return _fill(found or (one if count == 1 else many), {"count": count, **blanks})


class Words:
    """A text that is declared when its module loads, and translated each time that it is shown."""

    def __init__(self, en: str) -> None:
        self.en = en

    def said(self, /, **blanks: object) -> str:
        """Translates the text and fills its blanks."""
        return _fill(catalogue(translation.get_language()).find(self.en) or self.en, blanks)

    def __str__(self) -> str:
        return self.said()


def language_name(language: str) -> str:
    """Returns a language's name for itself, or its code if its catalogue does not say."""
    with translation.override(language):
        # Translators: the name of your language, as the menu of languages shows it.
        name = tc("language name", "English")
    return language if name == "English" and language != "en" else name


def _fill(text: str, blanks: dict[str, object]) -> str:
    def value(blank: re.Match[str]) -> str:
        return str(blanks.get(blank[1], blank[0]))

    return BLANK.sub(value, text) if blanks else text


def offered() -> list[str]:
    return ["en", *settings.ADDICAT_CATALOGUES]


def best_language(accept_language: str) -> str:
    """Picks the first language of an `Accept-Language` header that is on offer, or else English.

    Django's own choice knows only the languages that Django ships.
    """
    for tag, _ in parse_accept_lang_header(accept_language):
        if tag == "*":
            break
        general = tag.partition("-")[0]
        fitting = [code for code in offered() if code.partition("-")[0] == general]
        if fitting:
            return next(code for code in (tag, general, fitting[0]) if code in fitting)
    return "en"


def middleware(respond: Respond) -> Respond:
    """Answers each request in its language."""

    def respond_in_language(request: HttpRequest) -> HttpResponse:
        translation.activate(best_language(request.META.get("HTTP_ACCEPT_LANGUAGE", "")))
        response = respond(request)
        patch_vary_headers(response, ["Accept-Language"])
        response.headers.setdefault("Content-Language", translation.get_language())
        return response

    return respond_in_language
