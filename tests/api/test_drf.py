"""A view written as DRF's own manual teaches behaves as it says, with our problem documents."""

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.urls import path
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from orjson import loads
from rest_framework import exceptions, permissions
from rest_framework.response import Response
from rest_framework.test import APIRequestFactory
from rest_framework.views import APIView

from addicat_service.api.core.fields import Body, Choice, Day, Flag, Items, Text, Whole
from addicat_service.api.core.operations import OpenRoute, Route, operation
from addicat_service.api.core.shapes import Json


def call(view, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    response = view.as_view()(APIRequestFactory().post("/", body, format="json", headers=headers))
    return response, loads(response.rendered_content if isinstance(response, Response) else response.content)


def raising(error):
    class Raising(OpenRoute):
        def post(self, request):
            raise error

    return call(Raising)


class Teapot(exceptions.APIException):
    status_code, default_code, default_detail = 418, "teapot", "No coffee."


@pytest.mark.parametrize(
    ("error", "status", "code"),
    [
        (exceptions.NotFound(), 404, "not_found"),
        (Http404(), 404, "not_found"),
        (exceptions.PermissionDenied(), 403, "permission_denied"),
        (PermissionDenied(), 403, "permission_denied"),
        (exceptions.NotAuthenticated(), 401, "not_authenticated"),
        (exceptions.AuthenticationFailed(), 401, "invalid_token"),
        (exceptions.Throttled(), 429, "rate_limited"),
        (exceptions.ValidationError("No."), 400, "invalid"),
        (Teapot(), 418, "teapot"),
    ],
)
def test_an_exception_keeps_its_status(error, status, code):
    response, document = raising(error)
    assert (response.status_code, document["status"], document["code"]) == (status, status, code)
    assert response["Content-Type"] == "application/problem+json"


def test_an_exception_keeps_its_message_its_code_and_its_wait():
    response, document = raising(exceptions.NotFound("No such sticker.", "no_sticker"))
    assert (response.status_code, document["code"], document["detail"]) == (
        404,
        "no_sticker",
        "No such sticker.",
    )
    assert raising(exceptions.NotAuthenticated("Who are you?"))[0].status_code == 401
    assert raising(exceptions.Throttled(41.5))[0]["Retry-After"] == "42"


def refuse(value):
    raise exceptions.ValidationError("Not that.", "not_that")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (Text(10, validators=[refuse]), "a"),
        (Whole(validators=[refuse]), 1),
        (Flag(validators=[refuse]), True),
        (Choice("ab", validators=[refuse]), "a"),
        (Day(validators=[refuse]), "2026-03-02"),
        (Items(Whole(), 0, 3, validators=[refuse]), [1]),
        (Body(validators=[refuse]), {}),
    ],
    ids=lambda each: type(each).__name__,
)
def test_a_fields_validators_run(field, value):
    class Checked(OpenRoute):
        @operation("check", "Check", body=type("Things", (Body,), {"thing": field}), status=200)
        def post(self, body: Json):
            return {}

    [error] = call(Checked, {"thing": value})[1]["errors"]
    assert (error["field"].split(".")[0], error["code"], error["detail"]) == (
        "thing",
        "not_that",
        "Not that.",
    )


class Plain(APIView):
    @extend_schema(request=None, responses={200: dict})
    def post(self, request):
        return Response({"id": request.user and request.user.id})


def test_a_plain_view_needs_a_token_unless_it_allows_anyone(ann):
    class Public(Plain):
        permission_classes = [permissions.AllowAny]

    assert call(Plain)[1]["code"] == "not_authenticated"
    assert call(Plain, token="wrong")[1]["code"] == "invalid_token"
    assert call(Plain, token=ann.token)[1] == {"id": ann.id}
    assert call(Public)[1] == {"id": None}


def test_a_routes_permission_classes_are_asked(ann):
    class Closed(Route):
        permission_classes = [~permissions.AllowAny]

    assert call(Closed, token=ann.token)[0].status_code == 403


def test_a_plain_view_joins_the_schema():
    schema = SchemaGenerator(patterns=[path("plain", Plain.as_view())]).get_schema(public=True)
    described = schema["paths"]["/plain"]["post"]
    assert described["security"] == [{"token": []}]
    assert "401" in described["responses"]
