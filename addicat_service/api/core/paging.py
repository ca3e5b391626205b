"""Keyset paging: a page starts after the last row seen, so rows that come and go cause no skip or repeat."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.core import signing
from django.db.models import Model, Q, QuerySet
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from accounts.errors import Invalid
from accounts.schools.models import Pupil
from accounts.schools.pupils import IN_ORDER
from addicat_service.api.core.fields import Query, Text, Whole
from addicat_service.api.core.shapes import Json, Shape, many, present, text

Row = TypeVar("Row", bound=Model)

NEWEST_FIRST = ("-created_at", "-pk")
OLDEST_FIRST = ("created_at", "pk")


class PageQuery(Query):
    cursor = Text(2000, required=False, help_text="Where the page starts. The previous page's `next` has it.")
    limit = Whole(1, 200, default=50, help_text="The most results to give.")


@cache
def page_of(item: type[Shape]) -> type[Shape]:
    """Makes the shape of a page of items."""
    fields = {
        "__doc__": "One page of a list.",
        "results": many(item, "This page's items."),
        "next": text("The URL of the next page. Absent on the last.", required=False),
    }
    return type(f"{item.__name__.removesuffix('Shape')}PageShape", (Shape,), fields)


def page(
    request: Request,
    query: Json,
    rows: QuerySet[Row],
    show: Callable[[Row], Json],
    order: Sequence[str] = NEWEST_FIRST,
    lead: Row | None = None,
) -> Json:
    """Returns one page of rows, each shown by itself."""
    return page_at_once(request, query, rows, lambda shown: [show(row) for row in shown], order, lead)


def page_at_once(
    request: Request,
    query: Json,
    rows: QuerySet[Row],
    show_all: Callable[[list[Row]], list[Json]],
    order: Sequence[str] = NEWEST_FIRST,
    lead: Row | None = None,
) -> Json:
    """Returns one page of rows, with the URL of the next.

    `order` names attributes of the rows, and must end with a unique one. `lead` is a row that is not stored,
    and sorts before all that are.
    """
    found = [lead] if lead and "cursor" not in query else []
    found += following(request, query, rows, order)[: query["limit"] + 1]
    shown = found[: query["limit"]]
    more = len(found) > len(shown)
    key = [str(getattr(shown[-1], name.lstrip("-"))) for name in order] if more else None
    return present(results=show_all(shown), next=next_url(request, key) if key else None)


def following(request: Request, query: Json, rows: QuerySet[Row], order: Sequence[str]) -> QuerySet[Row]:
    """The rows that follow the query's cursor, in order."""
    if "cursor" in query:
        rows = rows.filter(_after(order, read_cursor(request, query["cursor"])))
    return rows.order_by(*order)


def page_by_name(
    request: Request, query: Json, pupils: QuerySet[Pupil], show: Callable[[Pupil], Json]
) -> Json:
    """Returns one page of pupils in order of name.

    A cursor ends up in proxies' logs, so this one holds the ids beside the break, and no name.
    """
    if "cursor" in query:
        last, following = read_cursor(request, query["cursor"])
        known = Pupil.objects.in_bulk([last, following])
        if not known:
            raise Invalid("cursor", "invalid_cursor")
        mark = known.get(last) or known[following]
        pupils = pupils.filter(_after(IN_ORDER, [mark.sort_key, str(mark.number)]) | Q(pk=following))
    found = list(pupils.order_by(*IN_ORDER)[: query["limit"] + 1])
    shown = found[: query["limit"]]
    more = next_url(request, [pupil.pk for pupil in found[-2:]]) if len(found) > len(shown) else None
    return present(results=[show(pupil) for pupil in shown], next=more)


def next_url(request: Request, key: Sequence[Any]) -> str:
    """Builds the next page's URL. Its cursor is signed, so what comes back needs no other check."""
    return url_with(request, "cursor", signing.Signer(salt=request.path).sign_object(key))


def read_cursor(request: Request, cursor: str) -> list[Any]:
    try:
        return list(signing.Signer(salt=request.path).unsign_object(cursor))
    except signing.BadSignature:
        raise Invalid("cursor", "invalid_cursor") from None


def url_with(request: Request, parameter: str, value: int | str) -> str:
    return replace_query_param(request.build_absolute_uri(), parameter, value)


def _after(order: Sequence[str], key: Sequence[str]) -> Q:
    lookup = f"{order[0][1:]}__lt" if order[0].startswith("-") else f"{order[0]}__gt"
    beyond = Q(**{lookup: key[0]})
    if len(order) == 1:
        return beyond
    # The first condition stands alone, so that an index can start at the key.
    return Q(**{f"{lookup}e": key[0]}) & (beyond | _after(order[1:], key[1:]))
