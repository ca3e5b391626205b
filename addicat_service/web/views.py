"""Serves the one HTML page, with its lists and translations. Its scripts show what follows the #."""

import json
from functools import cache
from hashlib import sha256
from random import Random
from urllib.parse import urlencode

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from addicat_languages import t
from addicat_languages.catalogues import catalogue
from addicat_service.api.core.fields import Whole
from addicat_service.api.core.shapes import Json
from addicat_service.api.games.kinds import KINDS
from addicat_service.api.progress.report_wording import FAMILY_NAMES
from addicat_service.web import files
from games.engine import decks
from games.engine.decks import FAMILIES, TABLES
from games.engine.kinds import GAME_TYPES
from games.leaderboards.boards import metrics_of
from games.progress.plans import family_deck

# Plural forms repeat with each hundred after the first, so a page needs no formula, only this many answers.
PLURALS_LISTED = 200
# Drawings and sign-in cards' QR codes are data: URLs.
POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "font-src 'self'",
        "img-src 'self' data:",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    ]
)


@require_safe
@gzip_page
@conditional_page
@cache_control(no_cache=True)
def messages(request: HttpRequest, language: str) -> JsonResponse:
    if language not in settings.ADDICAT_CATALOGUES:
        raise Http404
    found = catalogue(language)
    plurals = [int(found.plural(count)) for count in range(PLURALS_LISTED)]
    return JsonResponse(
        {"messages": found.messages, "plurals": plurals}, json_dumps_params={"ensure_ascii": False}
    )


@cache
def lists() -> Json:
    """Returns what `core/lists.js` reads. Names are in English, and the pages translate them."""
    return {
        "kinds": {kind: _kind(kind) for kind in KINDS},
        "families": {family: _family(family) for family in FAMILIES},
        "tables": list(TABLES),
        "totals": {"min": min(decks.TOTALS), "max": max(decks.TOTALS)},
    }


def _family(family: str) -> Json:
    return {"name": FAMILY_NAMES[family].en, "totals": len(decks.totals_of(decks.facts_of(family)))}


def _kind(kind: str) -> Json:
    game, options = GAME_TYPES[kind], KINDS[kind].options().fields
    return {
        "name": KINDS[kind].name.en,
        "min_seats": game.rules.min_seats,
        "max_seats": game.rules.max_seats,
        "bot_levels": game.strategy is not None,
        "metrics": metrics_of(kind),
        "defaults": game.rules.defaults,
        "ranges": {
            name: {"min": field.low, "max": field.high}
            for name, field in options.items()
            if isinstance(field, Whole)
        },
        "family_decks": {family: _family_deck(family, kind) for family in FAMILIES},
    }


def _family_deck(family: str, kind: str) -> Json:
    """Describes a game's deck for a family, by drawing one."""
    rules, cards = GAME_TYPES[kind].rules, family_deck(family, kind, {}, Random(0))
    others = set(decks.FACTS).difference(decks.facts_of(family))
    return {
        "defaults": rules.settle_options(cards, rules.min_seats, {}),
        "half_other_facts": 2 * sum(card in others for card in cards) == len(cards),
    }


@require_safe
@gzip_page
@cache_control(no_cache=True)
def page(request: HttpRequest) -> HttpResponse:
    if settings.ADDICAT_EDIT_PAGES and (complaints := files.rebuild()):
        return HttpResponse(complaints, "text/plain; charset=utf-8", status=500)
    context = {
        "files": files.manifest()["page"],
        "language": get_language(),
        "languages": dict(settings.LANGUAGES),
        "lists": lists(),
        "needs_scripts": t("Addi Cat's needs JavaScript."),
        "too_old": t(
            "This browser is too old for Addi Cat's. Update it, or use another device. "
            "It needs Safari 15.4 (iPadOS 15.4), Chrome 100 or Firefox 115, or a later one."
        ),
    }
    response = render(request, "web/page.html", context)
    response["Content-Security-Policy"] = POLICY
    return response


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """The service worker, under a list of what it keeps. Any change in those files changes its text."""
    listed, codes = files.manifest(), list(settings.ADDICAT_CATALOGUES)
    content = [listed, lists(), POLICY, [catalogue(code).messages for code in codes]]
    release = {
        "name": sha256(json.dumps(content).encode()).hexdigest()[:16],
        "scripts": listed["page"]["scripts"],
        "files": [f"/static/web/{name}" for name in listed["first"] + listed["later"]],
        "changing": ["/", *(f"/languages/{code}.json" for code in codes)],
    }
    script = f"const RELEASE = {json.dumps(release)};\n{files.worker()}"
    return HttpResponse(script, "text/javascript; charset=utf-8", headers={"Content-Security-Policy": POLICY})


@require_safe
@never_cache
def provider_return(request: HttpRequest, provider: str) -> HttpResponse:
    """Redirects a sign-in provider's answer to the page, since a provider accepts no address with a #."""
    answer = [(name, request.GET[name]) for name in ("code", "state", "error") if name in request.GET]
    return redirect(f"/#/sign-in/{provider}?{urlencode(answer)}")
