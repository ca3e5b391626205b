"""Serves the OpenAPI schema, and the page that browses it."""

from functools import cache

from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.request import Request

from addicat_service.api.core.fields import Choice, Query
from addicat_service.api.core.lanes import HEAVY
from addicat_service.api.core.operations import AlwaysJson, OpenRoute, operation
from addicat_service.api.core.shapes import Json

RENDERERS = {"yaml": OpenApiYamlRenderer, "json": OpenApiJsonRenderer}


class SchemaQuery(Query):
    format = Choice(RENDERERS, default="yaml")


class SchemaView(OpenRoute):
    @operation("getSchema", "Get this schema", query=SchemaQuery, exclude=True, lane=HEAVY)
    def get(self, request: Request, query: Json) -> HttpResponse:
        return HttpResponse(_rendered(query["format"]), content_type=f"application/{query['format']}")


class DocsView(SpectacularSwaggerSplitView):
    authentication_classes = []
    content_negotiation_class = AlwaysJson


@cache
def _rendered(format: str) -> bytes:
    with translation.override("en"):
        schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
        return bytes(RENDERERS[format]().render(schema, renderer_context={}))
